//! What can be said of one move, and how much it matters.

use naipes_core::{Card, Cards};

/// A statement about one move. Its sentence is the message `fact-KIND` in `locales/*/coach.ftl`,
/// which shows what the other fields mean for that kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fact {
    pub kind: &'static str,
    /// Picks one form of the sentence, such as which category it is about.
    pub case: &'static str,
    pub card: Option<Card>,
    pub cards: Cards,
    pub n: i32,
    pub m: i32,
}

impl Fact {
    pub(crate) fn of(kind: &'static str) -> Fact {
        Fact { kind, ..Fact::default() }
    }

    pub(crate) fn case(self, case: &'static str) -> Fact {
        Fact { case, ..self }
    }

    pub(crate) fn card(self, card: Card) -> Fact {
        Fact { card: Some(card), ..self }
    }

    /// Also sets `n` to the number of cards.
    pub(crate) fn cards(self, cards: Cards) -> Fact {
        Fact { cards, n: cards.len() as i32, ..self }
    }

    pub(crate) fn n(self, n: impl TryInto<i32>) -> Fact {
        Fact { n: n.try_into().unwrap_or_default(), ..self }
    }

    pub(crate) fn m(self, m: impl TryInto<i32>) -> Fact {
        Fact { m: m.try_into().unwrap_or_default(), ..self }
    }

    /// This fact in few words, if it would only repeat the `merit` that was told just before it:
    /// "5 cards let you close. If you discard the 3 of copas, it is 2."
    pub(crate) fn shortened_after(self, merit: &Fact) -> Fact {
        let is_same = (self.case, self.card) == (merit.case, merit.card);
        let kind = match (merit.kind, self.kind) {
            ("offers-fewer", "offers-widely")
            | ("guards-widely", "exposes-widely")
            | ("waits-widely", "fewer-outs")
            | ("less-loose", "more-loose")
                if is_same =>
            {
                "then-number"
            }
            ("waits", "loses-outs") if is_same && self.cards == merit.cards => "then-not",
            ("melds" | "extends", "leaves-meld")
            | ("pairs" | "pairs-widely", "leaves-pair")
            | ("can-close", "leaves-close") => "then-left",
            ("may-draw", "forgoes") | ("may-draw-widely", "forgoes-widely") => "then-forgone",
            ("secures", "secures") => "secures-too",
            ("closes", "plays-on") => "then-overtaken",
            _ => self.kind,
        };
        Fact { kind, ..self }
    }
}

/// A fact that a reason may cite. Its figures are in points of Escoba, or tens of points of
/// Chinchón.
#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub(crate) fact: Fact,
    /// Two facts on one topic would repeat each other.
    pub(crate) topic: &'static str,
    /// Above 0 if the fact is good news for the player, and below 0 if it is bad news. Its size
    /// says how much the fact is worth telling when both moves are equal on this topic.
    pub(crate) tone: f32,
    /// How much this move gains over the other on this topic; below 0 if it loses.
    pub(crate) lead: f32,
    /// Whether the fact must be said first, as an escoba or a close must.
    pub(crate) is_headline: bool,
}

impl Remark {
    pub(crate) fn new(topic: &'static str, fact: Fact, tone: f32, lead: f32) -> Remark {
        Remark { fact, topic, tone, lead, is_headline: false }
    }

    pub(crate) fn headline(self) -> Remark {
        Remark { is_headline: true, ..self }
    }
}
