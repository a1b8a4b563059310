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
    const KEPT: usize = 16;
    let (mut latest, mut count) = ([G::Move::default(); KEPT], 0);
    G::each_move(sight, |legal| {
        latest[count % KEPT] = legal;
        count += 1;
    });
    let place = rng.below(count);
    if count <= KEPT { latest[place] } else { sight.legal_moves()[place] }
}
