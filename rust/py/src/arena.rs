//! Whole matches between built-in bots, for the arena, with no return to Python between moves.

use std::time::Instant;

use naipes_core::{GameRules, MAX_SEATS, Match, Seed};
use naipes_protocol::with_game;
use pyo3::prelude::*;

use crate::bot::{Bot, Searchable};
use crate::rules::Rules;

/// Reading the clock costs as much as a quick bot's move, so only one match in so many is timed.
const MATCHES_TO_ONE_TIMED: usize = 64;

/// What one seat did: by match, its side's points and the rounds that it was dealt into; and in
/// all, its moves and their seconds.
type SeatResults = (Vec<i32>, Vec<u32>, u64, f64);

/// Each match's winning side, the rounds in all, and what each seat did.
type Results = (Vec<usize>, u64, Vec<SeatResults>);

/// The cores that this process may run on, or its container's CPU quota if that is less.
#[pyfunction]
pub fn usable_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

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
    with_game!(rules.0, G(rules) => play::<G>(py, rules, &seeds, &bots))
}

fn play<G: Searchable>(
    py: Python<'_>,
    rules: G::Rules,
    seeds: &[String],
    bots: &[&Bot],
) -> PyResult<Results> {
    let (mut winners, mut rounds) = (Vec::with_capacity(seeds.len()), 0);
    let mut seats = vec![Seat::default(); bots.len()];
    let searches = bots.iter().any(|bot| bot.searches());
    for (number, seed) in seeds.iter().enumerate() {
        py.check_signals()?;
        let is_timed = searches || number % MATCHES_TO_ONE_TIMED == 0;
        let mut game = Match::<G>::new(rules, Seed::new(seed));
        let (mut points, mut dealt_in, mut moves) =
            ([0; MAX_SEATS], [0; MAX_SEATS], [0; MAX_SEATS]);
        while let Some(seat) = game.turn() {
            let started = is_timed.then(Instant::now);
            let chosen = bots[seat].decide(py, game.round().view(seat))?;
            if let Some(started) = started {
                seats[seat].timed_seconds += started.elapsed().as_secs_f64();
            }
            moves[seat] += 1;
            if let Some(finished) = game.apply(chosen, &mut |_| ()) {
                for seat in finished.before.seats_in(bots.len()) {
                    points[seat] += finished.outcome.points[seat % rules.side_count()];
                    dealt_in[seat] += 1;
                }
            }
        }
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.points.push(points[index]);
            seat.rounds.push(dealt_in[index]);
            seat.moves += moves[index];
            seat.timed_moves += if is_timed { moves[index] } else { 0 };
        }
        winners.extend(game.standings().winner.map(usize::from));
        rounds += u64::from(game.standings().rounds);
    }
    Ok((winners, rounds, seats.into_iter().map(Seat::results).collect()))
}

#[derive(Clone, Default)]
struct Seat {
    points: Vec<i32>,
    rounds: Vec<u32>,
    moves: u64,
    timed_moves: u64,
    timed_seconds: f64,
}

impl Seat {
    fn results(self) -> SeatResults {
        let seconds = self.timed_seconds * self.moves as f64 / self.timed_moves.max(1) as f64;
        (self.points, self.rounds, self.moves, seconds)
    }
}
