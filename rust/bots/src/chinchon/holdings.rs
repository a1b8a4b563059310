//! A quick guess at the chance that the next player holds each card.
//!
//! Players keep cards that go with those that they took, and seldom hold ones that go with those
//! that they threw or passed. This guess is cheap enough to feed the network. A search samples
//! whole hands by `beliefs` instead.

use std::hint::select_unpredictable as select;

use naipes_core::chinchon::Public;
use naipes_core::{CardSet, Cards};

use super::shapes;

/// How many times likelier each sign makes a card, in the order of `Holdings::signs`. They come
/// from a logistic regression on the hands of `normal`.
const FACTORS: [f32; 5] = [2.9, 1.8, 0.39, 0.47, 0.65];

/// The cards are bits as `RankOrder::close` gives them, so that the next rank is 4 bits up.
pub struct Holdings {
    known: u64,
    unseen: u64,
    /// The cards that each sign applies to.
    signs: [u64; FACTORS.len()],
    /// The odds of holding an unseen card that no sign applies to.
    plain_odds: f32,
}

impl Holdings {
    #[inline]
    pub fn new(public: &Public, seat: usize, unseen: Cards) -> Holdings {
        let (rank_order, known) = (public.solver.rank_order, public.known[seat]);
        let thrown = public.thrown[seat] & CardSet::SUITED;
        let spurned = thrown | (public.passed[seat] & CardSet::SUITED);
        let [next_to_known, near_known] = shapes::neighbours(rank_order, known.suited());
        let signs = [
            known.suited().ranks_held(1) | next_to_known,
            near_known,
            spurned.ranks_held(1),
            shapes::neighbours(rank_order, spurned)[0],
            shapes::neighbours(rank_order, thrown)[1],
        ];
        let (count, hidden) = (unseen.len().max(1) as f32, 7.0 - known.len().min(7) as f32);
        let mut plain_odds = hidden / (count - hidden).max(1.0);
        for (cards, factor) in signs.into_iter().zip(FACTORS) {
            plain_odds /= 1.0 + (factor - 1.0) * (cards & unseen.suited()).len() as f32 / count;
        }
        Holdings {
            known: rank_order.close(known.suited()),
            unseen: rank_order.close(unseen.suited()),
            signs: signs.map(|cards| rank_order.close(cards)),
            plain_odds,
        }
    }

    /// The chance of holding the card of this `bit`. It is 0 for a bit that is no card.
    #[inline]
    pub fn chance(&self, bit: u64) -> f32 {
        let mut odds = select(self.unseen & bit != 0, self.plain_odds, 0.0);
        for (sign, factor) in self.signs.into_iter().zip(FACTORS) {
            odds *= select(sign & bit != 0, factor, 1.0);
        }
        select(self.known & bit != 0, 1.0, odds / (1.0 + odds))
    }
}
