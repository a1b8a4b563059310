//! What the Python package shares with the program `naipes-engine`.

use std::io;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

/// Raises `ImportError` on a processor that is too old for this build.
pub fn check_processor() -> PyResult<()> {
    naipes_engine::check_processor().map_err(PyImportError::new_err)
}

/// Answers each line of the process's standard input on its standard output, until the input ends.
#[pyfunction]
pub fn answer_lines(py: Python<'_>) -> io::Result<()> {
    py.detach(|| naipes_engine::answer_lines(io::stdin().lock(), io::stdout().lock()))
}
