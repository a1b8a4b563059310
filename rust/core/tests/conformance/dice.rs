//! Seeded chance, so that a failure comes back under the same number.

use std::ops::RangeInclusive;

use naipes_core::{Card, Cards, Suit};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(number: u32) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(number.into()))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    pub fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.below(place + 1));
        }
    }

    /// `deck` shuffled, with related cards on top: they make the melds and sums that are rare.
    pub fn crowded(&mut self, deck: Cards) -> Vec<Card> {
        let mut order: Vec<Card> = deck.listed().collect();
        self.shuffle(&mut order);
        let (suit_count, rank_count) = self.pick(&[(1, 12), (2, 6), (3, 4), (4, 2), (4, 4)]);
        let mut suits = Suit::ALL;
        self.shuffle(&mut suits);
        let lowest = self.within(1..=13 - rank_count) as u8;
        let is_related = |card: Card| {
            let ranks = lowest..lowest + rank_count as u8;
            suits[..suit_count].contains(&card.suit()) && ranks.contains(&card.rank())
        };
        let may_be_wild = |card: Card| card.is_joker() || card == Card::new(1, Suit::Oros);
        order.sort_by_key(|&card| !(may_be_wild(card) || is_related(card)));
        order
    }
}
