//! Reads a number or a list from Python directly, where going through `Data` would be too slow.

use naipes_core::{Error, ErrorKind};
use naipes_protocol::input::Read;
use naipes_protocol::limits::LIST_ITEMS;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyString};

use crate::data::scalar;
use crate::error::{Fallible, wrong_type};

pub fn integer(value: &Bound<'_, PyAny>) -> Fallible<i64> {
    Ok(i64::read(&scalar(value))?)
}

/// Reads each item of an iterable. Text and dicts are iterable too, but never meant.
pub fn each<T>(
    value: &Bound<'_, PyAny>,
    read: impl Fn(&Bound<'_, PyAny>) -> Fallible<T>,
) -> Fallible<Vec<T>> {
    let is_no_list = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.cast::<PyMapping>().is_ok();
    let Some(items) = value.try_iter().ok().filter(|_| !is_no_list) else {
        return Err(wrong_type(ErrorKind::Position, value, "a list"));
    };
    // Collecting would ask for the length, which can itself raise.
    let mut read_items = Vec::new();
    for item in items {
        if read_items.len() == LIST_ITEMS {
            let message = format!("the list has more than {LIST_ITEMS} entries");
            return Err(Error::new(ErrorKind::Position, "too_large", message).into());
        }
        let place = read_items.len();
        read_items.push(read(&item?).map_err(|failure| failure.under(&format!("[{place}]")))?);
    }
    Ok(read_items)
}
