//! The solvers and scoring, as functions.

use std::sync::LazyLock;

use naipes_core::chinchon::{self, MAX_HAND, Solver};
use naipes_core::{CardList, CardSet, Cards};
use naipes_protocol::solvers;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::card::{self, PyCard};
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

/// The fewest loose points that a hand of up to eight cards can leave.
// This is `chinchon.deadwood` itself: a Python function around it would cost as much as it does.
#[pyfunction]
#[pyo3(signature = (hand, rules=None))]
pub fn deadwood(hand: &Any<'_>, rules: Option<&Any<'_>>) -> Fallible<u32> {
    static CLASSIC: LazyLock<Solver> = LazyLock::new(|| Solver::new(chinchon::Rules::default()));
    let given = rules.map(chinchon_rules).transpose()?;
    let solver = given.as_ref().map_or(Ok(&*CLASSIC), |rules| rules.get().chinchon())?;
    match usual_hand(hand).filter(|set| set.is_subset(solver.rules.deck().suited())) {
        Some(set) => Ok(solver.loose(Cards::distinct(set)).points),
        None => deadwood_of_any(hand, solver),
    }
}

/// A list or tuple of up to eight different `Card`s, straight to its bits.
#[inline(always)]
fn usual_hand(hand: &Any<'_>) -> Option<CardSet> {
    #[inline(always)]
    fn add(set: CardSet, item: &Any<'_>) -> Option<CardSet> {
        item.cast_exact::<PyCard>().ok().map(|card| set.with(card.get().0))
    }
    let mut set = CardSet::EMPTY;
    let count;
    if let Ok(list) = hand.cast_exact::<PyList>() {
        count = list.len();
        for index in 0..count.min(MAX_HAND) {
            set = add(set, &list.get_item(index).ok()?)?;
        }
    } else {
        let tuple = hand.cast_exact::<PyTuple>().ok()?;
        count = tuple.len();
        for item in tuple.iter_borrowed().take(MAX_HAND) {
            set = add(set, &item)?;
        }
    }
    (set.len() == count).then_some(set)
}

#[inline(never)]
fn deadwood_of_any(hand: &Any<'_>, solver: &Solver) -> Fallible<u32> {
    let cards =
        card::list_of_deck(hand, solver.rules.deck()).map_err(|failure| failure.under("hand"))?;
    Ok(solvers::deadwood(solver, &cards)?)
}

/// What a `chinchon.Rules` holds. Anything else is refused as the other solvers refuse it.
fn chinchon_rules<'py>(given: &Any<'py>) -> PyResult<Bound<'py, Rules>> {
    let py = given.py();
    let held =
        given.getattr(intern!(py, "_native")).ok().and_then(|held| held.cast_into::<Rules>().ok());
    if let Some(rules) = held.filter(|rules| rules.get().chinchon().is_ok()) {
        return Ok(rules);
    }
    let class = py.import("naipes_fast.chinchon")?.getattr("Rules")?;
    Ok(class.call_method1("_or_default", (given,))?.getattr("_native")?.cast_into()?)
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
