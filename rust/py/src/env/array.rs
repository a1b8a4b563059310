//! Lends numpy a table of bytes that Rust has filled, without a copy.
//!
//! A bytearray would have to be made and zeroed while this thread holds the interpreter. For a
//! batch that is half a megabyte a step, during which other threads' batches wait.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// `numpy.asarray` wraps it, and keeps it alive as the array's `base`.
#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Array {
    /// Only numpy reads or writes these from now on, through `address`.
    bytes: Vec<u8>,
    address: usize,
    rows: usize,
    typestr: &'static str,
}

impl Array {
    pub const INT8: &str = "|i1";
    pub const BOOL: &str = "|b1";

    pub fn new(mut bytes: Vec<u8>, rows: usize, typestr: &'static str) -> Array {
        Array { address: bytes.as_mut_ptr().expose_provenance(), bytes, rows, typestr }
    }
}

#[pymethods]
impl Array {
    /// See numpy's manual, "The array interface protocol".
    #[getter]
    fn __array_interface__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (interface, is_read_only) = (PyDict::new(py), false);
        interface.set_item(intern!(py, "version"), 3)?;
        interface.set_item(intern!(py, "shape"), (self.rows, self.bytes.len() / self.rows))?;
        interface.set_item(intern!(py, "typestr"), self.typestr)?;
        interface.set_item(intern!(py, "data"), (self.address, is_read_only))?;
        Ok(interface)
    }
}
