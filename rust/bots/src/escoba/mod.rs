//! How the bots play Escoba.

mod greedy;

use naipes_core::Sight;
use naipes_core::escoba::{Move, Round};

use crate::Strategy;

impl Strategy for Round {
    #[inline]
    fn greedy(sight: Sight<'_, Round>) -> Move {
        greedy::choose(sight)
    }
}
