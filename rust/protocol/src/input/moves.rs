//! A move as text, or as the fields that replies give it.

use naipes_core::{Card, CardList, ErrorKind, Result};
use schemars::Schema;

use super::{Data, Fields, Read, wrong_type};
use crate::schema::reference;

/// The text of a move of either game, to be parsed once the game is known.
pub struct MoveText(pub String);

impl Read for MoveText {
    fn read(data: &Data) -> Result<MoveText> {
        let object = match data {
            Data::Text(text) => return Ok(MoveText(text.to_string())),
            Data::Object(object) => object,
            _ => return Err(wrong_type(ErrorKind::IllegalMove, data, "text")),
        };
        let known = ["kind", "card", "captured"];
        let fields = Fields::new(object, &known, "field", ErrorKind::IllegalMove)?;
        let kind: String = fields.optional("kind")?.unwrap_or_default();
        let card: Option<Card> = fields.optional("card")?;
        let captured: CardList = fields.optional("captured")?.unwrap_or_default();
        let captured: Vec<String> = captured.iter().map(Card::to_string).collect();
        let card = card.map(|card| card.to_string()).unwrap_or_default();
        // The text of a lay or a capture has no verb. Any other kind becomes the verb, so the
        // game's parser refuses one that does not fit.
        let (verb, captures) = match (super::folded(&kind).as_str(), !captured.is_empty()) {
            ("capture", _) => ("", true),
            ("lay", false) => ("", false),
            (_, captures) => (kind.as_str(), captures),
        };
        let colon = if captures { ":" } else { "" };
        Ok(MoveText(format!("{verb} {card}{colon}{}", captured.join("+")).trim().to_owned()))
    }

    fn schema() -> Schema {
        reference("MoveInput")
    }
}
