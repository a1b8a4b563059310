//! The protocol's requests, and its way of reading names and seeds.

use std::sync::atomic::{AtomicBool, Ordering};

use naipes_core::ErrorKind;
use naipes_protocol::input::{self, SeedText};
use naipes_protocol::{Reply, limits};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::data::{data, scalar};
use crate::error::{Failure, Fallible};
use crate::host::Host;

type Any<'py> = Bound<'py, PyAny>;

/// A request that has been read, and is still to be answered.
#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Request {
    request: naipes_protocol::Request,
    is_cancelled: AtomicBool,
}

impl From<naipes_protocol::Request> for Request {
    fn from(request: naipes_protocol::Request) -> Request {
        Request { request, is_cancelled: AtomicBool::new(false) }
    }
}

#[pymethods]
impl Request {
    #[new]
    #[pyo3(signature = (json, route=None, /))]
    fn new(json: &[u8], route: Option<&str>) -> Request {
        naipes_protocol::Request::from_json(json, route).into()
    }

    #[staticmethod]
    #[pyo3(signature = (value, /))]
    fn from_python(value: &Any<'_>) -> PyResult<Request> {
        Ok(match data(value) {
            Ok(data) => naipes_protocol::Request::from_data(&data, None).into(),
            Err(Failure::Refused(error)) => naipes_protocol::Request::refused(*error).into(),
            Err(Failure::Raised(raised)) => return Err(raised),
        })
    }

    #[getter]
    fn may_be_slow(&self) -> bool {
        self.request.may_be_slow()
    }

    /// The reply's JSON, and the error's code if it is a refusal.
    fn answer<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyBytes>, Option<&'static str>)> {
        let mut host = Host::new(Some(&self.is_cancelled));
        let Reply { json, refused } = match self.request.may_be_slow() {
            true => py.detach(|| self.request.answer(&mut host)),
            false => self.request.answer(&mut host),
        };
        host.finish(py).map(|()| (PyBytes::new(py, json.as_bytes()), refused))
    }

    /// From any thread: makes a search answer at once with what it has.
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// A transport's own refusal of this request, with its id.
    #[pyo3(signature = (code, message, /))]
    fn refusal(&self, code: &str, message: &str) -> Vec<u8> {
        self.request.refusal(code, None, message).into()
    }
}

/// A transport's own refusal of what it has not read.
#[pyfunction]
#[pyo3(signature = (code, message, /))]
fn refusal(code: &str, message: &str) -> Vec<u8> {
    naipes_protocol::refusal(code, None, message).into()
}

#[pyfunction]
fn schema() -> String {
    naipes_protocol::schema()
}

/// `name` with no case, accents, spaces, hyphens or underscores.
#[pyfunction]
#[pyo3(signature = (name, /))]
fn folded(name: &Bound<'_, pyo3::types::PyString>) -> String {
    input::folded(&name.to_string_lossy())
}

#[pyfunction]
#[pyo3(signature = (given, known, /))]
fn find_name(given: &Any<'_>, mut known: Vec<String>) -> Option<String> {
    input::find_name(&scalar(given), &known).map(|index| known.swap_remove(index))
}

/// Why `given` is none of `known`, with the nearest of them.
#[pyfunction]
#[pyo3(signature = (given, known, kind, /))]
fn unknown_name(given: &Any<'_>, known: Vec<String>, kind: &str) -> String {
    let found = input::known_name(&scalar(given), &known, kind, ErrorKind::Other);
    found.err().map(|error| error.message).unwrap_or_default()
}

#[pyfunction]
#[pyo3(signature = (seed, /))]
fn seed_text(seed: &Any<'_>) -> Fallible<String> {
    Ok(SeedText::of(&scalar(seed))?.0)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_REQUEST_BYTES", limits::REQUEST_BYTES)?;
    module.add("MAX_RECORD_SIZE", limits::RECORD_BYTES)?;
    module.add("MAX_SEED_LENGTH", limits::TEXT_LENGTH)?;
    module.add_class::<Request>()?;
    module.add_function(wrap_pyfunction!(refusal, module)?)?;
    module.add_function(wrap_pyfunction!(schema, module)?)?;
    module.add_function(wrap_pyfunction!(folded, module)?)?;
    module.add_function(wrap_pyfunction!(find_name, module)?)?;
    module.add_function(wrap_pyfunction!(unknown_name, module)?)?;
    module.add_function(wrap_pyfunction!(seed_text, module)?)
}
