//! Refusals, raised as the exceptions that the Python package defines.

use naipes_core::{Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::card;

/// Either a refusal of ours, or an exception that Python raised meanwhile.
pub enum Failure {
    Refused(Error),
    Raised(PyErr),
}

pub type Fallible<T> = Result<T, Failure>;

impl Failure {
    /// Names the argument or field at fault.
    pub fn under(self, field: &str) -> Failure {
        match self {
            Failure::Refused(error) => error.under(field).into(),
            raised => raised,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Failure {
        Failure::Raised(error)
    }
}

/// In the order of `ErrorKind`. Looked up as the module loads,
/// since nothing can be imported while the interpreter shuts down.
pub fn classes(py: Python<'_>) -> PyResult<&'static [Py<PyAny>; 6]> {
    static CLASSES: PyOnceLock<[Py<PyAny>; 6]> = PyOnceLock::new();
    CLASSES.get_or_try_init(py, || {
        let errors = py.import("naipes_fast._errors")?;
        let class = |name: &str| errors.getattr(name).map(Bound::unbind);
        Ok([
            class("CardError")?,
            class("IllegalMoveError")?,
            class("PositionError")?,
            class("RulesError")?,
            class("RecordError")?,
            class("NaipesError")?,
        ])
    })
}

/// In Python `field` is the name of an argument, so the path within it moves to the message.
fn for_python(mut error: Error) -> Error {
    error.message = in_python_words(&error.message);
    if let Some(path) = error.field.take() {
        let name = &path[..path.find(['[', '.']).unwrap_or(path.len())];
        if name != path {
            error.message += &format!(" (at {path})");
        }
        error.field = (!name.is_empty()).then(|| name.to_owned().into());
    }
    error
}

/// `message` with JSON's `null`, `true` and `false` as Python spells them. Quoted text is kept.
pub fn in_python_words(message: &str) -> String {
    let mut is_quoted = false;
    let words = message.split_inclusive([' ', '=', ',', ':', '.']).map(|piece| {
        let word = piece.trim_end_matches([' ', '=', ',', ':', '.']);
        is_quoted |= word.starts_with(['\'', '"']);
        let spelt = match word {
            "null" if !is_quoted => "None",
            "true" if !is_quoted => "True",
            "false" if !is_quoted => "False",
            _ => word,
        };
        is_quoted &= !word.trim_end_matches('?').ends_with(['\'', '"']);
        format!("{spelt}{}", &piece[word.len()..])
    });
    words.collect::<String>().replace(", not an object", ", not a dict")
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        let error = match failure {
            Failure::Raised(raised) => return raised,
            Failure::Refused(error) if error.kind == ErrorKind::Record => error,
            Failure::Refused(error) => for_python(error),
        };
        Python::attach(|py| {
            let class = &classes(py)?[error.kind as usize];
            let raised = class.bind(py).call1((&error.message, error.code, &error.field))?;
            if let Some(detail) = &error.detail {
                let cards = card::tuple(py, detail.cards.iter().copied())?;
                raised.setattr("_detail", (&detail.case, cards, detail.numbers))?;
            }
            Ok(PyErr::from_value(raised))
        })
        .unwrap_or_else(|raised| raised)
    }
}

/// Refuses a value of the wrong type. Only its type is named: its repr could be anything.
pub fn wrong_type(kind: ErrorKind, value: &Bound<'_, PyAny>, wanted: &str) -> Failure {
    let message = format!("expected {wanted}, not {}", type_name(value));
    Error::new(kind, "wrong_type", message).into()
}

pub fn type_name(value: &Bound<'_, PyAny>) -> String {
    value
        .get_type()
        .fully_qualified_name()
        .map_or_else(|_| "object".into(), |name| name.to_string())
}
