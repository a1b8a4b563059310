//! A view: built from keywords, and read one field at a time.

use naipes_core::{GameRound, chinchon, escoba};
pub use naipes_protocol::AnyView;
use naipes_protocol::input::{Data, view_fields};
use naipes_protocol::{Game, either};
use pyo3::prelude::*;

use crate::data::data;
use crate::error::Fallible;
use crate::rules::{Rules, Variant};
use crate::{card, moves, objects};

#[pyclass(frozen, eq, hash, module = "naipes_fast._native")]
#[derive(PartialEq, Hash)]
pub struct View(pub AnyView);

fn described<G: Game>(rules: G::Rules, fields: &Data) -> Fallible<View> {
    Ok(View(G::any_view(G::described(rules, &view_fields::<G>(fields)?)?.borrowed())))
}

#[pymethods]
impl View {
    #[new]
    fn new(rules: &Rules, fields: &Bound<'_, PyAny>) -> Fallible<View> {
        match rules.0 {
            Variant::Escoba(rules) => described::<escoba::Round>(rules, &data(fields)?),
            Variant::Chinchon(solver) => described::<chinchon::Round>(solver.rules, &data(fields)?),
        }
    }

    #[pyo3(signature = (name, /))]
    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        objects::field(py, &self.0, name)
    }

    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyTuple>> {
        either!(AnyView, &self.0, view => moves::legal(py, view.borrowed()))
    }

    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyTuple>> {
        card::tuple(
            py,
            either!(AnyView, &self.0, view => GameRound::unseen(view.borrowed())).listed(),
        )
    }
}
