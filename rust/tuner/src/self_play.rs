//! Making training samples by letting the model play against itself.
//!
//! At each choice, the best move and up to two others are each played on for a turn with the same
//! hidden cards. The network learns mostly from the differences between their results, in which
//! much of the luck cancels.

use std::ops::Range;

use naipes_bots::odds::Value;
use naipes_bots::{Among, Features, Input, Lookahead, Model, Odds, Rng, Scope, policy};
use naipes_core::ViewRef;

/// The λ of TD(λ): how much of a target comes from what really followed.
const TRACE: f32 = 0.6;
pub const MOST_CHOICES: usize = 3;
/// The other moves to try are the next best, after adding up to this much noise to each lead.
const NOISE: f32 = 0.5;
/// How often they are picked from all the legal moves, which `analyse` must rate too.
const ANY_MOVE: f32 = 0.06;
/// Many people play much as greedy or easy do, so the model meets them in these shares of rounds.
const GREEDY_RIVALS: f32 = 0.12;
const EASY_RIVALS: f32 = 0.03;

/// An afterstate, and the chance that it turned out to be worth.
#[derive(Clone, Default)]
pub struct Choice {
    pub features: Range<usize>,
    pub baseline: f32,
    pub target: f32,
}

pub struct Sample {
    pub odds: Odds,
    pub situation: Range<usize>,
    /// The move that was played comes first.
    pub choices: [Choice; MOST_CHOICES],
    pub count: usize,
    /// Whether the model had every seat. Against weaker rivals its chances are too rosy to learn,
    /// though the differences between them are still worth learning.
    pub is_even: bool,
}

/// Samples, whose features are ranges of `inputs`.
#[derive(Default)]
pub struct Samples {
    pub samples: Vec<Sample>,
    pub inputs: Vec<Input>,
}

fn store(inputs: &mut Vec<Input>, active: &[Input]) -> Range<usize> {
    inputs.extend_from_slice(active);
    inputs.len() - active.len()..inputs.len()
}

/// One move that was really played, as needed to pass the final result back to earlier moves.
struct Step {
    seat: usize,
    ends_turn: bool,
    chance: f32,
}

struct Candidate<M> {
    candidate: M,
    lead: f32,
    is_sensible: bool,
    choice: Choice,
}

/// Plays `round` out, adds its samples, and says whether the model had every seat.
pub fn play<G: Lookahead>(
    model: &Model,
    round: &mut G,
    samples: &mut Samples,
    rng: &mut Rng,
) -> bool {
    let (seats, style) = (G::seats(round.public()), rng.fraction());
    let lone = (style < GREEDY_RIVALS + EASY_RIVALS).then(|| rng.below(seats));
    let salt = rng.word();
    let rivals_move = |view: ViewRef<'_, G>| {
        lone.filter(|&lone| !G::are_partners(view.public, lone, view.seat))?;
        let easy = || G::easy(view, &Among::ALL, &mut Rng::for_view(salt, view));
        Some(if style < GREEDY_RIVALS { G::greedy(view) } else { easy() })
    };
    let anyones_move = |view: ViewRef<'_, G>| {
        rivals_move(view).unwrap_or_else(|| policy::choose(model, view, Scope::Likely))
    };
    let odds: Vec<Odds> =
        (0..seats).map(|seat| Odds::of::<G>(model, round.public(), seat)).collect();
    let (first, mut steps) = (samples.samples.len(), Vec::new());
    let (mut candidates, mut scratch) = (Vec::new(), Vec::new());
    while let Some(seat) = round.turn() {
        let (view, odds) = (round.view(seat), odds[seat]);
        if let Some(chosen) = rivals_move(view) {
            round.advance(chosen);
            continue;
        }
        let situation = pick(model, view, &mut candidates, &mut scratch, rng);
        let situation = store(&mut samples.inputs, &scratch[situation]);
        let mut sample = Sample {
            odds,
            situation,
            choices: Default::default(),
            count: candidates.len(),
            is_even: lone.is_none(),
        };
        for (place, Candidate { candidate, choice, .. }) in candidates.iter().enumerate() {
            let features = store(&mut samples.inputs, &scratch[choice.features.clone()]);
            sample.choices[place] = Choice { features, ..*choice };
            if place > 0 {
                let mut branch = round.clone();
                branch.advance(*candidate);
                sample.choices[place].target =
                    play_a_turn(model, branch, (seat, odds), anyones_move);
            }
        }
        samples.samples.push(sample);
        steps.push(Step {
            seat,
            ends_turn: G::ends_turn(view.public),
            chance: odds.chance(candidates[0].lead),
        });
        round.advance(candidates[0].candidate);
    }
    for seat in 0..seats {
        let (mut next, mut correction) = (Value::of_result(model, round, seat).chance, 0.0);
        let line = samples.samples[first..].iter_mut().zip(&steps).rev();
        for (sample, step) in line.filter(|(_, step)| step.seat == seat) {
            sample.choices[0].target = next;
            // The same correction for every choice leaves their differences alone.
            sample.choices.iter_mut().for_each(|choice| choice.target += correction);
            if step.ends_turn {
                (next, correction) =
                    (step.chance, TRACE * (sample.choices[0].target - step.chance));
            }
        }
    }
    lone.is_none()
}

/// The chance of `seat`, as the network rates the end of its next turn.
fn play_a_turn<G: Lookahead>(
    model: &Model,
    mut round: G,
    (seat, odds): (usize, Odds),
    choose: impl Fn(ViewRef<'_, G>) -> G::Move,
) -> f32 {
    while let Some(turn) = round.turn() {
        let view = round.view(turn);
        if turn == seat && G::ends_turn(view.public) {
            return odds.chance(policy::best(model, view, Scope::Likely).1);
        }
        round.advance(choose(view));
    }
    Value::of_result(model, &round, seat).chance
}

/// Leaves in `candidates` the best move, then the others to try. Their features are in `scratch`,
/// as are the situation's, whose range it gives.
fn pick<G: Lookahead>(
    model: &Model,
    view: ViewRef<'_, G>,
    candidates: &mut Vec<Candidate<G::Move>>,
    scratch: &mut Vec<Input>,
    rng: &mut Rng,
) -> Range<usize> {
    candidates.clear();
    scratch.clear();
    let (scope, noise) =
        if rng.fraction() < ANY_MOVE { (Scope::Every, 1e3) } else { (Scope::Sensible, NOISE) };
    let mut situation = None;
    policy::each_rated(model, view, scope, |shared: &Features, after, lead| {
        situation.get_or_insert_with(|| store(scratch, shared.active()));
        let features = store(scratch, after.features.active());
        let choice = Choice { features, baseline: after.baseline, target: 0.0 };
        let new =
            Candidate { candidate: after.candidate, lead, is_sensible: after.is_sensible, choice };
        match candidates.last_mut().filter(|last| last.candidate == new.candidate) {
            Some(last) if (new.is_sensible, lead) > (last.is_sensible, last.lead) => *last = new,
            Some(_) => {}
            None => candidates.push(new),
        }
    });
    candidates.sort_by(|a, b| b.is_sensible.cmp(&a.is_sensible).then(b.lead.total_cmp(&a.lead)));
    candidates[1..].iter_mut().for_each(|other| other.lead += noise * rng.fraction());
    candidates[1..].sort_by(|a, b| b.lead.total_cmp(&a.lead));
    candidates.truncate(MOST_CHOICES);
    situation.expect("there is a legal move")
}
