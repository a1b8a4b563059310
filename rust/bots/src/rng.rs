//! The bots' random numbers. They are quick to make, and have nothing to do with dealing cards.

use naipes_core::{Cards, ViewRef};

use crate::Baselines;

/// A random number generator, which also serves as a hash: see `absorb`.
#[derive(Clone, Debug)]
pub struct Rng(u64);

const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

#[inline]
fn mix(word: u64) -> u64 {
    let product = u128::from(word) * u128::from(word ^ 0xD6E8_FEB8_6659_FD93);
    (product >> 64) as u64 ^ product as u64
}

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(mix(seed.wrapping_add(STEP)))
    }

    /// A generator that depends on `seed` and on the key of `view` alone.
    #[inline]
    pub fn for_view<G: Baselines>(seed: u64, view: ViewRef<'_, G>) -> Rng {
        let mut rng = Rng::new(seed);
        rng.absorb(view.seat as u64);
        G::absorb_key(view, &mut rng);
        rng
    }

    /// Makes all that follows depend on `word`.
    #[inline]
    pub fn absorb(&mut self, word: u64) {
        self.0 = mix(self.0.wrapping_add(STEP) ^ word);
    }

    #[inline]
    pub(crate) fn absorb_cards(&mut self, cards: Cards) {
        self.absorb(cards.suited().bits() | (cards.jokers() as u64) << 48);
        self.absorb(cards.twins().bits());
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(STEP);
        mix(self.0)
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.word() >> 40) as i32 as f32 / (1 << 24) as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in (1..items.len()).rev() {
            items.swap(place, self.below(place + 1));
        }
    }
}
