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
    // Enough for nearly every position, so that the moves are seldom listed twice.
    const KEPT: usize = 16;
    let (mut latest, mut count) = ([G::Move::default(); KEPT], 0);
    G::each_move(sight, |legal| {
        latest[count % KEPT] = legal;
        count += 1;
    });
    let place = rng.below(count);
    if count - place <= KEPT { latest[place % KEPT] } else { nth_move(sight, place) }
}

#[cold]
fn nth_move<G: Game>(sight: Sight<'_, G>, place: usize) -> G::Move {
    let (mut chosen, mut count) = (G::Move::default(), 0);
    G::each_move(sight, |legal| {
        if count == place {
            chosen = legal;
        }
        count += 1;
    });
    chosen
}
