//! Numbers, flags and lists from Python, refused with our own errors and never read for ever.

use naipes_core::{Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyInt, PyString};

use crate::error::{Fallible, wrong_type};

/// Above the longest list that any argument can rightly be.
const MAX_ITEMS: usize = 1000;

pub fn integer(value: &Bound<'_, PyAny>) -> Fallible<i64> {
    match value.extract::<i64>() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
        Err(_) if value.is_instance_of::<PyInt>() => {
            Err(Error::new(ErrorKind::Position, "too_large", "the number is far too large").into())
        }
        _ => Err(wrong_type(ErrorKind::Position, value, "a whole number")),
    }
}

pub fn flag(value: &Bound<'_, PyAny>) -> Fallible<bool> {
    value.extract().map_err(|_| wrong_type(ErrorKind::Position, value, "True or False"))
}

/// A name, whatever its case and the spaces around it.
pub fn word(value: &Bound<'_, PyAny>) -> Fallible<String> {
    match value.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().trim().to_lowercase()),
        Err(_) => Err(wrong_type(ErrorKind::Position, value, "text")),
    }
}

/// Reads each item of an iterable. Text and dicts are iterable too, but never meant.
pub fn each<T>(
    value: &Bound<'_, PyAny>,
    read: impl Fn(&Bound<'_, PyAny>) -> Fallible<T>,
) -> Fallible<Vec<T>> {
    let is_no_list = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyDict>();
    let Some(items) = value.try_iter().ok().filter(|_| !is_no_list) else {
        return Err(wrong_type(ErrorKind::Position, value, "a list"));
    };
    // Collecting would ask for the length, which can itself raise.
    let mut read_items = Vec::new();
    for item in items {
        if read_items.len() == MAX_ITEMS {
            let message = format!("the list has more than {MAX_ITEMS} entries");
            return Err(Error::new(ErrorKind::Position, "too_large", message).into());
        }
        read_items.push(read(&item?)?);
    }
    Ok(read_items)
}
