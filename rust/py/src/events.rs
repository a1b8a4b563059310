//! Events, as the frozen dataclasses of `naipes_fast.events`.

use naipes_core::{CaptureKind, Card, Event, MAX_SEATS};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::card;

type Any<'py> = Bound<'py, PyAny>;

const SHARED_KINDS: usize = 7;
const SLOTS: usize = SHARED_KINDS * MAX_SEATS * Card::KINDS;

/// `result` gives the `RoundResult` of the round that ended, if one did.
pub fn tuple<'py>(
    py: Python<'py>,
    mut events: impl Iterator<Item = Event>,
    result: impl Fn() -> PyResult<Any<'py>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let convert = |event| match event {
        Event::RoundEnded => module(py)?.call_method1(intern!(py, "RoundEnded"), (result()?,)),
        _ => to_python(py, event),
    };
    match [events.next(), events.next()] {
        [Some(only), None] => PyTuple::new(py, [convert(only)?]),
        first => {
            let events = first.into_iter().flatten().chain(events).map(convert);
            PyTuple::new(py, events.collect::<PyResult<Vec<_>>>()?)
        }
    }
}

/// Building a dataclass costs more than playing a move, so the events that recur are kept.
fn to_python(py: Python<'_>, event: Event) -> PyResult<Any<'_>> {
    static KEPT: [PyOnceLock<Py<PyAny>>; SLOTS] = [const { PyOnceLock::new() }; SLOTS];
    match slot(event) {
        Some(slot) => kept(py, &KEPT[slot], || build(py, event)),
        None => build(py, event),
    }
}

fn slot(event: Event) -> Option<usize> {
    let (kind, seat, card) = match event {
        Event::Laid { seat, card, missed } => (usize::from(missed), seat, card),
        Event::Took { seat, card } => (2, seat, card),
        Event::Discarded { seat, card } => (3, seat, card),
        Event::Closed { seat, card } => (4, seat, card),
        Event::Drew { seat } => (5, seat, Card::default()),
        Event::Passed { seat } => (6, seat, Card::default()),
        _ => return None,
    };
    Some((kind * MAX_SEATS + usize::from(seat)) * Card::KINDS + card.index())
}

/// Runs `make` outside the lock: another thread may fork meanwhile, and its child would hang.
fn kept<'py>(
    py: Python<'py>,
    cell: &PyOnceLock<Py<PyAny>>,
    make: impl FnOnce() -> PyResult<Any<'py>>,
) -> PyResult<Any<'py>> {
    match cell.get(py) {
        Some(found) => Ok(found.bind(py).clone()),
        None => make().inspect(|made| _ = cell.set(py, made.clone().unbind())),
    }
}

fn module(py: Python<'_>) -> PyResult<Any<'_>> {
    static MODULE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    kept(py, &MODULE, || Ok(py.import("naipes_fast.events")?.into_any()))
}

fn build(py: Python<'_>, event: Event) -> PyResult<Any<'_>> {
    let module = module(py)?;
    let shown = |card| card::to_python(py, card);
    match event {
        Event::RoundStarted { number, dealer } => {
            module.call_method1("RoundStarted", (number, dealer))
        }
        Event::RoundEnded => unreachable!("it needs its result"),
        Event::MatchEnded { winner } => module.call_method1("MatchEnded", (winner,)),
        Event::Dealt { cards_each } => module.call_method1(intern!(py, "Dealt"), (cards_each,)),
        Event::Laid { seat, card, missed } => {
            module.call_method1("Laid", (seat, shown(card), missed))
        }
        Event::Captured { seat, card, cards, escobas, how } => {
            let how = match how {
                CaptureKind::Play => intern!(py, "play"),
                CaptureKind::Claim => intern!(py, "claim"),
                CaptureKind::Give => intern!(py, "give"),
                CaptureKind::Opening => intern!(py, "opening"),
                CaptureKind::Leftovers => intern!(py, "leftovers"),
            };
            let fields = (seat, card.map(shown), card::tuple(py, cards.listed())?, escobas, how);
            module.call_method1(intern!(py, "Captured"), fields)
        }
        Event::Passed { seat } => module.call_method1("Passed", (seat,)),
        Event::Drew { seat } => module.call_method1("Drew", (seat,)),
        Event::Took { seat, card } => module.call_method1("Took", (seat, shown(card))),
        Event::Discarded { seat, card } => module.call_method1("Discarded", (seat, shown(card))),
        Event::Closed { seat, card } => module.call_method1("Closed", (seat, shown(card))),
        Event::Reshuffled { stock_size } => module.call_method1("Reshuffled", (stock_size,)),
    }
}
