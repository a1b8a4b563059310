//! `View.after`.

use naipes_core::{Follow, ViewRef};
use pyo3::prelude::*;

use crate::error::Fallible;
use crate::moves::Moves;
use crate::view::{AnyView, View};
use crate::{card, input};

type Any<'py> = Bound<'py, PyAny>;

#[pyfunction]
#[pyo3(signature = (view, played, cards, points, /))]
pub fn after(
    view: &View,
    played: &Any<'_>,
    cards: Option<&Any<'_>>,
    points: Option<&Any<'_>>,
) -> Fallible<View> {
    Ok(View(match &view.0 {
        AnyView::Escoba(view) => AnyView::Escoba(follow(view.borrowed(), played, cards, points)?),
        AnyView::Chinchon(view) => {
            AnyView::Chinchon(follow(view.borrowed(), played, cards, points)?)
        }
    }))
}

fn follow<G: Follow + Moves>(
    view: ViewRef<'_, G>,
    played: &Any<'_>,
    cards: Option<&Any<'_>>,
    points: Option<&Any<'_>>,
) -> Fallible<naipes_core::View<G>> {
    let played = G::read_move(played)?;
    let cards = cards.map(card::list).transpose().map_err(|failure| failure.at("cards"))?;
    let points = points.map(|points| input::each(points, input::integer)).transpose();
    let points = points.map_err(|failure| failure.at("points"))?;
    Ok(view.after(played, &cards.unwrap_or_default(), points.as_deref())?)
}
