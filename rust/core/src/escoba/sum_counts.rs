//! Counts a card's captures, and finds any one of them, without listing the rest. This is what
//! makes a random playout quick.

use super::solver::{at_most, value};
use crate::{Card, CardSet};

/// By card, what to multiply the counts by.
struct Factors {
    /// 16^value, which moves each count up to its sum with the card.
    played: [u64; 64],
    /// 1 + 16^value.
    put_in: [u64; 64],
    /// The inverse of that, in wrapping arithmetic.
    taken_out: [u64; 64],
}

static FACTORS: Factors = {
    let mut factors = Factors { played: [0; 64], put_in: [1; 64], taken_out: [1; 64] };
    let mut index = 0;
    while index < 48 {
        let played = 1 << (4 * value(Card::from_index(index as u32)));
        (factors.played[index], factors.put_in[index]) = (played, 1 + played);
        // 1 / (1 + x) = 1 − x + x² − ..., until the powers fall off the word.
        let mut power: u64 = 1;
        while power != 0 {
            power = power.wrapping_mul(played).wrapping_neg();
            factors.taken_out[index] = factors.taken_out[index].wrapping_add(power);
        }
        index += 1;
    }
    factors
};

/// Hexadecimal digit `n` is the number of ways in which cards of a table total `n`.
///
/// That number is the product of 1 + 16^value over the table. For two aces it is 0x11 × 0x11 =
/// 0x121: one way to make 0, two ways to make 1, and one way to make 2. So one multiplication
/// puts a card on the table, or takes it off.
#[derive(Clone, Copy)]
pub(super) struct SumCounts {
    table: CardSet,
    digits: u64,
}

impl SumCounts {
    /// `None` for a table so rich that a count may not fit in its digit.
    #[inline]
    pub fn new(table: CardSet) -> Option<SumCounts> {
        // Two digits below eight add up with no carry. No capture needs the top digit.
        const EIGHTS: u64 = 0x0888_8888_8888_8888;
        let (mut digits, mut added) = (1u64, 0);
        for card in table {
            added |= digits;
            digits = digits.wrapping_mul(FACTORS.put_in[card.index()]);
        }
        (added & EIGHTS == 0).then_some(SumCounts { table, digits })
    }

    #[inline]
    fn ways(self, sum: u32) -> usize {
        (self.digits >> (4 * sum) & 15) as usize
    }

    #[inline]
    pub fn captures(self, card: Card) -> usize {
        (self.digits.wrapping_mul(FACTORS.played[card.index()]) >> 60) as usize
    }

    /// The table cards of the capture that `Fifteens::each_capture` visits at `place`, from 0.
    #[inline]
    pub fn capture(mut self, card: Card, mut place: usize) -> CardSet {
        let (mut needed, mut chosen) = (15 - value(card), CardSet::EMPTY);
        // A card that is too large stays in the digits, where it changes only larger sums.
        while let Some(card) = (self.table & at_most(needed)).highest() {
            self.table = self.table.without(card);
            self.digits = self.digits.wrapping_mul(FACTORS.taken_out[card.index()]);
            let with_card = self.ways(needed - value(card));
            if place < with_card {
                chosen = chosen.with(card);
                needed -= value(card);
            } else {
                place -= with_card;
            }
        }
        chosen
    }
}
