//! The coach's hints, reasons and reviews as sentences. The messages are in `coach.ftl`.

use naipes_coach::{Fact, Reason, Sequel};
use naipes_core::escoba::{self, MoveKind};
use naipes_core::{Card, CardSet, Cards, chinchon};

use crate::{Value, WordedMove, Words};

/// A capture of more cards than this is named by the card played, to keep a reason short.
const MOST_LISTED: usize = 2;

/// A move as the coach speaks of it.
pub trait AdvisedMove: WordedMove {
    /// One phrase for this move and the `twins` that come to the same thing: "dejar el rey de
    /// espadas o el rey de bastos".
    fn with_twins(self, twins: &[Self], words: &Words) -> String;

    /// What follows "if" in a reason: "te llevas el 7 de copas". It says only enough to tell this
    /// move from the one `beside` it.
    fn as_condition(self, beside: Self, words: &Words) -> String;
}

impl AdvisedMove for escoba::Move {
    fn with_twins(self, twins: &[Self], words: &Words) -> String {
        let played: CardSet = twins.iter().chain([&self]).map(|twin| twin.card()).collect();
        let captured: CardSet = twins.iter().flat_map(|twin| twin.captured()).collect();
        let (card, spare) = (words.any_of(played.listed()), captured - self.captured());
        let is_either = self.kind() == MoveKind::Capture && self.captured().len() == 1;
        let cards = match is_either {
            true => words.any_of((spare | self.captured()).listed()),
            false => words.all_of(taken_off_the_table(self)),
        };
        let phrase =
            words.say(&format!("move-{}", self.kind().name()), &[("card", card), ("cards", cards)]);
        if is_either || spare.is_empty() {
            return phrase;
        }
        words.say("advice-or", &[("move", phrase.into()), ("any", words.any_of(spare.listed()))])
    }

    fn as_condition(self, beside: Self, words: &Words) -> String {
        let is_hard_to_list =
            self.captured().len() > MOST_LISTED || self.captured().is_subset(beside.captured());
        let kind = match self.kind() {
            MoveKind::Capture if is_hard_to_list && self.card() != beside.card() => "capture-with",
            kind => kind.name(),
        };
        let values = [
            ("card", words.card_value(self.card())),
            ("cards", words.all_of(taken_off_the_table(self))),
        ];
        words.say(&format!("if-{kind}"), &values)
    }
}

/// A claim or a gift also takes the card that missed the capture.
fn taken_off_the_table(played: escoba::Move) -> impl Iterator<Item = Card> {
    let is_on_table = matches!(played.kind(), MoveKind::Claim | MoveKind::Give);
    is_on_table.then_some(played.card()).into_iter().chain(played.captured().listed())
}

impl AdvisedMove for chinchon::Move {
    fn with_twins(self, twins: &[Self], words: &Words) -> String {
        let cards: CardSet = twins.iter().chain([&self]).filter_map(|twin| twin.card()).collect();
        words.say(&format!("move-{}", self.name()), &[("card", words.any_of(cards.listed()))])
    }

    fn as_condition(self, _: Self, words: &Words) -> String {
        words.say(&format!("if-{}", self.name()), &[("card", words.all_of(self.card()))])
    }
}

impl Words {
    /// The `reason` for the move `about`, in one or two sentences.
    pub fn reason<M: AdvisedMove>(&self, about: M, reason: &Reason<M>) -> String {
        let first = capitalised(&self.fact(&reason.first));
        let (id, second, other) = match reason.sequel {
            Sequel::Nothing => ("reason-alone", None, None),
            Sequel::Near => ("reason-near", None, None),
            Sequel::Also(second) => ("reason-also", Some(second), None),
            Sequel::But(second) => ("reason-but", Some(second), None),
            Sequel::Instead(other, fault) => ("reason-instead", Some(fault), Some(other)),
        };
        let second = second.map(|fact| self.fact(&fact)).unwrap_or_default();
        let second = if id == "reason-also" { capitalised(&second) } else { second };
        let other = other.map(|other| other.as_condition(about, self)).unwrap_or_default();
        self.say(id, &[("first", first.into()), ("second", second.into()), ("other", other.into())])
    }

    /// How much of a result the cards gave, and how much the choices. It is empty if both are 0,
    /// as they are before any round has ended.
    pub fn luck(&self, luck: f32, skill: f32) -> String {
        if luck == 0.0 && skill == 0.0 {
            return String::new();
        }
        let share = (100.0 * skill.abs() / (luck.abs() + skill.abs())).round() as i32;
        let way = |amount: f32| if amount < 0.0 { "against" } else { "for" }.into();
        let values = [
            ("luck", (100 - share).into()),
            ("skill", share.into()),
            ("luck-way", way(luck)),
            ("skill-way", way(skill)),
        ];
        self.say(if share == 0 { "review-luck-alone" } else { "review-luck" }, &values)
    }

    fn fact(&self, fact: &Fact) -> String {
        let (plain, by_case) =
            (format!("fact-{}", fact.kind), format!("fact-{}.{}", fact.kind, fact.case));
        let values = [
            ("card", self.all_of(fact.card)),
            ("cards", self.all_of(fact.cards.listed())),
            ("any", self.any_of(fact.cards.kinds().listed())),
            ("ranks", self.any_rank_of(fact.cards)),
            ("n", fact.n.into()),
            ("m", fact.m.into()),
            ("case", fact.case.into()),
        ];
        self.say(if self.has(&by_case) { &by_case } else { &plain }, &values)
    }

    /// "un 3 o una sota"
    fn any_rank_of(&self, cards: Cards) -> Value {
        let one_of_each =
            (1..=12).filter_map(|rank| (cards.suited() & CardSet::rank(rank)).lowest());
        let ranks =
            one_of_each.map(|card| self.say("coach-a-rank", &[("rank", self.rank_value(card))]));
        let either = |first: String, last: String| {
            self.say("list-or", &[("first", first.into()), ("last", last.into())])
        };
        ranks.reduce(either).unwrap_or_default().into()
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
