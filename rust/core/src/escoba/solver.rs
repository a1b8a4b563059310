//! Which table cards total fifteen with a played card.

use crate::{Card, CardSet};

const fn rank_of_value(value: usize) -> u8 {
    (if value > 7 { value + 2 } else { value }) as u8
}

const VALUES: [u8; 64] = {
    let mut values = [0; 64];
    let mut index = 0;
    while index < 48 {
        let rank = index as u8 / 4 + 1;
        values[index] = if rank > 9 { rank - 2 } else { rank };
        index += 1;
    }
    values
};

/// The cards worth at most the index.
const AT_MOST: [CardSet; 16] = {
    let mut sets = [CardSet::EMPTY; 16];
    let mut value = 1;
    while value < 16 {
        sets[value] = CardSet::ranks(1, rank_of_value(if value > 10 { 10 } else { value }));
        value += 1;
    }
    sets
};

/// A card's rank; but the sota is 8, the caballo 9 and the rey 10.
#[inline]
pub const fn value(card: Card) -> u32 {
    VALUES[card.index()] as u32
}

/// The four cards of a value from 1 to 10.
#[inline]
pub const fn of_value(value: u32) -> CardSet {
    CardSet::rank(rank_of_value(value as usize))
}

#[inline]
pub fn total(cards: CardSet) -> u32 {
    cards.into_iter().map(value).sum()
}

/// The sums that a table offers, worked out once for any card that may be played on it.
pub struct Fifteens {
    table: CardSet,
    /// Bit `n` is set if some cards of the table total `n`.
    sums: u16,
    /// The same for the cards below each table card, so that the walk meets no dead end.
    sums_below: [u16; 64],
}

impl Fifteens {
    #[inline]
    pub fn new(table: CardSet) -> Fifteens {
        let mut sums_below = [0; 64];
        let mut sums = 1u16;
        for card in table {
            sums_below[card.index()] = sums;
            sums |= sums << value(card);
        }
        Fifteens { table, sums, sums_below }
    }

    #[inline]
    pub fn can_capture(&self, card: Card) -> bool {
        self.sums >> (15 - value(card)) & 1 == 1
    }

    /// Calls `visit` with the table cards of each capture that `card` has.
    #[inline]
    pub fn each_capture(&self, card: Card, mut visit: impl FnMut(CardSet)) {
        if self.can_capture(card) {
            self.walk(15 - value(card), self.table, CardSet::EMPTY, &mut visit);
        }
    }

    /// Goes down `from`, which can make up `needed`, and forks only where both ways succeed.
    fn walk(
        &self,
        mut needed: u32,
        mut from: CardSet,
        mut chosen: CardSet,
        visit: &mut impl FnMut(CardSet),
    ) {
        // Once nothing is needed, no card is small enough.
        while let Some(card) = (from & AT_MOST[needed as usize & 15]).highest() {
            from = from.without(card);
            let (below, rest) = (u32::from(self.sums_below[card.index()]), needed - value(card));
            if below >> rest & 1 == 0 {
                continue;
            }
            if below >> needed & 1 == 0 {
                (needed, chosen) = (rest, chosen.with(card));
            } else {
                self.walk(rest, from, chosen.with(card), visit);
            }
        }
        visit(chosen);
    }
}
