//! Options as they are given out.

use naipes_core::GameRules;
use naipes_core::options::{OptionSet, Value};
use schemars::json_schema;
use serde::{Serialize, Serializer};

use super::schema_as;
use crate::{AnyRules, with_game};

/// An option's one value, or its list of several.
pub struct OptionValues<T>(pub T);

impl<T: AsRef<[Value]>> Serialize for OptionValues<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_ref() {
            [Value::Null] => serializer.serialize_none(),
            [Value::Flag(flag)] => serializer.serialize_bool(*flag),
            [Value::Number(number)] => serializer.serialize_i64(*number),
            [Value::Word(word)] => serializer.serialize_str(word),
            several => serializer.collect_seq(several.chunks(1).map(OptionValues)),
        }
    }
}

/// Every option of some rules, by name.
pub struct Options(pub AnyRules);

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_game!(&self.0, G(rules) => by_name(rules, serializer))
    }
}

fn by_name<R: GameRules, S: Serializer>(rules: &R, serializer: S) -> Result<S::Ok, S::Error> {
    let values = |option| OptionValues(rules.values(option).collect::<Vec<_>>());
    let specs = R::Options::SPECS.iter().enumerate();
    serializer.collect_map(specs.map(|(option, spec)| (spec.name, values(option))))
}

schema_as!(OptionValues<&'static [Value]>, |_generator| json_schema!({}));
schema_as!(Options, |_generator| json_schema!({"type": "object"}));
