//! Hints, reasons and reviews, on behalf of Python's `hint`, `review` and `Words`.

use naipes_bots::Rated;
use naipes_coach::{Coached, Explainer};
use naipes_core::{RecordedMatch, ViewRef, chinchon, escoba};
use naipes_protocol::{Game, Host as _, with_game};
use naipes_words::AdvisedMove;
use pyo3::prelude::*;

use crate::bot::Bot;
use crate::error::Fallible;
use crate::game_match::Match;
use crate::host::Host;
use crate::input;
use crate::moves::Moves;
use crate::view::View;
use crate::words::Words;

type Any<'py> = Bound<'py, PyAny>;
/// A move, its value, and the error of that.
type Analysis<'py> = (Any<'py>, f32, f32);
/// The fields of Python's `Choice`.
type Choice<'py> = (usize, usize, View, Vec<Analysis<'py>>, Analysis<'py>, bool);
/// The choices, the chances, the place of the highlight, the luck and the skill.
type Review<'py> = (Vec<Choice<'py>>, Vec<f32>, Option<usize>, f32, f32);

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(accepted, module)?)?;
    module.add_function(wrap_pyfunction!(advice, module)?)?;
    module.add_function(wrap_pyfunction!(reason, module)?)?;
    module.add_function(wrap_pyfunction!(luck, module)?)?;
    module.add_function(wrap_pyfunction!(review, module)?)
}

/// The lines of a hint: each one's first move, and its twins.
#[pyfunction]
fn hint<'py>(
    py: Python<'py>,
    view: &View,
    analysis: Vec<Analysis<'py>>,
) -> Fallible<Vec<(Analysis<'py>, Vec<Any<'py>>)>> {
    with_game!(&view.0, G(view) => {
        let lines = naipes_coach::hint(view.borrowed(), &read(view.borrowed(), &analysis)?);
        let written = lines.iter().map(|line| {
            let twins = line.twins.iter().map(|&twin| G::write_move(py, twin));
            Ok((write::<G>(py, &line.rated)?, twins.collect::<PyResult<_>>()?))
        });
        written.collect()
    })
}

#[pyfunction]
fn accepted<'py>(
    py: Python<'py>,
    view: &View,
    analysis: Vec<Analysis<'py>>,
) -> Fallible<Vec<Any<'py>>> {
    with_game!(&view.0, G(view) => {
        let moves = naipes_coach::accepted(view.borrowed(), &read(view.borrowed(), &analysis)?);
        moves.iter().map(|rated| Ok(G::write_move(py, rated.candidate)?)).collect()
    })
}

/// No text is a move of both games.
#[pyfunction]
fn advice(words: &Words, first: &Any<'_>, twins: &Any<'_>) -> Fallible<String> {
    fn worded<G: Game + Moves>(
        words: &Words,
        first: &Any<'_>,
        twins: &Any<'_>,
    ) -> Fallible<String> {
        Ok(G::read_move(first)?.with_twins(&input::each(twins, G::read_move)?, &words.0))
    }
    worded::<chinchon::Round>(words, first, twins)
        .or_else(|_| worded::<escoba::Round>(words, first, twins))
}

/// `None` if `analysis` lacks one of the two moves, or has nothing to compare with.
#[pyfunction]
fn reason(
    words: &Words,
    view: &View,
    given: &Any<'_>,
    analysis: Vec<Analysis<'_>>,
    instead_of: Option<&Any<'_>>,
) -> Fallible<Option<String>> {
    with_game!(&view.0, G(view) => {
        let view = view.borrowed();
        let (asked, rated) = (legal(view, given)?, read(view, &analysis)?);
        let instead_of = instead_of.map(|other| legal(view, other)).transpose()?;
        let is_rated = |wanted| rated.iter().any(|rated| rated.candidate == wanted);
        let can_compare = rated.len() > 1 || view.legal_moves().len() == 1;
        let is_enough = can_compare && is_rated(asked) && instead_of.is_none_or(is_rated);
        let find = || given.py().detach(|| Explainer::new(view, &rated).reason(asked, instead_of));
        Ok(is_enough.then(|| words.0.reason(asked, &find())))
    })
}

#[pyfunction]
fn luck(words: &Words, luck: f32, skill: f32) -> String {
    words.0.luck(luck, skill)
}

#[pyfunction]
fn review<'py>(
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
    Ok((choices, review.chances, review.highlight, review.luck, review.skill))
}

/// The moves of `analysis`, best first.
fn read<G: Coached + Moves>(
    view: ViewRef<'_, G>,
    analysis: &[Analysis<'_>],
) -> Fallible<Vec<Rated<G::Move>>> {
    let read = |(given, value, error): &Analysis<'_>| {
        Fallible::Ok(Rated { candidate: legal(view, given)?, value: *value, error: *error })
    };
    let mut rated = analysis.iter().map(read).collect::<Fallible<Vec<_>>>()?;
    rated.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(rated)
}

fn write<'py, G: Moves>(py: Python<'py>, rated: &Rated<G::Move>) -> PyResult<Analysis<'py>> {
    Ok((G::write_move(py, rated.candidate)?, rated.value, rated.error))
}

fn legal<G: Moves>(view: ViewRef<'_, G>, given: &Any<'_>) -> Fallible<G::Move> {
    let (view, read) = (view.to_move()?, G::read_move(given)?);
    G::check(view, read)?;
    Ok(read)
}
