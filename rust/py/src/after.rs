//! `View.after`.

use naipes_core::{CardList, Follow, ViewRef};
use naipes_protocol::{Game, with_game};
use pyo3::prelude::*;

use crate::data::read;
use crate::error::Fallible;
use crate::moves::Moves;
use crate::view::View;

type Any<'py> = Bound<'py, PyAny>;

#[pyfunction]
#[pyo3(signature = (view, played, cards, points, /))]
pub fn after(view: &View, played: &Any<'_>, cards: &Any<'_>, points: &Any<'_>) -> Fallible<View> {
    with_game!(&view.0, G(view) => follow(view.borrowed(), played, cards, points))
}

fn follow<G: Follow + Game + Moves>(
    view: ViewRef<'_, G>,
    played: &Any<'_>,
    cards: &Any<'_>,
    points: &Any<'_>,
) -> Fallible<View> {
    let played = G::read_move(played)?;
    let cards: Option<CardList> = read(cards, "cards")?;
    let points: Option<Vec<i64>> = read(points, "points")?;
    let next = view.after(played, &cards.unwrap_or_default(), points.as_deref())?;
    Ok(View(G::any_view(next.borrowed())))
}
