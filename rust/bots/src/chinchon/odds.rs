//! The chance of winning a match of Chinchón from its totals.

use naipes_core::chinchon::{Public, Round};
use naipes_core::{GameRound, Standings};

use crate::Odds;

/// The points in a unit of lead.
pub const UNIT: f32 = 10.0;

/// Totals wander like a random walk, so a lead counts for less the more room there is left.
const SPREAD: f32 = 3.3;
const LEAST_ROOM: f32 = 20.0;
/// A re-entry is worth about this much of the limit.
const REENTRY: f32 = 0.3;

#[inline]
pub fn odds(public: &Public, standing: &Standings, seat: usize) -> Odds {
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
    let standings = Round::settle(round.public(), &round.outcome());
    match standings.winner {
        Some(winner) => f32::from(u8::from(usize::from(winner) == seat)),
        None if standings.out[seat] => 0.0,
        None => odds(round.public(), &standings, seat).chance(0.0),
    }
}
