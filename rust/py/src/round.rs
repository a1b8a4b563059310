//! Rounds sampled from a view, on behalf of Python's `Round`.

use std::sync::Mutex;

use naipes_core::{Error, GameRound, GameRules, Seed, ViewRef, chinchon, escoba};
use naipes_protocol::{Game, PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::bot::{Bot, Searchable, read_level};
use crate::error::Fallible;
use crate::game_match::lock;
use crate::input;
use crate::moves::{self, Moves};
use crate::view::View;

type Tuple<'py> = Bound<'py, PyTuple>;
type Samplers = PerGame<naipes_bots::Sampler<escoba::Round>, naipes_bots::Sampler<chinchon::Round>>;

/// Locked, since threads may share the view that keeps it.
#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Sampler(Mutex<Samplers>);

/// A view does not say who closed, so a finished round could not be scored from it.
fn sampler<G: Searchable>(view: ViewRef<'_, G>) -> Fallible<naipes_bots::Sampler<G>> {
    match G::turn_of(view.public) {
        Some(_) => Ok(naipes_bots::Sampler::new(view)),
        None => Err(Error::position("phase", "the round is over: nothing is left to play").into()),
    }
}

#[pymethods]
impl Sampler {
    #[new]
    fn new(view: &View) -> Fallible<Sampler> {
        Ok(Sampler(Mutex::new(with_game!(&view.0, G(view) => G(sampler(view.borrowed())?)))))
    }

    #[pyo3(signature = (seed, /))]
    fn sample(&self, seed: &str) -> Round {
        let seed = Seed::new(seed).word();
        let round = with_game!(&mut *lock(&self.0), G(sampler) => G(sampler.sample(seed)));
        Round { round, seed }
    }
}

#[pyclass(module = "naipes_fast._native")]
pub struct Round {
    round: PerGame<escoba::Round, chinchon::Round>,
    seed: u64,
}

fn view_of<G: Game>(round: &G, seat: Option<i64>) -> Fallible<View> {
    let seats = G::seats(round.public());
    let seat = match seat {
        Some(seat) => usize::try_from(seat).ok().filter(|&seat| seat < seats).ok_or_else(|| {
            Error::position("seat", format!("there is no seat {seat}: give 0 to {}", seats - 1))
        }),
        None => (round.turn())
            .ok_or_else(|| Error::position("seat", "the round is over, so name a seat")),
    };
    Ok(View(G::any_view(round.view(seat?))))
}

fn play<G: Moves>(round: &mut G, given: &Bound<'_, PyAny>) -> Fallible<()> {
    let chosen = G::read_move_under(given, G::rules(round.public()))?;
    if round.turn().is_none() {
        let message = format!("{chosen} comes too late: the round is over");
        return Err(Error::illegal("round_over", message).into());
    }
    Ok(round.play(chosen, &mut |_| ())?)
}

fn points<'py, G: GameRound>(py: Python<'py>, finished: &G) -> PyResult<Tuple<'py>> {
    PyTuple::new(py, &finished.outcome().points[..G::rules(finished.public()).side_count()])
}

fn winner<G: GameRound>(finished: &G) -> Option<u8> {
    G::settle(finished.public(), &finished.outcome()).winner
}

fn play_out<G: Searchable>(py: Python<'_>, round: &mut G, bot: &Bot) -> PyResult<()> {
    while let Some(seat) = round.turn() {
        round.apply(bot.decide(py, round.view(seat))?, &mut |_| ());
    }
    Ok(())
}

#[pymethods]
impl Round {
    fn copy(&self) -> Round {
        Round { round: self.round.clone(), seed: self.seed }
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        with_game!(&self.round, G(round) => round.turn())
    }

    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        with_game!(&self.round, G(round) => moves::legal(py, round.view(self.turn().unwrap_or(0))))
    }

    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Option<Tuple<'py>>> {
        self.turn()
            .is_none()
            .then(|| with_game!(&self.round, G(round) => points(py, round)))
            .transpose()
    }

    #[getter]
    fn winner(&self) -> Option<u8> {
        self.turn().is_none().then(|| with_game!(&self.round, G(round) => winner(round)))?
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: Option<&Bound<'_, PyAny>>) -> Fallible<View> {
        let seat = seat.map(input::integer).transpose().map_err(|failure| failure.under("seat"))?;
        with_game!(&self.round, G(round) => view_of(round, seat))
    }

    #[pyo3(signature = (given, /))]
    fn play(&mut self, given: &Bound<'_, PyAny>) -> Fallible<()> {
        with_game!(&mut self.round, G(round) => play(round, given))
    }

    /// The bot takes the sample's seed. All samples of a view start from that same view, so with
    /// one fixed seed even `random` would begin every playout with the same move.
    #[pyo3(signature = (level, /))]
    fn playout<'py>(&mut self, level: &Bound<'py, PyAny>) -> Fallible<Tuple<'py>> {
        let (py, bot) = (level.py(), &Bot::of_level(read_level(level)?, self.seed));
        with_game!(&mut self.round, G(round) => {
            play_out(py, round, bot)?;
            Ok(points(py, round)?)
        })
    }
}
