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

const AT_MOST: [CardSet; 16] = {
    let mut sets = [CardSet::EMPTY; 16];
    let mut value = 1;
    while value < 16 {
        sets[value] = CardSet::ranks(1, rank_of_value(if value > 10 { 10 } else { value }));
        value += 1;
    }
    sets
};

/// The cards worth no more than `sum`, which is below 16.
#[inline]
pub(super) fn at_most(sum: u32) -> CardSet {
    AT_MOST[sum as usize & 15]
}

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
///
/// ```
/// use naipes_core::escoba::Fifteens;
/// use naipes_core::notation;
///
/// let table = notation::cards("5o 5c 10b")?.into_iter().collect();
/// let mut captures = Vec::new();
/// Fifteens::new(table).each_capture("2e".parse()?, |cards| captures.push(format!("{cards:?}")));
/// assert_eq!(captures, ["{5c, 10b}", "{5o, 10b}"]);
/// # Ok::<(), naipes_core::Error>(())
/// ```
pub struct Fifteens {
    table: CardSet,
    /// Bit `n` is set if some cards of the table total `n`.
    sums: u32,
    /// For each table card, the sums that the lower table cards can make. `each_capture` takes a
    /// card only if these can complete the fifteen, so it never follows a dead end.
    sums_below: [u16; 64],
}

impl Fifteens {
    #[inline]
    pub fn new(table: CardSet) -> Fifteens {
        let mut fifteens = Fifteens { table, sums: 1, sums_below: [0; 64] };
        for card in table {
            fifteens.sums_below[card.index()] = fifteens.sums as u16;
            fifteens.sums |= fifteens.sums << value(card);
        }
        fifteens
    }

    #[inline]
    pub fn can_capture(&self, card: Card) -> bool {
        self.sums >> (15 - value(card)) & 1 == 1
    }

    /// Calls `visit` with the table cards of each capture that `card` has.
    ///
    /// Walks down from the highest card, taking each one that the cards below it can complete.
    /// Where they could also do without it, the walk comes back later and leaves it.
    #[inline(always)]
    pub fn each_capture(&self, card: Card, mut visit: impl FnMut(CardSet)) {
        if !self.can_capture(card) {
            return;
        }
        let mut needed = 15 - value(card);
        let mut from = self.table & at_most(needed);
        let (mut chosen, mut forks) = (CardSet::EMPTY, CardSet::EMPTY);
        loop {
            // Once nothing is needed, no card is small enough.
            while let Some(card) = from.highest() {
                from = from.without(card);
                let sums = u32::from(self.sums_below[card.index()]);
                if sums >> (needed - value(card)) & 1 == 1 {
                    if sums >> needed & 1 == 1 {
                        forks = forks.with(card);
                    }
                    chosen = chosen.with(card);
                    needed -= value(card);
                    from &= at_most(needed);
                }
            }
            visit(chosen);
            let Some(fork) = forks.lowest() else { return };
            let below = CardSet(forks.0 - 1) - forks;
            forks = forks.without(fork);
            needed = value(fork) + total(chosen & below);
            chosen = (chosen - below).without(fork);
            from = self.table & below;
        }
    }
}
