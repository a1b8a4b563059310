//! The best capture that a card of each value could make on a table. We call its worth a *haul*.

use std::array::from_fn;
use std::hint::select_unpredictable;

use naipes_core::CardSet;
use naipes_core::escoba::{of_value, value};

/// What leaving an escoba costs: the point, and the cards that go with it.
pub const ESCOBA_COST: f32 = 1.3;
/// The share of its worth that a card loses by being laid.
pub const LAYING_COST: f32 = 0.25;

/// A haul is packed into one integer, so that `max` picks the best. The low `PLACES` bits say which
/// table cards are taken, and the rest is their worth, counted in `PARTS` to the point.
const PARTS: f32 = 1024.0;
const PLACES: usize = 12;
const NONE: i32 = -(1 << 30);

/// For each card that may be played, the table cards that it captures and that are worth most.
pub struct Hauls {
    /// By the value of the card played. It is `NONE` where that card captures nothing.
    best: [i32; 32],
    values: [u8; PLACES],
    size: usize,
    pub total: u32,
    pub worth: f32,
}

impl Hauls {
    #[inline]
    pub fn new(table: CardSet, card_worths: &[f32; 64]) -> Hauls {
        let mut hauls =
            Hauls { best: [NONE; 32], values: [0; PLACES], size: 0, total: 0, worth: 0.0 };
        hauls.best[15] = 0;
        for card in table {
            let (value, worth) = (value(card).min(16), card_worths[card.index()]);
            let mut haul = ((worth * PARTS) as i32).max(0) << PLACES;
            if hauls.size < PLACES {
                haul |= 1 << hauls.size;
                hauls.values[hauls.size] = value as u8;
                hauls.size += 1;
            }
            let with: [i32; 16] = from_fn(|played| hauls.best[played + value as usize] + haul);
            hauls.best.iter_mut().zip(with).for_each(|(best, with)| *best = with.max(*best));
            hauls.total += value;
            hauls.worth += worth;
        }
        hauls
    }

    /// The worth of the table cards that bring `value` to fifteen; negative if none do.
    #[inline(always)]
    pub fn by(&self, value: u32) -> f32 {
        (self.best[value as usize % 32] >> PLACES) as f32 / PARTS
    }

    /// `by`, for twelve values from `first` on.
    #[inline(always)]
    pub fn by_each(&self, first: u32) -> [f32; 12] {
        from_fn(|index| self.by(first.min(16) + index as u32))
    }

    /// For a card of each value, from 1, once it has made its best capture or been laid: bit `n`
    /// is set if some cards of the table total `n`.
    #[inline]
    pub fn sums_after_each(&self) -> [u32; 12] {
        let taken: [i32; 12] = from_fn(|index| self.best[index + 1]);
        let taken = taken.map(|haul| select_unpredictable(haul < 0, -1 << PLACES, haul));
        let mut sums: [u32; 12] =
            from_fn(|index| 1 | select_unpredictable(taken[index] < 0, 2 << index, 0));
        for (place, &value) in self.values[..self.size].iter().enumerate() {
            for (sums, taken) in sums.iter_mut().zip(taken) {
                *sums |= select_unpredictable(taken & (1 << place) == 0, *sums << value, 0);
            }
        }
        sums
    }
}

/// The cards that sweep a table of this total.
#[inline]
pub fn sweepers(table_total: u32) -> CardSet {
    const BY_TOTAL: [CardSet; 16] = {
        let (mut sets, mut total) = ([CardSet::EMPTY; 16], 5);
        while total < 15 {
            sets[total] = of_value(15 - total as u32);
            total += 1;
        }
        sets
    };
    BY_TOTAL[table_total.min(15) as usize]
}
