//! `View.after`.

use naipes_core::{Follow, GameRules, ViewRef};
use naipes_protocol::input::NewCards;
use naipes_protocol::{Game, with_game};
use pyo3::prelude::*;

use crate::data::{read, read_cards};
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
    let rules = G::rules(view.public);
    let played = G::read_move_under(played, rules)?;
    let cards: Option<NewCards> = read_cards(cards, "cards", rules.cards())?;
    let points: Option<Vec<i64>> = read(points, "points")?;
    let next = view.after(played, &cards.unwrap_or_default().0, points.as_deref())?;
    Ok(View(G::any_view(next.borrowed())))
}
