//! A match of Escoba as a race to the target.

use naipes_core::escoba::{Public, Round, Rules, Setenta, Sevens};
use naipes_core::{GameRules, Outcome, Standings};

use crate::MatchOdds;
use crate::odds::{KNOTS, Race};

/// The steepness with one round to go; it falls with the root of the rounds left.
const LAST_ROUND_STEEPNESS: f32 = 0.62;
const CLASSIC_POINTS: f32 = 6.0;
/// Points to go, under the classic scoring.
const DISTANCES: [f32; KNOTS] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 9.0, 12.0, 15.0, 21.0, 31.0];

/// About what all sides together score in a round.
#[inline]
fn points_a_round(rules: &Rules) -> f32 {
    let more = usize::from(rules.setenta != Setenta::Off)
        + usize::from(rules.most_figures)
        + rules.point_oros.cards().len();
    CLASSIC_POINTS + more as f32 - 1.0 - f32::from(u8::from(rules.sevens == Sevens::Off))
}

impl MatchOdds for Round {
    const UNIT: f32 = 1.0;

    #[inline]
    fn side_of(rules: &Rules, seat: usize) -> usize {
        rules.side_of(seat as u8)
    }

    #[inline]
    fn race(rules: &Rules, standings: &Standings) -> Race {
        let (sides, scores) = (rules.side_count(), &standings.scores[..rules.side_count()]);
        let highest = scores.iter().copied().max().unwrap_or(0);
        // While the lead is too small to win by, the finish moves on with the leader.
        let finish = rules.target.max(highest + i32::from(rules.win_by));
        let scale = CLASSIC_POINTS / points_a_round(rules);
        let distance = |total: i32| 1.0 + (finish - total - 1) as f32 * scale;
        let mean = scores.iter().map(|&total| distance(total)).sum::<f32>() / sides as f32;
        let to_go = (distance(highest) + mean) / 2.0;
        let rounds = (0.3 + to_go * sides as f32 / CLASSIC_POINTS).max(1.0);
        let steepness = LAST_ROUND_STEEPNESS * (sides as f32 / 2.0 / rounds).sqrt();
        Race {
            sides,
            out: standings.out,
            distances: standings.scores.map(distance),
            per_point: if rules.desescoba { steepness } else { -steepness },
            steepness: steepness * scale,
            leader: rules.side_of(rules.seat_after(standings.dealer)),
            grid: (sides - 2).min(2),
            knots: &DISTANCES,
        }
    }

    #[inline]
    fn lead(public: &Public, outcome: &Outcome, side: usize) -> f32 {
        let (ours, rivals) = (outcome.points[side], f32::from(public.rules.sides() - 1));
        let lead = ours as f32 - (outcome.points.iter().sum::<i32>() - ours) as f32 / rivals;
        if public.rules.desescoba { -lead } else { lead }
    }
}
