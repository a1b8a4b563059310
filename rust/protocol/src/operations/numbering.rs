//! Cards by value, from 1 to 10, make sense only with ten cards a suit. This checks any request
//! for them, going in or coming out, so that no operation has to.

use naipes_core::{Error, ErrorKind, GameRules, Result, chinchon};

use crate::input::{Data, Read, has_twelve_ranks, parse_json, read_rules, refuse_values, spells};
use crate::output::CardsAs;

/// The request's `cards_as`; or a refusal, if it has values where the deck has twelve ranks.
pub fn checked(request: &Data) -> Result<CardsAs> {
    let cards_as = request.get("cards_as").map_or(Ok(None), Option::<CardsAs>::read);
    let cards_as = cards_as.map_err(|error| error.at("cards_as"))?.unwrap_or_default();
    let message = "values run from 1 to 10, and this deck has 12 cards a suit: ask for 'rank'";
    let by_value = match cards_as {
        CardsAs::Value => {
            Err(Error::new(ErrorKind::Other, "invalid_value", message).at("cards_as"))
        }
        _ => refuse_values(request),
    };
    match by_value {
        Err(error) if plays_twelve_ranks(request) => Err(error),
        _ => Ok(cards_as),
    }
}

/// Only Chinchón has such a deck. Rules that cannot be read are left for the operation to refuse.
fn plays_twelve_ranks(request: &Data) -> bool {
    let record = request.get("record");
    let parsed = record.and_then(Data::text).and_then(|text| parse_json(text.as_bytes()).ok());
    let holders = [Some(request), request.get("view"), parsed.as_ref().or(record)];
    let mut given = holders.into_iter().flatten().filter_map(|holder| holder.get("rules"));
    // Both games have a preset "argentina", so the name alone does not tell the deck.
    let is = |field, name| {
        request.get(field).and_then(Data::text).is_some_and(|text| spells(text, name))
    };
    let is_escoba = is("game", "escoba") || is("op", "captures") || is("op", "score");
    !is_escoba
        && given.any(|rules| {
            read_rules::<chinchon::Rules>(Some(rules))
                .is_ok_and(|rules| has_twelve_ranks(rules.cards()))
        })
}
