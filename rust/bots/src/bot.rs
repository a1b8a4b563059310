//! The levels of play.

use naipes_core::Sight;

use crate::{Rng, Strategy, random_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Greedy,
}

impl Level {
    pub const ALL: [Level; 2] = [Level::Random, Level::Greedy];

    pub fn name(self) -> &'static str {
        ["random", "greedy"][self as usize]
    }

    pub fn searches(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated<M> {
    pub candidate: M,
    pub value: f32,
    pub error: f32,
}

/// Keeps nothing between moves: its choice follows from the seed and the view.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    pub seed: u64,
    pub playouts: Option<u64>,
}

impl Bot {
    pub fn choose<G: Strategy>(&self, sight: Sight<'_, G>, _: &mut dyn FnMut() -> bool) -> G::Move {
        match self.level {
            Level::Greedy => G::greedy(sight),
            Level::Random => {
                random_move(sight, &mut Rng::keyed(self.seed, &(sight.public, sight.hand)))
            }
        }
    }
}
