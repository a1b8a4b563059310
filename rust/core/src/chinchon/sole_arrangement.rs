//! The arrangement of a hand in which no card has two places to go, which needs no search.

use super::{Arrangement, Solver};
use crate::{CardSet, Cards};

impl Solver {
    /// `None` if there is a choice to make, or a wild card that might offer one.
    #[inline]
    pub(super) fn sole_arrangement(&self, hand: Cards, table: &[Cards]) -> Option<Arrangement> {
        let melds = self.uncontested_melds(hand)?;
        let melded = melds.runs | melds.sets;
        let mut loose = hand.once - melded;
        let mut arrangement = Arrangement::default();
        for (place, &meld) in table.iter().enumerate() {
            let fitting = self.fitting(meld, hand.once).filter(|cards| cards.is_subset(loose))?;
            loose -= fitting;
            arrangement.laid_off.extend(fitting.into_iter().map(|card| (card, place as u8)));
        }
        crate::sort_by(&mut arrangement.laid_off, |(a, _), (b, _)| {
            a.listing_order().cmp(&b.listing_order())
        });
        if let Some(card) = melded.first_listed() {
            let first = match melds.sets.contains(card) {
                true => melds.sets & CardSet::rank(card.rank()),
                false => self.rank_order.grown(CardSet::of(card), melds.runs),
            };
            arrangement.melds.push(Cards::distinct(first));
            if first != melded {
                arrangement.melds.push(Cards::distinct(melded - first));
            }
        }
        arrangement.loose = Cards::distinct(loose);
        arrangement.points = self.natural_cost(loose);
        Some(arrangement)
    }

    /// The cards of `hand` that can be laid off on `meld`. It is `None` where that needs a choice:
    /// the meld has a wild card, or is a set with no room for them all.
    #[inline]
    fn fitting(&self, meld: Cards, hand: CardSet) -> Option<CardSet> {
        let rank = CardSet::rank(meld.once.lowest()?.rank());
        if self.wilds(meld) > 0 {
            None
        } else if meld.once.is_subset(rank) {
            Some(hand & rank).filter(|cards| meld.len() + cards.len() <= self.max_set)
        } else {
            Some(self.rank_order.grown(meld.once, hand) - meld.once)
        }
    }
}
