//! The chance of winning a match of Chinchón from its totals.

use naipes_core::GameRound;
use naipes_core::chinchon::{Public, Round, Standing};

use crate::Odds;

/// The points in a unit of lead.
pub const UNIT: f32 = 10.0;

/// Totals wander like a random walk, so a lead counts for less the more room there is left.
const SPREAD: f32 = 3.3;
const LEAST_ROOM: f32 = 20.0;
/// A re-entry is worth about this much of the limit.
const REENTRY: f32 = 0.3;

#[inline]
pub fn odds(public: &Public, standing: &Standing, seat: usize) -> Odds {
    let limit = public.rules().limit as f32;
    let seats = (0..Round::seats(public)).filter(|&other| !standing.out[other]);
    let count = seats.clone().count() as f32;
    let reentry = if count > 2.0 { REENTRY * limit } else { 0.0 };
    let room = |seat: usize| {
        limit - standing.scores[seat] as f32 + reentry * f32::from(standing.reentries[seat])
    };
    let mean_room = seats.clone().map(room).sum::<f32>() / count;
    let deficits =
        seats.filter(|&rival| rival != seat).map(|rival| (room(rival) - room(seat)) / UNIT);
    Odds::new(deficits, UNIT / (SPREAD * (2.0 * mean_room + LEAST_ROOM).sqrt()))
}

pub fn final_chance(round: &Round, seat: usize) -> f32 {
    let (public, outcome) = (round.public(), round.outcome());
    let wins = |winner: Option<usize>| f32::from(u8::from(winner == Some(seat)));
    if outcome.outright_winner.is_some() {
        return wins(outcome.outright_winner);
    }
    let (mut standing, limit) = (public.standing, public.rules().limit);
    let seats = || public.seats_after(public.dealer);
    seats().for_each(|seat| standing.scores[seat] += outcome.points[seat]);
    let totals = standing.scores;
    let within = || seats().map(|seat| totals[seat]).filter(|&total| total <= limit);
    if within().count() < 2 {
        return wins(seats().min_by_key(|&seat| totals[seat]));
    }
    for over in seats().filter(|&seat| totals[seat] > limit) {
        standing.out[over] = standing.reentries[over] == 0;
        standing.reentries[over] = standing.reentries[over].saturating_sub(1);
        standing.scores[over] = within().max().unwrap_or(limit);
    }
    if standing.out[seat] { 0.0 } else { odds(public, &standing, seat).chance(0.0) }
}
