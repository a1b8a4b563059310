//! Gives a search its clock and random bits, and stops it on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use pyo3::prelude::*;

const MS_BETWEEN_SIGNAL_CHECKS: f64 = 100.0;

/// Serves one search or one request, which may be detached from the interpreter.
pub struct Host<'a> {
    started: Instant,
    next_check_ms: f64,
    /// What a signal handler has raised.
    signalled: PyResult<()>,
    is_cancelled: Option<&'a AtomicBool>,
}

impl Host<'_> {
    pub fn new(is_cancelled: Option<&AtomicBool>) -> Host<'_> {
        let next_check_ms = MS_BETWEEN_SIGNAL_CHECKS;
        Host { started: Instant::now(), next_check_ms, signalled: Ok(()), is_cancelled }
    }

    /// Raises what a signal handler raised meanwhile.
    pub fn finish(self, py: Python<'_>) -> PyResult<()> {
        self.signalled.and_then(|()| py.check_signals())
    }
}

impl naipes_protocol::Host for Host<'_> {
    /// Signals are checked here, since a search asks the time at every step.
    fn now_ms(&mut self) -> f64 {
        let now = self.started.elapsed().as_secs_f64() * 1000.0;
        if now >= self.next_check_ms && self.signalled.is_ok() {
            self.next_check_ms = now + MS_BETWEEN_SIGNAL_CHECKS;
            self.signalled = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
        }
        now
    }

    fn entropy(&mut self) -> u64 {
        getrandom::u64().expect("the system's source of randomness")
    }

    fn keep_going(&mut self) -> bool {
        self.signalled.is_ok()
            && !self.is_cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
