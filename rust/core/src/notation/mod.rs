//! Cards read as people and programs write them, in Spanish, Galician, Portuguese or English.
//!
//! Text is read as exactly the cards that it names, or it is refused. The only words that are
//! passed over are those that cannot be part of a card where they stand, such as "and" and "the".
//!
//! ```
//! use naipes_core::notation::cards;
//!
//! assert_eq!(cards("siete de oros y la Sota de Copas")?, cards("7o 10c")?);
//! assert!(cards("siete y sota de copas").is_err()); // The seven has no suit.
//! # Ok::<(), naipes_core::Error>(())
//! ```

mod fields;
mod reader;
mod tokens;

use std::str::FromStr;

pub use fields::{Field, Key, card_from_fields};
pub use reader::{Meaning, Mention};
pub(crate) use tokens::first_word;

use crate::{Card, CardList, Error, Result, Suit};
use reader::{Mode, Reader};
use tokens::{Token, tokens};

/// The longest text, in bytes, that is read as cards or as a move.
pub const MAX_TEXT: usize = 10_000;

/// A user's text, fit for a message: short, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    let shown: String = text.trim().chars().take(40).collect();
    let cut = text.trim().len() > shown.len();
    format!("'{}{}'", shown.escape_debug(), if cut { "..." } else { "" })
}

fn unknown(text: &str, why: &str) -> Error {
    let message = format!(
        "{} is not a card: {why}. Write a rank from 1 to 12 and a suit (o, c, e, b), \
         like 7o or 'sota de copas', or * for a joker",
        quoted(text)
    );
    Error::card("unknown_card", message)
}

/// Reads any number of cards, split by commas or spaces.
#[inline]
pub fn cards(text: &str) -> Result<CardList> {
    short_cards(text).map_or_else(|| written_cards(text), Ok)
}

/// The card whose short form, such as "12b", is exactly `text`. Programs send nothing else, and
/// this reads it many times faster than the grammar does.
#[inline]
fn short_card(text: &[u8]) -> Option<Card> {
    let (rank, letter) = match *text {
        [b'*'] => return Some(Card::JOKER),
        [digit @ b'1'..=b'9', letter] => (digit - b'0', letter),
        [b'1', digit @ b'0'..=b'2', letter] => (10 + digit - b'0', letter),
        _ => return None,
    };
    let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == char::from(letter))?;
    Some(Card::new(rank, suit))
}

/// `None` unless `text` is short forms, with one space or plus sign between each and the next.
fn short_cards(text: &str) -> Option<CardList> {
    let mut cards = CardList::new();
    for word in text.as_bytes().split(|&byte| byte == b' ' || byte == b'+') {
        if cards.try_push(short_card(word)?).is_some() {
            return None;
        }
    }
    Some(cards)
}

fn written_cards(text: &str) -> Result<CardList> {
    let tokens = tokens(text)?;
    // Dropping a suit leaves a rank without one, so at most one of the two readings is whole.
    let cards = whole_cards(text, &tokens, Mode::Prose)
        .or_else(|error| whole_cards(text, &tokens, Mode::Code).map_err(|_| error))?;
    if cards.is_empty() && text.chars().any(char::is_alphabetic) {
        return Err(unknown(text, "it has no rank"));
    }
    Ok(cards)
}

fn whole_cards(text: &str, tokens: &[Token], mode: Mode) -> Result<CardList> {
    let mut cards = CardList::new();
    for mention in Reader::new(text, tokens, mode) {
        let Meaning::Card(card) = mention.meaning else {
            return Err(mention.refusal());
        };
        if cards.try_push(card).is_some() {
            return Err(too_many_cards());
        }
    }
    Ok(cards)
}

/// Everything that a player's entry names, where a bare number or rank may stand for a card.
pub fn mentions(text: &str) -> Result<Vec<Mention<'_>>> {
    let tokens = tokens(text)?;
    let all_cards = whole_cards(text, &tokens, Mode::Prose).is_ok();
    Ok(Reader::new(text, &tokens, if all_cards { Mode::Prose } else { Mode::Entry }).collect())
}

pub fn too_many_cards() -> Error {
    Error::card("too_large", "too many cards: no deck has more than 100")
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Card> {
        if let Some(card) = short_card(text.as_bytes()) {
            return Ok(card);
        }
        match written_cards(text)?[..] {
            [card] => Ok(card),
            [] => Err(unknown(text, "it is empty")),
            _ => Err(unknown(text, "it names several")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CardSet;

    #[test]
    fn the_quick_reading_agrees_with_the_grammar() {
        let every = || CardSet::SUITED.with(Card::JOKER).into_iter();
        for (first, second) in every().flat_map(|first| every().map(move |second| (first, second)))
        {
            for text in [format!("{first} {second} 1e"), format!("{first}+{second}")] {
                assert_eq!(short_cards(&text), Some(written_cards(&text).unwrap()), "{text}");
            }
        }
        for text in ["", "0o", "13o", "7", "7x", "07o", "7o3c", "7o e 3c", "7 o"] {
            assert_eq!(short_cards(text), None, "{text}");
        }
    }
}
