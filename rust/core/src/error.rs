//! Why an input was refused.

use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Card,
    IllegalMove,
    Position,
    Rules,
    Record,
    Other,
}

/// Names the value, the rule that it breaks and what would do. Never names a hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// A stable word for programs, such as `duplicate_card`.
    pub code: &'static str,
    /// The argument, option or field at fault; in plain data, the path to it.
    pub field: Option<Cow<'static, str>>,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(kind: ErrorKind, code: &'static str, message: impl Into<String>) -> Error {
        Error { kind, code, field: None, message: message.into() }
    }

    pub fn card(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Card, code, message)
    }

    pub fn illegal(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::IllegalMove, code, message)
    }

    pub fn position(field: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Position, "impossible_position", message).at(field)
    }

    #[must_use]
    pub fn at(mut self, field: impl Into<Cow<'static, str>>) -> Error {
        self.field = Some(field.into());
        self
    }

    /// Blames `holder`, or the part of it that was blamed so far.
    #[must_use]
    pub fn under(self, holder: &str) -> Error {
        let path = match self.field.as_deref() {
            Some(part) if part != holder => format!("{holder}.{part}"),
            _ => holder.to_owned(),
        };
        self.at(path)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.field {
            Some(field) => write!(f, "{field}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}
