//! A move of Chinchón, and its text.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Card, Error, Result, notation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Move {
    /// From the stock.
    #[default]
    Draw,
    /// The top discard.
    Take,
    Discard(Card),
    Close(Card),
}

impl Move {
    pub fn name(self) -> &'static str {
        ["draw", "take", "discard", "close"][self.kind_index()]
    }

    pub fn kind_index(self) -> usize {
        match self {
            Move::Draw => 0,
            Move::Take => 1,
            Move::Discard(_) => 2,
            Move::Close(_) => 3,
        }
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Move::Draw | Move::Take => None,
            Move::Discard(card) | Move::Close(card) => Some(card),
        }
    }
}

/// By kind, then by card as listed.
impl Ord for Move {
    fn cmp(&self, other: &Move) -> Ordering {
        let key = |of: &Move| (of.kind_index(), of.card().map(Card::listing_order));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.card().map_or(Ok(()), |card| write!(f, " {card}"))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move> {
        let unreadable = |cause: String| {
            let message = format!(
                "{} is not a Chinchón move (write draw, take, discard 7o or close 7o){cause}",
                notation::quoted(text)
            );
            Error::illegal("unreadable_move", message)
        };
        let because = |cause: Error| unreadable(format!(": {}", cause.message));
        let (verb, rest) = notation::first_word(text).map_err(because)?;
        match (verb.as_str(), rest) {
            ("draw", "") => Ok(Move::Draw),
            ("take", "") => Ok(Move::Take),
            ("discard", card) => card.parse().map(Move::Discard).map_err(because),
            ("close", card) => card.parse().map(Move::Close).map_err(because),
            _ => Err(unreadable(String::new())),
        }
    }
}
