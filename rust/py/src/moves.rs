//! The `Move` class of each game.

use naipes_core::{Card, ErrorKind, GameRound, GameRules, ViewRef, chinchon, escoba};
use naipes_protocol::input::{MoveText, Read, has_twelve_ranks};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyMapping, PyString, PyTuple, PyType};

use crate::card::{self, PyCard};
use crate::data::{data, of_deck};
use crate::error::{Fallible, wrong_type};

/// A move of Escoba, from its text: "7o", "7o:3c+5e", "claim 7o:3c+5e", "give 7o:3c+5e", "pass".
#[pyclass(frozen, eq, hash, name = "Move", module = "naipes_fast.escoba")]
#[derive(PartialEq, Hash)]
pub struct EscobaMove(escoba::Move);

#[pymethods]
impl EscobaMove {
    #[new]
    fn new(text: &Bound<'_, PyAny>) -> Fallible<EscobaMove> {
        escoba::Round::read_move(text).map(EscobaMove)
    }

    /// "lay", "capture", "claim", "give" or "pass".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The card played, or the laid card that is claimed or given; None for a pass.
    #[getter]
    fn card<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyCard>> {
        (self.0 != escoba::Move::PASS).then(|| card::to_python(py, self.0.card()))
    }

    /// The table cards that total fifteen with `card`; empty for a lay or a pass.
    #[getter]
    fn captured<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card::tuple(py, self.0.captured().listed())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        card::formatted(&self.__str__(), spec)
    }

    fn __repr__(&self) -> String {
        format!("escoba.Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<EscobaMove>(), (self.__str__(),))
    }
}

/// A move of Chinchón, from its text: "draw", "take", "discard 7o", "close 7o".
#[pyclass(frozen, eq, hash, name = "Move", module = "naipes_fast.chinchon")]
#[derive(PartialEq, Hash)]
pub struct ChinchonMove(chinchon::Move);

#[pymethods]
impl ChinchonMove {
    #[new]
    fn new(text: &Bound<'_, PyAny>) -> Fallible<ChinchonMove> {
        chinchon::Round::read_move(text).map(ChinchonMove)
    }

    /// "draw", "take", "discard" or "close".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.name()
    }

    /// The card discarded or closed with; None for a draw or a take.
    #[getter]
    fn card<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyCard>> {
        self.0.card().map(|thrown| card::to_python(py, thrown))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        card::formatted(&self.__str__(), spec)
    }

    fn __repr__(&self) -> String {
        format!("chinchon.Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<ChinchonMove>(), (self.__str__(),))
    }
}

/// A game whose moves cross to and from Python.
pub trait Moves: GameRound {
    /// From the game's `Move` class, from text, or from a dict of its fields.
    fn read_move(value: &Bound<'_, PyAny>) -> Fallible<Self::Move>;

    /// `read_move`, for a move that is to be made under `rules`.
    #[inline]
    fn read_move_under(value: &Bound<'_, PyAny>, rules: &Self::Rules) -> Fallible<Self::Move> {
        let is_plain = value.is_exact_instance_of::<EscobaMove>()
            || value.is_exact_instance_of::<ChinchonMove>();
        if !is_plain && has_twelve_ranks(rules.cards()) && value.cast::<PyMapping>().is_ok() {
            of_deck(value, rules.cards())?;
        }
        Self::read_move(value)
    }

    fn write_move(py: Python<'_>, played: Self::Move) -> PyResult<Bound<'_, PyAny>>;
}

/// A move on its way to Python.
struct Outgoing<G: GameRound>(G::Move);

impl<'py, G: Moves> IntoPyObject<'py> for Outgoing<G> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        G::write_move(py, self.0)
    }
}

pub fn legal<'py, G: Moves>(
    py: Python<'py>,
    view: ViewRef<'_, G>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, view.legal_moves().into_iter().map(Outgoing::<G>))
}

fn parse<M>(value: &Bound<'_, PyAny>, wanted: &str) -> Fallible<M>
where
    M: std::str::FromStr<Err = naipes_core::Error>,
{
    match value.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().parse()?),
        Err(_) if value.cast::<PyMapping>().is_ok() => {
            Ok(MoveText::read(&data(value)?)?.0.parse()?)
        }
        Err(_) => Err(wrong_type(ErrorKind::IllegalMove, value, wanted)),
    }
}

impl Moves for escoba::Round {
    fn read_move(value: &Bound<'_, PyAny>) -> Fallible<escoba::Move> {
        match value.cast_exact::<EscobaMove>() {
            Ok(played) => Ok(played.get().0),
            Err(_) => parse(value, "an escoba.Move or text such as '7o:3c+5e'"),
        }
    }

    /// Most moves lay a card, and each of those has one Python object.
    fn write_move(py: Python<'_>, played: escoba::Move) -> PyResult<Bound<'_, PyAny>> {
        static LAYS: PyOnceLock<Vec<Py<EscobaMove>>> = PyOnceLock::new();
        if played.kind() != escoba::MoveKind::Lay {
            return Ok(Bound::new(py, EscobaMove(played))?.into_any());
        }
        let lay = |card| Py::new(py, EscobaMove(escoba::Move::lay(card)));
        let lays = LAYS.get_or_try_init(py, || card::every_card().map(lay).collect())?;
        Ok(lays[played.card().index()].bind(py).clone().into_any())
    }
}

impl Moves for chinchon::Round {
    fn read_move(value: &Bound<'_, PyAny>) -> Fallible<chinchon::Move> {
        match value.cast_exact::<ChinchonMove>() {
            Ok(played) => Ok(played.get().0),
            Err(_) => parse(value, "a chinchon.Move or text such as 'discard 7o'"),
        }
    }

    /// There are only a hundred moves, so each has one Python object.
    fn write_move(py: Python<'_>, played: chinchon::Move) -> PyResult<Bound<'_, PyAny>> {
        use chinchon::Move::{Close, Discard, Draw, Take};
        static MOVES: PyOnceLock<Vec<Py<ChinchonMove>>> = PyOnceLock::new();
        let moves = MOVES.get_or_try_init(py, || {
            let throws = card::every_card().map(Discard).chain(card::every_card().map(Close));
            throws.chain([Draw, Take]).map(|each| Py::new(py, ChinchonMove(each))).collect()
        })?;
        let index = match played {
            Discard(card) => card.index(),
            Close(card) => Card::KINDS + card.index(),
            Draw => 2 * Card::KINDS,
            Take => 2 * Card::KINDS + 1,
        };
        Ok(moves[index].bind(py).clone().into_any())
    }
}
