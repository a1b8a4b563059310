//! Whole matches between built-in bots, for the arena, with no return to Python between moves.

use std::time::Instant;

use naipes_core::{GameRules, Match, Seed, chinchon, escoba};
use pyo3::prelude::*;

use crate::bot::{Bot, Searchable};
use crate::rules::{Rules, Variant};

/// Reading the clock costs as much as a quick bot's move, so only one match in so many is timed.
const MATCHES_TO_ONE_TIMED: usize = 16;

/// What one seat did: by match, its side's points and the rounds that it was dealt into; and in
/// all, its moves and their seconds.
#[derive(Clone, Default, IntoPyObject)]
pub struct SeatResults(Vec<i32>, Vec<u32>, u64, f64);

/// Each match's winning side, the rounds in all, and what each seat did.
type Results = (Vec<usize>, u64, Vec<SeatResults>);

/// Plays a match for each of `seeds`, with one of `bots` in each seat.
#[pyfunction]
#[pyo3(signature = (rules, seeds, bots, /))]
pub fn play_matches(
    py: Python<'_>,
    rules: &Rules,
    seeds: Vec<String>,
    bots: Vec<Bound<'_, Bot>>,
) -> PyResult<Results> {
    let bots: Vec<&Bot> = bots.iter().map(Bound::get).collect();
    match rules.0 {
        Variant::Escoba(rules) => play::<escoba::Round>(py, rules, &seeds, &bots),
        Variant::Chinchon(solver) => play::<chinchon::Round>(py, solver.rules, &seeds, &bots),
    }
}

fn play<G: Searchable>(
    py: Python<'_>,
    rules: G::Rules,
    seeds: &[String],
    bots: &[&Bot],
) -> PyResult<Results> {
    let (mut winners, mut rounds) = (Vec::with_capacity(seeds.len()), 0);
    let mut seats = vec![SeatResults::default(); bots.len()];
    let mut timed_moves = vec![0; bots.len()];
    for (number, seed) in seeds.iter().enumerate() {
        py.check_signals()?;
        let is_timed = number % MATCHES_TO_ONE_TIMED == 0 || bots.iter().any(|bot| bot.searches());
        let mut game = Match::<G>::new(rules, Seed::new(seed));
        let (mut points, mut dealt_in) = ([0; 8], [0; 8]);
        while let Some(seat) = game.turn() {
            let started = is_timed.then(Instant::now);
            let chosen = bots[seat].decide(py, game.round().view(seat))?;
            if let Some(started) = started {
                seats[seat].3 += started.elapsed().as_secs_f64();
                timed_moves[seat] += 1;
            }
            seats[seat].2 += 1;
            if let Some(finished) = game.apply(chosen, &mut |_| ()) {
                for seat in finished.before.seats_in(bots.len()) {
                    points[seat] += finished.outcome.points[seat % rules.side_count()];
                    dealt_in[seat] += 1;
                }
            }
        }
        for (seat, results) in seats.iter_mut().enumerate() {
            results.0.push(points[seat]);
            results.1.push(dealt_in[seat]);
        }
        winners.extend(game.standings().winner.map(usize::from));
        rounds += u64::from(game.standings().rounds);
    }
    for (results, timed) in seats.iter_mut().zip(timed_moves) {
        results.3 *= results.2 as f64 / f64::from(timed.max(1));
    }
    Ok((winners, rounds, seats))
}
