//! Rules, converted once from the Python dataclass that has already checked them.

use crate::{card, error::Fallible};
use naipes_core::chinchon::Solver;
use naipes_core::options::{OptionSet, Value};
use naipes_core::{GameRules, escoba};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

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

fn read<R: GameRules>(rules: &Bound<'_, PyAny>) -> Fallible<R> {
    let mut options = R::Options::default();
    for (option, spec) in R::Options::SPECS.iter().enumerate() {
        let given = rules.getattr(spec.name)?;
        let items = if spec.entries().is_some() { given.extract()? } else { vec![given] };
        let value = |item: &Bound<'_, PyAny>| match item.extract::<String>() {
            Ok(text) => spec
                .choices
                .iter()
                .copied()
                .find(|c| matches!(c, Value::Word(w) if *w == text))
                .unwrap_or(Value::Null),
            _ => item
                .extract()
                .map(Value::Flag)
                .or_else(|_| item.extract().map(Value::Number))
                .unwrap_or(Value::Null),
        };
        options.assign(option, &items.iter().map(value).collect::<Vec<_>>())?;
    }
    Ok(R::new(options)?)
}
