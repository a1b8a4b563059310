//! The chance of winning a match of Escoba from its totals.

use naipes_core::GameRound;
use naipes_core::escoba::{Round, Rules};

use crate::Odds;

/// About what all sides together score in a round.
const POINTS_A_ROUND: f32 = 6.0;
/// The steepness with one round to go; it falls with the root of the rounds left.
const LAST_ROUND_STEEPNESS: f32 = 0.62;

/// A unit of lead is one point.
#[inline]
pub fn odds(rules: &Rules, scores: &[i32], side: usize) -> Odds {
    let scores = &scores[..usize::from(rules.sides())];
    let sides = f32::from(rules.sides());
    let highest = scores.iter().copied().max().unwrap_or(0) as f32;
    let mean = scores.iter().sum::<i32>() as f32 / sides;
    let to_go = rules.target as f32 - (highest + mean) / 2.0;
    let rounds = (0.3 + to_go * sides / POINTS_A_ROUND).max(1.0);
    let sign = if rules.desescoba { -1 } else { 1 };
    let rivals = (0..scores.len()).filter(|&rival| rival != side);
    let deficits = rivals.map(|rival| (sign * (scores[rival] - scores[side])) as f32);
    Odds::new(deficits, LAST_ROUND_STEEPNESS * (sides / 2.0 / rounds).sqrt())
}

pub fn final_chance(round: &Round, seat: usize) -> f32 {
    let (rules, standings) =
        (&round.public().rules, Round::settle(round.public(), &round.outcome()));
    let side = rules.side_of(seat as u8);
    match standings.winner {
        Some(winner) => f32::from(u8::from(usize::from(winner) == side)),
        None => odds(rules, &standings.scores, side).chance(0.0),
    }
}
