//! Python values, as the protocol's `Data`. Nothing is judged here, and nothing read for ever.

use naipes_core::{Error, ErrorKind};
use naipes_protocol::input::{Data, Read};
use naipes_protocol::limits::{LIST_ITEMS, OBJECT_FIELDS};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple,
};

use crate::card::{self, PyCard};
use crate::error::{Fallible, type_name};
use crate::moves::{ChinchonMove, EscobaMove};

/// Deeper than any request. What lies below is left unread, and so is refused for its type.
const DEEPEST: usize = 8;
/// More than the longest record has. Lists that share their items could otherwise hold billions.
const MOST_VALUES: usize = 1_000_000;

pub fn data(value: &Bound<'_, PyAny>) -> Fallible<Data> {
    Converter { values_left: MOST_VALUES }.convert(value, 0)
}

/// `value` as the protocol reads a field of type `T`.
pub fn read<T: Read>(value: &Bound<'_, PyAny>, field: &'static str) -> Fallible<T> {
    Ok(T::read(&data(value)?).map_err(|error| error.at(field))?)
}

/// A value that has no parts, or is not to be taken apart.
pub fn scalar(value: &Bound<'_, PyAny>) -> Data {
    let other = || Data::Other(type_name(value).into());
    if let Ok(text) = value.cast::<PyString>() {
        text.to_str().map_or_else(|_| Data::Other("str with a lone surrogate".into()), Data::from)
    } else if value.is_none() {
        Data::Null
    } else if let Ok(flag) = value.cast::<PyBool>() {
        Data::Flag(flag.is_true())
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Data::Real(number.value())
    } else if value.is_exact_instance_of::<PyCard>() {
        card::card(value).map_or_else(|_| other(), Data::Card)
    } else if let Ok(number) = value.extract::<i64>() {
        Data::Whole(number)
    } else if value.is_instance_of::<PyInt>() {
        // Python refuses to write out a number of thousands of digits, which no field takes.
        let digits = value.py().get_type::<PyInt>().call_method1("__repr__", (value,));
        Data::Huge(digits.map_or_else(|_| "9".repeat(5000), |digits| digits.to_string()).into())
    } else if value.is_instance_of::<EscobaMove>() || value.is_instance_of::<ChinchonMove>() {
        value.to_string().as_str().into()
    } else if let Ok(flag) = value.extract::<bool>() {
        Data::Flag(flag) // numpy's
    } else if value.hasattr(intern!(value.py(), "is_integer")).unwrap_or(false) {
        value.extract().map_or_else(|_| other(), Data::Real) // numpy's float32, for one
    } else {
        other()
    }
}

struct Converter {
    values_left: usize,
}

impl Converter {
    fn convert(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> Fallible<Data> {
        let too_many = || Error::new(ErrorKind::Other, "too_large", "it holds far too many values");
        self.values_left = self.values_left.checked_sub(1).ok_or_else(too_many)?;
        let is_dict = value.is_instance_of::<PyDict>();
        if !(is_dict || value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()) {
            let plain = scalar(value);
            let is_text = value.is_instance_of::<PyString>()
                || value.is_instance_of::<PyBytes>()
                || value.is_instance_of::<PyByteArray>();
            if is_text || !matches!(plain, Data::Other(_)) {
                return Ok(plain);
            }
        }
        let Some(items) = value.try_iter().ok().filter(|_| depth < DEEPEST) else {
            return Ok(scalar(value));
        };
        // One past each limit is read, so that the reader refuses it. Collecting would ask for
        // the length, which can itself raise.
        if is_dict || value.cast::<PyMapping>().is_ok() {
            let mut entries = Vec::new();
            for key in items.take(OBJECT_FIELDS + 1) {
                let key = key?;
                entries.push((scalar(&key), self.convert(&value.get_item(&key)?, depth + 1)?));
            }
            return Ok(Data::Object(entries.into()));
        }
        let mut list = Vec::new();
        for item in items.take(LIST_ITEMS + 1) {
            list.push(self.convert(&item?, depth + 1)?);
        }
        Ok(Data::List(list.into()))
    }
}
