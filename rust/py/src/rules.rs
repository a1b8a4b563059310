//! Rules, converted once from the Python dataclass.

use naipes_core::chinchon::{self, Solver};
use naipes_core::options::{OptionSet, OptionSpec};
use naipes_core::{Error, ErrorKind, GameRules, escoba};
use naipes_protocol::input::{self, Strictness};
use naipes_protocol::output::{OptionValues, Options};
use naipes_protocol::{AnyRules, Game, GameName, for_game};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::card;
use crate::data::data;
use crate::error::Fallible;
use crate::objects::object;

type Any<'py> = Bound<'py, PyAny>;

/// Chinchón's rules come with their solver, which is worth keeping between calls.
#[derive(Clone, Copy)]
pub enum Variant {
    Escoba(escoba::Rules),
    Chinchon(Solver),
}

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Rules(pub Variant);

#[pymethods]
impl Rules {
    #[new]
    fn new(rules: &Bound<'_, PyAny>) -> Fallible<Rules> {
        Ok(Rules(match rules.getattr("game")?.eq("escoba")? {
            true => Variant::Escoba(read(rules)?),
            false => Variant::Chinchon(Solver::new(read(rules)?)),
        }))
    }

    /// Every option by name, in its usual spelling and type.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let rules = match self.0 {
            Variant::Escoba(rules) => AnyRules::Escoba(rules),
            Variant::Chinchon(solver) => AnyRules::Chinchon(solver.rules),
        };
        object(py, &Options(rules))
    }

    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match &self.0 {
            Variant::Escoba(rules) => card::tuple(py, rules.cards().listed()),
            Variant::Chinchon(solver) => card::tuple(py, solver.rules.cards().listed()),
        }
    }

    #[getter]
    fn wild_cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match &self.0 {
            Variant::Escoba(_) => Ok(PyTuple::empty(py)),
            Variant::Chinchon(solver) => card::tuple(py, solver.rules.wild_cards().listed()),
        }
    }

    #[getter]
    fn sides(&self) -> usize {
        match &self.0 {
            Variant::Escoba(rules) => rules.side_count(),
            Variant::Chinchon(solver) => solver.rules.side_count(),
        }
    }

    #[getter]
    fn packs(&self) -> PyResult<usize> {
        Ok(1 + usize::from(self.chinchon()?.rules.two_packs()))
    }
}

impl Rules {
    pub fn escoba(&self) -> PyResult<&escoba::Rules> {
        match &self.0 {
            Variant::Escoba(rules) => Ok(rules),
            Variant::Chinchon(_) => Err(PyTypeError::new_err("these are not Escoba's rules")),
        }
    }

    pub fn chinchon(&self) -> PyResult<&Solver> {
        match &self.0 {
            Variant::Chinchon(solver) => Ok(solver),
            Variant::Escoba(_) => Err(PyTypeError::new_err("these are not Chinchón's rules")),
        }
    }
}

/// Reads the attributes of a Python `Rules`.
fn read<R: GameRules>(rules: &Any<'_>) -> Fallible<R> {
    let given =
        R::Options::SPECS.iter().map(|spec| Ok((spec.name, data(&rules.getattr(spec.name)?)?)));
    let given = given.collect::<Fallible<Vec<_>>>()?;
    let given = given.iter().map(|(name, data)| (*name, data));
    Ok(R::new(input::with_options(R::Options::default(), given, Strictness::Typed)?)?)
}

/// Every option of `game`, from those that a person wrote and perhaps a "preset".
#[pyfunction]
#[pyo3(signature = (game, given, /))]
pub fn read_options<'py>(game: &str, given: &Any<'py>) -> Fallible<Any<'py>> {
    let rules = for_game!(GameName::spelt(&game.into())?, G => {
        G::any_rules(GameRules::new(input::read_options(&data(given)?)?)?)
    });
    Ok(object(given.py(), &Options(rules))?)
}

/// The declaration behind a Python `Option`. Both games have `players`, each with its own span.
fn spec(option: &Any<'_>) -> Fallible<&'static OptionSpec> {
    let name: String = option.getattr("name")?.extract()?;
    let end: i64 = option.getattr("span")?.getattr("stop")?.extract()?;
    let specs = escoba::Options::SPECS.iter().chain(chinchon::Options::SPECS);
    let named = specs.filter(|spec| spec.name == name);
    let found = named.min_by_key(|spec| spec.span.is_some_and(|(_, high)| high + 1 != end));
    let unknown = || Error::new(ErrorKind::Rules, "unknown_option", "neither game has this option");
    Ok(found.ok_or_else(unknown)?)
}

#[pyfunction]
#[pyo3(signature = (option, given, forgiving, /))]
pub fn read_option<'py>(
    option: &Any<'py>,
    given: &Any<'py>,
    forgiving: bool,
) -> Fallible<Any<'py>> {
    let strictness = if forgiving { Strictness::Forgiving } else { Strictness::Typed };
    let values = input::read_option(spec(option)?, &data(given)?, strictness)?;
    Ok(object(option.py(), &OptionValues(values))?)
}

#[pyfunction]
#[pyo3(signature = (option, /))]
pub fn allowed_values(option: &Any<'_>) -> Fallible<String> {
    Ok(spec(option)?.allowed())
}
