//! The fewest loose points of a hand: the search that every playout leans on.

use super::Solver;
use super::solver::Reading;
use crate::{CardSet, Cards};

/// The cards that a best arrangement leaves in no meld, and their cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loose {
    pub points: u32,
    pub cards: Cards,
}

/// The natural cards of a meld, with the wild cards that it needs and that it could hold.
#[derive(Clone, Copy)]
struct Core {
    naturals: Cards,
    needs: usize,
    holds: usize,
}

impl Solver {
    /// The least that a hand of up to eight cards can leave loose.
    #[inline]
    pub fn loose(&self, hand: Cards) -> Loose {
        if hand.jokers == 0 && (hand.twice | (hand.once & self.wild_ace)).is_empty() {
            let loose = self.loose_of_distinct(hand.once);
            Loose { points: self.natural_cost(loose), cards: Cards::distinct(loose) }
        } else {
            self.loose_of_any(hand)
        }
    }

    /// With no wild card and no twin, there is a choice only where a set crosses a run.
    #[inline]
    fn loose_of_distinct(&self, hand: CardSet) -> CardSet {
        let in_runs = self.ladder.in_runs(hand);
        let in_sets = hand & hand.ranks_held(3);
        if in_runs.overlaps(in_sets) {
            self.settle_crossing(hand, in_sets)
        } else {
            hand - in_runs - in_sets
        }
    }

    /// Tries the lowest of the sets whole, less each one card, and not at all.
    #[inline(never)]
    fn settle_crossing(&self, hand: CardSet, sets: CardSet) -> CardSet {
        let Some(lowest) = sets.lowest() else {
            return hand - self.ladder.in_runs(hand);
        };
        let set = sets & CardSet::rank(lowest.rank());
        let threes = set.into_iter().map(|card| set.without(card)).filter(|three| three.len() == 3);
        let choices = [set, CardSet::EMPTY].into_iter().chain(threes);
        let loose = choices.map(|melded| self.settle_crossing(hand - melded, sets - set));
        loose.min_by_key(|&cards| self.natural_cost(cards)).unwrap_or(hand)
    }

    #[inline(never)]
    fn loose_of_any(&self, hand: Cards) -> Loose {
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
        let rungs = self.ladder.close(naturals.once);
        let mut starts = match wilds {
            0 => rungs & rungs >> 4 & rungs >> 8,
            _ => (1..=wilds + 1).fold(0, |near, step| near | rungs >> (4 * step)) & rungs,
        };
        while starts != 0 {
            let start = starts & starts.wrapping_neg();
            starts ^= start;
            self.extend_run(rungs, start, start, 0, wilds, &mut visit);
        }
    }

    /// The ranks of which there are enough cards for a set.
    #[inline]
    fn set_ranks(&self, naturals: Cards, wilds: usize) -> CardSet {
        let (pairs, twins) = (naturals.once.ranks_held(2), naturals.twice);
        match wilds {
            0 => naturals.once.ranks_held(3) | (pairs & twins),
            _ => pairs | twins,
        }
    }

    #[inline]
    fn each_set(&self, of_rank: Cards, wilds: usize, visit: &mut impl FnMut(Core)) {
        for once in subsets(of_rank.once) {
            for twice in subsets(once & of_rank.twice) {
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

    /// Adds to `run`, whose highest rung is `top`, each rung that the spare wild cards reach.
    fn extend_run(
        &self,
        rungs: u64,
        run: u64,
        top: u64,
        gaps: usize,
        wilds: usize,
        visit: &mut impl FnMut(Core),
    ) {
        let mut next = top;
        for gaps in gaps..=wilds {
            next <<= 4;
            if rungs & next != 0 {
                let longer = run | next;
                let needs = gaps.max(usize::from(run == top));
                if needs <= wilds {
                    visit(Core {
                        naturals: Cards::distinct(self.ladder.open(longer)),
                        needs,
                        holds: wilds,
                    });
                }
                self.extend_run(rungs, longer, next, gaps, wilds, visit);
            }
        }
    }
}

/// Every subset of `set`, the whole first and the empty one last.
#[inline]
fn subsets(set: CardSet) -> impl Iterator<Item = CardSet> {
    let next = move |subset: &CardSet| subset.0.checked_sub(1).map(|less| CardSet(less) & set);
    std::iter::successors(Some(set), next)
}
