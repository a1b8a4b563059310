//! A finished round's points, as one side's lead.

use naipes_bots::Strategy;
use naipes_core::{GameRound, chinchon, escoba};

pub trait Scored: Strategy {
    /// How many points better than the mean of its rivals the side of `seat` did.
    fn lead(&self, seat: usize) -> f32;
}

fn excess(points: &[i32], side: usize) -> f32 {
    let others = points.iter().sum::<i32>() - points[side];
    points[side] as f32 - others as f32 / (points.len() - 1) as f32
}

impl Scored for escoba::Round {
    fn lead(&self, seat: usize) -> f32 {
        let rules = &self.public().rules;
        let excess =
            excess(&self.outcome().points[..rules.sides().into()], rules.side_of(seat as u8));
        if rules.desescoba { -excess } else { excess }
    }
}

impl Scored for chinchon::Round {
    fn lead(&self, seat: usize) -> f32 {
        -excess(&self.outcome().points[..Self::seats(self.public())], seat)
    }
}
