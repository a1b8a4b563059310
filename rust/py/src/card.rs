//! `Card`, and cards on their way to and from Python.

use naipes_core::notation::{self, Meaning};
use naipes_core::{Card, CardList, CardSet, Cards, ErrorKind};
use naipes_protocol::input::{Data, Read};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyMapping, PyString, PyTuple, PyType};

use crate::data::{data, of_deck, scalar};
use crate::error::{Fallible, wrong_type};

/// One card, read as people write it: "7o", "O7", "Sota de Copas", "king of cups", "velo", "*".
///
/// `str(card)` is its short form. Cards sort as they are listed: by suit, then rank, jokers last.
#[pyclass(frozen, name = "Card", module = "naipes_fast")]
pub struct PyCard(pub Card);

#[pymethods]
impl PyCard {
    #[new]
    fn new<'py>(text: &Bound<'py, PyAny>) -> Fallible<Bound<'py, PyCard>> {
        Ok(to_python(text.py(), card(text)?))
    }

    /// The card with this printed rank: `Card.of(10, "oros")` is the sota.
    #[staticmethod]
    fn of<'py>(rank: &Bound<'py, PyAny>, suit: &Bound<'py, PyAny>) -> Fallible<Bound<'py, PyCard>> {
        numbered("rank", rank, suit)
    }

    /// The card with this value, from 1 to 10: `Card.from_value(10, "oros")` is the rey.
    #[staticmethod]
    fn from_value<'py>(
        value: &Bound<'py, PyAny>,
        suit: &Bound<'py, PyAny>,
    ) -> Fallible<Bound<'py, PyCard>> {
        numbered("value", value, suit)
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

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        formatted(&self.__str__(), spec)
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

/// `text` laid out as a format specification asks.
pub fn formatted<'py>(text: &str, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
    PyString::new(spec.py(), text).call_method1("__format__", (spec,))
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

/// One card, from a `Card`, its text, or a dict of its suit and number.
#[inline(always)]
pub fn card(value: &Bound<'_, PyAny>) -> Fallible<Card> {
    match value.cast_exact::<PyCard>() {
        Ok(card) => Ok(card.get().0),
        Err(_) => parsed(value),
    }
}

fn parsed(value: &Bound<'_, PyAny>) -> Fallible<Card> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy().parse()?);
    }
    if value.cast::<PyMapping>().is_err() {
        return Err(wrong_type(ErrorKind::Card, value, "a Card or text such as '7o'"));
    }
    Ok(Card::read(&data(value)?)?)
}

/// The card of `suit` whose rank or value, as `key` says, is `number`.
fn numbered<'py>(
    key: &str,
    number: &Bound<'py, PyAny>,
    suit: &Bound<'py, PyAny>,
) -> Fallible<Bound<'py, PyCard>> {
    let fields = [(key.into(), scalar(number)), ("suit".into(), scalar(suit))];
    Ok(to_python(number.py(), Card::read(&Data::Object(fields.into()))?))
}

/// Cards, from text or from any iterable of what `card` takes.
#[inline(always)]
pub fn list(value: &Bound<'_, PyAny>) -> Fallible<CardList> {
    list_of_deck(value, Cards::EMPTY)
}

/// `list`, for cards that are to be of `deck`.
#[inline(always)]
pub fn list_of_deck(value: &Bound<'_, PyAny>, deck: Cards) -> Fallible<CardList> {
    // Text, and a list or tuple of `Card`s, are usual enough to be read with no `Data` between.
    let mut cards = CardList::new();
    let mut add = |item: &Bound<'_, PyAny>| {
        item.cast_exact::<PyCard>().is_ok_and(|card| cards.try_push(card.get().0).is_none())
    };
    let is_read = if let Ok(items) = value.cast_exact::<PyList>() {
        items.iter().all(|item| add(&item))
    } else if let Ok(items) = value.cast_exact::<PyTuple>() {
        items.iter_borrowed().all(|item| add(&item))
    } else if let Ok(text) = value.cast::<PyString>() {
        return Ok(notation::cards(&text.to_string_lossy())?);
    } else {
        false
    };
    if is_read { Ok(cards) } else { Ok(CardList::read(&of_deck(value, deck)?)?) }
}

/// Reads cards from text such as "7o, sota de copas" or from any iterable, keeping their order.
#[pyfunction]
#[pyo3(signature = (cards, /))]
pub fn cards<'py>(cards: &Bound<'py, PyAny>) -> Fallible<Bound<'py, PyTuple>> {
    Ok(tuple(cards.py(), list(cards)?.into_iter())?)
}

type Mention<'py> = (String, Option<Bound<'py, PyCard>>, Option<u32>, Option<u8>);

/// What a player's entry names: each thing as typed, and as a card, a number or a rank.
#[pyfunction]
#[pyo3(signature = (entry, /))]
pub fn mentions<'py>(entry: &Bound<'py, PyString>) -> Fallible<Vec<Mention<'py>>> {
    let convert = |mention: notation::Mention<'_>| {
        let typed = mention.typed.to_owned();
        match mention.meaning {
            Meaning::Card(card) => (typed, Some(to_python(entry.py(), card)), None, None),
            Meaning::Number { number, rank } => (typed, None, Some(number), rank),
            Meaning::Rank(rank) => (typed, None, None, Some(rank)),
            Meaning::Unknown(_) => (typed, None, None, None),
        }
    };
    Ok(notation::mentions(&entry.to_string_lossy())?.into_iter().map(convert).collect())
}
