//! A match of either game, on behalf of Python's `Match`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use naipes_core::{Event, GameRules, RecordedMatch, Standings, chinchon, escoba};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tinyvec::ArrayVec;

use crate::error::Fallible;
use crate::moves::Moves;
use crate::rules::{Rules, Variant};
use crate::view::{AnyView, View};
use crate::{card, events, input, solvers};

type Any<'py> = Bound<'py, PyAny>;
type Tuple<'py> = Bound<'py, PyTuple>;

#[derive(Clone)]
pub enum AnyMatch {
    Escoba(RecordedMatch<escoba::Round>),
    Chinchon(RecordedMatch<chinchon::Round>),
}

/// Evaluates the same expression for the match of either game.
macro_rules! either {
    ($state:expr, $game:ident => $body:expr) => {
        match $state {
            AnyMatch::Escoba($game) => $body,
            AnyMatch::Chinchon($game) => $body,
        }
    };
}

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Match {
    /// Never held while Python code may run, which could deadlock.
    state: Mutex<AnyMatch>,
}

impl Match {
    pub fn state(&self) -> MutexGuard<'_, AnyMatch> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn standings(&self) -> (Standings, usize) {
        either!(&*self.state(), game => (*game.standings(), game.rules().side_count()))
    }

    fn play_as<G: Moves>(
        &self,
        given: &Any<'_>,
        seat: Option<i64>,
        of_game: fn(&mut AnyMatch) -> Option<&mut RecordedMatch<G>>,
    ) -> Fallible<Option<usize>> {
        let chosen = G::read_move(given)?;
        let mut state = self.state();
        let game = of_game(&mut state).expect("a match keeps to its game");
        seat.map_or(Ok(()), |seat| game.check_turn(seat))?;
        game.play(chosen)?;
        Ok(game.turn())
    }

    /// The game's `RoundResult` for a finished round; by default, the last.
    fn result<'py>(&self, py: Python<'py>, index: Option<usize>) -> PyResult<Any<'py>> {
        let state = self.state().clone();
        let last = either!(&state, game => game.finished().len().saturating_sub(1));
        let index = index.unwrap_or(last);
        match &state {
            AnyMatch::Escoba(game) => {
                solvers::escoba_result(py, game.finished().nth(index).expect("a round"))
            }
            AnyMatch::Chinchon(game) => {
                solvers::chinchon_result(py, game.finished().nth(index).expect("a round"))
            }
        }
    }
}

fn optional_seat(seat: Option<&Any<'_>>) -> Fallible<Option<i64>> {
    seat.map(input::integer).transpose().map_err(|failure| failure.at("seat"))
}

fn written<'py, G: Moves>(py: Python<'py>, game: &RecordedMatch<G>) -> PyResult<Tuple<'py>> {
    let moves = game.moves().iter().map(|&played| G::write_move(py, played));
    PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)
}

#[pymethods]
impl Match {
    #[new]
    fn new(rules: &Rules, seed: &str, decks: &Any<'_>) -> Fallible<Match> {
        let decks = input::each(decks, card::list).map_err(|failure| failure.at("decks"))?;
        let state = match rules.0 {
            Variant::Escoba(rules) => AnyMatch::Escoba(RecordedMatch::new(rules, seed, &decks)?),
            Variant::Chinchon(solver) => {
                AnyMatch::Chinchon(RecordedMatch::new(solver.rules, seed, &decks)?)
            }
        };
        Ok(Match { state: Mutex::new(state) })
    }

    fn copy(&self) -> Match {
        Match { state: Mutex::new(self.state().clone()) }
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        either!(&*self.state(), game => game.turn())
    }

    #[getter]
    fn winner(&self) -> Option<u8> {
        self.standings().0.winner
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let (standings, sides) = self.standings();
        PyTuple::new(py, &standings.scores[..sides])
    }

    #[getter]
    fn out<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let (standings, sides) = self.standings();
        PyTuple::new(py, &standings.out[..sides])
    }

    #[getter]
    fn decks<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let decks = either!(&*self.state(), game => game.decks().to_vec());
        let decks = decks.iter().map(|order| card::tuple(py, order.iter().copied()));
        PyTuple::new(py, decks.collect::<PyResult<Vec<_>>>()?)
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let state = self.state().clone();
        either!(&state, game => written(py, game))
    }

    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let happened: ArrayVec<[Option<Event>; 8]> =
            either!(&*self.state(), game => game.last_events().iter().copied().map(Some).collect());
        events::tuple(py, happened.into_iter().flatten(), || self.result(py, None))
    }

    /// How many moves each round has had, the one in play included.
    fn round_lengths(&self) -> Vec<usize> {
        either!(&*self.state(), game => game.moves_by_round().map(<[_]>::len).collect())
    }

    /// The results of the finished rounds, from number `first` on, counting from 0.
    #[pyo3(signature = (first, /))]
    fn results<'py>(&self, py: Python<'py>, first: usize) -> PyResult<Vec<Any<'py>>> {
        let finished = usize::from(self.standings().0.rounds);
        (first..finished).map(|index| self.result(py, Some(index))).collect()
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: Option<&Any<'_>>) -> Fallible<View> {
        let seat = optional_seat(seat)?;
        Ok(View(match &*self.state() {
            AnyMatch::Escoba(game) => AnyView::Escoba(game.view(seat)?.to_view()),
            AnyMatch::Chinchon(game) => AnyView::Chinchon(game.view(seat)?.to_view()),
        }))
    }

    /// Gives what happened, and whose turn it is now.
    #[pyo3(signature = (given, seat, /))]
    fn play<'py>(
        &self,
        given: &Any<'py>,
        seat: Option<&Any<'py>>,
    ) -> Fallible<(Tuple<'py>, Option<usize>)> {
        let seat = optional_seat(seat)?;
        let turn = if matches!(*self.state(), AnyMatch::Escoba(_)) {
            self.play_as(given, seat, |state| match state {
                AnyMatch::Escoba(game) => Some(game),
                AnyMatch::Chinchon(_) => None,
            })?
        } else {
            self.play_as(given, seat, |state| match state {
                AnyMatch::Chinchon(game) => Some(game),
                AnyMatch::Escoba(_) => None,
            })?
        };
        Ok((self.last_events(given.py())?, turn))
    }

    fn undo<'py>(&self, py: Python<'py>) -> Fallible<Any<'py>> {
        let mut state = self.state();
        Ok(match &mut *state {
            AnyMatch::Escoba(game) => {
                let undone = game.undo()?;
                drop(state);
                escoba::Round::write_move(py, undone)?
            }
            AnyMatch::Chinchon(game) => {
                let undone = game.undo()?;
                drop(state);
                chinchon::Round::write_move(py, undone)?
            }
        })
    }
}
