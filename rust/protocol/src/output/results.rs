//! Scores, arrangements and finished rounds.

use std::borrow::Cow;

use naipes_core::{Cards, FinishedRound, GameRound, chinchon, escoba};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{CardText, Listed, schema_as};
use crate::{PerGame, with_game};

fn listed(melds: &[Cards]) -> Vec<Listed> {
    melds.iter().copied().map(Listed).collect()
}

/// What a pile holds, of the things that sides compare.
#[derive(Serialize, JsonSchema)]
pub struct Tally {
    pub cards: u8,
    pub oros: u8,
    pub sevens: u8,
    pub sixes: u8,
    pub figures: u8,
    /// 0 when there is no setenta, or the side is out of it.
    pub setenta: f64,
}

/// Its fields are the core's categories, so that a new one needs no change here.
pub struct Score(pub escoba::Score);

impl Score {
    pub fn tally(&self) -> Tally {
        let escoba::Tally { cards, oros, sevens, sixes, figures, setenta_halves } = self.0.tally;
        Tally { cards, oros, sevens, sixes, figures, setenta: f64::from(setenta_halves) / 2.0 }
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Score", escoba::CATEGORIES.len() + 2)?;
        fields.serialize_field("total", &self.0.total())?;
        self.0.categories().try_for_each(|(name, points)| fields.serialize_field(name, &points))?;
        fields.serialize_field("tally", &self.tally())?;
        fields.end()
    }
}

impl JsonSchema for Score {
    fn schema_name() -> Cow<'static, str> {
        "Score".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let categories = escoba::CATEGORIES.map(|category| (category.name, category.doc));
        let counts = [("total", "The sum of the categories.")].into_iter().chain(categories);
        let mut properties: serde_json::Map<_, _> = counts
            .map(|(name, doc)| {
                (name.into(), serde_json::json!({"description": doc, "type": "integer"}))
            })
            .collect();
        properties.insert("tally".into(), generator.subschema_for::<Tally>().to_value());
        json_schema!({
            "description": "One side's points in each category, and the tally that they came from.",
            "type": "object",
            "required": properties.keys().collect::<Vec<_>>(),
            "properties": properties,
        })
    }
}

/// A finished round of Escoba. Everything but `dealer` is by side.
#[derive(Serialize, JsonSchema)]
pub struct EscobaRoundResult {
    /// What the round added to the totals.
    pub points: Vec<i32>,
    /// The match totals after this round.
    pub totals: Vec<i32>,
    pub dealer: u8,
    /// How the points arose.
    pub scores: Vec<Score>,
    /// The cards captured, leftovers included.
    pub piles: Vec<Listed>,
}

impl EscobaRoundResult {
    pub fn of(finished: &FinishedRound<escoba::Round>) -> EscobaRoundResult {
        let public = finished.round.public();
        let sides = usize::from(public.rules.sides());
        EscobaRoundResult {
            points: finished.outcome.points[..sides].to_vec(),
            totals: finished.after.scores[..sides].to_vec(),
            dealer: public.dealer,
            scores: finished.round.scores().into_iter().map(Score).collect(),
            piles: public.piles[..sides].iter().copied().map(Listed::from).collect(),
        }
    }
}

/// A hand split into melds, cards laid off, and loose cards.
#[derive(Serialize, JsonSchema)]
pub struct Arrangement {
    pub melds: Vec<Listed>,
    /// The cards added to the melds of the table.
    pub laid_off: Vec<CardText>,
    /// For each card laid off, the index of the table meld that takes it.
    pub laid_on: Vec<u8>,
    pub loose: Listed,
    /// What the loose cards cost.
    pub points: u32,
}

impl Arrangement {
    pub fn of(arrangement: &chinchon::Arrangement) -> Arrangement {
        let (laid_off, laid_on) =
            arrangement.laid_off.iter().map(|&(card, meld)| (CardText(card), meld)).unzip();
        let (melds, loose) = (listed(&arrangement.melds), Listed(arrangement.loose));
        Arrangement { melds, laid_off, laid_on, loose, points: arrangement.points }
    }
}

/// Cards that a player holds side by side.
#[derive(Serialize, JsonSchema)]
pub struct Group {
    /// In a `half_made` group, each card would make a meld with its neighbour, given one more.
    #[schemars(extend("enum" = ["set", "run", "half_made", "loose"]))]
    pub kind: &'static str,
    /// From left to right. A wild card is in the gap that it fills.
    pub cards: Vec<CardText>,
}

/// What seven cards earn by closing.
#[derive(Serialize, JsonSchema)]
pub struct Closing {
    /// The closer's score: a bonus below 0, or the cost of the loose cards. 0 if it wins.
    pub points: i32,
    /// Whether it wins the match at once, as a chinchón does.
    pub wins_match: bool,
    pub melds: Vec<Listed>,
    pub loose: Listed,
    /// With `lang`: what it earns, to follow the verb.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub text: Option<String>,
}

impl Closing {
    pub fn of(closing: chinchon::Closing, shown: &chinchon::Arrangement) -> Closing {
        let (points, wins_match) = (closing.points(), closing == chinchon::Closing::Wins);
        Closing {
            points,
            wins_match,
            melds: listed(&shown.melds),
            loose: Listed(shown.loose),
            text: None,
        }
    }
}

/// A finished round of Chinchón.
#[derive(Serialize, JsonSchema)]
pub struct ChinchonRoundResult {
    /// By seat: the cost of the loose cards, or the closer's bonus; 0 for a seat that is out.
    pub points: Vec<i32>,
    /// The match totals after this round, and after any re-entry.
    pub totals: Vec<i32>,
    pub dealer: u8,
    /// Somebody closed, the stock ran out for the last time, or 400 turns went by.
    #[schemars(extend("enum" = ["closed", "stock", "turns"]))]
    pub ending: &'static str,
    pub closer: Option<usize>,
    /// Whether the close won the match at once, as a chinchón does.
    pub wins_match: bool,
    /// By seat, what it showed; null for a seat that is out. `laid_on` counts along `table`.
    pub hands: Vec<Option<Arrangement>>,
    /// The seats in the order in which they showed.
    pub order: Vec<u8>,
    /// Every meld in the order shown, with the cards that were laid off on it.
    pub table: Vec<Listed>,
    /// The seats that went over the limit for good.
    pub went_out: Vec<usize>,
    /// The seats that went over the limit and came back.
    pub reentered: Vec<usize>,
}

impl ChinchonRoundResult {
    pub fn of(finished: &FinishedRound<chinchon::Round>) -> ChinchonRoundResult {
        let (public, showing) = (finished.round.public(), finished.round.showing());
        let seats = 0..usize::from(public.rules().players);
        let shown_by = |seat| showing.hands.iter().find(|shown| usize::from(shown.seat) == seat);
        let hand_of = |seat| shown_by(seat).map(|shown| Arrangement::of(&shown.arrangement));
        ChinchonRoundResult {
            points: finished.outcome.points[seats.clone()].to_vec(),
            totals: finished.after.scores[seats.clone()].to_vec(),
            dealer: public.dealer,
            ending: finished.round.ending().name(),
            closer: showing.closer(),
            wins_match: finished.outcome.outright_winner.is_some(),
            hands: seats.clone().map(hand_of).collect(),
            order: showing.hands.iter().map(|shown| shown.seat).collect(),
            table: listed(&showing.table),
            went_out: seats.clone().filter(|&seat| finished.went_out(seat)).collect(),
            reentered: seats.filter(|&seat| finished.reentered(seat)).collect(),
        }
    }
}

pub type RoundResult = PerGame<EscobaRoundResult, ChinchonRoundResult>;

impl Serialize for RoundResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_game!(self, G(result) => result.serialize(serializer))
    }
}

schema_as!(RoundResult, |generator| json_schema!({"anyOf": [
    generator.subschema_for::<EscobaRoundResult>(),
    generator.subschema_for::<ChinchonRoundResult>(),
]}));
