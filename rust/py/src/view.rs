//! A view: built from keywords, and read one field at a time.

use naipes_core::GameRound;
use naipes_protocol::input::view_fields;
use naipes_protocol::{AnyView, Game, with_game};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::data::of_deck;
use crate::error::Fallible;
use crate::rules::Rules;
use crate::{card, moves, objects};

#[pyclass(frozen, eq, hash, module = "naipes_fast._native")]
#[derive(PartialEq, Hash)]
pub struct View(pub AnyView);

#[pymethods]
impl View {
    #[new]
    fn new(rules: &Rules, fields: &Bound<'_, PyAny>) -> Fallible<View> {
        let fields = of_deck(fields, rules.deck())?;
        with_game!(rules.0, G(rules) => Ok(View(G(G::described(rules, &view_fields::<G>(&fields)?)?))))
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
