//! How the bots play Chinchón.

mod greedy;

use naipes_core::Sight;
use naipes_core::chinchon::{Move, Round};

use crate::Strategy;

impl Strategy for Round {
    #[inline]
    fn greedy(sight: Sight<'_, Round>) -> Move {
        greedy::choose(sight)
    }
}
