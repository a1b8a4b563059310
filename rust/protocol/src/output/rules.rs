//! Options as they are given out.

use naipes_core::options::{OptionSet, Value};
use naipes_core::{GameRound, GameRules};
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

impl Options {
    /// Each option's name, and its one value or several.
    pub fn each(&self) -> Vec<(&'static str, Vec<Value>)> {
        with_game!(&self.0, G(rules) => {
            let specs = <<G as GameRound>::Rules as GameRules>::Options::SPECS.iter().enumerate();
            specs.map(|(option, spec)| (spec.name, rules.values(option).collect())).collect()
        })
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.each().into_iter().map(|(name, values)| (name, OptionValues(values))))
    }
}

schema_as!(OptionValues<&'static [Value]>, |_generator| json_schema!({}));
schema_as!(Options, |_generator| json_schema!({"type": "object"}));
