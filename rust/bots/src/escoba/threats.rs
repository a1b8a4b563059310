//! What may be taken from a table, and how likely a hand is to hold the card for it.

use std::array::from_fn;
use std::hint::select_unpredictable;

use naipes_core::CardSet;
use naipes_core::escoba::{Fifteens, MoveKind, Public, of_value, total, value};

/// A haul is a worth in these parts of a point, above a bit for each of the first table cards.
const PARTS: f32 = 1024.0;
const PLACES: usize = 12;
const NONE: i32 = -(1 << 30);

/// For each card that may be played, the table cards that it captures and that are worth most.
pub struct Hauls {
    /// By the value that the table must bring to fifteen. There are none above 15.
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

/// How many hands of `size`, in order, can be drawn from `count` cards.
#[inline(always)]
fn hands(count: i32, size: usize) -> f32 {
    let factor = |taken: usize| if taken < size { (count - taken as i32).max(0) } else { 1 };
    (0..4).map(|taken| factor(taken) as f32).product()
}

/// The chance that a hand of `size` from `pool` cards holds one of 0, 1, 2, 3 or 4 of them.
#[inline]
pub fn chances_of_holding(pool: usize, size: usize) -> [f32; 5] {
    let size = size.min(pool);
    let scale = 1.0 / hands(pool as i32, size);
    from_fn(|wanted| 1.0 - hands(pool as i32 - wanted as i32, size) * scale)
}

/// The cards that a hand is drawn from.
pub struct Pool {
    pub cards: CardSet,
    /// How many have each value, from 1; padded to whole vectors.
    pub counts: [i32; 12],
    /// The chance that the hand holds none of some `n` of them.
    lacks: [f32; 44],
}

impl Pool {
    #[inline]
    pub fn new(cards: CardSet, hand_size: usize) -> Pool {
        let (size, mut counts) = (cards.len() as i32, [0; 12]);
        (0..10).for_each(|index| counts[index] = (cards & of_value(index as u32 + 1)).len() as i32);
        let scale = 1.0 / hands(size, hand_size).max(1.0);
        let lacks = from_fn(|count| hands(size - count as i32, hand_size) * scale);
        Pool { cards, counts, lacks }
    }

    /// The chance that the hand holds one of `wanted` or more.
    #[inline]
    pub fn holds(&self, wanted: CardSet) -> f32 {
        1.0 - self.lacks[(self.cards & wanted).len().min(40)]
    }

    /// For each value, the chance that it has the greatest of `appeals` in the hand. No two
    /// appeals may be equal.
    #[inline]
    pub fn picks(&self, appeals: &[f32; 12]) -> [f32; 12] {
        let mut better = [0; 12];
        for other in 0..10 {
            for (better, &appeal) in better.iter_mut().zip(appeals) {
                *better += self.counts[other] & -i32::from(appeals[other] > appeal);
            }
        }
        let lacks = |count: i32| self.lacks[(count as usize).min(40)];
        from_fn(|index| lacks(better[index]) - lacks(better[index] + self.counts[index]))
    }
}

/// The mean worth of the cards of each value in `pool`, from 1.
#[inline]
pub fn mean_worths(pool: &Pool, card_worths: &[f32; 64]) -> [f32; 12] {
    let mut sums = [0.0; 16];
    for card in pool.cards {
        sums[value(card) as usize % 16] += card_worths[card.index()];
    }
    from_fn(|index| sums[index + 1] / pool.counts[index].max(1) as f32)
}

/// The cards with which `seat` would have captured, or swept the table, instead of what it did.
#[inline]
pub fn declined(public: &Public, seat: u8) -> CardSet {
    let mut cards = CardSet::EMPTY;
    for (_, played, table) in public.history_with_tables().filter(|&(by, ..)| by == seat) {
        let (fifteens, lays) = (Fifteens::new(table), played.kind() == MoveKind::Lay);
        // Whoever overlooks one capture may overlook another.
        if lays && fifteens.can_capture(played.card()) {
            continue;
        }
        if played.captured() != table {
            cards |= sweepers(total(table));
        }
        if lays {
            let able =
                |kind: &CardSet| kind.lowest().is_some_and(|card| fifteens.can_capture(card));
            (1..=10).map(of_value).filter(able).for_each(|kind| cards |= kind);
        }
    }
    cards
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
