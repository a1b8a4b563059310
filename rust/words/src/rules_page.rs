//! The rules in force, and the options that make them, in words.
//!
//! Each paragraph is one message, such as `escoba-rules-points`, and is given the value of every
//! option. So a new option needs sentences in `game.ftl`, and no code here.

use naipes_core::options::{self, OptionSet};
use naipes_core::{GameRules, chinchon, escoba};

use crate::{Value, Words};

/// The rules of either game.
pub trait WordedRules: GameRules {
    /// The name of the game.
    fn title(&self, words: &Words) -> String {
        words.say(&format!("game-{}", Self::GAME), &[])
    }

    /// The values that the paragraphs need besides the options.
    #[doc(hidden)]
    fn derived(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }
}

impl WordedRules for escoba::Rules {
    fn title(&self, words: &Words) -> String {
        words.say(if self.desescoba { "game-desescoba" } else { "game-escoba" }, &[])
    }
}

impl WordedRules for chinchon::Rules {
    fn derived(&self) -> Vec<(&'static str, Value)> {
        let packs = 1 + u8::from(self.two_packs());
        let wilds = self.jokers + packs * u8::from(self.wild_ace);
        let limits = [self.wilds_per_meld, self.close_max_wilds].into_iter().flatten();
        let run_wilds = limits.fold(wilds.min(2), u8::min);
        vec![("pack_count", packs.into()), ("wilds", wilds.into()), ("run_wilds", run_wilds.into())]
    }
}

impl Words {
    /// How to play under `rules`: each heading with its paragraph.
    pub fn rules<R: WordedRules>(&self, rules: &R) -> Vec<(String, String)> {
        let options = variables(&**rules);
        let mut values = rules.derived();
        values.extend(options.iter().map(|(name, value)| (name.as_str(), value.clone())));
        let prefix = format!("{}-rules-", R::GAME);
        let section = |id: &str| {
            let heading = self.say(&format!("heading-{}", id.strip_prefix(&prefix)?), &[]);
            // In the file each sentence has a line, which is empty if its rule is not in force.
            let text = self.say(id, &values).split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            (!text.is_empty()).then_some((heading, text))
        };
        self.language.ids().filter_map(section).collect()
    }

    /// A line about one of a game's options.
    pub fn option_description(&self, game: &str, option: &str) -> String {
        self.say(&format!("{game}-option-{option}"), &[])
    }

    /// A short title for one of a game's options: "Comodines".
    pub fn option_title(&self, game: &str, option: &str) -> String {
        self.say(&format!("{game}-option-{option}.title"), &[])
    }

    /// A short title for one of an option's values: "Sin equipos", "Sí", "48".
    pub fn choice_title(&self, game: &str, option: &str, choice: options::Value) -> String {
        let titled = |word| self.say(&format!("{game}-option-{option}.is-{word}"), &[]);
        match choice {
            options::Value::Null => titled("none"),
            options::Value::Word(word) => titled(word),
            options::Value::Flag(flag) => self.say(&format!("option-is-{flag}"), &[]),
            options::Value::Number(number) => number.to_string(),
        }
    }
}

/// Every option as a variable. One that is a list gives `seven_run_0`, `seven_run_1` and so on.
fn variables<O: OptionSet>(options: &O) -> Vec<(String, Value)> {
    let mut variables = Vec::new();
    for (option, spec) in O::SPECS.iter().enumerate() {
        for (entry, value) in options.values(option).enumerate() {
            let suffix = spec.entries().map(|_| format!("_{entry}")).unwrap_or_default();
            variables.push((spec.name.to_owned() + &suffix, selector(value)));
        }
    }
    variables
}

fn selector(value: options::Value) -> Value {
    match value {
        options::Value::Null => "none".into(),
        options::Value::Flag(flag) => flag.into(),
        options::Value::Number(number) => number.into(),
        // In Fluent the key of a variant is a number, or a word that starts with a letter.
        options::Value::Word(word) if word.starts_with(char::is_numeric) => {
            format!("is-{word}").into()
        }
        options::Value::Word(word) => word.into(),
    }
}
