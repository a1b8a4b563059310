//! JSON as every door writes it: one line of ASCII, with cards in the form that was asked for.

use std::io::{self, Write};

use naipes_core::{Card, ErrorKind, Result, escoba};
use schemars::{Schema, json_schema};
use serde::Serialize;
use serde_json::ser::Formatter;

use crate::input::{Data, Read, find_name};

/// How a reply writes a card: the request's `cards_as`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CardsAs {
    /// `"12o"`
    #[default]
    Text,
    /// `{"suit": "oros", "rank": 12}`
    Rank,
    /// `{"suit": "oros", "value": 10}`
    Value,
}

impl CardsAs {
    const NAMES: [&str; 3] = ["text", "rank", "value"];
}

impl Read for CardsAs {
    fn read(data: &Data) -> Result<CardsAs> {
        let Some(index) = find_name(data, &CardsAs::NAMES) else {
            let message = format!("{} will not do: give 'text', 'rank' or 'value'", data.shown());
            return Err(naipes_core::Error::new(ErrorKind::Other, "invalid_value", message));
        };
        Ok([CardsAs::Text, CardsAs::Rank, CardsAs::Value][index])
    }

    fn schema() -> Schema {
        json_schema!({"type": "string", "enum": CardsAs::NAMES})
    }
}

/// As a card's object names them, in the order of `Suit`, with the joker last.
pub const SUIT_NAMES: [&str; 5] = ["oros", "copas", "espadas", "bastos", "joker"];

impl Formatter for CardsAs {
    /// `CardText` is the only thing that is serialized as bytes. Its one byte is the card's index.
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, bytes: &[u8]) -> io::Result<()> {
        let card = Card::with_index(bytes[0].into()).expect("the index of a card");
        let (key, number) = match self {
            CardsAs::Text => {
                return ["\"", card.short_form(), "\""]
                    .iter()
                    .try_for_each(|part| out.write_all(part.as_bytes()));
            }
            CardsAs::Rank => ("rank", card.rank().into()),
            CardsAs::Value => ("value", if card.is_joker() { 0 } else { escoba::value(card) }),
        };
        let (suit, number) = if card.is_joker() { (4, 0) } else { (card.suit() as usize, number) };
        write!(out, r#"{{"suit":"{}","{key}":{number}}}"#, SUIT_NAMES[suit])
    }

    /// Escapes all but ASCII: some line readers split at U+2028, and some assume the wrong charset.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x80 => out.write_all(&[unit as u8]),
            _ => write!(out, "\\u{unit:04x}"),
        })
    }
}

pub fn encode(value: &impl Serialize, cards_as: CardsAs) -> String {
    let mut json = Vec::with_capacity(256);
    let serializer = &mut serde_json::Serializer::with_formatter(&mut json, cards_as);
    value.serialize(serializer).expect("every key is text");
    String::from_utf8(json).expect("ASCII")
}
