//! The layout of actions and observations, and moves made from a policy's actions.

use naipes_core::{Match, Seed, ViewRef};
use naipes_env::{Decision, Encoding, Layout, Progress, VERSION};
use naipes_protocol::with_game;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::action;
use crate::bot::Searchable;
use crate::error::Fallible;
use crate::rules::Rules;
use crate::view::View;

type Any<'py> = Bound<'py, PyAny>;
/// An observation and its mask.
pub type Observed<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>);
/// The version, the actions' names, each field's name, start and end, and each entry's bounds.
type Described = (u32, Vec<String>, Vec<(&'static str, usize, usize)>, Vec<(i8, i8)>);

pub fn observed<'py, R: Encoding>(
    py: Python<'py>,
    view: ViewRef<'_, R>,
    decision: Decision,
    observation_len: usize,
) -> Observed<'py> {
    let mut bytes = vec![0; observation_len + R::ACTIONS];
    let (observation, mask) = bytes.split_at_mut(observation_len);
    decision.observe(view, observation, mask);
    (PyByteArray::new(py, observation), PyByteArray::new(py, mask))
}

#[pyfunction]
#[pyo3(signature = (rules, /))]
pub fn layout(rules: &Rules) -> Described {
    with_game!(rules.0, G(rules) => described::<G>(rules))
}

fn described<R: Encoding>(rules: R::Rules) -> Described {
    let Layout { fields, bounds } =
        Layout::of(Match::<R>::new(rules, Seed::new("")).round().view(0));
    (
        VERSION,
        (0..R::ACTIONS).map(R::action_name).collect(),
        fields.into_iter().map(|(name, entries)| (name, entries.start, entries.end)).collect(),
        bounds.into_iter().map(|range| range.into_inner()).collect(),
    )
}

/// Asks `policy(observation, mask)` for actions until they make a move.
#[pyfunction]
#[pyo3(signature = (view, policy, /))]
pub fn decide<'py>(view: &View, policy: &Any<'py>) -> Fallible<Any<'py>> {
    with_game!(&view.0, G(view) => decided(view.borrowed(), policy))
}

fn decided<'py, R: Encoding + Searchable>(
    view: ViewRef<'_, R>,
    policy: &Any<'py>,
) -> Fallible<Any<'py>> {
    let (py, observation_len) = (policy.py(), Layout::of(view).bounds.len());
    let mut decision = Decision::new(view.to_move()?);
    loop {
        let given = policy.call1(observed(py, view, decision, observation_len))?;
        match R::act(view, decision.picked, decision.check::<R>(action(&given)?)?) {
            Progress::Move(made) => return Ok(R::write_move(py, made)?),
            Progress::Pending(next) => decision = next,
        }
    }
}
