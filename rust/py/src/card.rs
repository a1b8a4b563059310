//! `Card`, and cards on their way to and from Python.

use naipes_core::{Card, CardList, CardSet, ErrorKind, notation};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

use crate::error::{Fallible, wrong_type};

/// One card, read as people write it: "7o", "7 oros", "Sota de Copas", "king of cups", "*".
///
/// `str(card)` is its short form. Cards sort as they are listed: by suit, then rank, jokers last.
#[pyclass(frozen, name = "Card", module = "naipes_fast")]
pub struct PyCard(Card);

#[pymethods]
impl PyCard {
    #[new]
    fn new<'py>(text: &Bound<'py, PyAny>) -> Fallible<Bound<'py, PyCard>> {
        Ok(to_python(text.py(), card(text)?))
    }

    /// The printed rank, 1 to 12 (10 is the sota, 11 the caballo, 12 the rey); None for a joker.
    #[getter]
    fn rank(&self) -> Option<u8> {
        (!self.0.is_joker()).then(|| self.0.rank())
    }

    /// "o" (oros), "c" (copas), "e" (espadas) or "b" (bastos); None for a joker.
    #[getter]
    fn suit(&self) -> Option<char> {
        (!self.0.is_joker()).then(|| self.0.suit().letter())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0)
    }

    fn __hash__(&self) -> usize {
        self.0.index()
    }

    fn __richcmp__(&self, other: &PyCard, op: CompareOp) -> bool {
        op.matches(self.0.listing_order().cmp(&other.0.listing_order()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<PyCard>(), (self.__str__(),))
    }
}

/// Every card there is, in the order of `Card::index`.
pub fn every_card() -> impl Iterator<Item = Card> {
    CardSet::SUITED.with(Card::JOKER).into_iter()
}

/// The one Python object for `card`.
#[inline]
pub fn to_python(py: Python<'_>, card: Card) -> Bound<'_, PyCard> {
    static CARDS: PyOnceLock<Vec<Py<PyCard>>> = PyOnceLock::new();
    let make = |card| Py::new(py, PyCard(card)).expect("memory for a card");
    CARDS.get_or_init(py, || every_card().map(make).collect())[card.index()].bind(py).clone()
}

pub fn tuple(py: Python<'_>, cards: impl Iterator<Item = Card>) -> PyResult<Bound<'_, PyTuple>> {
    let mut list = CardList::new();
    cards.for_each(|card| list.push(card));
    PyTuple::new(py, list.iter().map(|&card| to_python(py, card)))
}

/// One card, from a `Card` or its text.
#[inline(always)]
pub fn card(value: &Bound<'_, PyAny>) -> Fallible<Card> {
    match value.cast_exact::<PyCard>() {
        Ok(card) => Ok(card.get().0),
        Err(_) => parsed(value),
    }
}

fn parsed(value: &Bound<'_, PyAny>) -> Fallible<Card> {
    match value.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().parse()?),
        Err(_) => Err(wrong_type(ErrorKind::Card, value, "a Card or text such as '7o'")),
    }
}

/// Cards, from text or from any iterable of `Card` or text.
#[inline(always)]
pub fn list(value: &Bound<'_, PyAny>) -> Fallible<CardList> {
    let mut cards = CardList::new();
    let mut add = |item: &Bound<'_, PyAny>| match cards.try_push(card(item)?) {
        None => Ok(()),
        Some(_) => Fallible::Err(notation::too_many_cards().into()),
    };
    if let Ok(items) = value.cast_exact::<PyList>() {
        items.iter().try_for_each(|item| add(&item))?;
    } else if let Ok(items) = value.cast_exact::<PyTuple>() {
        items.iter_borrowed().try_for_each(|item| add(&item))?;
    } else if let Ok(text) = value.cast::<PyString>() {
        return Ok(notation::cards(&text.to_string_lossy())?);
    } else if value.is_exact_instance_of::<PyCard>() {
        add(value)?;
    } else if let Ok(mut items) = value.try_iter() {
        items.try_for_each(|item| add(&item?))?;
    } else {
        return Err(wrong_type(ErrorKind::Card, value, "cards, as text or in a list"));
    }
    Ok(cards)
}

/// Reads cards from text such as "7o, sota de copas" or from any iterable, keeping their order.
#[pyfunction]
#[pyo3(signature = (cards, /))]
pub fn cards<'py>(cards: &Bound<'py, PyAny>) -> Fallible<Bound<'py, PyTuple>> {
    Ok(tuple(cards.py(), list(cards)?.into_iter())?)
}
