//! A view: built from keywords, and read one field at a time.

use std::hash::{DefaultHasher, Hash, Hasher};

use naipes_core::{Card, CardSet, Error, ErrorKind, GameRound, ViewRef, chinchon, escoba};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::card;
use crate::error::Fallible;
use crate::input::{each, flag, integer, word};
use crate::moves::{self, Moves};
use crate::rules::{Rules, Variant};

type Any<'py> = Bound<'py, PyAny>;

pub enum AnyView {
    Escoba(naipes_core::View<escoba::Round>),
    Chinchon(naipes_core::View<chinchon::Round>),
}

#[pyclass(frozen, eq, module = "naipes_fast._native")]
pub struct View(pub AnyView);

fn identity<G: GameRound>(view: &naipes_core::View<G>) -> (&G::Public, usize, G::Hand) {
    let view = view.borrowed();
    (view.public, view.seat, view.hand)
}

impl PartialEq for View {
    fn eq(&self, other: &View) -> bool {
        match (&self.0, &other.0) {
            (AnyView::Escoba(a), AnyView::Escoba(b)) => identity(a) == identity(b),
            (AnyView::Chinchon(a), AnyView::Chinchon(b)) => identity(a) == identity(b),
            _ => false,
        }
    }
}

#[pymethods]
impl View {
    #[new]
    fn new(rules: &Rules, fields: &Bound<'_, PyDict>) -> Fallible<View> {
        let given = Given(fields);
        Ok(View(match rules.0 {
            Variant::Escoba(rules) => AnyView::Escoba(given.escoba()?.view(rules)?),
            Variant::Chinchon(solver) => AnyView::Chinchon(given.chinchon()?.view(solver.rules)?),
        }))
    }

    #[pyo3(signature = (name, /))]
    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Any<'py>> {
        match &self.0 {
            AnyView::Escoba(view) => escoba_field(py, view.borrowed(), name),
            AnyView::Chinchon(view) => chinchon_field(py, view.borrowed(), name),
        }
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match &self.0 {
            AnyView::Escoba(view) => identity(view).hash(&mut hasher),
            AnyView::Chinchon(view) => identity(view).hash(&mut hasher),
        }
        hasher.finish()
    }
}

struct Given<'a, 'py>(&'a Bound<'py, PyDict>);

impl Given<'_, '_> {
    fn get<T>(
        &self,
        field: &'static str,
        read: impl Fn(&Any<'_>) -> Fallible<T>,
    ) -> Fallible<Option<T>> {
        let value = self.0.get_item(field)?.filter(|value| !value.is_none());
        value.map(|value| read(&value).map_err(|failure| failure.at(field))).transpose()
    }

    fn all<T>(
        &self,
        field: &'static str,
        read: fn(&Any<'_>) -> Fallible<T>,
    ) -> Fallible<Option<Vec<T>>> {
        self.get(field, |value| each(value, read))
    }

    fn escoba(&self) -> Fallible<escoba::Position> {
        Ok(escoba::Position {
            hand: self.get("hand", card::list)?.unwrap_or_default(),
            table: self.get("table", card::list)?.unwrap_or_default(),
            seat: self.get("seat", integer)?,
            scores: self.all("scores", integer)?,
            piles: self.all("piles", card::list)?,
            escobas: self.all("escobas", integer)?,
            stock_size: self.get("stock_size", integer)?,
            hand_sizes: self.all("hand_sizes", integer)?,
            dealer: self.get("dealer", integer)?,
            turn: self.get("turn", integer)?,
            phase: self.get("phase", word)?,
            last_capturer: self.get("last_capturer", integer)?,
            missed: self.get("missed", card::card)?,
            missed_by: self.get("missed_by", integer)?,
            history: self.all("history", seat_and_move)?.unwrap_or_default(),
        })
    }

    fn chinchon(&self) -> Fallible<chinchon::Position> {
        Ok(chinchon::Position {
            hand: self.get("hand", card::list)?.unwrap_or_default(),
            discards: self.get("discards", card::list)?.unwrap_or_default(),
            seat: self.get("seat", integer)?,
            scores: self.all("scores", integer)?,
            out: self.all("out", flag)?,
            reentries: self.all("reentries", integer)?,
            stock_size: self.get("stock_size", integer)?,
            hand_sizes: self.all("hand_sizes", integer)?,
            dealer: self.get("dealer", integer)?,
            turn: self.get("turn", integer)?,
            phase: self.get("phase", word)?,
            turns: self.get("turns", integer)?,
            first_turn: self.get("first_turn", flag)?,
            drawn: self.get("drawn", card::card)?,
            taken: self.get("taken", card::card)?,
            known: self.all("known", card::list)?,
            thrown: self.all("thrown", card::list)?,
            passed: self.all("passed", card::list)?,
            reshuffles: self.get("reshuffles", integer)?,
            recycled: self.get("recycled", card::list)?.unwrap_or_default(),
        })
    }
}

fn seat_and_move(pair: &Any<'_>) -> Fallible<(i64, escoba::Move)> {
    match &each(pair, |item| Ok(item.clone().unbind()))?[..] {
        [seat, played] => {
            Ok((integer(seat.bind(pair.py()))?, escoba::Round::read_move(played.bind(pair.py()))?))
        }
        _ => {
            Err(Error::new(ErrorKind::Position, "wrong_type", "expected (seat, move) pairs").into())
        }
    }
}

fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Any<'py>> {
    Ok(PyTuple::new(py, items.into_iter().collect::<PyResult<Vec<T>>>()?)?.into_any())
}

fn first<'py, T: IntoPyObject<'py> + Copy>(
    py: Python<'py>,
    count: u8,
    of: &[T],
) -> PyResult<Any<'py>> {
    Ok(PyTuple::new(py, of[..count.into()].iter().copied())?.into_any())
}

fn cards(py: Python<'_>, cards: impl Iterator<Item = Card>) -> PyResult<Any<'_>> {
    card::tuple(py, cards).map(Bound::into_any)
}

fn sets<'py>(py: Python<'py>, count: u8, sets: &[CardSet]) -> PyResult<Any<'py>> {
    tuple(py, sets[..count.into()].iter().map(|set| cards(py, set.listed())))
}

fn optional(py: Python<'_>, card: Option<Card>) -> PyResult<Any<'_>> {
    card.map(|card| card::to_python(py, card)).into_bound_py_any(py)
}

fn shared_field<'py, G: Moves>(
    py: Python<'py>,
    view: ViewRef<'_, G>,
    name: &str,
) -> PyResult<Any<'py>> {
    match name {
        "legal_moves" => moves::legal(py, view).map(Bound::into_any),
        "seat" => view.seat.into_bound_py_any(py),
        "turn" => G::turn_of(view.public).into_bound_py_any(py),
        _ => Err(PyAttributeError::new_err(name.to_owned())),
    }
}

fn escoba_field<'py>(
    py: Python<'py>,
    view: ViewRef<'_, escoba::Round>,
    name: &str,
) -> PyResult<Any<'py>> {
    let public = view.public;
    let (players, sides) = (public.rules.players, public.rules.sides());
    let with_seat = |&(seat, played)| Ok((seat, escoba::Round::write_move(py, played)?));
    match name {
        "hand" => cards(py, view.hand.listed()),
        "table" => cards(py, public.table.listed()),
        "scores" => first(py, sides, &public.scores),
        "piles" => sets(py, sides, &public.piles),
        "escobas" => first(py, sides, &public.escobas),
        "stock_size" => public.stock_size.into_bound_py_any(py),
        "hand_sizes" => first(py, players, &public.hand_sizes),
        "dealer" => public.dealer.into_bound_py_any(py),
        "phase" => public.phase.name().into_bound_py_any(py),
        "last_capturer" => public.last_capturer.into_bound_py_any(py),
        "missed" => optional(py, public.missed.map(|missed| missed.card)),
        "missed_by" => public.missed.map(|missed| missed.by).into_bound_py_any(py),
        "history" => tuple::<(u8, _)>(py, public.history.iter().map(with_seat)),
        _ => shared_field(py, view, name),
    }
}

fn chinchon_field<'py>(
    py: Python<'py>,
    view: ViewRef<'_, chinchon::Round>,
    name: &str,
) -> PyResult<Any<'py>> {
    let public = view.public;
    let players = public.rules().players;
    let seats = 0..usize::from(players);
    match name {
        "hand" => cards(py, view.hand.cards.listed()),
        "discards" => cards(py, public.discards.iter().copied()),
        "scores" => first(py, players, &public.scores),
        "out" => first(py, players, &public.out),
        "reentries" => first(py, players, &public.reentries),
        "stock_size" => public.stock_size.into_bound_py_any(py),
        "hand_sizes" => tuple(py, seats.map(|seat| Ok(public.hand_size(seat)))),
        "dealer" => public.dealer.into_bound_py_any(py),
        "phase" => public.phase.name().into_bound_py_any(py),
        "turns" => public.turns.into_bound_py_any(py),
        "first_turn" => public.is_first_turn().into_bound_py_any(py),
        "drawn" => optional(py, view.hand.drawn),
        "taken" => optional(py, public.taken),
        "known" => tuple(py, seats.map(|seat| cards(py, public.known[seat].listed()))),
        "thrown" => sets(py, players, &public.thrown),
        "passed" => sets(py, players, &public.passed),
        "reshuffles" => public.reshuffles.into_bound_py_any(py),
        "recycled" => cards(py, public.recycled.listed()),
        _ => shared_field(py, view, name),
    }
}
