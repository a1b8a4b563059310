//! The types that a field may have: how each is read, and how the schema describes it.

use naipes_core::notation::{self, Field};
use naipes_core::{Card, CardList, Error, ErrorKind, Result, escoba};
use schemars::{Schema, json_schema};

use super::{Data, find_name};
use crate::limits;
use crate::schema::reference;

pub trait Read: Sized {
    fn read(data: &Data) -> Result<Self>;

    fn schema() -> Schema;

    /// What a field of this type is when it is left out; `None` if it may not be.
    fn absent() -> Option<Self> {
        None
    }
}

/// Only the type is named, since the value could be anything.
pub fn wrong_type(kind: ErrorKind, data: &Data, wanted: &str) -> Error {
    Error::new(kind, "wrong_type", format!("expected {wanted}, not {}", data.type_name()))
}

/// Adds the place in a list to a refusal of a type. Other refusals name the value instead.
fn at_index(error: Error, index: usize) -> Error {
    if error.code == "wrong_type" { error.under(&format!("[{index}]")) } else { error }
}

impl Read for bool {
    fn read(data: &Data) -> Result<bool> {
        match *data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(wrong_type(ErrorKind::Position, data, "True or False")),
        }
    }

    fn schema() -> Schema {
        json_schema!({"type": "boolean"})
    }
}

impl Read for i64 {
    fn read(data: &Data) -> Result<i64> {
        data.whole().ok_or_else(|| match data {
            Data::Huge(_) => {
                Error::new(ErrorKind::Position, "too_large", "the number is far too large")
            }
            _ => wrong_type(ErrorKind::Position, data, "a whole number"),
        })
    }

    fn schema() -> Schema {
        json_schema!({"type": "integer"})
    }
}

impl Read for f64 {
    fn read(data: &Data) -> Result<f64> {
        match data {
            Data::Whole(number) => Ok(*number as f64),
            Data::Real(number) => Ok(*number),
            Data::Huge(digits) => Ok(digits.parse().unwrap_or(f64::INFINITY)),
            _ => Err(wrong_type(ErrorKind::Other, data, "a number")),
        }
    }

    fn schema() -> Schema {
        json_schema!({"type": "number"})
    }
}

impl Read for String {
    fn read(data: &Data) -> Result<String> {
        data.text().map(str::to_owned).ok_or_else(|| wrong_type(ErrorKind::Position, data, "text"))
    }

    fn schema() -> Schema {
        json_schema!({"type": "string"})
    }
}

impl<T: Read> Read for Option<T> {
    fn read(data: &Data) -> Result<Option<T>> {
        if matches!(data, Data::Null) { Ok(None) } else { T::read(data).map(Some) }
    }

    fn schema() -> Schema {
        let mut schema = T::schema();
        let none = json_schema!({"type": "null"});
        match schema.get_mut("anyOf").and_then(|shapes| shapes.as_array_mut()) {
            Some(shapes) => shapes.push(none.to_value()),
            None => schema = json_schema!({"anyOf": [schema, none]}),
        }
        schema
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(data: &Data) -> Result<Vec<T>> {
        let Data::List(items) = data else {
            return Err(wrong_type(ErrorKind::Position, data, "a list"));
        };
        if items.len() > limits::LIST_ITEMS {
            let message = format!("the list has more than {} entries", limits::LIST_ITEMS);
            return Err(Error::new(ErrorKind::Position, "too_large", message));
        }
        let read = |(index, item)| T::read(item).map_err(|error| at_index(error, index));
        items.iter().enumerate().map(read).collect()
    }

    fn schema() -> Schema {
        json_schema!({"type": "array", "items": T::schema()})
    }
}

/// Any value, for the operation to read once it knows more.
impl Read for Data {
    fn read(data: &Data) -> Result<Data> {
        Ok(data.clone())
    }

    fn schema() -> Schema {
        json_schema!({})
    }
}

fn card_field(data: &Data) -> Field<'_> {
    data.text().map(Field::Text).or(data.whole().map(Field::Whole)).unwrap_or(Field::Other)
}

impl Read for Card {
    fn read(data: &Data) -> Result<Card> {
        match data {
            Data::Card(card) => Ok(*card),
            Data::Text(text) => text.parse(),
            Data::Object(entries) => notation::card_from_fields(
                entries.iter().map(|(key, value)| (key.text().unwrap_or("?"), card_field(value))),
            ),
            _ => Err(wrong_type(ErrorKind::Card, data, "a Card or text such as '7o'")),
        }
    }

    fn schema() -> Schema {
        reference("CardInput")
    }
}

impl Read for CardList {
    fn read(data: &Data) -> Result<CardList> {
        let is_card_key =
            |(key, _): &(Data, Data)| find_name(key, &["suit", "rank", "value"]).is_some();
        let items: &mut dyn Iterator<Item = &Data> = match data {
            Data::Text(text) => return notation::cards(text),
            Data::List(items) => &mut items.iter(),
            // A Python caller may keep a hand as the keys of a dict.
            Data::Object(entries) if !entries.iter().take(4).any(is_card_key) => {
                &mut entries.iter().map(|(key, _)| key)
            }
            Data::Card(_) | Data::Object(_) => &mut std::iter::once(data),
            _ => return Err(wrong_type(ErrorKind::Card, data, "cards, as text or in a list")),
        };
        let mut cards = CardList::new();
        for (index, item) in items.enumerate() {
            if cards.try_push(Card::read(item).map_err(|error| at_index(error, index))?).is_some() {
                return Err(notation::too_many_cards());
            }
        }
        Ok(cards)
    }

    fn schema() -> Schema {
        reference("CardsInput")
    }
}

/// An entry of an Escoba view's history.
impl Read for (i64, escoba::Move) {
    fn read(data: &Data) -> Result<Self> {
        let [seat, played] = &Vec::<Data>::read(data)?[..] else {
            return Err(Error::new(
                ErrorKind::Position,
                "wrong_type",
                "expected (seat, move) pairs",
            ));
        };
        let wanted = "an escoba.Move or text such as '7o:3c+5e'";
        let text = played.text().ok_or_else(|| wrong_type(ErrorKind::IllegalMove, played, wanted));
        Ok((i64::read(seat)?, text?.parse()?))
    }

    fn schema() -> Schema {
        reference("SeatAndMove")
    }
}
