//! Which rank follows which: with 40 cards, the sota follows the 7.

use crate::CardSet;

const UP_TO_SEVEN: u64 = CardSet::ranks(1, 7).0;

/// Closes the gap that the missing 8 and 9 leave, so that the next rank is always 4 bits up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RankOrder {
    gap_bits: u32,
}

impl RankOrder {
    pub const fn new(eights_and_nines: bool) -> RankOrder {
        RankOrder { gap_bits: if eights_and_nines { 0 } else { 8 } }
    }

    /// The bits of `cards`, with the figures moved down next to the sevens if there is a gap.
    #[inline]
    pub fn close(self, cards: CardSet) -> u64 {
        (cards.0 & UP_TO_SEVEN) | (cards.0 & !UP_TO_SEVEN) >> self.gap_bits
    }

    /// The inverse of `close`; ranks above the rey fall off.
    #[inline]
    pub fn open(self, ranks: u64) -> CardSet {
        CardSet((ranks & UP_TO_SEVEN) | (ranks & !UP_TO_SEVEN) << self.gap_bits) & CardSet::SUITED
    }

    /// How many ranks a suit has.
    pub const fn length(self) -> usize {
        12 - self.gap_bits as usize / 4
    }

    /// How many ranks lie from the lowest of `cards` to the highest; `cards` is not empty.
    #[inline]
    pub fn span(self, cards: CardSet) -> usize {
        let ranks = self.close(cards);
        ((63 - ranks.leading_zeros()) / 4 - ranks.trailing_zeros() / 4 + 1) as usize
    }

    /// The cards that are in a natural run of three or more.
    #[inline]
    pub fn in_runs(self, cards: CardSet) -> CardSet {
        let ranks = self.close(cards);
        let starts = ranks & ranks >> 4 & ranks >> 8;
        self.open(starts | starts << 4 | starts << 8)
    }

    /// The cards that have another of their suit at most `reach` ranks away.
    #[inline]
    pub(super) fn near_another(self, cards: CardSet, reach: usize) -> CardSet {
        let ranks = self.close(cards);
        let near = |step| ranks << (4 * step) | ranks >> (4 * step);
        self.open((1..=reach).fold(0, |all, step| all | near(step)) & ranks)
    }

    /// `run`, with the cards of `among` that continue it either way.
    #[inline]
    pub(super) fn grown(self, run: CardSet, among: CardSet) -> CardSet {
        let (mut run, among) = (self.close(run), self.close(among));
        loop {
            let longer = run | (run << 4 | run >> 4) & among;
            if longer == run {
                return self.open(run);
            }
            run = longer;
        }
    }
}
