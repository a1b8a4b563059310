//! The solvers and scoring, as functions.

use naipes_core::chinchon::{Arrangement, Closing, MAX_HAND, Solver};
use naipes_core::escoba::{self, Fifteens, MAX_PLAYERS, Move, MoveKind, Score};
use naipes_core::{CardSet, Cards, Deck, Error};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::error::Fallible;
use crate::rules::Rules;
use crate::{card, input};

type Any<'py> = Bound<'py, PyAny>;

#[inline]
fn take(deck: &mut Deck, field: &'static str, cards: &Any<'_>) -> Fallible<Cards> {
    Ok(deck.take(field, &card::list(cards).map_err(|failure| failure.at(field))?)?)
}

#[pyfunction]
#[pyo3(signature = (card, /))]
pub fn value(card: &Any<'_>) -> Fallible<u32> {
    let card = card::card(card)?;
    Deck::new(Cards::distinct(CardSet::FORTY)).take("card", &[card])?;
    Ok(escoba::value(card))
}

#[pyfunction]
#[pyo3(signature = (card, table, rules, /))]
pub fn captures<'py>(
    card: &Any<'py>,
    table: &Any<'py>,
    rules: &Rules,
) -> Fallible<Bound<'py, PyList>> {
    let py = card.py();
    let mut deck = Deck::new(Cards::distinct(rules.escoba()?.deck()));
    let card = card::card(card).map_err(|failure| failure.at("card"))?;
    deck.take("card", &[card])?;
    let fifteens = Fifteens::new(take(&mut deck, "table", table)?.suited());
    let mut found = Vec::new();
    fifteens.each_capture(card, |cards| found.push(Move::new(MoveKind::Capture, card, cards)));
    found.sort_unstable();
    let list = PyList::empty(py);
    for capture in found {
        list.append(card::tuple(py, capture.captured().listed())?)?;
    }
    Ok(list)
}

pub type RawScore<'py> = Any<'py>;

pub fn raw_score<'py>(py: Python<'py>, score: &Score) -> PyResult<RawScore<'py>> {
    let (module, tally) = (py.import("naipes_fast.escoba")?, score.tally);
    let setenta = f64::from(tally.setenta_halves) / 2.0;
    let counts = (tally.cards, tally.oros, tally.sevens, tally.sixes, tally.figures, setenta);
    let fields = pyo3::types::IntoPyDict::into_py_dict(score.categories(), py)?;
    fields.set_item("tally", module.call_method1("Tally", counts)?)?;
    module.call_method("Score", (score.total(),), Some(&fields))
}

pub fn escoba_result<'py>(
    py: Python<'py>,
    of: &naipes_core::FinishedRound<escoba::Round>,
) -> PyResult<Any<'py>> {
    use naipes_core::GameRound;
    let scores =
        of.round.scores().iter().map(|score| raw_score(py, score)).collect::<PyResult<Vec<_>>>()?;
    let (sides, piles) = (scores.len(), of.round.public().piles.map(Cards::distinct));
    let fields = (
        PyTuple::new(py, &of.outcome.points[..sides])?,
        PyTuple::new(py, &of.after.scores[..sides])?,
        of.before.dealer,
        PyTuple::new(py, scores)?,
        raw_melds(py, &piles[..sides])?,
    );
    py.import("naipes_fast.escoba")?.call_method1("RoundResult", fields)
}

pub fn chinchon_result<'py>(
    py: Python<'py>,
    of: &naipes_core::FinishedRound<naipes_core::chinchon::Round>,
) -> PyResult<Any<'py>> {
    use naipes_core::GameRound;
    let (module, showing) = (py.import("naipes_fast.chinchon")?, of.round.showing());
    let seats = usize::from(of.round.public().rules().players);
    let mut hands = vec![None; seats];
    for shown in &showing.hands {
        hands[usize::from(shown.seat)] =
            Some(module.call_method1("Arrangement", raw_arrangement(py, &shown.arrangement)?)?);
    }
    let those = |test: &dyn Fn(&usize) -> bool| {
        PyTuple::new(py, (0..seats).filter(test).collect::<Vec<_>>())
    };
    let fields = (
        PyTuple::new(py, &of.outcome.points[..seats])?,
        PyTuple::new(py, &of.after.scores[..seats])?,
        of.before.dealer,
        of.round.ending().name(),
        showing.closer(),
        of.outcome.outright_winner.is_some(),
        PyTuple::new(py, hands)?,
        PyTuple::new(py, showing.hands.iter().map(|shown| shown.seat))?,
        raw_melds(py, &showing.table)?,
        those(&|&seat| of.went_out(seat))?,
        those(&|&seat| of.reentered(seat))?,
    );
    module.call_method1("RoundResult", fields)
}

#[pyfunction]
#[pyo3(signature = (piles, escobas, rules, /))]
pub fn score<'py>(
    piles: &Any<'py>,
    escobas: Option<&Any<'_>>,
    rules: &Rules,
) -> Fallible<Vec<RawScore<'py>>> {
    let py = piles.py();
    let rules = rules.escoba()?;
    let lists = input::each(piles, card::list).map_err(|failure| failure.at("piles"))?;
    let sides = lists.len();
    if !(2..=MAX_PLAYERS).contains(&sides) {
        let message = format!("give one pile for each of 2 to {MAX_PLAYERS} sides, not {sides}");
        return Err(Error::position("piles", message).into());
    }
    let mut deck = Deck::new(Cards::distinct(rules.deck()));
    let piles = lists.iter().map(|cards| deck.take("piles", cards).map(Cards::suited));
    let piles = piles.collect::<Result<Vec<_>, _>>()?;
    let counts = escobas.map_or(Ok(vec![0; sides]), |counts| input::each(counts, input::integer));
    let counts = counts.map_err(|failure| failure.at("escobas"))?;
    if counts.len() != sides || counts.iter().any(|count| !(0..=20).contains(count)) {
        let message = format!("give a count from 0 to 20 for each of the {sides} piles");
        return Err(Error::position("escobas", message).into());
    }
    let counts: Vec<u8> = counts.into_iter().map(|count| count as u8).collect();
    Ok(escoba::score(rules, &piles, &counts)
        .iter()
        .map(|score| raw_score(py, score))
        .collect::<PyResult<_>>()?)
}

#[inline]
fn take_hand(deck: &mut Deck, hand: &Any<'_>) -> Fallible<Cards> {
    let hand = take(deck, "hand", hand)?;
    if hand.len() > MAX_HAND {
        let message = format!("a hand has at most {MAX_HAND} cards, not {}", hand.len());
        return Err(Error::position("hand", message).into());
    }
    Ok(hand)
}

#[pyfunction]
#[pyo3(signature = (hand, rules, /))]
pub fn deadwood(hand: &Any<'_>, rules: &Rules) -> Fallible<u32> {
    let solver = rules.chinchon()?;
    Ok(solver.loose(take_hand(&mut Deck::new(solver.rules.deck()), hand)?).points)
}

type Tuple<'py> = Bound<'py, PyTuple>;

/// Melds, cards laid off, the table meld that takes each, loose cards, points.
pub type RawArrangement<'py> = (Tuple<'py>, Tuple<'py>, Tuple<'py>, Tuple<'py>, u32);

pub fn raw_melds<'py>(py: Python<'py>, melds: &[Cards]) -> PyResult<Tuple<'py>> {
    let melds = melds.iter().map(|meld| card::tuple(py, meld.listed()));
    PyTuple::new(py, melds.collect::<PyResult<Vec<_>>>()?)
}

pub fn raw_arrangement<'py>(py: Python<'py>, of: &Arrangement) -> PyResult<RawArrangement<'py>> {
    Ok((
        raw_melds(py, &of.melds)?,
        card::tuple(py, of.laid_off.iter().map(|&(card, _)| card))?,
        PyTuple::new(py, of.laid_off.iter().map(|&(_, meld)| meld))?,
        card::tuple(py, of.loose.listed())?,
        of.points,
    ))
}

fn take_melds(deck: &mut Deck, solver: &Solver, table: &Any<'_>) -> Fallible<Vec<Cards>> {
    let lists = input::each(table, card::list).map_err(|failure| failure.at("table"))?;
    let melds = lists.iter().map(|cards| match deck.take("table", cards)? {
        meld if solver.is_meld(meld) => Ok(meld),
        other => {
            let message = format!("{other:?} is no meld: give sets or runs of three cards or more");
            Err(Error::position("table", message).into())
        }
    });
    melds.collect()
}

#[pyfunction]
#[pyo3(signature = (hand, table, rules, /))]
pub fn arrange<'py>(
    hand: &Any<'py>,
    table: &Any<'py>,
    rules: &Rules,
) -> Fallible<RawArrangement<'py>> {
    let solver = rules.chinchon()?;
    let mut deck = Deck::new(solver.rules.deck());
    let cards = take_hand(&mut deck, hand)?;
    let table = take_melds(&mut deck, solver, table)?;
    Ok(raw_arrangement(hand.py(), &solver.arrange(cards, &table))?)
}

#[pyfunction]
#[pyo3(signature = (hand, rules, /))]
pub fn closing<'py>(
    hand: &Any<'py>,
    rules: &Rules,
) -> Fallible<Option<(i32, bool, RawArrangement<'py>)>> {
    let solver = rules.chinchon()?;
    let kept = take(&mut Deck::new(solver.rules.deck()), "hand", hand)?;
    if kept.len() != 7 {
        let message = format!("give the seven cards that are kept, not {}", kept.len());
        return Err(Error::position("hand", message).into());
    }
    let Some((closing, arrangement)) = solver.closing_arrangement(kept) else {
        return Ok(None);
    };
    let arrangement = raw_arrangement(hand.py(), &arrangement)?;
    Ok(Some((closing.points(), closing == Closing::Wins, arrangement)))
}
