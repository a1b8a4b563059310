//! Cards, moves and single terms in one language.

use naipes_core::{Card, Error, ErrorKind, Result, chinchon, escoba};

use crate::{Language, Value};

const LONGEST_FORMAT: usize = 200;

/// The groups of messages that are plain names and lines, for `Words::terms`.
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

/// Says things in one language, with cards written in one way.
#[derive(Clone, Debug)]
pub struct Words {
    pub language: Language,
    card_format: String,
}

/// A move of either game.
pub trait WordedMove: Copy {
    /// The move as something to do: "tirar el 3 de espadas".
    fn worded(self, words: &Words) -> String;
}

impl WordedMove for escoba::Move {
    fn worded(self, words: &Words) -> String {
        let from_table = matches!(self.kind(), escoba::MoveKind::Claim | escoba::MoveKind::Give);
        let cards = from_table.then_some(self.card()).into_iter().chain(self.captured().listed());
        let values = [("card", words.card_value(self.card())), ("cards", words.all_of(cards))];
        words.say(&format!("move-{}", self.kind().name()), &values)
    }
}

impl WordedMove for chinchon::Move {
    fn worded(self, words: &Words) -> String {
        let values = [("card", words.all_of(self.card()))];
        words.say(&format!("move-{}", self.name()), &values)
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

    /// The message `id`, or its attribute `id.name`, with `values` filled in.
    ///
    /// This is for ids that are written in the code. One that does not exist is a bug: it panics
    /// in a debug build, and a release shows the id rather than stop a game.
    pub fn say(&self, id: &str, values: &[(&str, Value)]) -> String {
        let said = self.try_say(id, values);
        debug_assert!(said.is_ok(), "{said:?}");
        said.unwrap_or_else(|_| id.into())
    }

    /// Like `say`, for an id or values that a caller gave and that may be wrong.
    pub fn try_say(&self, id: &str, values: &[(&str, Value)]) -> Result<String> {
        self.language.format(id, values)
    }

    /// Whether there is a message `id`, or an attribute `id.name`.
    pub fn has(&self, id: &str) -> bool {
        self.language.pattern(id).is_some()
    }

    /// Each message and attribute whose id starts with `prefix` and that needs no values.
    pub fn labels(&self, prefix: &str) -> Vec<(&'static str, String)> {
        let ids = self.language.ids().filter(|id| id.starts_with(prefix));
        ids.filter_map(|id| Some((id, self.try_say(id, &[]).ok()?))).collect()
    }

    /// The names and texts in one of `TERM_GROUPS`: ("hard", "difícil") is in "level".
    pub fn terms(&self, group: &str) -> Vec<(&'static str, String)> {
        let prefix = format!("{}-", group.replace('_', "-"));
        let messages = self.labels(&prefix).into_iter().filter(|(id, _)| !id.contains('.'));
        messages.map(|(id, text)| (&id[prefix.len()..], text)).collect()
    }

    /// "sota de copas", whatever `card_format` is.
    pub fn card(&self, card: Card) -> String {
        if card.is_joker() {
            return self.say("card-joker", &[]);
        }
        let suit = self.say(&format!("suit-{}", card.suit().letter()), &[]);
        self.say("card-name", &[("rank", self.rank_value(card)), ("suit", suit.into())])
    }

    /// What a close earns, to follow the verb: "restando 10 puntos".
    pub fn closing(&self, points: i32, wins_match: bool) -> String {
        let id = match points {
            _ if wins_match => "closing-wins",
            ..0 => "closing-bonus",
            _ => "closing-costs",
        };
        self.say(id, &[("n", points.unsigned_abs().into())])
    }

    /// The card's rank, by its name if it has one: "rey", "7".
    pub fn rank_value(&self, card: Card) -> Value {
        let id = format!("rank-{}", card.rank());
        let text = if self.has(&id) { self.say(&id, &[]) } else { card.rank().to_string() };
        self.with_gender(text, card)
    }

    /// "7 de oros, la sota de copas y el as de bastos". The first card has no article, because
    /// in some languages it joins the preposition before it. The message adds it.
    pub fn all_of(&self, cards: impl IntoIterator<Item = Card>) -> Value {
        self.card_list(cards, "list-and")
    }

    /// Like `all_of`, with "or".
    pub fn any_of(&self, cards: impl IntoIterator<Item = Card>) -> Value {
        self.card_list(cards, "list-or")
    }

    pub(crate) fn card_value(&self, card: Card) -> Value {
        let with_code = self.card_format.replace("{code}", &card.to_string());
        self.with_gender(with_code.replace("{name}", &self.card(card)), card)
    }

    fn with_gender(&self, text: String, card: Card) -> Value {
        let rank = if card.is_joker() { "joker".into() } else { card.rank().into() };
        Value::Text(text, self.say("card-gender", &[("rank", rank)]).into())
    }

    fn card_list(&self, cards: impl IntoIterator<Item = Card>, joiner: &str) -> Value {
        let mut cards = cards.into_iter().map(|card| self.card_value(card));
        let Some(Value::Text(mut list, gender)) = cards.next() else { return Value::default() };
        let mut others = cards.map(|card| self.say("the-card", &[("card", card)])).peekable();
        while let Some(card) = others.next() {
            list = match others.peek() {
                Some(_) => format!("{list}, {card}"),
                None => self.say(joiner, &[("first", list.into()), ("last", card.into())]),
            };
        }
        Value::Text(list, gender)
    }
}

/// What Escoba adds up for `cards`: "7 + 5 + 3".
pub(crate) fn sum_of(cards: &[Card]) -> Value {
    let terms: Vec<String> = cards.iter().map(|&card| escoba::value(card).to_string()).collect();
    terms.join(" + ").into()
}
