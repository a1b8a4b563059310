//! A value as the caller gave it, not yet checked.

use std::sync::Arc;

use naipes_core::Card;
use smol_str::SmolStr;

use super::names::spells;

/// JSON parses to this, and a binding converts its language's values to it. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Null,
    Flag(bool),
    Whole(i64),
    /// The digits of a whole number that `Whole` cannot hold.
    Huge(SmolStr),
    Real(f64),
    Text(SmolStr),
    Card(Card),
    List(Arc<[Data]>),
    /// Items in no order, as a set of Python's has them.
    Set(Arc<[Data]>),
    /// In the order given, repeated keys included.
    Object(Arc<[(Data, Data)]>),
    /// A value that JSON has nothing like, by the name of its type.
    Other(SmolStr),
}

impl Data {
    #[inline(always)]
    pub fn text(&self) -> Option<&str> {
        if let Data::Text(text) = self { Some(text) } else { None }
    }

    /// The whole number that this is. `3.0` counts, since some game engines write every number so.
    pub fn whole(&self) -> Option<i64> {
        match *self {
            Data::Whole(number) => Some(number),
            Data::Real(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
                Some(number as i64)
            }
            _ => None,
        }
    }

    /// An object's field, however its name is spelt. Of keys that are the same, the last counts.
    pub fn get(&self, name: &str) -> Option<&Data> {
        let Data::Object(entries) = self else { return None };
        let is_named = |key: &Data| key.text().is_some_and(|key| spells(key, name));
        entries.iter().rev().find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }

    /// What kind of value this is, in words that hold for any programming language.
    pub fn type_name(&self) -> &str {
        match self {
            Data::Null => "null",
            Data::Flag(_) => "a boolean",
            Data::Whole(_) | Data::Huge(_) => "a whole number",
            Data::Real(_) => "a number with decimals",
            Data::Text(_) => "text",
            Data::Card(_) => "a card",
            Data::List(_) => "a list",
            Data::Set(_) => "a set, which has no order",
            Data::Object(_) => "an object",
            Data::Other(name) => name,
        }
    }

    /// The value, fit for a message: short, and with control characters escaped.
    pub fn shown(&self) -> String {
        match self {
            Data::Flag(flag) => flag.to_string(),
            Data::Whole(number) => number.to_string(),
            Data::Huge(_) => "a huge number".into(),
            Data::Real(number) => format!("{number:?}").to_lowercase(),
            Data::Text(text) => quoted(text),
            Data::Other(name) => format!("a value of type {name}"),
            _ => self.type_name().into(),
        }
    }
}

impl From<&str> for Data {
    #[inline]
    fn from(text: &str) -> Data {
        // Nearly all text is a card or a name, and this constructor is the quicker for those.
        Data::Text(if text.len() <= 16 { SmolStr::new_inline(text) } else { text.into() })
    }
}

fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = |letter: char| match (letter, u32::from(letter)) {
        ('\'' | '"', _) if letter != quote => letter.to_string(),
        ('\n' | '\r' | '\t' | '\\' | '\'' | '"', _) => letter.escape_debug().to_string(),
        _ if letter.escape_debug().len() == 1 => letter.to_string(),
        (_, code @ ..0x100) => format!("\\x{code:02x}"),
        (_, code @ ..0x1_0000) => format!("\\u{code:04x}"),
        (_, code) => format!("\\U{code:08x}"),
    };
    let start: String = text.chars().take(LONGEST).map(escaped).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("{quote}{start}{cut}{quote}")
}
