//! A match of either game, on behalf of Python's `Match`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use naipes_core::{CardList, Event, GameRules, RecordedMatch, Standings};
pub use naipes_protocol::AnyMatch;
use naipes_protocol::output::{Options, RoundResult};
use naipes_protocol::record::{self, Record};
use naipes_protocol::{Game, GameName, either, for_game};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tinyvec::ArrayVec;

use crate::data::read;
use crate::error::Fallible;
use crate::moves::Moves;
use crate::objects::object;
use crate::rules::{Rules, Variant};
use crate::view::View;
use crate::{card, events, input};

type Any<'py> = Bound<'py, PyAny>;
type Tuple<'py> = Bound<'py, PyTuple>;

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Match {
    /// Never held while Python code may run, which could deadlock.
    state: Mutex<AnyMatch>,
    game: GameName,
}

impl From<AnyMatch> for Match {
    fn from(state: AnyMatch) -> Match {
        let game = match state {
            AnyMatch::Escoba(_) => GameName::Escoba,
            AnyMatch::Chinchon(_) => GameName::Chinchon,
        };
        Match { state: Mutex::new(state), game }
    }
}

impl Match {
    pub fn state(&self) -> MutexGuard<'_, AnyMatch> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn standings(&self) -> (Standings, usize) {
        either!(AnyMatch, &*self.state(), game => (*game.standings(), game.rules().side_count()))
    }

    /// Runs `change` on the match, which is of game `G`.
    fn change<G: Game, T>(&self, change: impl FnOnce(&mut RecordedMatch<G>) -> T) -> T {
        change(G::of_match(&mut self.state()).expect("a match keeps to its game"))
    }
}

/// What the latest move brought about, and the result of the round if it ended one.
type Latest = (ArrayVec<[Option<Event>; 8]>, Option<RoundResult>);

fn latest<G: Game>(game: &RecordedMatch<G>) -> Latest {
    let events = game.last_events();
    let ended = game.finished().next_back().filter(|_| events.contains(&Event::RoundEnded));
    (events.iter().copied().map(Some).collect(), ended.map(G::result))
}

fn results<G: Game>(game: &RecordedMatch<G>, first: usize) -> Vec<RoundResult> {
    game.finished().skip(first).map(G::result).collect()
}

fn view<G: Game>(game: &RecordedMatch<G>, seat: Option<i64>) -> Fallible<View> {
    Ok(View(G::any_view(game.view(seat)?)))
}

fn options<G: Game>(game: &RecordedMatch<G>) -> Options {
    Options(G::any_rules(*game.rules()))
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
        let decks = read::<Vec<CardList>>(decks, "decks")?;
        let state = match rules.0 {
            Variant::Escoba(rules) => AnyMatch::Escoba(RecordedMatch::new(rules, seed, &decks)?),
            Variant::Chinchon(solver) => {
                AnyMatch::Chinchon(RecordedMatch::new(solver.rules, seed, &decks)?)
            }
        };
        Ok(state.into())
    }

    /// The match that a record tells of; and its game, options and seed.
    #[staticmethod]
    #[pyo3(signature = (text, /))]
    fn from_json<'py>(
        py: Python<'py>,
        text: &str,
    ) -> Fallible<(Match, &'static str, Any<'py>, String)> {
        let state = py.detach(|| record::from_json(text))?;
        let (options, seed) =
            either!(AnyMatch, &state, game => (options(game), game.seed().to_owned()));
        let loaded = Match::from(state);
        let game = loaded.game.name();
        Ok((loaded, game, object(py, &options)?, seed))
    }

    /// The record, as JSON on one line.
    fn to_json(&self) -> String {
        either!(AnyMatch, &*self.state(), game => Record::of(game).to_json())
    }

    fn copy(&self) -> Match {
        self.state().clone().into()
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        either!(AnyMatch, &*self.state(), game => game.turn())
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
        let decks = either!(AnyMatch, &*self.state(), game => game.decks().to_vec());
        let decks = decks.iter().map(|order| card::tuple(py, order.iter().copied()));
        PyTuple::new(py, decks.collect::<PyResult<Vec<_>>>()?)
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let state = self.state().clone();
        either!(AnyMatch, &state, game => written(py, game))
    }

    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let (happened, result) = either!(AnyMatch, &*self.state(), game => latest(game));
        events::tuple(py, &happened, result)
    }

    /// The results of the finished rounds, from number `first` on, counting from 0.
    #[pyo3(signature = (first, /))]
    fn results<'py>(&self, py: Python<'py>, first: usize) -> PyResult<Any<'py>> {
        let results = either!(AnyMatch, &*self.state(), game => results(game, first));
        object(py, &results)
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: Option<&Any<'_>>) -> Fallible<View> {
        let seat = optional_seat(seat)?;
        either!(AnyMatch, &*self.state(), game => view(game, seat))
    }

    /// Gives what happened, and whose turn it is now.
    #[pyo3(signature = (given, seat, /))]
    fn play<'py>(
        &self,
        given: &Any<'py>,
        seat: Option<&Any<'py>>,
    ) -> Fallible<(Tuple<'py>, Option<usize>)> {
        let seat = optional_seat(seat)?;
        let ((happened, result), turn) = for_game!(self.game, G => {
            let chosen = G::read_move(given)?;
            self.change::<G, _>(|game| {
                seat.map_or(Ok(()), |seat| game.check_turn(seat))?;
                game.play(chosen).map(|()| (latest(game), game.turn()))
            })?
        });
        Ok((events::tuple(given.py(), &happened, result)?, turn))
    }

    fn undo<'py>(&self, py: Python<'py>) -> Fallible<Any<'py>> {
        for_game!(self.game, G => Ok(G::write_move(py, self.change::<G, _>(|game| game.undo(None))?)?))
    }
}
