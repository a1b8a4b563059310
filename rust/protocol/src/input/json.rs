//! JSON text to `Data`.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::Data;

/// With `arbitrary_precision`, serde_json hands over a number that is no 64-bit integer as an
/// object with this one key.
const NUMBER_KEY: &str = "$serde_json::private::Number";
const MOST_DIGITS: usize = 4300;

pub enum JsonError {
    TooDeep,
    NotUtf8,
    /// What is wrong, with its line and column.
    Malformed(String),
}

/// Skips a byte-order mark.
pub fn parse_json(bytes: &[u8]) -> Result<Data, JsonError> {
    let text = str::from_utf8(bytes).map_err(|_| JsonError::NotUtf8)?;
    serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(text)).map_err(|error| {
        let cause = error.to_string();
        if cause.starts_with("recursion limit") {
            JsonError::TooDeep
        } else {
            JsonError::Malformed(cause)
        }
    })
}

fn number(text: &str) -> Option<Data> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if let Ok(number) = text.parse() {
        Some(Data::Whole(number))
    } else if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        (digits.len() <= MOST_DIGITS).then(|| Data::Huge(text.into()))
    } else {
        text.parse().ok().filter(|number: &f64| number.is_finite()).map(Data::Real)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Data, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Data, E> {
        Ok(Data::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Data, E> {
        Ok(Data::Whole(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Data, E> {
        Ok(number.try_into().map_or_else(|_| Data::Huge(number.to_string().into()), Data::Whole))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Data, E> {
        Ok(Data::Real(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
        let mut items = Vec::with_capacity(12);
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Data::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Data, A::Error> {
        let mut entries: Vec<(Data, Data)> = Vec::with_capacity(12);
        while let Some(entry) = object.next_entry()? {
            entries.push(entry);
        }
        match &entries[..] {
            [(key, Data::Text(text))] if key.text() == Some(NUMBER_KEY) => {
                number(text).ok_or_else(|| de::Error::custom("a number is far too large"))
            }
            _ => Ok(Data::Object(entries.into())),
        }
    }
}
