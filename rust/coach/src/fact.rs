//! What can be said of one move, and how much it matters.

use naipes_core::{Card, Cards};

/// Two estimates must be this many points of percentage apart, or sampling could explain it.
const ESTIMATES_APART: f32 = 8.0;
/// A figure from playouts explains less than something that the player can check.
const ESTIMATE_DISCOUNT: f32 = 0.6;

/// What a fact's `n` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    #[default]
    Plain,
    /// A count that can be set against the other move's.
    Count,
    /// In what percentage of playouts it happens.
    Share,
}

/// A statement about one move. `kind` is its key in the catalogue, whose sentence says what the
/// other fields mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fact {
    pub kind: &'static str,
    pub card: Option<Card>,
    pub cards: Cards,
    pub n: i32,
    pub m: i32,
    pub measure: Measure,
    /// The other move's `n`.
    pub versus: Option<i32>,
    /// Whether the other move has more of the same, so that this one has "only" so many.
    pub is_fewer: bool,
    /// Which form the sentence takes for who gains, or for which rival is meant.
    pub form: usize,
}

impl Fact {
    pub(crate) fn of(kind: &'static str) -> Fact {
        Fact { kind, ..Fact::default() }
    }

    pub(crate) fn count(kind: &'static str, n: usize) -> Fact {
        Fact { n: n as i32, measure: Measure::Count, ..Fact::of(kind) }
    }

    pub(crate) fn share(kind: &'static str, share: f32) -> Fact {
        Fact { n: (100.0 * share).round() as i32, measure: Measure::Share, ..Fact::of(kind) }
    }

    pub(crate) fn about(kind: &'static str, card: Option<Card>, cards: Cards) -> Fact {
        Fact { card, cards, ..Fact::of(kind) }
    }

    /// Whether both have the same verb. Saying both would read as if the same cards were there
    /// twice: "takes 2 oros; also takes 3 cards".
    pub(crate) fn overlaps(&self, other: &Fact) -> bool {
        self.kind.split('_').next() == other.kind.split('_').next()
    }

    /// Whether it only says that nothing is amiss, which is not worth a second clause.
    pub(crate) fn is_neutral(&self) -> bool {
        matches!(self.kind, "throws_lone" | "safe")
    }

    /// This fact as it reads beside the `other` move's.
    pub(crate) fn beside(self, other: Option<Fact>) -> Fact {
        let size = |fact: &Fact| fact.n.max(fact.cards.len() as i32);
        let is_fewer =
            other.is_some_and(|other| self.overlaps(&other) && size(&self) < size(&other));
        Fact { is_fewer, ..self }
    }
}

/// One respect in which moves are compared.
#[derive(Clone, Copy, Debug)]
pub struct Aspect {
    /// A reason uses one aspect of a topic at most.
    pub topic: &'static str,
    pub is_estimate: bool,
    /// What the move gains in this respect, in Escoba points or tens of Chinchón points.
    pub worth: f32,
    /// How good `fact` sounds. A reason never cites a fact that sounds worse than the other's.
    pub merit: f32,
    pub fact: Option<Fact>,
}

impl Aspect {
    /// A fact that follows from the view, weighed by playouts.
    pub fn weighed(topic: &'static str, worth: f32, merit: f32, fact: Option<Fact>) -> Aspect {
        Aspect { topic, is_estimate: false, worth, merit, fact }
    }

    /// A fact that follows from the view, and is worth as much as it sounds.
    pub fn exact(topic: &'static str, worth: f32, fact: Option<Fact>) -> Aspect {
        Aspect::weighed(topic, worth, worth, fact)
    }

    /// Something worth `stake` that happens in some share of the playouts.
    pub fn estimate(topic: &'static str, stake: f32, fact: Fact) -> Aspect {
        let merit = stake.signum() * fact.n as f32 / ESTIMATES_APART;
        let worth = ESTIMATE_DISCOUNT * stake * fact.n as f32 / 100.0;
        Aspect { topic, is_estimate: true, worth, merit, fact: Some(fact) }
    }

    /// How much this favours its move over `other`'s, if the facts show that it does.
    pub fn lead_over(&self, other: &Aspect) -> Option<f32> {
        let (lead, gap) = (self.worth - other.worth, self.merit - other.merit);
        let shows = if self.is_estimate { gap >= 1.0 } else { gap > 0.0 };
        (shows && lead > 0.0 && self.fact != other.fact).then_some(lead)
    }
}
