//! Shuffles that depend on the seed alone, on every platform and in every version.
//!
//! Saved matches replay through this file: any change to what it yields breaks them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::{Card, CardList, Cards};

/// The key of every shuffle of a match: the SHA-256 of the seed's text.
///
/// ```
/// use naipes_core::{CardSet, Cards, Seed};
///
/// let deck = Cards::distinct(CardSet::FORTY);
/// let deal = |seed, round| Seed::new(seed).round(round).deal(deck);
/// assert_eq!(deal("abuela", 0), deal("abuela", 0));
/// assert_ne!(deal("abuela", 0), deal("abuela", 1));
/// ```
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn new(text: &str) -> Seed {
        Seed(Sha256::digest(text.as_bytes()).into())
    }

    /// The seed cut down to one word, for generators that need no more.
    pub fn word(&self) -> u64 {
        (self.0[..8].iter()).fold(0, |word, &byte| word << 8 | u64::from(byte))
    }

    /// The shuffles of one round; the first round is number 0.
    pub fn round(self, number: u32) -> Shuffler {
        Shuffler { key: self.0, round: number }
    }
}

/// The shuffles of one round. Each has a ChaCha stream of its own, so none depends on play.
#[derive(Clone, Copy)]
pub struct Shuffler {
    key: [u8; 32],
    round: u32,
}

impl Shuffler {
    /// The shuffles of a round that a bot imagines. They tell it nothing of the real match's seed.
    pub(crate) fn salted(salt: u64) -> Shuffler {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&salt.to_le_bytes());
        Shuffler { key, round: 0 }
    }

    /// The order in which `deck` is dealt, first dealt first.
    pub fn deal(&self, deck: Cards) -> CardList {
        let mut order = CardList::new();
        deck.iter().for_each(|card| order.push(card));
        self.shuffle(&mut order, 0);
        order
    }

    /// Fisher-Yates, from the last place down. Shuffle 0 is the deal; reshuffles follow.
    pub(crate) fn shuffle(&self, cards: &mut [Card], number: u8) {
        let mut generator = ChaCha8Rng::from_seed(self.key);
        generator.set_stream(u64::from(self.round) << 8 | u64::from(number));
        for place in (1..cards.len()).rev() {
            cards.swap(place, below(&mut generator, place as u32 + 1) as usize);
        }
    }
}

/// A number below `bound`, with each equally likely. It is the high half of a random word times
/// `bound`. The few words that would favour some numbers are drawn again (Lemire's method).
fn below(generator: &mut ChaCha8Rng, bound: u32) -> u32 {
    loop {
        let product = u64::from(generator.next_u32()) * u64::from(bound);
        let low = product as u32;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
