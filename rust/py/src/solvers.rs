//! The solvers and scoring, as functions.

use naipes_core::CardList;
use naipes_protocol::solvers;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::card;
use crate::data::{read, read_cards};
use crate::error::Fallible;
use crate::objects::ToPython;
use crate::rules::Rules;

type Any<'py> = Bound<'py, PyAny>;

#[inline(always)]
fn cards(given: &Any<'_>, field: &'static str, rules: &Rules) -> Fallible<CardList> {
    card::list_of_deck(given, rules.deck()).map_err(|failure| failure.under(field))
}

#[pyfunction]
#[pyo3(signature = (card, /))]
pub fn value(card: &Any<'_>) -> Fallible<u32> {
    Ok(solvers::value(card::card(card)?)?)
}

#[pyfunction]
#[pyo3(signature = (card, table, rules, /))]
pub fn captures<'py>(
    card: &Any<'py>,
    table: &Any<'py>,
    rules: &Rules,
) -> Fallible<Bound<'py, PyList>> {
    let list = PyList::empty(card.py());
    let played = card::card(card).map_err(|failure| failure.under("card"))?;
    for capture in solvers::captures(rules.escoba()?, played, &cards(table, "table", rules)?)? {
        list.append(card::tuple(card.py(), capture.captured().listed())?)?;
    }
    Ok(list)
}

#[pyfunction]
#[pyo3(signature = (piles, escobas, rules, /))]
pub fn score<'py>(piles: &Any<'py>, escobas: &Any<'py>, rules: &Rules) -> Fallible<Any<'py>> {
    let lists: Vec<CardList> = read(piles, "piles")?;
    let counts: Option<Vec<i64>> = read(escobas, "escobas")?;
    Ok(solvers::score(rules.escoba()?, &lists, counts.as_deref())?.to_python(piles.py())?)
}

#[pyfunction]
#[pyo3(signature = (hand, rules, /))]
pub fn deadwood(hand: &Any<'_>, rules: &Rules) -> Fallible<u32> {
    Ok(solvers::deadwood(rules.chinchon()?, &cards(hand, "hand", rules)?)?)
}

#[pyfunction]
#[pyo3(signature = (hand, table, rules, /))]
pub fn arrange<'py>(hand: &Any<'py>, table: &Any<'py>, rules: &Rules) -> Fallible<Any<'py>> {
    let (held, melds) =
        (cards(hand, "hand", rules)?, read_cards::<Vec<CardList>>(table, "table", rules.deck())?);
    Ok(solvers::arrange(rules.chinchon()?, &held, &melds)?.to_python(hand.py())?)
}

#[pyfunction]
#[pyo3(signature = (hand, rules, /))]
pub fn closing<'py>(hand: &Any<'py>, rules: &Rules) -> Fallible<Any<'py>> {
    Ok(solvers::closing(rules.chinchon()?, &cards(hand, "hand", rules)?)?.to_python(hand.py())?)
}

#[pyfunction]
#[pyo3(signature = (hand, rules, /))]
pub fn sort<'py>(hand: &Any<'py>, rules: &Rules) -> Fallible<Any<'py>> {
    Ok(solvers::sort(rules.chinchon()?, &cards(hand, "hand", rules)?)?.to_python(hand.py())?)
}
