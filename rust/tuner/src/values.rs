//! Teaching the network the value of positions, by temporal differences in self-play.

use naipes_bots::model::{CLUES, LAST, NARROW, SECOND, SECOND_BIAS, WIDE, add_scaled, rectified};
use naipes_bots::{Features, Model, Odds, Rng, Scope, Strategy, policy};

use crate::adam::Adam;

const ROUNDS_AT_A_TIME: u64 = 500;
const BATCH: usize = 512;
/// How much of a target comes from what really followed, and not from the next estimate.
const TRACE: f32 = 0.6;
/// How often a move is chosen with noise added, and how much noise, in units of lead.
const EXPLORES: f32 = 0.08;
const NOISE: f32 = 0.7;
/// Many people play much as greedy does, so the model meets it in this share of rounds.
const GREEDY_RIVALS: f32 = 0.3;

/// A position that a seat chose, and what it turned out to be worth.
struct Lesson {
    seat: usize,
    shared: Features,
    own: Features,
    evident_lead: f32,
    odds: Odds,
    /// The chance after the best move of the same choice, and whether this was that move.
    best: f32,
    was_best: bool,
    target: f32,
}

/// The rate falls from `rate` to nothing over `rounds`.
pub fn train<G: Strategy>(
    model: &mut Model,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rate: f32,
    rng: &mut Rng,
) {
    let mut adam = Adam::new(CLUES);
    let (mut lessons, mut order) = (Vec::new(), Vec::new());
    let passes = rounds / ROUNDS_AT_A_TIME;
    for pass in 0..passes {
        lessons.clear();
        for _ in 0..ROUNDS_AT_A_TIME {
            play(model, deal(rng), &mut lessons, rng);
        }
        order.clear();
        order.extend(0..lessons.len());
        rng.shuffle(&mut order);
        for batch in order.chunks_exact(BATCH) {
            batch.iter().for_each(|&index| learn(model, &lessons[index], &mut adam.gradient));
            adam.step(&mut model.0[..CLUES], rate * (1.0 - pass as f32 / passes as f32), 0.01);
        }
    }
}

fn play<G: Strategy>(model: &Model, mut round: G, lessons: &mut Vec<Lesson>, rng: &mut Rng) {
    let (first, seats) = (lessons.len(), G::seats(round.public()));
    let lone_learner = (rng.fraction() < GREEDY_RIVALS).then(|| rng.below(seats));
    while let Some(seat) = round.turn() {
        let view = round.view(seat);
        let chosen = if lone_learner.is_some_and(|lone| !G::are_partners(view.public, lone, seat)) {
            G::greedy(view)
        } else {
            let (chosen, lesson) = choose(model, view, rng);
            lessons.push(lesson);
            chosen
        };
        round.apply(chosen, &mut |_| ());
    }
    for seat in 0..seats {
        let mut target = round.final_chance(seat);
        for lesson in lessons[first..].iter_mut().rev().filter(|lesson| lesson.seat == seat) {
            lesson.target = target;
            target =
                lesson.best + if lesson.was_best { TRACE * (target - lesson.best) } else { 0.0 };
        }
    }
}

fn choose<G: Strategy>(
    model: &Model,
    view: naipes_core::ViewRef<'_, G>,
    rng: &mut Rng,
) -> (G::Move, Lesson) {
    let explored = (rng.fraction() < EXPLORES).then(|| {
        let mut priors = policy::priors(model, view);
        // The moves that are never played are rated all the same, so they need some lessons.
        let noise = if rng.below(10) == 0 { 10.0 * NOISE } else { NOISE };
        priors.retain(|prior| prior.is_sensible || noise > NOISE);
        let noisy =
            priors.iter().map(|prior| (prior.lead + noise * rng.fraction(), prior.candidate));
        noisy.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a legal move").1
    });
    let odds = G::odds(view.public, view.seat);
    let (shared, own) = (Features::default(), Features::default());
    let mut lesson = Lesson {
        seat: view.seat,
        shared,
        own,
        evident_lead: 0.0,
        odds,
        best: 0.0,
        was_best: true,
        target: 0.0,
    };
    let (mut best, mut chosen) = (f32::NEG_INFINITY, (f32::NEG_INFINITY, G::Move::default()));
    let scope = if explored.is_some() { Scope::Every } else { Scope::Sensible };
    policy::each_rated(model, view, scope, |shared, prospect, lead| {
        if prospect.is_sensible {
            best = best.max(lead);
        }
        if lead > chosen.0 && explored.is_none_or(|explored| explored == prospect.candidate) {
            chosen = (lead, prospect.candidate);
            lesson.shared.clone_from(shared);
            lesson.own.clone_from(prospect.features);
            lesson.evident_lead = prospect.evident_lead;
        }
    });
    (chosen.1, Lesson { best: odds.chance(best), was_best: chosen.0 == best, ..lesson })
}

/// Adds the gradient of one lesson's cross-entropy.
fn learn(model: &Model, lesson: &Lesson, gradient: &mut [f32]) {
    let first = model.sums(&model.sums(&[0.0; WIDE], &lesson.shared), &lesson.own);
    let second = model.second_layer(&first);
    let chance = lesson.odds.chance(lesson.evident_lead + model.last_layer(&second));
    // In units of lead, so that long and short matches teach alike.
    let error =
        (chance - lesson.target) / lesson.odds.slope(lesson.odds.chance(0.0).clamp(0.15, 0.85));
    let mut second_errors = [0.0; NARROW];
    for unit in (0..NARROW).filter(|&unit| second[unit] > 0.0) {
        second_errors[unit] = error * model.0[LAST + unit];
        gradient[LAST + unit] += error * second[unit];
        gradient[SECOND_BIAS + unit] += second_errors[unit];
    }
    let mut first_errors = [0.0; WIDE];
    let rows = model.0[SECOND..SECOND_BIAS].as_chunks::<NARROW>().0;
    let row_gradients = gradient[SECOND..SECOND_BIAS].as_chunks_mut::<NARROW>().0;
    let active = first
        .iter()
        .enumerate()
        .fold(0u64, |units, (unit, &sum)| units | u64::from(sum > 0.0) << unit);
    let units = std::iter::successors(Some(active), |units| Some(units & units.wrapping_sub(1)));
    for unit in units.take_while(|&units| units != 0).map(|units| units.trailing_zeros() as usize) {
        add_scaled(&mut row_gradients[unit], &second_errors, rectified(first[unit]));
        let lanes: [f32; 4] = std::array::from_fn(|lane| {
            (lane..NARROW).step_by(4).map(|next| rows[unit][next] * second_errors[next]).sum()
        });
        first_errors[unit] = lanes.iter().sum();
    }
    let row_gradients = gradient[..SECOND].as_chunks_mut::<WIDE>().0;
    for &(input, amount) in lesson.shared.active().iter().chain(lesson.own.active()) {
        add_scaled(&mut row_gradients[input as usize], &first_errors, amount);
    }
}
