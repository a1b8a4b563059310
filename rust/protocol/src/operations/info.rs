//! The operation `info`: all that a frontend needs to make its menus.

use naipes_bots::Level;
use naipes_core::options::{OptionSet, OptionSpec, Value};
use naipes_core::{Result, chinchon, escoba};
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
    limits: Limits,
}

/// A game's options, and what each preset changes.
#[derive(Serialize, JsonSchema)]
struct GameInfo {
    presets: ByName<ByName<Values>>,
    options: Vec<OptionInfo>,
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
pub struct ByName<T>(pub Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<T: JsonSchema> JsonSchema for ByName<T> {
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

fn option_info(spec: &OptionSpec) -> OptionInfo {
    let (min, max) = spec.span.unzip();
    let (default, choices) = (OptionValues(spec.default), spec.choices.chunks(1).map(OptionValues));
    let OptionSpec { name, doc, .. } = *spec;
    OptionInfo { name, default, doc, choices: choices.collect(), min, max, entries: spec.entries() }
}

fn game_info<O: OptionSet>() -> GameInfo {
    let presets = O::PRESETS.iter().map(|&(name, changes)| {
        (name, ByName(changes.iter().map(|&(option, to)| (option, OptionValues(to))).collect()))
    });
    GameInfo {
        presets: ByName(presets.collect()),
        options: O::SPECS.iter().map(option_info).collect(),
    }
}

impl Operation for InfoRequest {
    const NAME: &str = "info";
    type Reply = InfoReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<InfoReply> {
        let games = [game_info::<escoba::Options>(), game_info::<chinchon::Options>()];
        Ok(InfoReply {
            version: env!("CARGO_PKG_VERSION"),
            operations: NAMES,
            games: ByName(crate::GameName::NAMES.into_iter().zip(games).collect()),
            levels: Level::ALL.map(Level::name).to_vec(),
            limits: Limits {
                request_bytes: limits::REQUEST_BYTES,
                playouts: limits::PLAYOUTS,
                time_ms: limits::TIME_MS,
            },
        })
    }
}
