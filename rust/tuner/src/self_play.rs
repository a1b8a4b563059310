//! Making training samples by letting the model play against itself.
//!
//! At each choice, the best move and up to two others are each played on for a turn with the same
//! hidden cards. The network learns mostly from the differences between their results, in which
//! much of the luck cancels.

use naipes_bots::odds::Value;
use naipes_bots::{Among, Lookahead, Model, Odds, Rng, Scope, policy};
use naipes_core::ViewRef;

use crate::samples::{Candidate, Rating, Samples};

/// The λ of TD(λ): how much of a target comes from what really followed.
const TRACE: f32 = 0.6;
const CHOICES: usize = 3;
/// The other moves to try are the next best, after adding up to this much noise to each lead.
const NOISE: f32 = 0.5;
/// How often they are picked from all the legal moves, which `analyse` must rate too.
const ANY_MOVE: f32 = 0.06;
/// Many people play much as greedy or easy do, so the model meets them in these shares of rounds.
const GREEDY_RIVALS: f32 = 0.12;
const EASY_RIVALS: f32 = 0.03;

/// One move that was really played, as needed to pass the final result back to earlier moves.
struct Step {
    seat: usize,
    ends_turn: bool,
    chance: f32,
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
    let anyones_move =
        |view: ViewRef<'_, G>| rivals_move(view).unwrap_or_else(|| policy::choose(model, view));
    let odds: Vec<Odds> =
        (0..seats).map(|seat| Odds::of::<G>(model, round.public(), seat)).collect();
    let (first, mut steps) = (samples.samples.len(), Vec::new());
    let mut rating = Rating::default();
    while let Some(seat) = round.turn() {
        let (view, odds) = (round.view(seat), odds[seat]);
        if let Some(chosen) = rivals_move(view) {
            round.advance(chosen);
            continue;
        }
        pick(model, view, &mut rating, rng);
        for Candidate { candidate, choice, .. } in &mut rating.candidates[1..] {
            let mut branch = round.clone();
            branch.advance(*candidate);
            choice.target = play_a_turn(model, branch, (seat, odds), anyones_move);
        }
        samples.add(&rating, odds, lone.is_none());
        let best = &rating.candidates[0];
        steps.push(Step {
            seat,
            ends_turn: G::ends_turn(view.public),
            chance: odds.chance(best.lead),
        });
        round.advance(best.candidate);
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
            return odds.chance(policy::best(model, view).1);
        }
        round.advance(choose(view));
    }
    Value::of_result(model, &round, seat).chance
}

/// Leaves in `rating` the best move, and then the others to try.
fn pick<G: Lookahead>(
    model: &Model,
    view: ViewRef<'_, G>,
    rating: &mut Rating<G::Move>,
    rng: &mut Rng,
) {
    let (scope, noise) =
        if rng.fraction() < ANY_MOVE { (Scope::Every, 1e3) } else { (Scope::Sensible, NOISE) };
    rating.rate(model, view, scope);
    let others = &mut rating.candidates[1..];
    others.iter_mut().for_each(|other| other.lead += noise * rng.fraction());
    others.sort_by(|a, b| b.lead.total_cmp(&a.lead));
    rating.candidates.truncate(CHOICES);
}
