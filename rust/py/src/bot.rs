//! Bots, whose searches release the interpreter.

use naipes_bots::{Among, Level, Rated, Strategy};
use naipes_core::{Seed, ViewRef};
use naipes_protocol::{Host as _, with_game};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::Fallible;
use crate::host::Host;
use crate::input;
use crate::moves::Moves;
use crate::view::View;

/// A move, its value, and the error of that.
type Analysis<'py> = (Bound<'py, PyAny>, f32, f32);

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Bot {
    pub(crate) bot: naipes_bots::Bot,
    time_ms: f64,
}

#[pymethods]
impl Bot {
    #[new]
    fn new(
        level: &str,
        seed: &str,
        playouts: Option<u64>,
        time_ms: Option<f64>,
        skill: f32,
    ) -> PyResult<Bot> {
        let plain = Bot::of_level(level, Seed::new(seed).word())?.bot;
        let bot =
            naipes_bots::Bot { playouts: playouts.or(time_ms.map(|_| u64::MAX)), skill, ..plain };
        Ok(Bot { bot, time_ms: time_ms.unwrap_or(f64::INFINITY) })
    }

    #[pyo3(signature = (view, among=None, /))]
    fn choose<'py>(
        &self,
        py: Python<'py>,
        view: &View,
        among: Option<&Bound<'py, PyAny>>,
    ) -> Fallible<Bound<'py, PyAny>> {
        with_game!(&view.0, G(view) => self.choose_for(py, view.borrowed(), among))
    }

    #[pyo3(signature = (view, among=None, /))]
    fn analyse<'py>(
        &self,
        py: Python<'py>,
        view: &View,
        among: Option<&Bound<'py, PyAny>>,
    ) -> Fallible<Vec<Analysis<'py>>> {
        with_game!(&view.0, G(view) => self.analyse_for(py, view.borrowed(), among))
    }
}

/// A game that the bots play, and whose moves cross to Python.
pub trait Searchable: Strategy + Moves {}

impl<G: Strategy + Moves> Searchable for G {}

fn read_among<G: Searchable>(
    view: ViewRef<'_, G>,
    given: Option<&Bound<'_, PyAny>>,
) -> Fallible<Among<G::Move>> {
    let Some(given) = given else { return Ok(Among::ALL) };
    let moves = input::each(given, G::read_move).map_err(|error| error.at("among"))?;
    Ok(Among::new(view, &moves)?)
}

impl Bot {
    pub fn of_level(level: &str, seed: u64) -> PyResult<Bot> {
        let level = Level::ALL.into_iter().find(|known| known.name() == level);
        let level = level.ok_or_else(|| PyValueError::new_err("unknown level"))?;
        Ok(Bot { bot: naipes_bots::Bot::new(level, seed), time_ms: f64::INFINITY })
    }

    pub fn searches(&self) -> bool {
        self.bot.level.searches()
    }

    /// The move for `view`, which is to move.
    #[inline(always)]
    pub fn decide<G: Searchable>(&self, py: Python<'_>, view: ViewRef<'_, G>) -> PyResult<G::Move> {
        self.think(py, |keep_going| self.bot.choose(view, keep_going))
    }

    fn choose_for<'py, G: Searchable>(
        &self,
        py: Python<'py>,
        view: ViewRef<'_, G>,
        among: Option<&Bound<'py, PyAny>>,
    ) -> Fallible<Bound<'py, PyAny>> {
        let among = read_among(view.to_move()?, among)?;
        let chosen =
            self.think(py, |keep_going| self.bot.choose_among(view, &among, keep_going))?;
        Ok(G::write_move(py, chosen)?)
    }

    fn analyse_for<'py, G: Searchable>(
        &self,
        py: Python<'py>,
        view: ViewRef<'_, G>,
        among: Option<&Bound<'py, PyAny>>,
    ) -> Fallible<Vec<Analysis<'py>>> {
        let among = read_among(view.to_move()?, among)?;
        let moves =
            self.think(py, |keep_going| self.bot.analyse_among(view, &among, keep_going))?;
        let written =
            |Rated { candidate, value, error }| Ok((G::write_move(py, candidate)?, value, error));
        moves.into_iter().map(written).collect()
    }

    /// Runs a search detached, stopping it at the deadline or when a signal handler raises.
    #[inline(always)]
    fn think<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
    ) -> PyResult<T> {
        if !self.bot.level.searches() {
            return Ok(search(&mut || true));
        }
        let mut host = Host::new(None);
        let found = py.detach(|| search(&mut || host.now_ms() < self.time_ms && host.keep_going()));
        host.finish(py).map(|()| found)
    }
}
