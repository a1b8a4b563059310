//! Events, as the frozen dataclasses of `naipes_fast.events`.

use naipes_core::{Card, Event, MAX_SEATS};
use naipes_protocol::output::{self, RoundResult};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::objects::ToPython;

type Any<'py> = Bound<'py, PyAny>;

const SHARED_KINDS: usize = 7;
const SLOTS: usize = SHARED_KINDS * MAX_SEATS * Card::KINDS;

/// `result` is that of the round that ended, if one did.
pub fn tuple<'py>(
    py: Python<'py>,
    events: &[Option<Event>],
    mut result: Option<RoundResult>,
) -> PyResult<Bound<'py, PyTuple>> {
    let mut convert = |event| to_python(py, event, &mut result);
    match *events {
        [Some(only)] => PyTuple::new(py, [convert(only)?]),
        _ => {
            let events = events.iter().flatten().copied().map(convert);
            PyTuple::new(py, events.collect::<PyResult<Vec<_>>>()?)
        }
    }
}

/// Making a dataclass costs more than playing a move, so each common event is made once and shared.
fn to_python<'py>(
    py: Python<'py>,
    event: Event,
    result: &mut Option<RoundResult>,
) -> PyResult<Any<'py>> {
    static KEPT: [PyOnceLock<Py<PyAny>>; SLOTS] = [const { PyOnceLock::new() }; SLOTS];
    let cell = slot(event).map(|slot| &KEPT[slot]);
    if let Some(found) = cell.and_then(|cell| cell.get(py)) {
        return Ok(found.bind(py).clone());
    }
    // Made outside the cell's lock: another thread may fork meanwhile, and its child would hang.
    let made =
        output::Event::of(event, || result.take().expect("a round has ended")).to_python(py)?;
    _ = cell.map(|cell| cell.set(py, made.clone().unbind()));
    Ok(made)
}

/// Where a shared event is kept: there is a place for each kind, seat and card.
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
