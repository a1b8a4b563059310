//! What may be taken from a table, and how likely a hand is to hold the card for it.

use naipes_core::CardSet;
use naipes_core::escoba::{Fifteens, MoveKind, Public, of_value, total, value};

/// A haul is a worth in these parts of a point, above a bit for each of the first table cards.
const PARTS: f32 = 1024.0;
const PLACES: usize = 12;
const NONE: i32 = -(1 << 30);

/// For each total up to 14, the table cards that add up to it and are worth most.
pub struct Hauls {
    /// Total `n` is at `16 + n`, so that a shifted read finds none below total 0.
    best: [i32; 32],
    values: [u8; PLACES],
    size: usize,
    /// Bit `n` is set if some cards of the table total `n`.
    pub sums: u32,
    pub total: u32,
    pub worth: f32,
}

impl Hauls {
    #[inline]
    pub fn new(table: CardSet, card_worths: &[f32; 64]) -> Hauls {
        let mut hauls =
            Hauls { best: [NONE; 32], values: [0; PLACES], size: 0, sums: 1, total: 0, worth: 0.0 };
        hauls.best[16] = 0;
        for card in table {
            let (value, worth) = (value(card).min(16), card_worths[card.index()]);
            let mut haul = ((worth * PARTS) as i32).max(0) << PLACES;
            if hauls.size < PLACES {
                haul |= 1 << hauls.size;
                hauls.values[hauls.size] = value as u8;
                hauls.size += 1;
            }
            let from = 16 - value as usize;
            let with: [i32; 16] = std::array::from_fn(|total| hauls.best[from + total] + haul);
            hauls.best[16..].iter_mut().zip(with).for_each(|(best, with)| *best = with.max(*best));
            hauls.sums |= hauls.sums << value;
            hauls.total += value;
            hauls.worth += worth;
        }
        hauls
    }

    /// The worth of the table cards that bring `value`, up to 31, to fifteen; negative if none do.
    #[inline]
    pub fn by(&self, value: u32) -> f32 {
        (self.best[(31 - value as usize) % 32] >> PLACES) as f32 / PARTS
    }

    /// `sums`, once a card of `value` has made its best capture.
    #[inline]
    pub fn sums_after(&self, value: u32) -> u32 {
        let mut left = !self.best[(31 - value as usize) % 32] & ((1 << self.size) - 1);
        let mut sums = 1u32;
        while left != 0 {
            sums |= sums << self.values[left.trailing_zeros() as usize % PLACES];
            left &= left - 1;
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
    std::array::from_fn(|wanted| 1.0 - hands(pool as i32 - wanted as i32, size) * scale)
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
        let lacks = std::array::from_fn(|count| hands(size - count as i32, hand_size) * scale);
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
    pub fn picks(&self, appeals: &[f32; 12]) -> [f32; 10] {
        let mut better = [0; 12];
        for other in 0..10 {
            for (better, &appeal) in better.iter_mut().zip(appeals) {
                *better += self.counts[other] & -i32::from(appeals[other] > appeal);
            }
        }
        let lacks = |count: i32| self.lacks[(count as usize).min(40)];
        std::array::from_fn(|index| {
            lacks(better[index]) - lacks(better[index] + self.counts[index])
        })
    }
}

/// The mean worth of the cards of each value in `pool`, from 1.
#[inline]
pub fn mean_worths(pool: &Pool, card_worths: &[f32; 64]) -> [f32; 10] {
    let mut sums = [0.0; 16];
    for card in pool.cards {
        sums[value(card) as usize % 16] += card_worths[card.index()];
    }
    std::array::from_fn(|index| sums[index + 1] / pool.counts[index].max(1) as f32)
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
    if (5..15).contains(&table_total) { of_value(15 - table_total) } else { CardSet::EMPTY }
}
