//! Cards, moves and single terms in one language.

use naipes_core::{Card, Error, ErrorKind, Result, chinchon, escoba};

use crate::Language;
use crate::catalogue::Message;
use crate::template::{self, Value};

const SOTA: u8 = 10;
const LONGEST_FORMAT: usize = 200;

/// The groups of the catalogue that hold plain names and lines, for `Words::terms`.
pub const TERM_GROUPS: [&str; 14] = [
    "game",
    "level",
    "category",
    "suit",
    "rank",
    "meld",
    "bot",
    "missed",
    "escoba_preset",
    "escoba_about",
    "escoba_option",
    "chinchon_preset",
    "chinchon_about",
    "chinchon_option",
];

#[derive(Clone, Debug)]
pub struct Words {
    pub language: Language,
    card_format: String,
}

/// A move of either game.
pub trait WordedMove: Copy {
    /// The move as something to do: "tirar el 3 de espadas".
    fn worded(self, words: &Words) -> String {
        self.in_mood(words, 0)
    }

    /// Mood 1 is the gerund, which English needs in a comparison.
    #[doc(hidden)]
    fn in_mood(self, words: &Words, mood: usize) -> String;
}

impl WordedMove for escoba::Move {
    fn in_mood(self, words: &Words, mood: usize) -> String {
        let from_table = matches!(self.kind(), escoba::MoveKind::Claim | escoba::MoveKind::Give);
        let cards = from_table.then_some(self.card()).into_iter().chain(self.captured().listed());
        let values = [
            ("card", words.card_value(self.card())),
            ("cards", words.all_of(cards)),
            ("mood", Value::form(mood)),
        ];
        words.say("moves", self.kind().name(), &values)
    }
}

impl WordedMove for chinchon::Move {
    fn in_mood(self, words: &Words, mood: usize) -> String {
        let values = [("card", words.all_of(self.card())), ("mood", Value::form(mood))];
        words.say("moves", self.name(), &values)
    }
}

impl Words {
    pub fn new(language: Language) -> Words {
        Words { language, card_format: "{name}".into() }
    }

    /// `card_format` is how a card is written within a sentence: `{name}` and `{code}` stand for
    /// "7 de oros" and "7o". A frontend that draws cards puts marks around the code.
    pub fn with_format(language: Language, card_format: String) -> Result<Words> {
        let shows_card = card_format.contains("{name}") || card_format.contains("{code}");
        if shows_card && card_format.chars().count() <= LONGEST_FORMAT {
            return Ok(Words { language, card_format });
        }
        let message = format!("give up to {LONGEST_FORMAT} characters, with {{name}} or {{code}}");
        Err(Error::new(ErrorKind::Other, "invalid_value", message).at("card_format"))
    }

    /// "sota de copas", whatever `card_format` is.
    pub fn card(&self, card: Card) -> String {
        if card.is_joker() {
            return self.say("forms", "joker", &[]);
        }
        let suit = self.say("suit", &card.suit().letter().to_string(), &[]);
        self.say("forms", "card", &[("rank", self.rank_value(card)), ("suit", suit.into())])
    }

    /// What a close earns, to follow the verb: "restando 10 puntos".
    pub fn closing(&self, points: i32, wins_match: bool) -> String {
        let key = match points {
            _ if wins_match => "wins",
            ..0 => "bonus",
            _ => "costs",
        };
        self.say("closing", key, &[("n", Value::number(points.unsigned_abs()))])
    }

    /// The names and texts in one of `TERM_GROUPS`; none for any other group.
    pub fn terms(&self, group: &str) -> &'static [Message] {
        if TERM_GROUPS.contains(&group) { self.language.group(group) } else { &[] }
    }

    /// One of `terms`; the name itself if there is none.
    pub fn term(&self, group: &str, name: &'static str) -> &'static str {
        self.language.message(group, name).unwrap_or(name)
    }

    pub(crate) fn say(&self, group: &str, key: &str, values: &[(&str, Value)]) -> String {
        let message = self.language.message(group, key);
        debug_assert!(message.is_some(), "{group} has no message {key}");
        template::fill(self.language, message.unwrap_or(key), values)
    }

    /// By its name if it has one: the card that adds 10 is the rey, not the one with a 10 on it.
    pub(crate) fn rank_value(&self, card: Card) -> Value {
        let number = card.rank().to_string();
        let text = self.language.message("rank", &number).map_or(number, str::to_owned);
        Value { text, form: usize::from(card.rank() == SOTA) }
    }

    pub(crate) fn card_value(&self, card: Card) -> Value {
        let with_code = self.card_format.replace("{code}", &card.to_string());
        let text = with_code.replace("{name}", &self.card(card));
        Value { text, form: usize::from(card.rank() == SOTA) }
    }

    pub(crate) fn all_of(&self, cards: impl IntoIterator<Item = Card>) -> Value {
        self.card_list(cards, "and")
    }

    pub(crate) fn any_of(&self, cards: impl IntoIterator<Item = Card>) -> Value {
        self.card_list(cards, "or")
    }

    /// The first card's article is left to the message, since a preposition may fuse with it.
    fn card_list(&self, cards: impl IntoIterator<Item = Card>, conjunction: &str) -> Value {
        let mut cards = cards.into_iter().map(|card| self.card_value(card));
        let Value { text, form } = cards.next().unwrap_or_default();
        let others = cards.map(|card| template::agreeing(self.language, &card, "the"));
        let mut items: Vec<String> = [text].into_iter().chain(others).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return Value { text: last, form };
        }
        let values = [("first", items.join(", ").into()), ("last", last.into())];
        Value { text: self.say("forms", conjunction, &values), form }
    }
}

/// What Escoba adds up for `cards`: "7 + 5 + 3".
pub(crate) fn sum_of(cards: &[Card]) -> Value {
    let terms: Vec<String> = cards.iter().map(|&card| escoba::value(card).to_string()).collect();
    terms.join(" + ").into()
}
