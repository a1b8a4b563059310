//! The types that a field may have: how each is read, and how the schema describes it.

use naipes_core::{Error, ErrorKind, Result, escoba};
use schemars::{Schema, json_schema};

use super::{Data, MoveText};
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

/// Refuses a value of the wrong type. The message names only the type: the value may be huge.
pub fn wrong_type(kind: ErrorKind, data: &Data, wanted: &str) -> Error {
    Error::new(kind, "wrong_type", format!("expected {wanted}, not {}", data.type_name()))
}

/// Reads each item. A refusal says which it was.
pub(super) fn read_items<T: Read>(items: &[Data]) -> impl Iterator<Item = Result<T>> {
    let read = |(index, item)| T::read(item).map_err(|error| error.under(&format!("[{index}]")));
    items.iter().enumerate().map(read)
}

impl Read for bool {
    fn read(data: &Data) -> Result<bool> {
        match *data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(wrong_type(ErrorKind::Position, data, "true or false")),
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

pub fn text(data: &Data) -> Result<&str> {
    data.text().ok_or_else(|| wrong_type(ErrorKind::Position, data, "text"))
}

impl Read for String {
    fn read(data: &Data) -> Result<String> {
        text(data).map(str::to_owned)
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
        read_items(items).collect()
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

/// An entry of an Escoba view's history.
impl Read for (i64, escoba::Move) {
    fn read(data: &Data) -> Result<Self> {
        let [seat, played] = &Vec::<Data>::read(data)?[..] else {
            let message = "expected a list of two entries: a seat, and its move";
            return Err(Error::new(ErrorKind::Position, "wrong_type", message));
        };
        let played = MoveText::read(played)?.0.parse()?;
        Ok((i64::read(seat)?, played))
    }

    fn schema() -> Schema {
        reference("SeatAndMove")
    }
}
