//! The fewest loose points of a hand with one or two wild cards and no twin.
//!
//! Wild cards make runs too many to try one by one, so the best runs of each suit come from a
//! table, and only the sets are searched.

use std::sync::OnceLock;

use super::{Loose, Solver};
use crate::{CardSet, Cards, Suit};

const MOST_WILDS: usize = 2;

/// The natural cards of some melds, with their cost in the bits above them. Plans that share no
/// card add up, and the greater plan is the better.
type Plan = i64;

const COST_SHIFT: u32 = 48;
/// Stays below zero, without overflow, in any sum of the plans of one hand.
const IMPOSSIBLE: Plan = -(1 << 59);

/// The best plan that uses exactly no wild card, one, and two.
#[derive(Clone, Copy)]
struct Plans([Plan; MOST_WILDS + 1]);

impl Plans {
    const NO_MELD: Plans = Plans([0, IMPOSSIBLE, IMPOSSIBLE]);

    /// One meld of `naturals`, which cost `cost`, with each number of wild cards that `fits`.
    #[inline]
    fn meld(naturals: CardSet, cost: u32, fits: impl Fn(usize) -> bool) -> Plans {
        let plan = Plan::from(cost) << COST_SHIFT | naturals.0 as Plan;
        Plans(std::array::from_fn(|wilds| if fits(wilds) { plan } else { IMPOSSIBLE }))
    }

    /// Both at once, sharing out the wild cards in the best way.
    #[inline]
    fn and(self, other: Plans) -> Plans {
        let ([a0, a1, a2], [b0, b1, b2]) = (self.0, other.0);
        Plans([a0 + b0, (a0 + b1).max(a1 + b0), (a0 + b2).max(a1 + b1).max(a2 + b0)])
    }

    #[inline]
    fn or(self, other: Plans) -> Plans {
        Plans(std::array::from_fn(|wilds| self.0[wilds].max(other.0[wilds])))
    }
}

/// The best runs for each holding of one suit. A plan here names whole ranks, to serve any suit.
pub(super) struct RunTable(Box<[Plans; 1 << 12]>);

/// A different number below 4096 for each holding of `suit`. The multiplication interleaves
/// four groups of three ranks in the top twelve bits, with no carry.
#[inline]
fn holding(cards: CardSet, suit: Suit) -> usize {
    let ranks = cards.0 >> suit as u32 & CardSet::suit(Suit::Oros).0;
    (ranks.wrapping_mul(1 << 52 | 1 << 41 | 1 << 30 | 1 << 19) >> 52) as usize
}

impl RunTable {
    /// The table for the rules of `solver`, built the first time that they are met.
    pub fn shared(solver: &Solver) -> &'static RunTable {
        static TABLES: [OnceLock<RunTable>; 18] = [const { OnceLock::new() }; 18];
        let ranks =
            solver.rules.figure_points as usize * 2 + solver.rules.eights_and_nines as usize;
        TABLES[ranks * 3 + solver.max_wilds.min(MOST_WILDS)].get_or_init(|| RunTable::new(solver))
    }

    /// The lowest card of a holding is loose, or starts a run of the cards next above it.
    fn new(solver: &Solver) -> RunTable {
        let mut table = Box::new([Plans::NO_MELD; 1 << 12]);
        let suit = solver.rules.deck().once & CardSet::suit(Suit::Oros);
        for absent in suit.subsets() {
            let held = suit - absent;
            let (mut best, mut run, mut cost) = (Plans::NO_MELD, CardSet::EMPTY, 0);
            for card in held {
                (run, cost) = (run.with(card), cost + solver.costs.of(card));
                let (size, rest) = (run.len(), table[holding(held - run, Suit::Oros)]);
                let needs = solver.ladder.span(run).max(3) - size;
                let fits = |wilds| size >= 2 && (needs..=solver.max_wilds).contains(&wilds);
                best = best.or(rest).or(rest.and(Plans::meld(run.ranks_held(1), cost, fits)));
            }
            table[holding(held, Suit::Oros)] = best;
        }
        RunTable(table)
    }

    #[inline]
    fn best_runs(&self, cards: CardSet) -> Plans {
        let of = |suit| {
            let other_suits = (CardSet::SUITED - CardSet::suit(suit)).0 as Plan;
            Plans(self.0[holding(cards, suit)].0.map(|plan| plan & !other_suits))
        };
        of(Suit::Oros).and(of(Suit::Copas)).and(of(Suit::Espadas).and(of(Suit::Bastos)))
    }
}

impl Solver {
    /// `None` for a hand that the table does not serve.
    #[inline]
    pub(super) fn loose_by_plans(&self, hand: Cards) -> Option<Loose> {
        let (runs, wilds) = (self.runs?, self.wilds(hand));
        // Only beside another wild card can a wild ace do better as itself.
        let most = if hand.once.overlaps(self.wild_ace) { 1 } else { MOST_WILDS };
        if wilds > most || !hand.twice.is_empty() {
            return None;
        }
        let naturals = hand.once - self.wild_ace;
        let Plans(plans) = self.best_plans(runs, naturals, naturals & naturals.ranks_held(2));
        let wild_points = u32::from(self.rules.wild_points);
        // The wild cards that a plan uses ride in its two lowest bits.
        let ranked = |used: usize| match used <= wilds {
            true => {
                (plans[used] + ((Plan::from(wild_points) * used as Plan) << COST_SHIFT)) << 2
                    | used as Plan
            }
            false => IMPOSSIBLE,
        };
        let best = ranked(0).max(ranked(1)).max(ranked(2));
        let loose = naturals - CardSet((best >> 2) as u64);
        let jokers = wilds as u8 - (best & 3) as u8;
        let points = self.natural_cost(loose) + u32::from(jokers) * wild_points;
        Some(Loose { points, cards: Cards { jokers, ..Cards::distinct(loose) } })
    }

    /// The best of the runs alone, and of each set among `paired` with the best of the rest.
    fn best_plans(&self, runs: &RunTable, cards: CardSet, mut paired: CardSet) -> Plans {
        let mut best = runs.best_runs(cards);
        while let Some(card) = paired.lowest() {
            let rank = paired & CardSet::rank(card.rank());
            let mut try_set = |set: CardSet, others: CardSet| {
                let size = set.len();
                let fits =
                    |wilds| wilds <= self.max_wilds && (3..=self.max_set).contains(&(size + wilds));
                let meld = Plans::meld(set, size as u32 * self.costs.of(card), fits);
                let rest = match others.is_empty() {
                    true => runs.best_runs(cards - set),
                    false => self.best_plans(runs, cards - set, others),
                };
                best = best.or(meld.and(rest));
            };
            if rank.len() == 2 {
                try_set(rank, paired - rank);
            } else {
                for set in rank.subsets().filter(|set| set.len() >= 2) {
                    // Four of a rank may also make two sets.
                    let is_half = (rank - set).len() == 2;
                    try_set(set, paired - if is_half { set } else { rank });
                }
            }
            paired -= rank;
        }
        best
    }
}
