//! The values that a message is filled in with.

use std::borrow::Cow;
use std::fmt;

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A message can choose a variant by it: `[0]`, `[one]`, `*[other]`.
    Number(f64),
    /// Text, and what kind of thing it names. A message that is given `$card` is also given the
    /// kind as `$card-is`, so that its other words can agree. The kind of a card is its gender.
    /// That of a player is "you", "other", "your-team" or "team".
    Text(String, Cow<'static, str>),
}

impl Value {
    /// The player who is reading.
    pub const YOU: Value = Value::Text(String::new(), Cow::Borrowed("you"));
}

impl Default for Value {
    fn default() -> Value {
        String::new().into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Text(text, _) => text.fmt(f),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text, "other".into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        text.to_owned().into()
    }
}

/// Fluent has no booleans, so a message chooses between `[true]` and `[false]`.
impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        flag.to_string().into()
    }
}

macro_rules! from_numbers {
    ($($Number:ty),*) => {$(
        impl From<$Number> for Value {
            fn from(number: $Number) -> Value {
                Value::Number(number as f64)
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, usize, i32, i64, f64);
