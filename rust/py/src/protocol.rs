//! The protocol's requests, and its way of reading names and seeds.

use std::sync::atomic::{AtomicBool, Ordering};

use naipes_core::ErrorKind;
use naipes_protocol::input::{self, Data, SeedText};
use naipes_protocol::{Reply, limits};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList};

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

#[pymethods]
impl Request {
    #[new]
    #[pyo3(signature = (json, route=None, /))]
    fn new(json: &[u8], route: Option<&str>) -> Request {
        let request = naipes_protocol::Request::from_json(json, route);
        Request { request, is_cancelled: AtomicBool::new(false) }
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
        let Reply { json, refused } = answer(py, &self.request, Some(&self.is_cancelled))?;
        Ok((PyBytes::new(py, json.as_bytes()), refused))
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

fn answer(
    py: Python<'_>,
    request: &naipes_protocol::Request,
    is_cancelled: Option<&AtomicBool>,
) -> PyResult<Reply> {
    let mut host = Host::new(is_cancelled);
    let reply = match request.may_be_slow() {
        true => py.detach(|| request.answer(&mut host)),
        false => request.answer(&mut host),
    };
    host.finish(py).map(|()| reply)
}

/// The reply to a request, both as Python's dicts and lists.
#[pyfunction]
#[pyo3(signature = (request, /))]
fn handle<'py>(request: &Any<'py>) -> PyResult<Any<'py>> {
    let read = match data(request) {
        Ok(data) => naipes_protocol::Request::from_data(&data, None),
        Err(Failure::Refused(error)) => naipes_protocol::Request::refused(error),
        Err(Failure::Raised(raised)) => return Err(raised),
    };
    loads(request.py(), &answer(request.py(), &read, None)?.json)
}

/// `json.loads`, which takes longer to start than to read a short reply.
fn loads<'py>(py: Python<'py>, json: &str) -> PyResult<Any<'py>> {
    let reply = input::parse_json(json.as_bytes()).ok().expect("a reply is JSON");
    plain(py, &reply)
}

fn plain<'py>(py: Python<'py>, data: &Data) -> PyResult<Any<'py>> {
    match data {
        Data::Null => Ok(py.None().into_bound(py)),
        Data::Flag(flag) => flag.into_bound_py_any(py),
        Data::Whole(number) => number.into_bound_py_any(py),
        Data::Huge(digits) => py.get_type::<PyInt>().call1((digits.as_str(),)),
        Data::Real(number) => number.into_bound_py_any(py),
        Data::Text(text) => text.into_bound_py_any(py),
        Data::List(items) => {
            let list = PyList::empty(py);
            items.iter().try_for_each(|item| list.append(plain(py, item)?))?;
            Ok(list.into_any())
        }
        Data::Object(entries) => {
            let dict = PyDict::new(py);
            for (key, value) in entries.iter() {
                dict.set_item(plain(py, key)?, plain(py, value)?)?;
            }
            Ok(dict.into_any())
        }
        Data::Card(_) | Data::Set(_) | Data::Other(_) => unreachable!("JSON has no such value"),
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
    found.err().map(|error| error.message.clone()).unwrap_or_default()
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
    module.add_function(wrap_pyfunction!(handle, module)?)?;
    module.add_function(wrap_pyfunction!(refusal, module)?)?;
    module.add_function(wrap_pyfunction!(schema, module)?)?;
    module.add_function(wrap_pyfunction!(find_name, module)?)?;
    module.add_function(wrap_pyfunction!(unknown_name, module)?)?;
    module.add_function(wrap_pyfunction!(seed_text, module)?)
}
