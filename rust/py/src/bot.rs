//! Bots, whose searches release the interpreter.

use naipes_bots::{Among, Level, Rated, Strategy};
use naipes_core::{Error, ErrorKind, Seed, ViewRef};
use naipes_protocol::input::{Playouts, Read, Skill, TimeMs, bot, known_name};
use naipes_protocol::{Host as _, with_game};
use pyo3::prelude::*;

use crate::data::scalar;
use crate::error::Fallible;
use crate::host::Host;
use crate::input;
use crate::moves::Moves;
use crate::view::View;

/// A move, its value, and the error of that.
type Analysis<'py> = (Bound<'py, PyAny>, f32, f32);

/// A program that holds its own bot may let it search for far longer than a request may.
const MOST_PLAYOUTS: i64 = 100_000_000;
const MOST_TIME_MS: i64 = 3_600_000;

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Bot {
    pub(crate) bot: naipes_bots::Bot,
    time_ms: f64,
}

/// Python's `Bot` refuses every bad number with the code `invalid_value`.
fn number<T: Read>(value: &Bound<'_, PyAny>, name: &'static str) -> Result<T, Error> {
    T::read(&scalar(value))
        .map_err(|error| Error::new(ErrorKind::Other, "invalid_value", &error.message).at(name))
}

#[pymethods]
impl Bot {
    #[new]
    fn new(
        level: &Bound<'_, PyAny>,
        seed: &str,
        playouts: &Bound<'_, PyAny>,
        time_ms: &Bound<'_, PyAny>,
        skill: &Bound<'_, PyAny>,
    ) -> Fallible<Bot> {
        let level = read_level(level)?;
        let playouts: Option<Playouts<MOST_PLAYOUTS>> = number(playouts, "playouts")?;
        let time_ms: Option<TimeMs<MOST_TIME_MS>> = number(time_ms, "time_ms")?;
        let Skill(skill) = number(skill, "skill")?;
        let (seed, playouts) = (Seed::new(seed).word(), playouts.map(|count| count.0));
        let bot = bot(level, seed, playouts, time_ms.is_some(), skill);
        Ok(Bot { bot, time_ms: time_ms.map_or(f64::INFINITY, |time| time.0) })
    }

    #[getter]
    fn level(&self) -> &'static str {
        self.bot.level.name()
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
    let moves = input::each(given, |item| G::read_move_under(item, G::rules(view.public)))
        .map_err(|failure| failure.under("among"))?;
    Ok(Among::new(view, &moves)?)
}

/// The level that `given` names, in any spelling.
pub fn read_level(given: &Bound<'_, PyAny>) -> Fallible<Level> {
    let names = Level::ALL.map(Level::name);
    Ok(Level::ALL[known_name(&scalar(given), &names, "level", ErrorKind::Other)?])
}

impl Bot {
    pub fn of_level(level: Level, seed: u64) -> Bot {
        Bot { bot: naipes_bots::Bot::new(level, seed), time_ms: f64::INFINITY }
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
