//! A match as a record: its rules, seed and moves, and the points that they gave.

mod read;

use naipes_core::{Card, GameRules, RecordedMatch};
use schemars::JsonSchema;
use serde::Serialize;

pub use read::{from_data, from_json};

use crate::Game;
use crate::output::{CardsAs, Options, encode};

pub const FORMAT: i64 = 1;

/// A match so far. It reveals every card: keep it from the players.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "MatchRecord")]
pub struct Record {
    format: i64,
    game: &'static str,
    rules: Options,
    seed: String,
    /// The fixed decks of the first rounds.
    decks: Vec<String>,
    rounds: Vec<RecordedRound>,
    scores: Vec<i32>,
}

#[derive(Serialize, JsonSchema)]
struct RecordedRound {
    moves: Vec<String>,
    /// By side; null for the round in play.
    points: Option<Vec<i32>>,
}

impl Record {
    pub fn to_json(&self) -> String {
        encode(self, CardsAs::Text)
    }

    pub fn of<G: Game>(game: &RecordedMatch<G>) -> Record {
        let sides = game.rules().side_count();
        let mut points = game.finished().map(|round| round.outcome.points[..sides].to_vec());
        let round = |moves: &[G::Move]| RecordedRound {
            moves: moves.iter().map(ToString::to_string).collect(),
            points: points.next(),
        };
        let deck = |order: &[Card]| order.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
        Record {
            format: FORMAT,
            game: G::Rules::GAME,
            rules: Options(G::any_rules(*game.rules())),
            seed: game.seed().into(),
            decks: game.decks().iter().map(|order| deck(order)).collect(),
            rounds: game.moves_by_round().map(round).collect(),
            scores: game.standings().scores[..sides].to_vec(),
        }
    }
}
