//! What the bots need to know about a game.

use naipes_core::{Game, Sight};

use crate::Rng;

pub trait Strategy: Game {
    /// The fixed yardstick for every other bot. Never tune it.
    fn greedy(sight: Sight<'_, Self>) -> Self::Move;
}

/// Any legal move, each as likely as the next.
#[inline]
pub fn random_move<G: Game>(sight: Sight<'_, G>, rng: &mut Rng) -> G::Move {
    let (mut chosen, mut count) = (G::Move::default(), 0);
    G::each_move(sight, |legal| {
        count += 1;
        if rng.below(count) == 0 {
            chosen = legal;
        }
    });
    chosen
}
