//! A match of Chinchón as a race to stay within the limit.

use naipes_core::chinchon::{Closing, Public, Round, Rules};
use naipes_core::{GameRules, Outcome, Standings};

use crate::MatchOdds;
use crate::odds::{KNOTS, Race};

/// Totals wander like a random walk, so a lead counts for less the more room there is left.
const SPREAD: f32 = 3.3;
const LEAST_ROOM: f32 = 20.0;
/// A re-entry is worth about this much of the limit.
const REENTRY: f32 = 0.3;
/// Points of room below the limit.
const ROOMS: [f32; KNOTS] =
    [0.0, 4.0, 9.0, 16.0, 25.0, 36.0, 50.0, 67.0, 87.0, 110.0, 150.0, 230.0];

impl MatchOdds for Round {
    const UNIT: f32 = 10.0;

    #[inline]
    fn side_of(_: &Rules, seat: usize) -> usize {
        seat
    }

    #[inline]
    fn race(rules: &Rules, standings: &Standings) -> Race {
        let (seats, limit) = (standings.seats_in(rules.seats()), rules.limit as f32);
        let count = seats.clone().count();
        let reentry = if count > 2 { REENTRY * limit } else { 0.0 };
        let distances: [f32; _] = std::array::from_fn(|seat| {
            limit - standings.scores[seat] as f32 + reentry * f32::from(standings.reentries[seat])
        });
        let mean_room = seats.clone().map(|seat| distances[seat]).sum::<f32>() / count as f32;
        let per_point = 1.0 / (SPREAD * (2.0 * mean_room.max(0.0) + LEAST_ROOM).sqrt());
        Race {
            sides: rules.seats(),
            out: standings.out,
            distances,
            per_point,
            steepness: Round::UNIT * per_point,
            leader: seats.clone().next().unwrap_or(0),
            // A chinchón that wins the match gives whoever trails a chance that no total removes.
            grid: if count > 2 { 2 } else { usize::from(rules.seven_run[0] != Closing::Wins) },
            knots: &ROOMS,
        }
    }

    #[inline]
    fn lead(public: &Public, outcome: &Outcome, seat: usize) -> f32 {
        let (ours, rivals) = (outcome.points[seat], f32::from(public.seats_in - 1));
        ((outcome.points.iter().sum::<i32>() - ours) as f32 / rivals - ours as f32) / Round::UNIT
    }
}
