//! What a card costs and what a meld is, under given rules.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::rules::WILD_ACE;
use super::wild_melds::RunTable;
use super::{FigurePoints, RankOrder, Rules};
use crate::{Card, CardSet, Cards, Suit};

/// The most cards that a solver takes. Three melds would need nine, so a hand has two at most.
pub const MAX_HAND: usize = 8;

/// What the natural cards cost.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    /// One nibble a rank, laid out like a `CardSet`.
    by_rank: u64,
    /// Plane `n` holds the cards whose cost has bit `n` set, so that a sum is four bit counts.
    planes: [CardSet; 4],
}

impl Costs {
    fn new(figure_points: FigurePoints) -> Costs {
        let by_rank: u64 = match figure_points {
            FigurePoints::Ten => 0xAAA9_8765_4321,
            FigurePoints::Rank => 0xCBA9_8765_4321,
            FigurePoints::EightNineTen => 0xA989_8765_4321,
        };
        let plane = |bit: u32| CardSet((by_rank >> bit & CardSet::suit(Suit::Oros).0) * 0xF);
        Costs { by_rank, planes: [0, 1, 2, 3].map(plane) }
    }

    #[inline]
    pub fn of(&self, card: Card) -> u32 {
        (self.by_rank >> (card.index() & !3) & 0xF) as u32
    }
}

/// Answers questions about melds under one set of rules. Make one, and keep it for many hands.
///
/// ```
/// use naipes_core::chinchon::{Rules, Solver};
/// use naipes_core::notation::cards;
///
/// let solver = Solver::new(Rules::default());
/// assert!(solver.is_meld(cards("6o 7o 10o")?.into_iter().collect())); // The sota follows the 7.
/// assert_eq!(solver.loose(cards("1o 2o 3o 7c 7e 7b 4c")?.into_iter().collect()).points, 4);
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver {
    pub rules: Rules,
    pub rank_order: RankOrder,
    /// The 1o if it is wild, else nothing.
    pub wild_ace: CardSet,
    pub(super) costs: Costs,
    pub(super) max_wilds: usize,
    pub(super) max_set: usize,
    /// The table of best runs. Only rules with wild cards need it.
    pub(super) runs: Option<&'static RunTable>,
}

// Everything else follows from the rules.
impl PartialEq for Solver {
    fn eq(&self, other: &Solver) -> bool {
        self.rules == other.rules
    }
}

impl Eq for Solver {}

impl Hash for Solver {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.rules).finish()
    }
}

/// One way to read some cards, given that a wild ace may stand for itself or for any card.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub naturals: Cards,
    pub wilds: usize,
}

impl Solver {
    pub fn new(rules: Rules) -> Solver {
        let wild_ace = rules.wild_cards().without(Card::JOKER);
        let mut costs = Costs::new(rules.figure_points);
        costs.planes = costs.planes.map(|plane| plane - wild_ace);
        let mut solver = Solver {
            rules,
            rank_order: RankOrder::new(rules.eights_and_nines()),
            wild_ace,
            costs,
            max_wilds: rules.wilds_per_meld.map_or(usize::MAX, usize::from),
            max_set: rules.max_set.map_or(usize::MAX, usize::from),
            runs: None,
        };
        solver.runs = (rules.wild_ace || rules.jokers > 0).then(|| RunTable::shared(&solver));
        solver
    }

    /// The cost of one of each card of `set`, a wild ace aside.
    #[inline]
    pub fn natural_cost(&self, set: CardSet) -> u32 {
        let [ones, twos, fours, eights] = self.costs.planes.map(|plane| (set & plane).len() as u32);
        ones + 2 * twos + 4 * fours + 8 * eights
    }

    /// How many of `cards` are jokers or wild aces.
    #[inline]
    pub fn wilds(&self, cards: Cards) -> usize {
        cards.jokers() + cards.count_within(self.wild_ace)
    }

    /// What `cards` cost when all of them are loose.
    #[inline]
    pub fn cost(&self, cards: Cards) -> u32 {
        let twins = if cards.twice.is_empty() { 0 } else { self.natural_cost(cards.twice) };
        let wilds = self.wilds(cards) as u32 * u32::from(self.rules.wild_points);
        self.natural_cost(cards.once) + twins + wilds
    }

    #[inline]
    pub fn card_cost(&self, card: Card) -> u32 {
        let is_wild = self.wild_ace.with(Card::JOKER).contains(card);
        if is_wild { self.rules.wild_points.into() } else { self.costs.of(card) }
    }

    #[inline]
    pub(super) fn readings(&self, cards: Cards) -> impl Iterator<Item = Reading> {
        let as_dealt = Reading { naturals: Cards { jokers: 0, ..cards }, wilds: cards.jokers() };
        let wild_ace = self.wild_ace;
        std::iter::successors(Some(as_dealt), move |reading| {
            reading.naturals.once.overlaps(wild_ace).then(|| Reading {
                naturals: reading.naturals.without(WILD_ACE),
                wilds: reading.wilds + 1,
            })
        })
    }

    #[inline]
    pub fn is_meld(&self, cards: Cards) -> bool {
        self.readings(cards).any(|reading| self.is_set(reading) || self.is_run(reading))
    }

    /// The size of `reading`, if it has what every meld needs.
    #[inline]
    fn meld_size(&self, Reading { naturals, wilds }: Reading) -> Option<usize> {
        let size = naturals.len() + wilds;
        (size >= 3 && size - wilds >= 2 && wilds <= self.max_wilds).then_some(size)
    }

    #[inline]
    fn is_set(&self, reading: Reading) -> bool {
        let cards = reading.naturals.once;
        cards.lowest().is_some_and(|card| cards.is_subset(CardSet::rank(card.rank())))
            && self.meld_size(reading).is_some_and(|size| size <= self.max_set)
    }

    #[inline]
    pub(super) fn is_run(&self, reading: Reading) -> bool {
        let cards = reading.naturals.once;
        let fits = |size| (self.rank_order.span(cards)..=self.rank_order.length()).contains(&size);
        cards.lowest().is_some_and(|card| cards.is_subset(CardSet::suit(card.suit())))
            && reading.naturals.twice.is_empty()
            && self.meld_size(reading).is_some_and(fits)
    }
}
