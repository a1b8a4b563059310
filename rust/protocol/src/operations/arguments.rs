//! Fields that several operations take: the game, its rules, a view and a record.

use naipes_core::{Error, ErrorKind, GameRules, Result, View};
use schemars::{Schema, json_schema};

use crate::input::{Data, Read, read_rules, text, view_fields, wrong_type};
use crate::schema::reference;
use crate::{AnyMatch, Game, GameName, record};

impl Read for GameName {
    fn read(data: &Data) -> Result<GameName> {
        text(data)?;
        GameName::spelt(data)
    }

    fn schema() -> Schema {
        json_schema!({"type": "string", "enum": GameName::NAMES})
    }
}

/// Rules, to be read once the game is known.
pub struct GivenRules(Data);

impl Read for GivenRules {
    fn read(data: &Data) -> Result<GivenRules> {
        Ok(GivenRules(data.clone()))
    }

    fn schema() -> Schema {
        json_schema!({"anyOf": [reference("EscobaRules"), reference("ChinchonRules")]})
    }
}

/// The rules of a request; the defaults if it gives none.
pub fn rules<R: GameRules>(given: &Option<GivenRules>) -> Result<R> {
    read_rules(given.as_ref().map(|rules| &rules.0)).map_err(|error| error.under("rules"))
}

/// A view, to be read once the game and the rules are known.
pub struct GivenView(Data);

impl Read for GivenView {
    fn read(data: &Data) -> Result<GivenView> {
        match data {
            Data::Object(_) => Ok(GivenView(data.clone())),
            _ => Err(wrong_type(ErrorKind::Position, data, "an object")),
        }
    }

    fn schema() -> Schema {
        json_schema!({"anyOf": [reference("EscobaView"), reference("ChinchonView")]})
    }
}

impl GivenView {
    /// Under the request's rules, or else under its own, as `start` and `play` send it.
    pub fn view<G: Game>(&self, given_rules: &Option<GivenRules>) -> Result<View<G>> {
        let in_view = |error: Error| error.under("view");
        let fields = view_fields::<G>(&self.0).map_err(in_view)?;
        let own = fields.given("rules").map(|own| read_rules::<G::Rules>(Some(own)));
        let own = own.transpose().map_err(|error| error.under("view.rules"))?;
        let in_force = match own {
            Some(own) if given_rules.is_some() && own != rules(given_rules)? => {
                let message = "they differ from the view's own rules; give the rules in one place";
                return Err(Error::new(ErrorKind::Other, "conflicting_fields", message).at("rules"));
            }
            Some(own) => own,
            None => rules(given_rules)?,
        };
        G::described(in_force, &fields).map_err(in_view)
    }
}

/// A record, or its text. Replaying it may be slow, so that waits for the answer.
pub struct GivenRecord(Data);

impl Read for GivenRecord {
    fn read(data: &Data) -> Result<GivenRecord> {
        match data {
            Data::Object(_) | Data::Text(_) => Ok(GivenRecord(data.clone())),
            _ => Err(wrong_type(ErrorKind::Record, data, "a record or its text")),
        }
    }

    fn schema() -> Schema {
        json_schema!({"anyOf": [reference("MatchRecord"), {"type": "object"}, {"type": "string"}]})
    }
}

impl GivenRecord {
    pub fn replay(&self) -> Result<AnyMatch> {
        let game = self.0.text().map_or_else(|| record::from_data(&self.0), record::from_json);
        game.map_err(|error| error.under("record"))
    }
}
