//! Why an input was refused.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Card,
    IllegalMove,
    Position,
    Rules,
    Record,
    Other,
}

/// A refusal. Its message names the value, the rule that it breaks, and what would be accepted.
/// It never names a hidden card.
///
/// ```
/// use naipes_core::Card;
///
/// let refusal = "13o".parse::<Card>().unwrap_err();
/// assert_eq!(refusal.code, "unknown_card");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

/// The fields of an `Error`. They are boxed, so that a `Result` costs little when all is well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: ErrorKind,
    /// A stable word for programs, such as `duplicate_card`.
    pub code: &'static str,
    /// The argument, option or field at fault; in plain data, the path to it.
    pub field: Option<Cow<'static, str>>,
    pub message: String,
    pub detail: Option<Box<Detail>>,
}

/// The specifics of a refusal, so that it can be put in a player's own language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// Which case of the code it is, if the code has several.
    pub case: Cow<'static, str>,
    pub cards: Vec<Card>,
    pub numbers: [i32; 2],
}

pub type Result<T> = std::result::Result<T, Error>;

// Refusals are rare. Keeping them out of line makes the code around them smaller and faster.
impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, code: &'static str, message: impl Into<String>) -> Error {
        Error(Box::new(Refusal { kind, code, field: None, message: message.into(), detail: None }))
    }

    #[cold]
    #[inline(never)]
    pub fn card(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Card, code, message)
    }

    #[cold]
    #[inline(never)]
    pub fn illegal(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::IllegalMove, code, message)
    }

    #[cold]
    #[inline(never)]
    pub fn position(field: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Position, "impossible_position", message).at(field)
    }

    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn at(mut self, field: impl Into<Cow<'static, str>>) -> Error {
        self.field = Some(field.into());
        self
    }

    /// Narrows the field at fault, which is a list, to one entry: `scores` becomes `scores[1]`.
    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn in_entry(self, index: usize) -> Error {
        let path = format!("{}[{index}]", self.field.as_deref().unwrap_or_default());
        self.at(path)
    }

    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn about(self, card: Card) -> Error {
        self.detailed("", &[card], [0, 0])
    }

    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn detailed(
        mut self,
        case: impl Into<Cow<'static, str>>,
        cards: &[Card],
        numbers: [i32; 2],
    ) -> Error {
        self.detail = Some(Box::new(Detail { case: case.into(), cards: cards.to_vec(), numbers }));
        self
    }

    /// Puts `holder` at the front of the path at fault: "hand" under "view" becomes "view.hand".
    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn under(self, holder: &str) -> Error {
        let path = match self.field.as_deref() {
            Some(index) if index.starts_with('[') => format!("{holder}{index}"),
            Some(part) if part != holder => format!("{holder}.{part}"),
            _ => holder.to_owned(),
        };
        self.at(path)
    }
}

impl Deref for Error {
    type Target = Refusal;

    fn deref(&self) -> &Refusal {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Refusal {
        &mut self.0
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
