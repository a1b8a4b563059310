//! One card.

use std::fmt;

/// A Spanish suit, in the order in which cards are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Oros,
    Copas,
    Espadas,
    Bastos,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Oros, Suit::Copas, Suit::Espadas, Suit::Bastos];

    pub const fn letter(self) -> char {
        ['o', 'c', 'e', 'b'][self as usize]
    }
}

/// One card. Cards are numbered by rank and then by suit, so the four cards of a rank are four
/// neighbouring bits of a [`CardSet`](crate::CardSet).
///
/// ```
/// use naipes_core::{Card, Suit};
///
/// let card: Card = "sota de copas".parse()?;
/// assert_eq!(card, Card::new(10, Suit::Copas));
/// assert_eq!(card.to_string(), "10c");
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    pub const JOKER: Card = Card(48);
    pub const SEVEN_OF_OROS: Card = Card::new(7, Suit::Oros);
    /// How many different cards there are, the joker included.
    pub const KINDS: usize = 49;

    /// The card with a printed rank from 1 to 12.
    pub const fn new(rank: u8, suit: Suit) -> Card {
        debug_assert!(rank >= 1 && rank <= 12);
        Card((rank - 1) * 4 + suit as u8)
    }

    pub(crate) const fn from_index(index: u32) -> Card {
        Card(index as u8)
    }

    /// The card whose `index` this is.
    pub fn with_index(index: u32) -> Option<Card> {
        ((index as usize) < Card::KINDS).then(|| Card::from_index(index))
    }

    /// The card's number, from 0 to 48. The mask tells the compiler that it is below 64, so that
    /// looking it up in a table of 64 entries needs no bounds check.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub const fn is_joker(self) -> bool {
        self.0 == Card::JOKER.0
    }

    /// The printed rank; 13 for the joker.
    pub const fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The suit. The joker has none, so do not use its answer for one.
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 % 4) as usize]
    }

    /// The card's text, such as "7o", "12b" or "*".
    pub fn short_form(self) -> &'static str {
        // Three characters for each card, in the order of `index`.
        const FORMS: &str = "\
            1o 1c 1e 1b 2o 2c 2e 2b 3o 3c 3e 3b 4o 4c 4e 4b 5o 5c 5e 5b 6o 6c 6e 6b \
            7o 7c 7e 7b 8o 8c 8e 8b 9o 9c 9e 9b 10o10c10e10b11o11c11e11b12o12c12e12b*  ";
        FORMS[3 * self.index()..][..3].trim_ascii_end()
    }

    /// Sorts cards as they are listed: by suit, then rank, jokers last.
    pub const fn listing_order(self) -> u8 {
        if self.is_joker() { u8::MAX } else { self.suit() as u8 * 16 + self.rank() }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.short_form())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
