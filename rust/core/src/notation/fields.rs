//! A card as data: a suit, and either its printed rank or its value from 1 to 10.

use super::quoted;
use super::tokens::{Word, tokens};
use crate::{Card, Error, Result, Suit};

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
    let wanted = "write oros, copas, espadas or bastos, or give a joker as '*'";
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

/// The card of an object with the keys `suit`, and `rank` or `value`.
pub fn card_from_fields<'a>(
    fields: impl IntoIterator<Item = (&'a str, Field<'a>)>,
) -> Result<Card> {
    let mut given = [None; 3];
    for (key, field) in fields {
        let is_key = |known: &&str| key.trim().eq_ignore_ascii_case(known);
        let Some(index) = ["suit", "rank", "value"].iter().position(is_key) else {
            let why = format!("a card has a suit and a rank or a value, but no {}", quoted(key));
            return Err(refusal(&why));
        };
        if given[index].replace(field).is_some() {
            return Err(refusal(&format!("the card has {} twice", quoted(key))));
        }
    }
    let [Some(suit_field), by_rank, by_value] = given else {
        return Err(refusal("the card has no suit"));
    };
    let suit = suit(suit_field)?;
    match (by_rank.map(rank).transpose()?, by_value.map(rank_of_value).transpose()?) {
        (None, None) => Err(refusal("the card has no rank or value")),
        (Some(rank), Some(other)) if rank != other => {
            let (one, other) = (Card::new(rank, suit), Card::new(other, suit));
            Err(refusal(&format!("the card is {one} by its rank but {other} by its value")))
        }
        (Some(rank), _) | (_, Some(rank)) => Ok(Card::new(rank, suit)),
    }
}
