//! A move, with the fields that a frontend draws it from.

use naipes_bots::Rated;
use naipes_core::ViewRef;
use schemars::JsonSchema;
use serde::Serialize;

use super::{CardText, Listed};
use crate::Game;

/// A move as text, to send back, and as fields, to draw. Only Escoba has `captured`.
#[derive(Serialize, JsonSchema)]
pub struct Move {
    pub r#move: String,
    #[schemars(extend("enum" = [
        "lay", "capture", "claim", "give", "pass", "draw", "take", "discard", "close"
    ]))]
    pub kind: &'static str,
    pub card: Option<CardText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Listed")]
    pub captured: Option<Listed>,
}

impl Move {
    pub fn of<G: Game>(played: G::Move) -> Move {
        let (kind, card, captured) = G::move_parts(played);
        let (card, captured) = (card.map(CardText), captured.map(Listed::from));
        Move { r#move: played.to_string(), kind, card, captured }
    }

    pub fn legal<G: Game>(view: ViewRef<'_, G>) -> Vec<Move> {
        view.legal_moves().into_iter().map(Move::of::<G>).collect()
    }
}

/// A move, the chance of winning the match after it, and the standard error of that.
#[derive(Serialize, JsonSchema)]
pub struct RatedMove {
    #[serde(flatten)]
    pub played: Move,
    pub value: f64,
    pub error: f64,
}

impl RatedMove {
    pub fn of<G: Game>(rated: &Rated<G::Move>) -> RatedMove {
        let played = Move::of::<G>(rated.candidate);
        RatedMove { played, value: rated.value.into(), error: rated.error.into() }
    }
}
