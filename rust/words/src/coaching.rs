//! The coach's reasons as sentences.

use naipes_coach::{Fact, Measure, Reason, Verdict};

use crate::{WordedMove, Words};

impl Words {
    pub fn reason<M: WordedMove>(&self, reason: &Reason<M>) -> String {
        let (key, other) = match reason.verdict {
            Verdict::Only => ("only", String::new()),
            Verdict::Better(other) => ("better", other.as_gerund(self)),
            Verdict::Level(other) => ("level", other.as_gerund(self)),
            Verdict::Worse(other) => ("worse", other.as_gerund(self)),
        };
        let verdict = self.say(&format!("reason-{key}"), &[("other", other.into())]);
        let clauses = |facts: &[Fact]| {
            facts.iter().map(|fact| self.fact(fact)).reduce(|first, last| {
                self.say("reason-both", &[("first", first.into()), ("last", last.into())])
            })
        };
        let mut text = match clauses(&reason.own) {
            Some(facts) => {
                self.say("reason-own", &[("verdict", verdict.into()), ("facts", facts.into())])
            }
            None => verdict + ".",
        };
        if let Some(facts) = clauses(&reason.others) {
            text.extend([" ", &self.say("reason-other", &[("facts", facts.into())])]);
        }
        text
    }

    /// The clause, with the move as its subject.
    fn fact(&self, fact: &Fact) -> String {
        let is_share = fact.measure == Measure::Share;
        let figure = [("n", fact.n.into()), ("fewer", u8::from(fact.is_fewer).into())];
        let share = is_share.then(|| self.say("reason-share", &figure));
        let values = [
            ("card", self.all_of(fact.card)),
            ("rank", fact.card.map(|card| self.rank_value(card)).unwrap_or_default()),
            ("cards", self.all_of(fact.cards.listed())),
            ("any", self.any_of(fact.cards.listed())),
            ("count", fact.cards.len().into()),
            ("m", fact.m.into()),
            ("share", share.unwrap_or_default().into()),
            ("how", fact.form.into()),
            ("rival", fact.form.into()),
        ];
        let clause = self.say(&format!("fact-{}", fact.kind), &[&values[..], &figure].concat());
        let Some(versus) = fact.versus else { return clause };
        let key = if is_share { "versus_percent" } else { "versus" };
        self.say(&format!("reason-{key}"), &[("fact", clause.into()), ("n", versus.into())])
    }
}
