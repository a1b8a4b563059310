//! Bots, with the two things that the Rust crates know nothing of: the clock and signals.

use std::time::{Duration, Instant};

use naipes_bots::{Level, Rated, Strategy};
use naipes_core::{Error, Seed, ViewRef};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::Fallible;
use crate::moves::Moves;
use crate::view::{AnyView, View};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(100);

/// A move, its value, and the error of that.
type Analysis<'py> = (Bound<'py, PyAny>, f32, f32);

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Bot {
    pub(crate) bot: naipes_bots::Bot,
    time: Option<Duration>,
}

#[pymethods]
impl Bot {
    #[new]
    fn new(level: &str, seed: &str, playouts: Option<u64>, time_ms: Option<f64>) -> PyResult<Bot> {
        let level = Level::ALL.into_iter().find(|known| known.name() == level);
        let bot = naipes_bots::Bot {
            level: level.ok_or_else(|| PyValueError::new_err("unknown level"))?,
            seed: Seed::new(seed).word(),
            playouts: playouts.or(time_ms.map(|_| u64::MAX)),
        };
        let time = time_ms.and_then(|ms| Duration::try_from_secs_f64(ms / 1000.0).ok());
        Ok(Bot { bot, time })
    }

    #[pyo3(signature = (view, /))]
    fn choose<'py>(&self, py: Python<'py>, view: &View) -> Fallible<Bound<'py, PyAny>> {
        match &view.0 {
            AnyView::Escoba(view) => self.choose_for(py, view.borrowed()),
            AnyView::Chinchon(view) => self.choose_for(py, view.borrowed()),
        }
    }

    #[pyo3(signature = (view, /))]
    fn analyse<'py>(&self, py: Python<'py>, view: &View) -> Fallible<Vec<Analysis<'py>>> {
        match &view.0 {
            AnyView::Escoba(view) => self.analyse_for(py, view.borrowed()),
            AnyView::Chinchon(view) => self.analyse_for(py, view.borrowed()),
        }
    }
}

/// A game that the bots play, and whose moves cross to Python.
pub trait Searchable: Strategy + Moves {}

impl<G: Strategy + Moves> Searchable for G {}

pub fn to_move<G: Searchable>(view: ViewRef<'_, G>) -> Fallible<ViewRef<'_, G>> {
    if view.is_to_move() {
        return Ok(view);
    }
    let message =
        format!("seat {} has no move to make; give the view of the seat to move", view.seat);
    Err(Error::position("turn", message).into())
}

impl Bot {
    pub fn searches(&self) -> bool {
        self.bot.level.searches()
    }

    /// The move for `view`, which is to move.
    #[inline]
    pub fn decide<G: Searchable>(&self, py: Python<'_>, view: ViewRef<'_, G>) -> PyResult<G::Move> {
        self.think(py, |keep_going| self.bot.choose(view, keep_going))
    }

    fn choose_for<'py, G: Searchable>(
        &self,
        py: Python<'py>,
        view: ViewRef<'_, G>,
    ) -> Fallible<Bound<'py, PyAny>> {
        Ok(G::write_move(py, self.decide(py, to_move(view)?)?)?)
    }

    fn analyse_for<'py, G: Searchable>(
        &self,
        py: Python<'py>,
        view: ViewRef<'_, G>,
    ) -> Fallible<Vec<Analysis<'py>>> {
        let view = to_move(view)?;
        let moves = self.think(py, |keep_going| self.bot.analyse(view, keep_going))?;
        let written =
            |Rated { candidate, value, error }| Ok((G::write_move(py, candidate)?, value, error));
        moves.into_iter().map(written).collect()
    }

    /// Runs a search detached, stopping it at the deadline or when a signal handler raises.
    #[inline]
    fn think<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
    ) -> PyResult<T> {
        if !self.bot.level.searches() {
            return Ok(search(&mut || true));
        }
        let mut signalled = Ok(());
        let found = py.detach(|| {
            let start = Instant::now();
            let mut next_check = BETWEEN_SIGNAL_CHECKS;
            search(&mut || {
                let spent = start.elapsed();
                if spent >= next_check && signalled.is_ok() {
                    next_check = spent + BETWEEN_SIGNAL_CHECKS;
                    signalled = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
                }
                signalled.is_ok() && self.time.is_none_or(|time| spent < time)
            })
        });
        signalled.and_then(|()| py.check_signals()).map(|()| found)
    }
}
