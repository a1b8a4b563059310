//! Converts Python values to the protocol's `Data`, which the protocol then checks.
//!
//! The limits here stop the reading of an endless iterator, or of a list that holds itself.

use std::sync::Arc;

use naipes_core::{Cards, Error, ErrorKind};
use naipes_protocol::input::{Data, Read, has_twelve_ranks, is_card, refuse_values};
use naipes_protocol::limits::{LIST_ITEMS, OBJECT_FIELDS};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PyMapping, PySet,
    PyString, PyTuple,
};

use crate::card::PyCard;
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
    Ok(T::read(&data(value)?).map_err(|error| error.under(field))?)
}

/// `read`, for a value with cards in it that are to be of `deck`.
pub fn read_cards<T: Read>(
    value: &Bound<'_, PyAny>,
    field: &'static str,
    deck: Cards,
) -> Fallible<T> {
    of_deck(value, deck)
        .and_then(|data| Ok(T::read(&data)?))
        .map_err(|failure| failure.under(field))
}

/// `data`, for a value with cards in it that are to be of `deck`.
pub fn of_deck(value: &Bound<'_, PyAny>, deck: Cards) -> Fallible<Data> {
    let data = data(value)?;
    if has_twelve_ranks(deck) {
        refuse_values(&data)?;
    }
    Ok(data)
}

/// A value that has no parts, or is not to be taken apart.
#[inline]
pub fn scalar(value: &Bound<'_, PyAny>) -> Data {
    usual_scalar(value).unwrap_or_else(|| other_scalar(value))
}

#[inline]
fn usual_scalar(value: &Bound<'_, PyAny>) -> Option<Data> {
    if let Ok(text) = value.cast_exact::<PyString>() {
        text.to_str().ok().map(Data::from)
    } else if value.is_exact_instance_of::<PyInt>() {
        value.extract().ok().map(Data::Whole)
    } else if let Ok(card) = value.cast_exact::<PyCard>() {
        Some(Data::Card(card.get().0))
    } else if let Ok(flag) = value.cast_exact::<PyBool>() {
        Some(Data::Flag(flag.is_true()))
    } else {
        value.is_none().then_some(Data::Null)
    }
}

fn other_scalar(value: &Bound<'_, PyAny>) -> Data {
    let other = || Data::Other(type_name(value).into());
    if let Ok(text) = value.cast::<PyString>() {
        text.to_str().map_or_else(|_| Data::Other("str with a lone surrogate".into()), Data::from)
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Data::Real(number.value())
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
        if let Some(plain) = usual_scalar(value) {
            return Ok(plain);
        } else if depth >= DEEPEST {
            return Ok(other_scalar(value));
        } else if let Ok(list) = value.cast_exact::<PyList>() {
            return self.items(list.iter().map(Ok), depth).map(Data::List);
        } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            return self.items(tuple.iter().map(Ok), depth).map(Data::List);
        } else if let Some(dict) =
            value.cast_exact::<PyDict>().ok().filter(|dict| dict.len() <= OBJECT_FIELDS)
        {
            // Converting a value may run Python code that changes the dict, so list them first.
            let pairs = with_critical_section(dict, || dict.iter().collect());
            return self.object(pairs, depth);
        }
        let plain = other_scalar(value);
        let is_text = value.is_instance_of::<PyString>()
            || value.is_instance_of::<PyBytes>()
            || value.is_instance_of::<PyByteArray>();
        let may_have_parts = !is_text && matches!(plain, Data::Other(_));
        let Some(items) = may_have_parts.then(|| value.try_iter().ok()).flatten() else {
            return Ok(plain);
        };
        if value.cast::<PyMapping>().is_ok() {
            let mut pairs = Vec::new();
            for key in items.take(OBJECT_FIELDS + 1) {
                pairs.push(key.and_then(|key| Ok((key.clone(), value.get_item(key)?)))?);
            }
            self.object(pairs, depth)
        } else if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
            self.items(items, depth).map(Data::Set)
        } else {
            self.items(items, depth).map(Data::List)
        }
    }

    // One past each limit is read, so that the reader refuses it. Collecting would ask an iterator
    // for its length, which can itself raise.
    fn items<'py>(
        &mut self,
        items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
        depth: usize,
    ) -> Fallible<Arc<[Data]>> {
        let mut list = Vec::with_capacity(8);
        for item in items.take(LIST_ITEMS + 1) {
            list.push(self.convert(&item?, depth + 1)?);
        }
        Ok(list.into())
    }

    fn object<'py>(
        &mut self,
        pairs: Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>,
        depth: usize,
    ) -> Fallible<Data> {
        let mut entries: Arc<[_]> =
            pairs.iter().map(|(key, _)| (scalar(key), Data::Null)).collect();
        // A caller's card may refer to its owner or to the whole game, which are not to be read.
        let depth = if is_card(entries.iter().map(|(key, _)| key)) { DEEPEST } else { depth + 1 };
        for ((_, entry), (_, value)) in Arc::make_mut(&mut entries).iter_mut().zip(&pairs) {
            *entry = self.convert(value, depth)?;
        }
        Ok(Data::Object(entries))
    }
}
