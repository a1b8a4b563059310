//! The chance that the next player holds a card of some value.
//!
//! Its hand comes from the cards that we have not seen, which we call the pool. Not all of them
//! are equally likely: `beliefs` gives each value a weight, and `Pool` works out chances from the
//! weights.
//!
//! This is a rough estimate, quick enough to feed the network. A search uses `hands` instead.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use naipes_core::CardSet;
use naipes_core::escoba::of_value;

/// How many hands of `size`, in order, can be drawn from `count` cards.
#[inline(always)]
fn hands(count: f32, size: usize) -> f32 {
    let factor = |taken: usize| {
        let left = count - taken as f32;
        select(taken < size, select(left > 0.0, left, 0.0), 1.0)
    };
    (factor(0) * factor(1)) * (factor(2) * factor(3))
}

/// The chance that a hand of `size` from `pool` cards holds one of 0, 1, 2, 3 or 4 of them.
#[inline]
pub fn chances_of_holding(pool: usize, size: usize) -> [f32; 5] {
    let size = size.min(pool);
    let scale = 1.0 / hands(pool as f32, size);
    from_fn(|wanted| 1.0 - hands(pool as f32 - wanted as f32, size) * scale)
}

#[inline(always)]
pub fn dot(left: &[f32; 12], right: &[f32; 12]) -> f32 {
    let terms: [f32; 12] = from_fn(|index| left[index] * right[index]);
    let lanes: [f32; 4] = from_fn(|lane| terms[lane] + terms[lane + 4] + terms[lane + 8]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[derive(Clone, Copy)]
pub struct Pool {
    /// How many cards there are of each value from 1 to 10, where an unlikely card counts as less
    /// than one. The last two entries are padding for SIMD.
    pub counts: [f32; 12],
    pub size: f32,
    hand_size: usize,
    /// One over the number of hands.
    scale: f32,
}

impl Pool {
    #[inline]
    pub fn new(cards: CardSet, hand_size: usize) -> Pool {
        let mut counts = [0.0; 12];
        (0..10).for_each(|index| counts[index] = (cards & of_value(index as u32 + 1)).len() as f32);
        Pool::of_counts(counts, cards.len() as f32, hand_size)
    }

    #[inline]
    fn of_counts(counts: [f32; 12], size: f32, hand_size: usize) -> Pool {
        Pool { counts, size, hand_size, scale: 1.0 / hands(size, hand_size).max(1.0) }
    }

    /// This pool with the cards of each value weighed by `weights`. Uneven weights also shrink the
    /// pool, since the hand then comes from fewer cards in effect.
    #[inline]
    pub fn weighted(&self, weights: &[f32; 12]) -> Pool {
        let counts = from_fn(|index| self.counts[index] * weights[index]);
        let sum = dot(&self.counts, weights);
        let scale = sum / dot(&counts, weights);
        if sum * scale >= self.hand_size as f32 {
            Pool::of_counts(counts.map(|count| count * scale), sum * scale, self.hand_size)
        } else {
            *self
        }
    }

    #[inline]
    pub fn for_hand_of(&self, hand_size: usize) -> Pool {
        Pool::of_counts(self.counts, self.size, hand_size)
    }

    /// The chance that the hand holds one or more of some `count` cards.
    #[inline(always)]
    pub fn holds(&self, count: f32) -> f32 {
        1.0 - hands(self.size - count, self.hand_size) * self.scale
    }

    /// How many cards sweep a table of this total.
    #[inline(always)]
    pub fn sweepers(&self, total: u32) -> f32 {
        self.counts[(14u32.wrapping_sub(total) as usize).min(10)]
    }

    /// The chance that each value is played, if the player picks the card of its hand that has the
    /// greatest appeal. No two `appeals` may be equal.
    #[inline]
    pub fn picks(&self, appeals: &[f32; 12]) -> [f32; 12] {
        let mut better = [0.0; 12];
        for other in 0..10 {
            for (better, &appeal) in better.iter_mut().zip(appeals) {
                *better += select(appeals[other] > appeal, self.counts[other], 0.0);
            }
        }
        from_fn(|index| self.holds(better[index] + self.counts[index]) - self.holds(better[index]))
    }
}
