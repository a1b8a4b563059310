//! The rules in force, told in words.
//!
//! A sentence's key is its heading and then the conditions under which it is said, all of which
//! must hold: `name` (true, or a number that is not 0), `!name`, `name=value` and `name!=value`.
//! Every option can be named there and in the sentence, so a new option needs only its sentences.

use naipes_core::chinchon::{self, Closing};
use naipes_core::options::{self, OptionSet};
use naipes_core::{GameRules, escoba};

use crate::Words;
use crate::template::{Value, fill};

type Values = Vec<(&'static str, Value)>;

/// The rules of either game.
pub trait WordedRules: GameRules {
    /// The name of the game.
    fn title(&self, words: &Words) -> &'static str {
        words.term("game", Self::GAME)
    }

    /// What the page needs that is not an option as it stands.
    #[doc(hidden)]
    fn derived(&self, words: &Words) -> Values;
}

impl WordedRules for escoba::Rules {
    fn title(&self, words: &Words) -> &'static str {
        words.term("game", if self.desescoba { "desescoba" } else { Self::GAME })
    }

    fn derived(&self, words: &Words) -> Values {
        let missed = match self.missed_capture {
            escoba::MissedCapture::Claim if self.desescoba => "give",
            escoba::MissedCapture::Claim => "claim",
            escoba::MissedCapture::Forbidden => "forbidden",
            escoba::MissedCapture::Allowed => "allowed",
        };
        vec![("missed", words.say("missed", missed, &[]).into())]
    }
}

impl WordedRules for chinchon::Rules {
    fn derived(&self, words: &Words) -> Values {
        let score = |closing: Closing| {
            let key = match closing {
                Closing::Wins => "wins",
                Closing::Scores(0) => "nothing",
                Closing::Scores(_) => "bonus",
            };
            words.say("score", key, &[("n", Value::number(-closing.points()))]).into()
        };
        let packs = 1 + u8::from(self.two_packs());
        let wilds = self.jokers + packs * u8::from(self.wild_ace);
        let limits = [self.wilds_per_meld, self.close_max_wilds].into_iter().flatten();
        vec![
            ("pack_count", Value::number(packs)),
            ("wilds", Value::number(wilds)),
            ("run_wilds", Value::number(limits.fold(wilds.min(2), u8::min))),
            ("all_melded_score", score(Closing::Scores(self.all_melded))),
            ("seven_run_0", score(self.seven_run[0])),
            ("seven_run_1", score(self.seven_run[1])),
            ("seven_run_2", score(self.seven_run[2])),
        ]
    }
}

impl Words {
    /// Each heading with its paragraph.
    pub fn rules<R: WordedRules>(&self, rules: &R) -> Vec<(String, String)> {
        let mut values = rules.derived(self);
        let specs = R::Options::SPECS.iter().enumerate();
        values.extend(specs.map(|(option, spec)| (spec.name, shown(rules.get(option, 0)))));
        let mut page: Vec<(String, String)> = Vec::new();
        for (key, template) in self.language.group(&format!("{}_rules", R::GAME)) {
            let mut parts = key.split(' ');
            let heading = self.say("heading", parts.next().unwrap_or_default(), &[]);
            if parts.all(|condition| holds(condition, &values)) {
                let sentence = fill(self.language, template, &values);
                match page.last_mut().filter(|section| section.0 == heading) {
                    Some((_, paragraph)) => paragraph.extend([" ", &sentence]),
                    None => page.push((heading, sentence)),
                }
            }
        }
        page
    }
}

fn shown(value: options::Value) -> Value {
    match value {
        options::Value::Null => Value::number(0),
        options::Value::Flag(flag) => Value::number(flag),
        options::Value::Number(number) => Value::number(number),
        options::Value::Word(word) => word.into(),
    }
}

fn holds(condition: &str, values: &Values) -> bool {
    let is = |name: &str, wanted: &str| {
        let value = values.iter().find(|value| value.0 == name);
        debug_assert!(value.is_some(), "the rules have no {name}");
        value.is_some_and(|value| value.1.text == wanted)
    };
    if let Some((name, unwanted)) = condition.split_once("!=") {
        !is(name, unwanted)
    } else if let Some((name, wanted)) = condition.split_once('=') {
        is(name, wanted)
    } else if let Some(name) = condition.strip_prefix('!') {
        is(name, "0")
    } else {
        !is(condition, "0")
    }
}
