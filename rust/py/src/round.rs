//! Dealing and playing a round on behalf of a Python match.

use std::sync::{Mutex, MutexGuard, PoisonError};

use naipes_core::chinchon::{self, MAX_TURNS, Standing};
use naipes_core::{CardList, Cards, Deck, Error, Event, GameRound, Outcome, Seed, escoba};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::bot::{Bot, Effort, play_out};
use crate::error::Fallible;
use crate::moves::Moves;
use crate::rules::{Rules, Variant};
use crate::solvers::{raw_arrangement, raw_melds, raw_score};
use crate::view::{AnyView, View};
use crate::{card, events, input};

type Any<'py> = Bound<'py, PyAny>;

/// Deals the rounds of one match.
#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Dealer {
    variant: Variant,
    seed: Seed,
    decks: Vec<CardList>,
}

fn deck_of(variant: &Variant) -> Cards {
    match variant {
        Variant::Escoba(rules) => Cards::distinct(rules.deck()),
        Variant::Chinchon(solver) => solver.rules.deck(),
    }
}

fn padded<T: Copy + Default, const N: usize>(values: &[T]) -> [T; N] {
    std::array::from_fn(|index| values.get(index).copied().unwrap_or_default())
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(rules: &Rules, seed: &str, decks: &Any<'_>) -> Fallible<Dealer> {
        let decks = input::each(decks, card::list).map_err(|failure| failure.at("decks"))?;
        for order in &decks {
            Deck::check_whole(deck_of(&rules.0), order)?;
        }
        Ok(Dealer { variant: rules.0, seed: Seed::new(seed), decks })
    }

    #[getter]
    fn decks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let decks = self.decks.iter().map(|order| card::tuple(py, order.iter().copied()));
        PyTuple::new(py, decks.collect::<PyResult<Vec<_>>>()?)
    }

    #[pyo3(signature = (number, dealer, scores, out, reentries, /))]
    fn deal(
        &self,
        number: u32,
        dealer: u8,
        scores: Vec<i32>,
        out: Vec<bool>,
        reentries: Vec<u8>,
    ) -> Round {
        let shuffler = self.seed.round(number);
        let fixed = self.decks.get(number as usize).copied();
        let order = fixed.unwrap_or_else(|| shuffler.deal(deck_of(&self.variant)));
        let mut opening = Vec::with_capacity(2);
        let observe = &mut |event| opening.push(event);
        let state = match self.variant {
            Variant::Escoba(rules) => {
                State::Escoba(escoba::Round::new(rules, padded(&scores), dealer, &order, observe))
            }
            Variant::Chinchon(solver) => {
                let standing = Standing {
                    scores: padded(&scores),
                    out: padded(&out),
                    reentries: padded(&reentries),
                };
                State::Chinchon(chinchon::Round::new(
                    solver, standing, dealer, &order, shuffler, observe,
                ))
            }
        };
        Round { state: Mutex::new(state), opening, sides: scores.len() }
    }
}

#[derive(Clone)]
enum State {
    Escoba(escoba::Round),
    Chinchon(chinchon::Round),
}

/// Evaluates the same expression for the round of either game.
macro_rules! either {
    ($state:expr, $round:ident => $body:expr) => {
        match $state {
            State::Escoba($round) => $body,
            State::Chinchon($round) => $body,
        }
    };
}

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Round {
    /// Never held while Python code may run, which could deadlock.
    state: Mutex<State>,
    opening: Vec<Event>,
    sides: usize,
}

/// The move as read, what happened, and whose turn it is now.
type Played<'py> = (Any<'py>, Bound<'py, PyTuple>, Option<usize>);

impl Round {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn play_as<'py, G: Moves>(
        &self,
        given: &Any<'py>,
        round_of: fn(&mut State) -> Option<&mut G>,
    ) -> Fallible<Played<'py>> {
        let (py, chosen) = (given.py(), G::read_move(given)?);
        let mut happened = Vec::with_capacity(3);
        let turn = {
            let mut state = self.state();
            let round = round_of(&mut state).expect("a round keeps to its game");
            round.play(chosen, &mut |event| happened.push(event))?;
            round.turn()
        };
        Ok((G::write_move(py, chosen)?, events::tuple(py, &happened)?, turn))
    }
}

#[pymethods]
impl Round {
    #[getter]
    fn turn(&self) -> Option<usize> {
        either!(&*self.state(), round => round.turn())
    }

    /// What happened as the cards were dealt.
    #[getter]
    fn opening<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        events::tuple(py, &self.opening)
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: &Any<'_>) -> Fallible<View> {
        let seat = input::integer(seat).map_err(|failure| failure.at("seat"))?;
        let checked = |seats: u8| {
            let message = || format!("there is no seat {seat}: give 0 to {}", seats - 1);
            let seat = usize::try_from(seat).ok().filter(|&seat| seat < seats.into());
            seat.ok_or_else(|| Error::position("seat", message()))
        };
        Ok(View(match &*self.state() {
            State::Escoba(round) => {
                AnyView::Escoba(round.view(checked(round.public().rules.players)?).to_view())
            }
            State::Chinchon(round) => {
                AnyView::Chinchon(round.view(checked(round.public().rules().players)?).to_view())
            }
        }))
    }

    #[pyo3(signature = (given, /))]
    fn play<'py>(&self, given: &Any<'py>) -> Fallible<Played<'py>> {
        if matches!(*self.state(), State::Escoba(_)) {
            self.play_as(
                given,
                |state| if let State::Escoba(round) = state { Some(round) } else { None },
            )
        } else {
            self.play_as(
                given,
                |state| if let State::Chinchon(round) = state { Some(round) } else { None },
            )
        }
    }

    /// Lets one bot for each seat finish the round. Gives each seat's moves and seconds.
    #[pyo3(signature = (bots, /))]
    fn play_out(&self, py: Python<'_>, bots: Vec<Bound<'_, Bot>>) -> PyResult<Vec<Effort>> {
        let bots: Vec<&Bot> = bots.iter().map(Bound::get).collect();
        let mut state = self.state().clone();
        let efforts = either!(&mut state, round => play_out(py, round, &bots))?;
        *self.state() = state;
        Ok(efforts)
    }

    /// The points by side, and who wins the match outright.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Option<usize>)> {
        let Outcome { points, outright_winner } = either!(&*self.state(), round => round.outcome());
        Ok((PyTuple::new(py, points.into_iter().take(self.sides))?, outright_winner))
    }

    /// How the points arose, in the shape that the game's `RoundResult` reads.
    fn details<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let state = self.state().clone();
        match state {
            State::Escoba(round) => {
                let piles = round.public().piles.map(Cards::distinct);
                let scores: Vec<_> = round.scores().iter().map(raw_score).collect();
                (raw_melds(py, &piles[..scores.len()])?, scores).into_bound_py_any(py)
            }
            State::Chinchon(round) => {
                let showing = round.showing();
                let ending = match showing.closing {
                    Some(_) => "closed",
                    None if round.public().turns >= MAX_TURNS => "turns",
                    None => "stock",
                };
                let hands = showing.hands.iter();
                let hands =
                    hands.map(|shown| Ok((shown.seat, raw_arrangement(py, &shown.arrangement)?)));
                let hands = hands.collect::<PyResult<Vec<_>>>()?;
                (ending, hands, raw_melds(py, &showing.table)?).into_bound_py_any(py)
            }
        }
    }

    #[pyo3(signature = (scores, /))]
    fn set_scores(&self, scores: Vec<i32>) {
        either!(&mut *self.state(), round => round.set_scores(padded(&scores)));
    }
}
