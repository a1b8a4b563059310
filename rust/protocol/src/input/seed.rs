//! Seeds: a whole number or text, kept as text so that 7 and "7" deal the same cards.

use naipes_core::{Error, ErrorKind, Result};
use schemars::{Schema, json_schema};

use super::accents::composed;
use super::{Data, Read, wrong_type};
use crate::limits::TEXT_LENGTH;

/// A seed as it is stored and hashed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedText(pub String);

impl SeedText {
    /// The seed that `data` gives. Python's `seed` is read by this, and refused as `invalid_value`.
    pub fn of(data: &Data) -> Result<SeedText> {
        let fits =
            |text: &str| text.len() <= TEXT_LENGTH || text.chars().nth(TEXT_LENGTH).is_none();
        let text = match data {
            Data::Text(text) | Data::Huge(text) if fits(text) => Some(composed(text)),
            _ => data.whole().map(|number| number.to_string()),
        };
        // Normalising can lengthen text, so check again: the record will hold the longer form.
        text.filter(|text: &String| fits(text)).map(SeedText).ok_or_else(|| {
            let message = format!(
                "{} will not do: give a whole number or text, of up to {TEXT_LENGTH} characters",
                data.shown()
            );
            Error::new(ErrorKind::Other, "invalid_value", message).at("seed")
        })
    }
}

impl Read for SeedText {
    fn read(data: &Data) -> Result<SeedText> {
        if data.whole().is_none() && !matches!(data, Data::Text(_) | Data::Huge(_)) {
            return Err(wrong_type(ErrorKind::Other, data, "a whole number or text"));
        }
        SeedText::of(data)
    }

    fn schema() -> Schema {
        json_schema!({"anyOf": [{"type": "integer"}, {"type": "string"}]})
    }
}
