//! What the next player may take from a table.

use naipes_core::CardSet;
use naipes_core::escoba::{Fifteens, MoveKind, Public, of_value, total, value};

/// The most that the cards of each total, up to 14, are worth; negative where none add up to it.
pub struct Hauls([f32; 32]);

impl Hauls {
    #[inline]
    pub fn new(table: CardSet, card_worths: &[f32; 64]) -> Hauls {
        // Total `n` is at `16 + n`, so that a shifted read finds "none" below total 0.
        let mut best = [-1e3; 32];
        best[16] = 0.0;
        for card in table {
            let (from, worth) = (16 - (value(card) as usize).min(16), card_worths[card.index()]);
            let with: [f32; 16] = std::array::from_fn(|total| best[from + total] + worth);
            for (best, with) in best[16..].iter_mut().zip(with) {
                *best = if with > *best { with } else { *best };
            }
        }
        Hauls(best)
    }

    /// The worth of the table cards in the best capture by a card of `value`, if it has one.
    #[inline]
    pub fn by(&self, value: u32) -> Option<f32> {
        Some(self.0[(31 - value as usize) % 32]).filter(|&worth| worth > -1.0)
    }
}

/// The cards that a hand is drawn from.
pub struct Pool {
    pub cards: CardSet,
    /// The chance that the hand holds none of some `n` of them.
    lacks: [f32; 41],
}

impl Pool {
    #[inline]
    pub fn new(cards: CardSet, hand_size: usize) -> Pool {
        let ways = |count: usize| {
            let factor = |taken: i32| (count as i32 - taken).max(0);
            let factors =
                (0..4).map(|taken| if taken < hand_size as i32 { factor(taken) } else { 1 });
            factors.product::<i32>() as f32
        };
        let (mut lacks, size) = ([0.0; 41], cards.len().min(40));
        let scale = 1.0 / ways(size).max(1.0);
        for (count, chance) in lacks[..=size].iter_mut().enumerate() {
            *chance = ways(size - count) * scale;
        }
        Pool { cards, lacks }
    }

    /// The chance that the hand holds one of `wanted` or more.
    #[inline]
    pub fn holds(&self, wanted: CardSet) -> f32 {
        1.0 - self.lacks[(self.cards & wanted).len().min(40)]
    }

    /// The expected gain of the hand's best reply, of `replies` sorted best first.
    #[inline]
    pub fn best_of(&self, replies: &[(f32, CardSet)]) -> f32 {
        let (mut better, mut chance, mut expected) = (CardSet::EMPTY, 0.0, 0.0);
        for &(gain, cards) in replies {
            better |= cards;
            let so_far = self.holds(better);
            expected += gain * (so_far - chance);
            chance = so_far;
        }
        expected
    }
}

/// The mean worth of the `unseen` cards of each value.
#[inline]
pub fn mean_worths(unseen: CardSet, card_worths: &[f32; 64]) -> [f32; 11] {
    let mut sums = [0.0; 11];
    for card in unseen {
        sums[value(card) as usize % 11] += card_worths[card.index()];
    }
    for value in 1..=10 {
        sums[value as usize] /= (unseen & of_value(value)).len().max(1) as f32;
    }
    sums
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
