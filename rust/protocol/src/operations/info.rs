//! The operation `info`: all that a frontend needs to make its menus.

use naipes_bots::Level;
use naipes_core::options::{OptionSet, OptionSpec, Value};
use naipes_core::{Card, CardSet, GameRules, Result, chinchon, escoba};
use naipes_words::{Language, Words};
use schemars::{JsonSchema, json_schema};
use serde::{Serialize, Serializer};

use super::{Context, NAMES, Operation, request};
use crate::limits;
use crate::output::OptionValues;

request! {
    /// The version, the games with their presets and options, the levels and the limits.
    InfoRequest {}
}

/// What this engine offers.
#[derive(Serialize, JsonSchema)]
pub struct InfoReply {
    version: &'static str,
    operations: &'static [&'static str],
    games: ByName<GameInfo>,
    levels: Vec<&'static str>,
    /// By code, what its own speakers call each language.
    languages: ByName<String>,
    limits: Limits,
    /// With `lang`: by group, the words for the names that replies use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Terms")]
    terms: Option<Terms>,
}

/// A game's options, and what each preset changes.
#[derive(Serialize, JsonSchema)]
struct GameInfo {
    presets: ByName<ByName<Values>>,
    options: Vec<OptionInfo>,
    /// Escoba: what each card adds towards fifteen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ByName<u32>")]
    values: Option<ByName<u32, String>>,
    /// With `lang`: each preset's name for a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ByName<String>")]
    titles: Option<ByName<String>>,
    /// With `lang`: a line about each preset.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ByName<String>")]
    descriptions: Option<ByName<String>>,
}

/// The words for names, by group. `bot` has names for bots, by number from 1.
#[derive(Serialize, JsonSchema)]
struct Terms {
    game: ByName<String>,
    level: ByName<String>,
    category: ByName<String>,
    suit: ByName<String>,
    rank: ByName<String>,
    meld: ByName<String>,
    bot: ByName<String>,
    card: ByName<String, String>,
}

fn terms_in(words: &Words, group: &str) -> ByName<String> {
    ByName(words.terms(group))
}

impl Terms {
    fn of(words: &Words) -> Terms {
        let cards = CardSet::SUITED.with(Card::JOKER).into_iter();
        Terms {
            game: terms_in(words, "game"),
            level: terms_in(words, "level"),
            category: terms_in(words, "category"),
            suit: terms_in(words, "suit"),
            rank: terms_in(words, "rank"),
            meld: terms_in(words, "meld"),
            bot: terms_in(words, "bot"),
            card: ByName(cards.map(|card| (card.to_string(), words.card(card))).collect()),
        }
    }
}

/// One option. It takes any of `choices`, or a whole number from `min` to `max`. Where `entries`
/// is not null, it takes a list of that many such values.
#[derive(Serialize, JsonSchema)]
struct OptionInfo {
    name: &'static str,
    default: Values,
    doc: &'static str,
    choices: Vec<Values>,
    min: Option<i64>,
    max: Option<i64>,
    entries: Option<usize>,
    /// With `lang`: a short name for a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    title: Option<String>,
    /// With `lang`: a line about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    description: Option<String>,
    /// With `lang`: a short name for each of `choices`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<String>")]
    choice_titles: Option<Vec<String>>,
}

/// The most that one request may ask for.
#[derive(Serialize, JsonSchema)]
struct Limits {
    request_bytes: usize,
    playouts: i64,
    time_ms: i64,
}

type Values = OptionValues<&'static [Value]>;

/// An object whose keys keep their order.
pub struct ByName<T, Name = &'static str>(pub Vec<(Name, T)>);

impl<T: Serialize, Name: Serialize> Serialize for ByName<T, Name> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<T: JsonSchema, Name> JsonSchema for ByName<T, Name> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("{}ByName", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        json_schema!({"type": "object", "additionalProperties": generator.subschema_for::<T>()})
    }
}

fn option_info(game: &str, spec: &OptionSpec, words: Option<&Words>) -> OptionInfo {
    let (min, max) = spec.span.unzip();
    let (default, choices) = (OptionValues(spec.default), spec.choices.chunks(1).map(OptionValues));
    let OptionSpec { name, doc, .. } = *spec;
    let choice_titles = |words: &Words| {
        spec.choices.iter().map(|&choice| words.choice_title(game, name, choice)).collect()
    };
    OptionInfo {
        name,
        default,
        doc,
        choices: choices.collect(),
        min,
        max,
        entries: spec.entries(),
        title: words.map(|words| words.option_title(game, name)),
        description: words.map(|words| words.option_description(game, name)),
        choice_titles: words.map(choice_titles),
    }
}

fn game_info<R: GameRules>(words: Option<&Words>) -> GameInfo {
    let terms = |kind| words.map(|words| terms_in(words, &format!("{}_{kind}", R::GAME)));
    let presets = R::Options::PRESETS.iter().map(|&(name, changes)| {
        (name, ByName(changes.iter().map(|&(option, to)| (option, OptionValues(to))).collect()))
    });
    let values = CardSet::FORTY.into_iter().map(|card| (card.to_string(), escoba::value(card)));
    GameInfo {
        presets: ByName(presets.collect()),
        options: R::Options::SPECS.iter().map(|spec| option_info(R::GAME, spec, words)).collect(),
        values: (R::GAME == escoba::Rules::GAME).then(|| ByName(values.collect())),
        titles: terms("preset"),
        descriptions: terms("about"),
    }
}

impl Operation for InfoRequest {
    const NAME: &str = "info";
    type Reply = InfoReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<InfoReply> {
        let words = context.speech.map(|speech| &speech.words);
        let games = [game_info::<escoba::Rules>(words), game_info::<chinchon::Rules>(words)];
        Ok(InfoReply {
            version: env!("CARGO_PKG_VERSION"),
            operations: NAMES,
            games: ByName(crate::GameName::NAMES.into_iter().zip(games).collect()),
            levels: Level::ALL.map(Level::name).to_vec(),
            languages: ByName(Language::all().map(|each| (each.code(), each.name())).collect()),
            limits: Limits {
                request_bytes: limits::REQUEST_BYTES,
                playouts: limits::PLAYOUTS,
                time_ms: limits::TIME_MS,
            },
            terms: words.map(Terms::of),
        })
    }
}
