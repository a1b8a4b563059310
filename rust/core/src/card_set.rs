//! A set of different cards in one machine word.

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::{Card, Suit};

/// A set of different cards, with bit `card.index()` set for each member.
///
/// Iterating goes from the lowest rank up, which is quickest. Use [`CardSet::listed`] to show cards.
///
/// ```
/// use naipes_core::{CardSet, Suit, notation};
///
/// let pile: CardSet = notation::cards("7o 7c 1o")?.into_iter().collect();
/// assert_eq!((pile & CardSet::suit(Suit::Oros)).len(), 2);
/// assert_eq!(format!("{:?}", pile - CardSet::rank(7)), "{1o}");
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    /// The 48 cards that have a rank and a suit.
    pub const SUITED: CardSet = CardSet::ranks(1, 12);
    pub const FIGURES: CardSet = CardSet::ranks(10, 12);
    pub const FORTY: CardSet = CardSet(CardSet::ranks(1, 7).0 | CardSet::FIGURES.0);

    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.index())
    }

    pub const fn suit(suit: Suit) -> CardSet {
        CardSet(0x1111_1111_1111 << suit as u32)
    }

    pub const fn rank(rank: u8) -> CardSet {
        CardSet(0xF << (4 * (rank - 1)))
    }

    /// Every card from the `lowest` rank to the `highest`.
    pub const fn ranks(lowest: u8, highest: u8) -> CardSet {
        CardSet((1 << (4 * highest)) - (1 << (4 * (lowest - 1))))
    }

    /// Bit `card.index()` for each member.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    pub const fn is_subset(self, other: CardSet) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn overlaps(self, other: CardSet) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub const fn with(self, card: Card) -> CardSet {
        CardSet(self.0 | 1 << card.index())
    }

    #[must_use]
    pub const fn without(self, card: Card) -> CardSet {
        CardSet(self.0 & !(1 << card.index()))
    }

    #[inline]
    pub fn lowest(self) -> Option<Card> {
        if self.0 == 0 { None } else { Some(Card::from_index(self.0.trailing_zeros())) }
    }

    #[inline]
    pub fn highest(self) -> Option<Card> {
        self.0.checked_ilog2().map(Card::from_index)
    }

    /// All four cards of each rank of which this set has at least `count`, from 1 to 4.
    ///
    /// ```
    /// use naipes_core::{CardSet, notation};
    ///
    /// let hand: CardSet = notation::cards("5o 5c 7e")?.into_iter().collect();
    /// assert_eq!(hand.ranks_held(2), CardSet::rank(5));
    /// # Ok::<(), naipes_core::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn ranks_held(self, count: u64) -> CardSet {
        const ONES: u64 = 0x1111_1111_1111;
        let halves = self.0 - (self.0 >> 1 & (5 * ONES));
        let counts = (halves & (3 * ONES)) + (halves >> 2 & (3 * ONES));
        CardSet(((counts + (4 - count) * ONES) >> 2 & ONES) * 0xF)
    }

    /// The member that is listed first.
    #[inline]
    pub fn first_listed(self) -> Option<Card> {
        let prefer = |rest: CardSet, suit| {
            let of_suit = self & CardSet::suit(suit);
            select_unpredictable(of_suit.is_empty(), rest, of_suit)
        };
        Suit::ALL.into_iter().rev().fold(self, prefer).lowest()
    }

    /// The members as they are listed: by suit, then rank, the joker last.
    #[inline]
    pub fn listed(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || self.first_listed().inspect(|&card| self = self.without(card)))
    }

    /// Every subset, the whole first and the empty one last.
    #[inline]
    pub(crate) fn subsets(self) -> impl Iterator<Item = CardSet> {
        let next = move |subset: &CardSet| subset.0.checked_sub(1).map(|less| CardSet(less) & self);
        std::iter::successors(Some(self), next)
    }
}

/// The cards of a set, from the lowest rank up.
#[derive(Clone)]
pub struct Members(u64);

impl Iterator for Members {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = CardSet(self.0).lowest()?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        Members(self.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, CardSet::with)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CardSet {
            type Output = CardSet;

            #[inline]
            fn $op(self, other: CardSet) -> CardSet {
                let ($a, $b) = (self.0, other.0);
                CardSet($bits)
            }
        }

        impl $Assign for CardSet {
            #[inline]
            fn $assign(&mut self, other: CardSet) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.listed()).finish()
    }
}
