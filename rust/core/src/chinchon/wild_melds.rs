//! The fewest loose points of a hand with one or two wild cards and no twin.
//!
//! Wild cards make runs too many to try one by one, so the best runs of each suit come from a
//! table, and only the sets are searched.

use std::array::from_fn;
use std::sync::OnceLock;

use super::{Loose, Solver};
use crate::{CardSet, Cards, Suit};

const MOST_WILDS: usize = 2;

/// The natural cards of some melds in the low bits, and the points that melding them saves in the
/// high bits. So two meldings with no card in common can be added, and the greater is the better.
type Melding = i64;

const COST_SHIFT: u32 = 48;
/// Stays below zero, without overflow, in any sum of the meldings of one hand.
const IMPOSSIBLE: Melding = -(1 << 59);

/// The best melding that uses exactly each number of wild cards below `N`.
#[derive(Clone, Copy)]
struct Meldings<const N: usize>([Melding; N]);

impl<const N: usize> Meldings<N> {
    /// One meld of `naturals`, which cost `cost`, with each number of wild cards that `fits`.
    #[inline(always)]
    fn meld(naturals: CardSet, cost: u32, fits: impl Fn(usize) -> bool) -> Self {
        let melding = Melding::from(cost) << COST_SHIFT | naturals.0 as Melding;
        Meldings(from_fn(|wilds| if fits(wilds) { melding } else { IMPOSSIBLE }))
    }

    /// Both at once, sharing out the wild cards in the best way.
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Meldings(from_fn(|wilds| {
            let shared = |theirs: usize| self.0[wilds - theirs] + other.0[theirs];
            (0..wilds).map(shared).fold(shared(wilds), Melding::max)
        }))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Meldings(from_fn(|wilds| self.0[wilds].max(other.0[wilds])))
    }
}

/// The best runs for each holding of one suit. A melding here names whole ranks, to serve any suit.
pub(super) struct RunTable(Box<[Meldings<{ MOST_WILDS + 1 }>; 1 << 12]>);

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
            solver.rules.figure_points as usize * 2 + solver.rules.eights_and_nines() as usize;
        TABLES[ranks * 3 + solver.max_wilds.min(MOST_WILDS)].get_or_init(|| RunTable::new(solver))
    }

    /// The lowest card of a holding is loose, or starts a run of the cards next above it.
    fn new(solver: &Solver) -> RunTable {
        let no_meld = Meldings([0, IMPOSSIBLE, IMPOSSIBLE]);
        let mut table = Box::new([no_meld; 1 << 12]);
        let suit = solver.rules.deck().once & CardSet::suit(Suit::Oros);
        for absent in suit.subsets() {
            let held = suit - absent;
            let (mut best, mut run, mut cost) = (no_meld, CardSet::EMPTY, 0);
            for card in held {
                (run, cost) = (run.with(card), cost + solver.costs.of(card));
                let (size, rest) = (run.len(), table[holding(held - run, Suit::Oros)]);
                let needs = solver.rank_order.span(run).max(3) - size;
                let fits = |wilds| size >= 2 && (needs..=solver.max_wilds).contains(&wilds);
                best = best.or(rest).or(rest.and(Meldings::meld(run.ranks_held(1), cost, fits)));
            }
            table[holding(held, Suit::Oros)] = best;
        }
        RunTable(table)
    }

    #[inline(always)]
    fn by_suit<const N: usize>(&self, cards: CardSet) -> [Meldings<N>; 4] {
        Suit::ALL.map(|suit| {
            let other_suits = (CardSet::SUITED - CardSet::suit(suit)).0 as Melding;
            let Meldings(meldings) = &self.0[holding(cards, suit)];
            Meldings(from_fn(|wilds| meldings[wilds] & !other_suits))
        })
    }
}

impl Solver {
    /// `None` for a hand that the table does not serve.
    #[inline]
    pub(super) fn loose_by_meldings(&self, hand: Cards) -> Option<Loose> {
        let runs = self.runs.filter(|_| hand.twice.is_empty())?;
        let naturals = hand.once - self.wild_ace;
        // Only beside another wild card can a wild ace do better as itself.
        match (hand.jokers, naturals != hand.once) {
            (1, false) | (0, true) => Some(self.loose_after_meldings::<2>(runs, naturals)),
            (2, false) => Some(self.loose_after_meldings::<3>(runs, naturals)),
            _ => None,
        }
    }

    /// For `naturals` and `N - 1` wild cards.
    #[inline(always)]
    fn loose_after_meldings<const N: usize>(&self, runs: &RunTable, naturals: CardSet) -> Loose {
        let Meldings(meldings) = self.best_meldings::<N>(runs, naturals);
        let wild_points = u32::from(self.rules.wild_points);
        // Two extra low bits record how many wild cards each melding uses.
        let one_wild = Melding::from(wild_points) << (COST_SHIFT + 2) | 1;
        let best = (0..N)
            .map(|used| (meldings[used] << 2) + one_wild * used as Melding)
            .fold(0, Melding::max);
        let loose = naturals - CardSet((best >> 2) as u64);
        let jokers = N as u8 - 1 - (best & 3) as u8;
        let points = self.natural_cost(loose) + u32::from(jokers) * wild_points;
        Loose { points, cards: Cards { jokers, ..Cards::distinct(loose) } }
    }

    /// The best of the runs alone, and of each set with the one other meld that a hand can have.
    #[inline(always)]
    fn best_meldings<const N: usize>(&self, runs: &RunTable, cards: CardSet) -> Meldings<N> {
        let [oros, copas, espadas, bastos] = runs.by_suit(cards);
        let mut best = oros.and(copas).and(espadas.and(bastos));
        let any_run_beside = |set: CardSet| {
            let [oros, copas, espadas, bastos] = runs.by_suit::<N>(cards - set);
            oros.or(copas).or(espadas.or(bastos))
        };
        let mut lower_sets = Meldings([IMPOSSIBLE; N]);
        let mut paired = cards & cards.ranks_held(2);
        while let Some(card) = paired.lowest() {
            let rank = paired & CardSet::rank(card.rank());
            paired -= rank;
            let set_meldings = |set: CardSet, size: usize| {
                let sizes = 3..=self.max_set;
                let fits = |wilds| wilds <= self.max_wilds && sizes.contains(&(size + wilds));
                Meldings::meld(set, size as u32 * self.costs.of(card), fits)
            };
            if rank.len() == 2 {
                let (pair, mut other) =
                    (set_meldings(rank, 2), any_run_beside(rank).or(lower_sets));
                // A pair needs a wild card, so the other meld cannot have them all. Saying so lets
                // the compiler skip that case.
                other.0[N - 1] = IMPOSSIBLE;
                (best, lower_sets) = (best.or(pair.and(other)), lower_sets.or(pair));
                continue;
            }
            let lower_ranks = lower_sets;
            for set in rank.subsets().filter(|set| set.len() >= 2) {
                let (meldings, mut other) = (set_meldings(set, set.len()), any_run_beside(set));
                if (rank - set).len() == 2 {
                    other = other.or(set_meldings(rank - set, 2));
                }
                best = best.or(meldings.and(other.or(lower_ranks)));
                lower_sets = lower_sets.or(meldings);
            }
        }
        best
    }
}
