//! A card as data: a suit, and either its printed rank or its value from 1 to 10.

use super::quoted;
use super::tokens::{Word, tokens};
use crate::{Card, Error, Result, Suit};

/// What a key of a card's object tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Suit,
    /// The printed rank, from 1 to 12.
    Rank,
    /// The place in a suit of ten cards: the sota is 8, and the rey 10.
    Value,
}

/// What a key of a card's object holds.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    Text(&'a str),
    Whole(i64),
    Other,
}

impl Field<'_> {
    fn word(self) -> Word {
        match self {
            Field::Whole(number) => number.try_into().map_or(Word::Unknown, Word::Number),
            Field::Text(text) => match tokens(text).as_deref() {
                Ok([only]) => only.word,
                _ => Word::Unknown,
            },
            Field::Other => Word::Unknown,
        }
    }

    fn refused_as(self, key: &str, wanted: &str) -> String {
        match self {
            Field::Text(text) => format!("{} is no {key}: {wanted}", quoted(text)),
            Field::Whole(number) => format!("{number} is no {key}: {wanted}"),
            Field::Other => format!("that is no {key}: {wanted}"),
        }
    }
}

/// A refusal that shows both ways of numbering, since the usual mistake is to mix them up.
fn refusal(why: &str) -> Error {
    let message = format!(
        "{why}. The rey de oros is {{\"suit\": \"oros\", \"rank\": 12}} by its printed rank, \
         or {{\"suit\": \"oros\", \"value\": 10}} where cards run from 1 to 10"
    );
    Error::card("unknown_card", message)
}

fn suit(field: Field<'_>) -> Result<Suit> {
    let wanted = "write oros, copas, espadas or bastos, or joker";
    field.word().suit().ok_or_else(|| refusal(&field.refused_as("suit", wanted)))
}

fn rank(field: Field<'_>) -> Result<u8> {
    let wanted = "ranks run from 1 to 12";
    field.word().rank().ok_or_else(|| refusal(&field.refused_as("rank", wanted)))
}

fn rank_of_value(field: Field<'_>) -> Result<u8> {
    match field.word() {
        Word::Number(value @ 1..=7) => Ok(value as u8),
        Word::Number(value @ 8..=10) => Ok(value as u8 + 2),
        _ => Err(refusal(&field.refused_as("value", "values are numbers from 1 to 10"))),
    }
}

/// The card of an object with a suit, and a rank or else a value. It is the joker if any of its
/// fields says so.
pub fn card_from_fields(fields: &[(Key, Field<'_>)]) -> Result<Card> {
    if fields.iter().any(|(_, field)| field.word() == Word::Joker) {
        return Ok(Card::JOKER);
    }
    let suit = agreed(fields, Key::Suit, suit)?.ok_or_else(|| refusal("the card has no suit"))?;
    let rank = match agreed(fields, Key::Rank, rank)? {
        None => agreed(fields, Key::Value, rank_of_value)?,
        printed => printed,
    };
    Ok(Card::new(rank.ok_or_else(|| refusal("the card has no rank or value"))?, suit))
}

/// What the fields of one kind say. There may be several, such as `rank` and `number`.
fn agreed<T: PartialEq>(
    fields: &[(Key, Field<'_>)],
    wanted: Key,
    read: fn(Field<'_>) -> Result<T>,
) -> Result<Option<T>> {
    let mut found = None;
    for &(_, field) in fields.iter().filter(|&&(key, _)| key == wanted) {
        let meant = read(field)?;
        if found.is_some_and(|earlier| earlier != meant) {
            return Err(refusal("the card gives its suit or number twice, and the two differ"));
        }
        found = Some(meant);
    }
    Ok(found)
}
