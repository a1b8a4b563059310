//! Finds the fewest loose points that a hand can have. Playouts spend most of their time here.
//!
//! In most hands no card could go in two melds, and a few bit shifts give the answer. Any other
//! hand goes to the quickest search that is exact for it:
//!
//! - If a set and a run want the same card, as in `5o 5c 5e 6e 7e`, `settle_crossing` tries each.
//! - With one or two wild cards, `wild_melds.rs` looks the runs up in a table.
//! - Whatever is left goes to `meld_pairs.rs`, which tries every pair of melds.

use super::Solver;
use crate::{Card, CardSet, Cards};

/// The cards that a best arrangement leaves in no meld, and their cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loose {
    pub points: u32,
    pub cards: Cards,
}

/// The cards of a hand that are in natural melds.
#[derive(Clone, Copy)]
pub(super) struct Melded {
    pub runs: CardSet,
    pub sets: CardSet,
}

impl Solver {
    /// The least that a hand of up to eight cards can leave loose.
    #[inline]
    pub fn loose(&self, hand: Cards) -> Loose {
        match self.uncontested_melds(hand) {
            Some(melds) => self.distinct_loose(hand.once - melds.runs - melds.sets),
            None => self.contested_loose(hand),
        }
    }

    /// The cards of `hand` that some meld of it could hold; wild cards are always among them.
    #[inline]
    pub fn meldable(&self, hand: Cards) -> CardSet {
        if self.is_plain(hand) {
            let melds = self.natural_melds(hand.once);
            return melds.runs | melds.sets;
        }
        let wilds = self.wilds(hand).min(self.max_wilds);
        let in_runs = match wilds {
            0 => self.rank_order.in_runs(hand.once),
            _ => self.rank_order.near_another(hand.once, wilds + 1),
        };
        let in_sets = self.set_ranks(hand, wilds).ranks_held(1);
        hand.kinds() & (in_runs | in_sets | self.wild_ace.with(Card::JOKER))
    }

    /// Whether `cards` have no wild card and no twin.
    #[inline]
    pub(super) fn is_plain(&self, cards: Cards) -> bool {
        cards.jokers == 0 && (cards.twice | (cards.once & self.wild_ace)).is_empty()
    }

    #[inline]
    fn natural_melds(&self, hand: CardSet) -> Melded {
        Melded { runs: self.rank_order.in_runs(hand), sets: hand & hand.ranks_held(3) }
    }

    /// The melds of a plain hand in which no set crosses a run, so that there is no choice.
    #[inline]
    pub(super) fn uncontested_melds(&self, hand: Cards) -> Option<Melded> {
        let melds = self.is_plain(hand).then(|| self.natural_melds(hand.once));
        melds.filter(|melds| !melds.runs.overlaps(melds.sets))
    }

    #[inline]
    pub(super) fn distinct_loose(&self, loose: CardSet) -> Loose {
        Loose { points: self.natural_cost(loose), cards: Cards::distinct(loose) }
    }

    #[inline(never)]
    pub(super) fn contested_loose(&self, hand: Cards) -> Loose {
        if self.is_plain(hand) {
            let sets = hand.once & hand.once.ranks_held(3);
            return self.distinct_loose(self.settle_crossing(hand.once, sets));
        }
        let quick = self.loose_by_meldings(hand).or_else(|| self.loose_of_twins(hand));
        quick.unwrap_or_else(|| self.loose_of_any(hand))
    }

    /// `None` if `hand` has a wild card, or a choice to make.
    #[inline]
    fn loose_of_twins(&self, hand: Cards) -> Option<Loose> {
        if self.wilds(hand) > 0 {
            return None;
        }
        let runs = self.rank_order.in_runs(hand.once);
        let sets = hand.within(self.set_ranks(hand, 0).ranks_held(1));
        let may_be_too_large = !sets.twice.is_empty() && sets.len() > self.max_set;
        // Twins cannot share a run, and two runs take six cards.
        let may_split_twins = hand.twice.overlaps(runs) && hand.count_within(runs) >= 6;
        if runs.overlaps(sets.once) || may_be_too_large || may_split_twins {
            return None;
        }
        let cards = hand - sets - Cards::distinct(runs);
        Some(Loose { points: self.cost(cards), cards })
    }

    /// The loose cards of a hand in which sets and runs compete. The lowest set is tried whole,
    /// then without each of its cards, then not at all, and the rest of the hand is solved again.
    fn settle_crossing(&self, hand: CardSet, sets: CardSet) -> CardSet {
        let Some(lowest) = sets.lowest() else {
            return hand - self.rank_order.in_runs(hand);
        };
        let set = sets & CardSet::rank(lowest.rank());
        let threes = set.into_iter().map(|card| set.without(card)).filter(|three| three.len() == 3);
        let choices = [set, CardSet::EMPTY].into_iter().chain(threes);
        let loose = choices.map(|melded| self.settle_crossing(hand - melded, sets - set));
        loose.min_by_key(|&cards| self.natural_cost(cards)).unwrap_or(hand)
    }
}
