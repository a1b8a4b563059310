//! A move, with the fields that a frontend draws it from.

use naipes_bots::Rated;
use naipes_core::ViewRef;
use naipes_words::WordedMove;
use schemars::JsonSchema;
use serde::Serialize;

use super::{CardText, Listed};
use crate::Game;
use crate::speech::Speech;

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
    /// With `lang`: the move as something to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub text: Option<String>,
}

impl Move {
    pub fn of<G: Game>(played: G::Move, speech: Option<&Speech>) -> Move {
        let (kind, card, captured) = G::move_parts(played);
        let (card, captured) = (card.map(CardText), captured.map(Listed::from));
        let text = speech.map(|speech| played.worded(&speech.words));
        Move { r#move: played.to_string(), kind, card, captured, text }
    }

    pub fn legal<G: Game>(view: ViewRef<'_, G>, speech: Option<&Speech>) -> Vec<Move> {
        view.legal_moves().into_iter().map(|legal| Move::of::<G>(legal, speech)).collect()
    }
}

/// A move, the chance of winning the match after it, and the standard error of that.
#[derive(Serialize, JsonSchema)]
pub struct RatedMove {
    #[serde(flatten)]
    pub played: Move,
    pub value: f64,
    pub error: f64,
    /// With `lang`: why it is better or worse than the best other move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub reason: Option<String>,
}

impl RatedMove {
    pub fn of<G: Game>(rated: &Rated<G::Move>, speech: Option<&Speech>) -> RatedMove {
        let played = Move::of::<G>(rated.candidate, speech);
        RatedMove { played, value: rated.value.into(), error: rated.error.into(), reason: None }
    }
}
