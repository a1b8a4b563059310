//! The environments of `naipes_fast.env`. Arrays cross as plain bytes, which numpy wraps.

mod array;
mod batch;
mod encoding;
mod table;

use naipes_core::{ErrorKind, chinchon, escoba};
use naipes_env::{Encoding, Episode, Rival, Saved, Setup};
use naipes_protocol::{PerGame, with_game};
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::bot::{Bot, Searchable};
use crate::error::{Fallible, wrong_type};
use crate::rules::Rules;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<table::Table>()?;
    module.add_function(wrap_pyfunction!(encoding::decide, module)?)?;
    module.add_function(wrap_pyfunction!(encoding::layout, module)?)
}

/// The rules, the seed, whether an episode is a round, and the rivals' bot.
#[derive(FromPyObject)]
struct Arguments(Py<Rules>, String, bool, Option<Py<Bot>>);

impl Arguments {
    fn setup(&self, tables: usize) -> PerGame<Setup<escoba::Round>, Setup<chinchon::Round>> {
        with_game!(self.0.get().0, G(rules) => G(self.setup_with(rules, tables)))
    }

    fn setup_with<R: Encoding>(&self, rules: R::Rules, tables: usize) -> Setup<R> {
        let Arguments(_, seed, is_round, rivals) = self;
        let episode = if *is_round { Episode::Round } else { Episode::Match };
        Setup { rules, seed: seed.clone(), episode, has_rivals: rivals.is_some(), tables }
    }
}

/// The fields of a `Saved`, in order. Users' pickles hold these tuples, so the order is fixed.
type SavedTuple = (u64, Vec<String>, Vec<String>, u8, bool);

fn as_tuple(Saved { next_match, moves, picked, seat, is_over }: Saved) -> SavedTuple {
    (next_match, moves, picked, seat, is_over)
}

fn from_tuple((next_match, moves, picked, seat, is_over): SavedTuple) -> Saved {
    Saved { next_match, moves, picked, seat, is_over }
}

fn action(given: &Bound<'_, PyAny>) -> Fallible<i64> {
    let number = given.extract().ok().filter(|_| !given.is_instance_of::<PyBool>());
    number.ok_or_else(|| wrong_type(ErrorKind::IllegalMove, given, "the number of an action"))
}

/// Does `work` on `state`, lending it a function that gives the moves of `rivals`.
///
/// Ctrl-C may interrupt a rival's search. The work cannot stop halfway, so `greedy` plays the
/// remaining moves at once; then `state` is put back as it was and the exception is returned.
fn with_rivals<R: Searchable, S: Clone, T>(
    rivals: &Option<Py<Bot>>,
    state: &mut S,
    work: impl FnOnce(&mut S, Rival<'_, R>) -> T,
) -> PyResult<T> {
    let bot = rivals.as_ref().map(Py::get);
    let before = bot.is_some_and(Bot::searches).then(|| state.clone());
    let mut raised = None;
    let done = work(state, &mut |view| match bot.expect("only rivals leave seats to fill") {
        bot if !bot.searches() => bot.bot.choose(view, &mut || true),
        _ if raised.is_some() => R::greedy(view),
        bot => Python::try_attach(|py| bot.decide(py, view).map_err(|error| raised = Some(error)))
            .and_then(Result::ok)
            .unwrap_or_else(|| R::greedy(view)),
    });
    let Some((error, before)) = raised.zip(before) else { return Ok(done) };
    *state = before;
    Err(error)
}
