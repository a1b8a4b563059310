//! Reviews, on behalf of Python's `review`.

use naipes_bots::Rated;
use naipes_core::RecordedMatch;
use naipes_protocol::{Game, Host as _, with_game};
use pyo3::prelude::*;

use crate::bot::Bot;
use crate::error::Fallible;
use crate::game_match::Match;
use crate::host::Host;
use crate::moves::Moves;
use crate::view::View;

/// A move, its value, and the error of that.
type Analysis<'py> = (Bound<'py, PyAny>, f32, f32);
/// The fields of Python's `Choice`.
type Choice<'py> = (usize, usize, View, Vec<Analysis<'py>>, Analysis<'py>, bool);
type Review<'py> = (Vec<Choice<'py>>, Vec<f32>);

#[pyfunction]
pub fn review<'py>(
    py: Python<'py>,
    game: &Match,
    seat: usize,
    judge: &Bot,
    progress: Option<Py<PyAny>>,
) -> Fallible<Review<'py>> {
    with_game!(game.snapshot(), G(game) => review_of(py, &game, seat, judge, progress))
}

fn review_of<'py, G: Game + Moves>(
    py: Python<'py>,
    game: &RecordedMatch<G>,
    seat: usize,
    judge: &Bot,
    progress: Option<Py<PyAny>>,
) -> Fallible<Review<'py>> {
    let (total, mut host) = (naipes_coach::choices_made(game, seat)?, Host::new(None));
    let raised = std::sync::OnceLock::<PyErr>::new();
    let mut keep_going = || {
        host.now_ms(); // This is what checks for signals.
        host.keep_going() && raised.get().is_none()
    };
    let mut tell = |done: usize| {
        let Some(progress) = progress.as_ref().filter(|_| raised.get().is_none()) else { return };
        if let Err(error) = Python::attach(|py| progress.call1(py, (done, total)).map(drop)) {
            raised.get_or_init(|| error);
        }
    };
    let review = py
        .detach(|| naipes_coach::review(game, seat, judge.bot.level, &mut keep_going, &mut tell))?;
    raised.into_inner().map_or_else(|| host.finish(py), Err)?;
    let choices = review.choices.iter().map(|choice| {
        let analysis = choice.analysis.iter().map(|rated| write::<G>(py, rated));
        let (view, played) =
            (View(G::any_view(choice.view.borrowed())), write::<G>(py, &choice.played)?);
        Ok((
            choice.number,
            choice.round,
            view,
            analysis.collect::<PyResult<_>>()?,
            played,
            choice.is_slip,
        ))
    });
    let choices = choices.collect::<PyResult<_>>()?;
    Ok((choices, review.chances))
}

fn write<'py, G: Moves>(py: Python<'py>, rated: &Rated<G::Move>) -> PyResult<Analysis<'py>> {
    Ok((G::write_move(py, rated.candidate)?, rated.value, rated.error))
}
