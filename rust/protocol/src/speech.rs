//! `lang`, `names` and `card_format`, which any request takes, and the sentences that they add.

use naipes_core::{Error, ErrorKind, GameRules, RecordedMatch, Result};
use naipes_words::{Aftermath, Language, RoundSummary, Seats, Words};
use schemars::{Schema, json_schema};
use serde::Serialize;

use crate::Game;
use crate::input::{Data, Read};
use crate::limits::NAME_LENGTH;
use crate::output::{Event, RoundResult};

/// How a reply is to be put into words.
pub struct Speech {
    pub words: Words,
    names: Vec<Option<String>>,
}

impl Read for Language {
    fn read(data: &Data) -> Result<Language> {
        Language::named(&String::read(data)?)
    }

    fn schema() -> Schema {
        json_schema!({"type": "string"})
    }
}

impl Speech {
    pub const FIELDS: [&str; 3] = ["lang", "names", "card_format"];

    /// Each of `FIELDS`, with its description and schema.
    pub fn schemas() -> [(&'static str, &'static str, Schema, bool); 3] {
        let docs = [
            "One of the `languages` of `info`. Adds `text` to each move, event and error of the reply, and `reason` to each rated move.",
            "By seat, for the text of events. The seat whose name is null is \"you\".",
            "How a card is written in a text: {name} is \"7 de oros\", and {code} is \"7o\".",
        ];
        [
            (Speech::FIELDS[0], docs[0], Option::<Language>::schema(), false),
            (Speech::FIELDS[1], docs[1], Option::<Vec<Option<String>>>::schema(), false),
            (Speech::FIELDS[2], docs[2], Option::<String>::schema(), false),
        ]
    }

    /// Sets `speech` as soon as the language is known, so that a refusal is in it.
    pub fn read<'a>(
        field: impl Fn(&'static str) -> Option<&'a Data>,
        speech: &mut Option<Speech>,
    ) -> Result<()> {
        fn given<T: Read>(name: &str, data: Option<&Data>) -> Result<Option<T>> {
            data.map_or(Ok(None), Option::<T>::read).map_err(|error| error.under(name))
        }
        let language = given("lang", field("lang"))?;
        *speech =
            language.map(|language| Speech { words: Words::new(language), names: Vec::new() });
        let names: Vec<Option<String>> = given("names", field("names"))?.unwrap_or_default();
        if names.iter().flatten().any(|name| name.chars().nth(NAME_LENGTH).is_some()) {
            let message = format!("a name has up to {NAME_LENGTH} characters");
            return Err(Error::new(ErrorKind::Other, "too_large", message).at("names"));
        }
        let card_format: Option<String> = given("card_format", field("card_format"))?;
        if let Some(speech) = speech {
            speech.names = names;
            if let Some(card_format) = card_format {
                speech.words = Words::with_format(speech.words.language, card_format)?;
            }
        }
        Ok(())
    }
}

/// An event, with its sentences if the request has a language. The schema adds them to `Event`.
#[derive(Serialize)]
pub struct ToldEvent {
    #[serde(flatten)]
    event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
}

impl ToldEvent {
    /// What the latest move of `game` brought about.
    pub fn latest<G: Game>(game: &RecordedMatch<G>, speech: Option<&Speech>) -> Vec<ToldEvent> {
        let told = Event::latest(game).zip(game.last_events()).map(|(event, &happened)| {
            let Some(Speech { words, names }) = speech else {
                return ToldEvent { event, text: None, notes: None };
            };
            let seats =
                Seats { names, teams: Some((game.rules().seats(), game.rules().side_count())) };
            let round = if let Event::RoundEnded { result } = &event {
                Some(summary(result))
            } else {
                None
            };
            let notes = round.as_ref().map(|round| words.notes(round, seats));
            let is_last_deal = G::is_last_deal(game.round().public());
            let aftermath = Aftermath { is_last_deal, round: round.unwrap_or_default() };
            ToldEvent { event, text: Some(words.event(happened, seats, &aftermath)), notes }
        });
        told.collect()
    }
}

fn summary(result: &RoundResult) -> RoundSummary {
    match result {
        RoundResult::Escoba(result) => RoundSummary {
            points: result.points.clone(),
            totals: result.totals.clone(),
            ..RoundSummary::default()
        },
        RoundResult::Chinchon(result) => RoundSummary {
            points: result.points.clone(),
            totals: result.totals.clone(),
            ending: result.ending.into(),
            closer: result.closer,
            wins_match: result.wins_match,
            first_meld: result.table.iter().take(1).flat_map(|meld| meld.0.listed()).collect(),
            order: result.order.iter().map(|&seat| seat.into()).collect(),
            reentered: result.reentered.clone(),
            went_out: result.went_out.clone(),
        },
    }
}
