//! Rules, converted once from the Python dataclass.

use naipes_core::chinchon::{self, Solver};
use naipes_core::options::{OptionSet, OptionSpec};
use naipes_core::{Cards, Error, ErrorKind, GameRules, escoba};
use naipes_protocol::input::{self, Strictness};
use naipes_protocol::output::{OptionValues, Options};
use naipes_protocol::{AnyRules, GameName, with_game};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::card;
use crate::data::data;
use crate::error::{Fallible, in_python_words};
use crate::objects::ToPython;

type Any<'py> = Bound<'py, PyAny>;

/// The rules; and for Chinchón their solver, which is worth keeping between calls.
#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Rules(pub AnyRules, Option<Solver>);

#[pymethods]
impl Rules {
    #[new]
    fn new(rules: &Any<'_>) -> Fallible<Rules> {
        let game = GameName::spelt(&data(&rules.getattr("game")?)?)?;
        let rules: AnyRules = with_game!(game, G(()) => G(read(rules)?));
        let solver = match rules {
            AnyRules::Escoba(_) => None,
            AnyRules::Chinchon(rules) => Some(Solver::new(rules)),
        };
        Ok(Rules(rules, solver))
    }

    /// Every option by name, in its usual spelling and type.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        Options(self.0).to_python(py)
    }

    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card::tuple(py, self.deck().listed())
    }

    #[getter]
    fn wild_cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card::tuple(py, self.1.iter().flat_map(|solver| solver.rules.wild_cards().listed()))
    }

    #[getter]
    fn categories(&self) -> PyResult<Vec<&'static str>> {
        Ok(self.escoba()?.categories())
    }

    #[getter]
    fn sides(&self) -> usize {
        with_game!(self.0, G(rules) => rules.side_count())
    }

    #[getter]
    fn packs(&self) -> PyResult<usize> {
        Ok(1 + usize::from(self.chinchon()?.rules.two_packs()))
    }
}

impl Rules {
    pub fn deck(&self) -> Cards {
        with_game!(self.0, G(rules) => rules.cards())
    }

    pub fn escoba(&self) -> PyResult<&escoba::Rules> {
        match &self.0 {
            AnyRules::Escoba(rules) => Ok(rules),
            AnyRules::Chinchon(_) => Err(PyTypeError::new_err("these are not Escoba's rules")),
        }
    }

    pub fn chinchon(&self) -> PyResult<&Solver> {
        self.1.as_ref().ok_or_else(|| PyTypeError::new_err("these are not Chinchón's rules"))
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
    let rules = with_game!(GameName::spelt(&game.into())?, G(_) => {
        G(GameRules::new(input::read_options(&data(given)?)?)?)
    });
    Ok(Options(rules).to_python(given.py())?)
}

/// The declaration behind a Python `Option`. Both games may have an option of one name, as they
/// have `players`, so the one that agrees in everything else is taken.
fn spec(option: &Any<'_>) -> Fallible<&'static OptionSpec> {
    let (py, span) = (option.py(), option.getattr("span")?);
    let (start, stop): (i64, i64) =
        (span.getattr("start")?.extract()?, span.getattr("stop")?.extract()?);
    let mut found = None;
    for spec in escoba::Options::SPECS.iter().chain(chinchon::Options::SPECS) {
        // Every field is named, so that a new one cannot be left out of the comparison.
        let OptionSpec { name, doc: _, default, choices, span } = *spec;
        if !option.getattr("name")?.eq(name)? {
            continue;
        }
        let agrees = span == (start < stop).then(|| (start, stop - 1))
            && option.getattr("default")?.eq(OptionValues(default).to_python(py)?)?
            && option.getattr("choices")?.eq(choices.to_python(py)?)?;
        // One that an earlier release pickled may have had fewer choices.
        found = if agrees { Some(spec) } else { found.or(Some(spec)) };
    }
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
    Ok(OptionValues(&values[..]).to_python(option.py())?)
}

#[pyfunction]
#[pyo3(signature = (option, /))]
pub fn allowed_values(option: &Any<'_>) -> Fallible<String> {
    Ok(in_python_words(&spec(option)?.allowed()))
}
