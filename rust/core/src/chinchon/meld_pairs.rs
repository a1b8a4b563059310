//! The fewest loose points of any hand at all, by trying each meld and each pair of melds.

use super::solver::Reading;
use super::{Loose, Solver};
use crate::{CardSet, Cards};

/// The natural cards of a possible meld, with how many wild cards it needs and how many it could
/// hold. For example, `5o 7o` needs one, for the 6.
#[derive(Clone, Copy)]
struct Core {
    naturals: Cards,
    needs: usize,
    holds: usize,
}

impl Solver {
    #[inline(never)]
    pub(super) fn loose_of_any(&self, hand: Cards) -> Loose {
        let mut best = Loose { points: self.cost(hand), cards: hand };
        for Reading { naturals, wilds } in self.readings(hand) {
            let mut consider = |left: Cards, room: usize| {
                // A loose wild ace is reported as a joker: the two cost the same.
                let jokers = wilds.saturating_sub(room) as u8;
                let cards = Cards { jokers, ..left };
                let points = self.cost(cards);
                if points <= best.points {
                    best = Loose { points, cards };
                }
            };
            self.each_core(naturals, wilds, |first| {
                let left = naturals - first.naturals;
                consider(left, first.holds);
                // The second meld starts no lower than the first, or the pair is met twice.
                let lowest_rank = first.naturals.once.lowest().map_or(1, |card| card.rank());
                let above = left.within(CardSet::ranks(lowest_rank, 12));
                self.each_core(above, wilds - first.needs, |second| {
                    consider(left - second.naturals, first.holds + second.holds);
                });
            });
        }
        best
    }

    /// Calls `visit` for each choice among `naturals` that `wilds` or fewer can make a meld.
    #[inline]
    fn each_core(&self, naturals: Cards, wilds: usize, mut visit: impl FnMut(Core)) {
        let wilds = wilds.min(self.max_wilds);
        let mut set_ranks = self.set_ranks(naturals, wilds);
        while let Some(card) = set_ranks.lowest() {
            let rank = CardSet::rank(card.rank());
            set_ranks -= rank;
            self.each_set(naturals.within(rank), wilds, &mut visit);
        }
        let ranks = self.rank_order.close(naturals.once);
        let mut starts = match wilds {
            0 => ranks & ranks >> 4 & ranks >> 8,
            _ => (1..=wilds + 1).fold(0, |near, step| near | ranks >> (4 * step)) & ranks,
        };
        while starts != 0 {
            let start = starts & starts.wrapping_neg();
            starts ^= start;
            self.extend_run(ranks, start, start, 0, wilds, &mut visit);
        }
    }

    /// A card or more of each rank of which there are enough for a set.
    #[inline]
    pub(super) fn set_ranks(&self, naturals: Cards, wilds: usize) -> CardSet {
        let (pairs, twins) = (naturals.once.ranks_held(2), naturals.twice);
        match wilds {
            0 => naturals.once.ranks_held(3) | (pairs & twins),
            _ => pairs | twins,
        }
    }

    #[inline]
    fn each_set(&self, of_rank: Cards, wilds: usize, visit: &mut impl FnMut(Core)) {
        for once in of_rank.once.subsets() {
            for twice in (once & of_rank.twice).subsets() {
                let size = once.len() + twice.len();
                let needs = usize::from(size == 2);
                if (2..=self.max_set).contains(&size) && needs <= wilds {
                    visit(Core {
                        naturals: Cards { once, twice, jokers: 0 },
                        needs,
                        holds: wilds.min(self.max_set - size),
                    });
                }
            }
        }
    }

    /// Adds to `run`, whose highest rank is `top`, each rank that the spare wild cards reach.
    fn extend_run(
        &self,
        ranks: u64,
        run: u64,
        top: u64,
        gaps: usize,
        wilds: usize,
        visit: &mut impl FnMut(Core),
    ) {
        let mut next = top;
        for gaps in gaps..=wilds {
            next <<= 4;
            if ranks & next != 0 {
                let longer = run | next;
                let needs = gaps.max(usize::from(run == top));
                if needs <= wilds {
                    visit(Core {
                        naturals: Cards::distinct(self.rank_order.open(longer)),
                        needs,
                        holds: wilds,
                    });
                }
                self.extend_run(ranks, longer, next, gaps, wilds, visit);
            }
        }
    }
}
