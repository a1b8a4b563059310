//! One table, for PettingZoo and Gymnasium. It waits for a reset when its episode ends.

use naipes_core::{chinchon, escoba};
use naipes_env::{Layout, Setup};
use naipes_protocol::{Game, PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::encoding::{Observed, observed};
use super::{Arguments, SavedTuple, action, as_tuple, from_tuple, with_rivals};
use crate::bot::Bot;
use crate::card;
use crate::error::Fallible;
use crate::view::View;

type Seated<R> = (Setup<R>, naipes_env::Table<R>);

#[pyclass(module = "naipes_fast._native")]
pub struct Table {
    seated: PerGame<Seated<escoba::Round>, Seated<chinchon::Round>>,
    rivals: Option<Py<Bot>>,
    observation_len: usize,
}

fn seated<R: naipes_env::Encoding>(setup: Setup<R>) -> Seated<R> {
    let table = naipes_env::Table::new(&setup, 0);
    (setup, table)
}

#[pymethods]
impl Table {
    #[new]
    fn new(arguments: Arguments) -> Table {
        let seated = with_game!(arguments.setup(1), G(setup) => G(seated(setup)));
        let observation_len =
            with_game!(&seated, G((_, table)) => Layout::of(table.view(0)).bounds.len());
        Table { seated, rivals: arguments.3, observation_len }
    }

    fn reset(&mut self) -> PyResult<()> {
        with_game!(&mut self.seated, G((setup, table)) => {
            with_rivals(&self.rivals, table, |table, rival| table.reset(setup, rival))
        })
    }

    /// Gives each seat whose episode has just ended, with its reward.
    #[pyo3(signature = (given, /))]
    fn step(&mut self, given: &Bound<'_, PyAny>) -> Fallible<Vec<(usize, f32)>> {
        with_game!(&mut self.seated, G((setup, table)) => {
            let action = table.check(action(given)?)?;
            let ended =
                with_rivals(&self.rivals, table, |table, rival| table.step(setup, action, rival))?;
            Ok(ended.iter().map(|seat| (seat, table.reward(seat))).collect())
        })
    }

    fn save(&self) -> SavedTuple {
        as_tuple(with_game!(&self.seated, G((_, table)) => table.save()))
    }

    #[pyo3(signature = (saved, /))]
    fn restore(&mut self, saved: SavedTuple) -> Fallible<()> {
        with_game!(&mut self.seated, G((setup, table)) => {
            *table = naipes_env::Table::restored(setup, &from_tuple(saved))?;
        });
        Ok(())
    }

    fn forfeit(&mut self) -> f32 {
        with_game!(&mut self.seated, G((setup, table)) => table.forfeit(setup))
    }

    #[getter]
    fn seat(&self) -> usize {
        with_game!(&self.seated, G((_, table)) => table.seat())
    }

    #[getter]
    fn picked<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let decision = with_game!(&self.seated, G((_, table)) => table.decision(table.seat()));
        card::tuple(py, decision.picked.listed())
    }

    fn view(&self) -> View {
        View(with_game!(&self.seated, G((_, table)) => Game::any_view(table.view(table.seat()))))
    }

    #[pyo3(signature = (seat, /))]
    fn observe<'py>(&self, py: Python<'py>, seat: usize) -> Observed<'py> {
        with_game!(&self.seated, G((_, table)) => {
            observed(py, table.view(seat), table.decision(seat), self.observation_len)
        })
    }
}
