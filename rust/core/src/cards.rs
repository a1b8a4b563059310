//! Cards that may include twins from a second pack, and several jokers.

use std::fmt;
use std::iter::repeat_n;
use std::ops::{Add, Sub};

use crate::{Card, CardSet};

/// A hand or a deck that may hold each suited card up to twice, and any number of jokers.
///
/// The two copies of a card, one from each pack, are called twins.
///
/// ```
/// use naipes_core::{Cards, notation};
///
/// let hand: Cards = notation::cards("5c 5c * 7o")?.into_iter().collect();
/// assert_eq!((hand.len(), hand.jokers()), (4, 1));
/// assert!(hand.without("5c".parse()?).contains("5c".parse()?)); // One twin stays.
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    pub(crate) once: CardSet,
    /// The cards that are held twice. Each of them is in `once` too.
    pub(crate) twice: CardSet,
    pub(crate) jokers: u8,
}

impl Cards {
    pub const EMPTY: Cards = Cards::distinct(CardSet::EMPTY);

    /// One of each suited card of `set`.
    pub const fn distinct(set: CardSet) -> Cards {
        Cards { once: CardSet(set.0 & CardSet::SUITED.0), twice: CardSet::EMPTY, jokers: 0 }
    }

    /// The suited cards held at least once.
    pub const fn suited(self) -> CardSet {
        self.once
    }

    /// The cards held twice.
    pub const fn twins(self) -> CardSet {
        self.twice
    }

    pub const fn jokers(self) -> usize {
        self.jokers as usize
    }

    /// The different cards held, the joker included.
    pub const fn kinds(self) -> CardSet {
        CardSet(self.once.0 | ((self.jokers > 0) as u64) << Card::JOKER.index())
    }

    pub const fn len(self) -> usize {
        self.once.len() + self.twice.len() + self.jokers()
    }

    pub const fn is_empty(self) -> bool {
        self.once.is_empty() && self.jokers == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.kinds().contains(card)
    }

    pub const fn count(self, card: Card) -> usize {
        if card.is_joker() {
            self.jokers()
        } else {
            self.once.contains(card) as usize + self.twice.contains(card) as usize
        }
    }

    /// How many of these cards are in `set`, twins counted; jokers never are.
    #[inline]
    pub fn count_within(self, set: CardSet) -> usize {
        (self.once & set).len() + (self.twice & set).len()
    }

    /// The suited cards that are in `set`, twins kept.
    #[inline]
    #[must_use]
    pub fn within(self, set: CardSet) -> Cards {
        Cards { once: self.once & set, twice: self.twice & set, jokers: 0 }
    }

    #[inline]
    #[must_use]
    pub fn with(mut self, card: Card) -> Cards {
        if card.is_joker() {
            self.jokers = self.jokers.saturating_add(1);
        } else {
            self.twice |= self.once & CardSet::of(card);
            self.once = self.once.with(card);
        }
        self
    }

    /// With one `card` fewer, if there is one.
    #[inline]
    #[must_use]
    pub fn without(mut self, card: Card) -> Cards {
        if card.is_joker() {
            self.jokers = self.jokers.saturating_sub(1);
        } else {
            self.once -= CardSet::of(card) - self.twice;
            self.twice = self.twice.without(card);
        }
        self
    }

    /// Every card, twins twice, as they are listed: by suit, then rank, jokers last.
    #[inline]
    pub fn listed(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            self.kinds().first_listed().inspect(|&card| self = self.without(card))
        })
    }

    /// Every card, twins twice, in the order that is quickest.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let suited = self.once.into_iter().chain(self.twice);
        suited.chain(repeat_n(Card::JOKER, self.jokers()))
    }
}

impl Add for Cards {
    type Output = Cards;

    #[inline]
    fn add(self, other: Cards) -> Cards {
        Cards {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
            jokers: self.jokers.saturating_add(other.jokers),
        }
    }
}

impl Sub for Cards {
    type Output = Cards;

    /// Takes away the cards of `other`, passing over any that are not here.
    #[inline]
    fn sub(self, other: Cards) -> Cards {
        Cards {
            once: (self.once - other.once) | (self.twice - other.twice),
            twice: self.twice - other.once,
            jokers: self.jokers.saturating_sub(other.jokers),
        }
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().fold(Cards::EMPTY, Cards::with)
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.listed()).finish()
    }
}
