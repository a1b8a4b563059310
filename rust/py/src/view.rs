//! A view: built from keywords, and read one field at a time.

use naipes_core::GameRound;
use naipes_protocol::input::{Data, view_fields};
use naipes_protocol::{AnyView, Game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::data::of_deck;
use crate::error::Fallible;
use crate::rules::Rules;
use crate::{card, moves, objects};

#[pyclass(frozen, eq, hash, module = "naipes_fast._native")]
#[derive(PartialEq, Hash)]
pub struct View(pub AnyView);

#[pymethods]
impl View {
    /// `keywords` are the local variables of a view's `__init__`, where None means left out.
    #[new]
    fn new(rules: &Rules, keywords: &Bound<'_, PyDict>) -> Fallible<View> {
        let known = with_game!(rules.0, G(_) => &G::VIEW_FIELDS[1..]);
        let mut fields = Vec::with_capacity(8);
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
            let name = name.cast::<PyString>().map_err(PyErr::from)?.to_str()?;
            if known.contains(&name) {
                let data = of_deck(&value, rules.deck()).map_err(|failure| failure.under(name))?;
                fields.push((name.into(), data));
            }
        }
        let fields = Data::Object(fields.into());
        Ok(View(
            with_game!(rules.0, G(rules) => G(G::described(rules, &view_fields::<G>(&fields)?)?)),
        ))
    }

    #[pyo3(signature = (name, /))]
    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        objects::view_field(py, &self.0, name)
    }

    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        with_game!(&self.0, G(view) => moves::legal(py, view.borrowed()))
    }

    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        card::tuple(py, with_game!(&self.0, G(view) => GameRound::unseen(view.borrowed())).listed())
    }
}
