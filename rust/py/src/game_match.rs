//! A match of either game, on behalf of Python's `Match`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use naipes_core::{
    CardList, Event, GameRound, GameRules, RecordedMatch, Standings, chinchon, escoba,
};
use naipes_protocol::input::OrderedCards;
use naipes_protocol::output::{Options, RoundResult};
use naipes_protocol::record::{self, Record};
use naipes_protocol::{AnyMatch, Game, PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tinyvec::ArrayVec;

use crate::data::read_cards;
use crate::error::Fallible;
use crate::moves::Moves;
use crate::objects::ToPython;
use crate::rules::Rules;
use crate::view::View;
use crate::{card, events, input};

type Any<'py> = Bound<'py, PyAny>;
type Tuple<'py> = Bound<'py, PyTuple>;

/// A match that threads may share. Never hold its lock while Python code runs: that could deadlock.
/// So the rules, which reading a move needs, are kept outside it.
struct Locked<G: GameRound> {
    state: Mutex<RecordedMatch<G>>,
    rules: G::Rules,
}

impl<G: GameRound> Locked<G> {
    fn lock(&self) -> MutexGuard<'_, RecordedMatch<G>> {
        lock(&self.state)
    }
}

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Match(PerGame<Locked<escoba::Round>, Locked<chinchon::Round>>);

impl From<AnyMatch> for Match {
    fn from(game: AnyMatch) -> Match {
        Match(
            with_game!(game, G(game) => G(Locked { rules: *game.rules(), state: Mutex::new(game) })),
        )
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Match {
    /// A copy of the match as it stands.
    pub fn snapshot(&self) -> AnyMatch {
        with_game!(&self.0, G(game) => G(game.lock().clone()))
    }

    fn standings(&self) -> (Standings, usize) {
        with_game!(&self.0, G(game) => {
            let game = game.lock();
            (*game.standings(), game.rules().side_count())
        })
    }
}

/// What the latest move brought about, and the result of the round if it ended one.
type Latest = (ArrayVec<[Option<Event>; 8]>, Option<RoundResult>);

fn latest<G: Game>(game: &RecordedMatch<G>) -> Latest {
    let events = game.last_events();
    let ended = game.finished().next_back().filter(|_| events.contains(&Event::RoundEnded));
    (events.iter().copied().map(Some).collect(), ended.map(G::result))
}

fn optional_seat(seat: Option<&Any<'_>>) -> Fallible<Option<i64>> {
    seat.map(input::integer).transpose().map_err(|failure| failure.under("seat"))
}

fn written<'py, G: Moves>(py: Python<'py>, game: &RecordedMatch<G>) -> PyResult<Tuple<'py>> {
    let moves = game.moves().iter().map(|&played| G::write_move(py, played));
    PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)
}

#[pymethods]
impl Match {
    #[new]
    fn new(rules: &Rules, seed: &str, decks: &Any<'_>) -> Fallible<Match> {
        let decks: Vec<OrderedCards> = read_cards(decks, "decks", rules.deck())?;
        let decks: Vec<CardList> = decks.iter().map(|deck| deck.0).collect();
        Ok(with_game!(rules.0, G(rules) => G(RecordedMatch::new(rules, seed, &decks)?)).into())
    }

    /// Loads a record. Gives the match, and its game, options and seed.
    #[staticmethod]
    #[pyo3(signature = (text, /))]
    fn from_json<'py>(
        py: Python<'py>,
        text: &str,
    ) -> Fallible<(Match, &'static str, Any<'py>, String)> {
        let state = py.detach(|| record::from_json(text))?;
        let (options, seed) =
            with_game!(&state, G(game) => (Options(G(*game.rules())), game.seed().to_owned()));
        let game = state.name();
        Ok((state.into(), game, options.to_python(py)?, seed))
    }

    /// The record, as JSON on one line.
    fn to_json(&self) -> String {
        with_game!(&self.0, G(game) => Record::of(&game.lock()).to_json())
    }

    fn copy(&self) -> Match {
        self.snapshot().into()
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        with_game!(&self.0, G(game) => game.lock().turn())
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
        let decks = with_game!(&self.0, G(game) => game.lock().decks().to_vec());
        let decks = decks.iter().map(|order| card::tuple(py, order.iter().copied()));
        PyTuple::new(py, decks.collect::<PyResult<Vec<_>>>()?)
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        with_game!(&self.snapshot(), G(game) => written(py, game))
    }

    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let (happened, result) = with_game!(&self.0, G(game) => latest(&game.lock()));
        events::tuple(py, &happened, result)
    }

    /// The results of the finished rounds, from number `first` on, counting from 0.
    #[pyo3(signature = (first, /))]
    fn results<'py>(&self, py: Python<'py>, first: usize) -> PyResult<Any<'py>> {
        let results: Vec<RoundResult> = with_game!(&self.0, G(game) => {
            game.lock().finished().skip(first).map(G::result).collect()
        });
        results.to_python(py)
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: Option<&Any<'_>>) -> Fallible<View> {
        let seat = optional_seat(seat)?;
        Ok(View(with_game!(&self.0, G(game) => G(game.lock().view(seat)?.to_view()))))
    }

    /// Gives what happened, and whose turn it is now.
    #[pyo3(signature = (given, seat, /))]
    fn play<'py>(
        &self,
        given: &Any<'py>,
        seat: Option<&Any<'py>>,
    ) -> Fallible<(Tuple<'py>, Option<usize>)> {
        let seat = optional_seat(seat)?;
        let ((happened, result), turn) = with_game!(&self.0, G(game) => {
            let chosen = G::read_move_under(given, &game.rules)?;
            let mut game = game.lock();
            seat.map_or(Ok(()), |seat| game.check_turn(seat))?;
            game.play(chosen)?;
            (latest(&game), game.turn())
        });
        Ok((events::tuple(given.py(), &happened, result)?, turn))
    }

    fn undo<'py>(&self, py: Python<'py>) -> Fallible<Any<'py>> {
        with_game!(&self.0, G(game) => {
            let undone = game.lock().undo(None)?;
            Ok(G::write_move(py, undone)?)
        })
    }
}
