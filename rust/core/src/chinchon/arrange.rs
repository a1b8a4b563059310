//! The one arrangement that is shown: melds, lay-offs, and the order that settles ties.
//!
//! Each card goes to a *place*: a meld on the table, in the order shown; one of the hand's own
//! two melds; or nowhere, which is last. The best arrangement has the fewest points, then the
//! fewest loose cards, then the fewest melds, and then gives each card in listing order the
//! earliest place. Later players' scores depend on that order, so it never changes.

use tinyvec::ArrayVec;

use super::{MAX_HAND, Solver};
use crate::{Card, CardSet, Cards};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub melds: ArrayVec<[Cards; 2]>,
    /// Each card laid off, with the index of the table meld that takes it.
    pub laid_off: ArrayVec<[(Card, u8); MAX_HAND]>,
    pub loose: Cards,
    pub points: u32,
}

/// Some cards of the hand: bit `n` is its `n`th card in listing order.
type Pick = u8;

/// A set of picks.
#[derive(Clone, Copy, Default, PartialEq)]
struct Picks([u64; 4]);

impl Picks {
    fn insert(&mut self, pick: Pick) -> bool {
        let (word, bit) = (&mut self.0[usize::from(pick / 64)], 1 << (pick % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    #[inline]
    fn each_descending(self, mut visit: impl FnMut(Pick)) {
        for (index, mut word) in self.0.into_iter().enumerate().rev() {
            while let Some(bit) = word.checked_ilog2() {
                word ^= 1 << bit;
                visit(index as u8 * 64 + bit as u8);
            }
        }
    }
}

// Arrangements are compared by one number, their rank, of which the lowest is the best. From its
// highest bits down it holds the points, the loose cards, the melds, and each card's place. Each
// of those is a sum over the cards, so the rank of a whole is the sum of the ranks of its parts.
const PLACE_BITS: usize = 6;
const NOWHERE: u64 = (1 << PLACE_BITS) - 1;
const ONE_MELD: u64 = 1 << (PLACE_BITS * MAX_HAND);
const ONE_LOOSE_CARD: u64 = ONE_MELD << 2;
const ONE_POINT: u64 = ONE_LOOSE_CARD << 4;

const fn place_shift(index: usize) -> usize {
    PLACE_BITS * (MAX_HAND - 1 - index)
}

/// What it adds to the rank when the picked cards go to place 1.
const PLACE_WEIGHTS: [u64; 256] = {
    let mut weights = [0; 256];
    let mut pick: usize = 1;
    while pick < 256 {
        let lowest = pick.trailing_zeros() as usize;
        weights[pick] = weights[pick & (pick - 1)] + (1 << place_shift(lowest));
        pick += 1;
    }
    weights
};

/// The best way to place each pick of a hand, in the places tried so far.
struct Search<'a> {
    solver: &'a Solver,
    cards: ArrayVec<[Card; MAX_HAND]>,
    wilds: Pick,
    placeable: Picks,
    ranks: [u64; 256],
}

impl Search<'_> {
    fn pick(&self, set: CardSet) -> Pick {
        let last_first = self.cards.iter().rev();
        last_first.fold(0, |pick, &card| pick << 1 | u8::from(set.contains(card)))
    }

    fn with_picked(&self, mut cards: Cards, mut pick: Pick) -> Cards {
        while pick != 0 {
            cards = cards.with(self.cards[pick.trailing_zeros() as usize]);
            pick &= pick - 1;
        }
        cards
    }

    /// Adds to `found` each pick among `group` and the wild cards that makes a meld with `base`.
    fn melds_with(&self, base: Cards, group: CardSet, found: &mut Picks) {
        let among = self.pick(group) | self.wilds;
        let fewest = if base.is_empty() { 3 } else { 1 };
        let mut pick = among;
        while pick != 0 {
            if pick.count_ones() >= fewest && self.solver.is_meld(self.with_picked(base, pick)) {
                found.insert(pick);
            }
            pick = (pick - 1) & among;
        }
    }

    fn own_melds(&self, hand: Cards) -> Picks {
        let mut found = Picks::default();
        let hand = hand.within(self.solver.meldable(hand));
        for card in hand.once {
            for group in [CardSet::rank(card.rank()), CardSet::suit(card.suit())] {
                let is_first = (hand.once & group).lowest() == Some(card);
                if is_first && hand.count_within(group) + self.wilds.count_ones() as usize >= 3 {
                    self.melds_with(Cards::EMPTY, hand.once & group, &mut found);
                }
            }
        }
        found
    }

    fn lay_offs(&self, meld: Cards) -> Picks {
        let mut found = Picks::default();
        // A meld may be reread as it grows, so only its sure naturals tie it to a rank or suit.
        let naturals = meld.once - self.solver.wild_ace;
        match naturals.lowest() {
            None => self.melds_with(meld, CardSet::SUITED, &mut found),
            Some(card) => [CardSet::rank(card.rank()), CardSet::suit(card.suit())]
                .into_iter()
                .filter(|&group| naturals.is_subset(group))
                .for_each(|group| self.melds_with(meld, group, &mut found)),
        }
        found
    }

    /// Tries each of `options` in `place`, on top of every placing found so far. The placings are
    /// visited from the largest down, so that none added here is extended again in the same place.
    fn offer(&mut self, place: usize, options: Picks, surcharge: u64) {
        if options == Picks::default() {
            return;
        }
        self.placeable.each_descending(|placed| {
            options.each_descending(|pick| {
                if placed & pick == 0 {
                    let added = place as u64 * PLACE_WEIGHTS[usize::from(pick)] + surcharge;
                    let rank = self.ranks[usize::from(placed)] + added;
                    let best = &mut self.ranks[usize::from(placed | pick)];
                    if self.placeable.insert(placed | pick) || rank < *best {
                        *best = rank;
                    }
                }
            });
        });
    }

    fn arrangement(&self, rank: u64, table_melds: usize) -> Arrangement {
        let mut arrangement =
            Arrangement { points: (rank / ONE_POINT) as u32, ..Arrangement::default() };
        arrangement.melds.set_len((rank % ONE_LOOSE_CARD / ONE_MELD) as usize);
        for (index, &card) in self.cards.iter().enumerate() {
            let place = rank >> place_shift(index) & NOWHERE;
            if place == NOWHERE {
                arrangement.loose = arrangement.loose.with(card);
            } else if let Some(own) = (place as usize).checked_sub(table_melds) {
                arrangement.melds[own] = arrangement.melds[own].with(card);
            } else {
                arrangement.laid_off.push((card, place as u8));
            }
        }
        arrangement
    }
}

impl Solver {
    /// The best arrangement of up to eight cards, laying off on the melds of `table`.
    ///
    /// ```
    /// use naipes_core::chinchon::{Rules, Solver};
    /// use naipes_core::notation::cards;
    ///
    /// let hand = cards("2o 3o 12b")?.into_iter().collect();
    /// let shown = cards("4o 5o 6o")?.into_iter().collect();
    /// let best = Solver::new(Rules::default()).arrange(hand, &[shown]);
    /// assert_eq!((best.laid_off.len(), best.points), (2, 10));
    /// # Ok::<(), naipes_core::Error>(())
    /// ```
    pub fn arrange(&self, hand: Cards, table: &[Cards]) -> Arrangement {
        self.arrange_leaving(hand, table, MAX_HAND).unwrap_or_default()
    }

    /// The best of the arrangements that leave at most `max_loose` cards loose.
    pub(super) fn arrange_leaving(
        &self,
        hand: Cards,
        table: &[Cards],
        max_loose: usize,
    ) -> Option<Arrangement> {
        match self.sole_arrangement(hand, table) {
            Some(sole) => (sole.loose.len() <= max_loose).then_some(sole),
            None => self.search_arrangements(hand, table, max_loose),
        }
    }

    #[inline(never)]
    fn search_arrangements(
        &self,
        hand: Cards,
        table: &[Cards],
        max_loose: usize,
    ) -> Option<Arrangement> {
        let mut search = Search {
            solver: self,
            cards: ArrayVec::new(),
            wilds: 0,
            placeable: Picks([1, 0, 0, 0]),
            ranks: [0; 256],
        };
        hand.listed().for_each(|card| search.cards.push(card));
        search.wilds = search.pick(self.wild_ace.with(Card::JOKER));
        for (place, &meld) in table.iter().enumerate() {
            search.offer(place, search.lay_offs(meld), 0);
        }
        let own_melds = search.own_melds(hand);
        search.offer(table.len(), own_melds, ONE_MELD);
        search.offer(table.len() + 1, own_melds, ONE_MELD);

        let whole_hand = ((1u32 << search.cards.len()) - 1) as Pick;
        let mut best = None;
        search.placeable.each_descending(|placed| {
            let loose = whole_hand & !placed;
            if loose.count_ones() as usize <= max_loose {
                let points = self.cost(search.with_picked(Cards::EMPTY, loose));
                let rank = search.ranks[usize::from(placed)]
                    + NOWHERE * PLACE_WEIGHTS[usize::from(loose)]
                    + ONE_LOOSE_CARD * u64::from(loose.count_ones())
                    + ONE_POINT * u64::from(points);
                best = Some(rank.min(best.unwrap_or(u64::MAX)));
            }
        });
        best.map(|rank| search.arrangement(rank, table.len()))
    }
}
