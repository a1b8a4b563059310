//! Choosing the one or two facts that explain a move.
//!
//! The search has already said which move is best. The reason for that move says what it does for
//! the player, and then what is wrong with the tempting move, which is the one `greedy` would
//! play. The reason for any other move says what it loses beside the best.

use naipes_bots::{Odds, Rated, Rng, Worlds};
use naipes_core::ViewRef;

use crate::fact::Remark;
use crate::hint::{LEAST_LOSS, come_to_the_same, is_clearly_worse};
use crate::{Coached, Fact};

/// How many deals of the hidden cards are sampled, to judge how likely a threat is.
const WORLDS: usize = 200;
/// Moves ranked below this, which only a crowded table has, get their rating as their reason.
const MOST_STUDIED: usize = 24;

// These five are in points of Escoba, or tens of points of Chinchón.
/// Two moves are about as good if their ratings differ by less than this...
const NEAR: f32 = 0.05;
/// ...unless one has a fault this large, which matters even in a match that is already decided.
const PLAIN_FAULT: f32 = 0.6;
/// A fault this large, such as a missed escoba, is told alone.
const DECISIVE_FAULT: f32 = 1.4;
/// A smaller difference than this is not worth mentioning.
const LEAST_LEAD: f32 = 0.015;
/// A second merit or fault is added if it is worth this much.
const SECOND: f32 = 0.07;

/// The weight left to a fault of the tempting move that only mirrors the merit just told.
const MIRRORED: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason<M> {
    pub first: Fact,
    pub sequel: Sequel<M>,
}

/// What follows the first fact of a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel<M> {
    Nothing,
    /// The move is about as good as the best.
    Near,
    /// A second merit after a merit, or a second fault after a fault.
    Also(Fact),
    /// A fault after a merit, or a merit after a fault.
    But(Fact),
    /// Another move, and what is wrong with it.
    Instead(M, Fact),
}

/// Gives the reasons for the moves of one position.
pub struct Explainer<'a, G: Coached> {
    view: ViewRef<'a, G>,
    analysis: &'a [Rated<G::Move>],
    worlds: Vec<G>,
}

impl<'a, G: Coached> Explainer<'a, G> {
    /// `analysis` has legal moves of `view`, best first. It need not have them all.
    pub fn new(view: ViewRef<'a, G>, analysis: &'a [Rated<G::Move>]) -> Explainer<'a, G> {
        let mut sampler = Worlds::new(G::model(view.public), view, Rng::new(0));
        Explainer { view, analysis, worlds: (0..WORLDS).map(|_| sampler.sample(view)).collect() }
    }

    /// The reason for `asked`, a move of the analysis. `instead_of` takes the place of the
    /// tempting move: in a review it is the move that was played.
    pub fn reason(&self, asked: G::Move, instead_of: Option<G::Move>) -> Reason<G::Move> {
        let best = &self.analysis[0];
        let rated = self.find(asked).unwrap_or(best);
        let differs = |other: &&Rated<G::Move>| !come_to_the_same(self.view, rated, other);
        let is_best = !differs(&best);
        let named = instead_of.and_then(|named| self.find(named)).filter(differs);
        if let Some(worse) = named.filter(|named| is_best || named.value < rated.value) {
            return self.rather_than(rated, worse);
        }
        if !is_best {
            return self.against(rated, named.unwrap_or(best));
        }
        if let Some(tempting) = self.find(G::greedy(self.view)).filter(differs) {
            return self.rather_than(rated, tempting);
        }
        let mut others = self.analysis.iter().filter(differs);
        let runner_up = others.find(|other| !G::is_oversight(self.view, other.candidate));
        self.in_favour(rated, runner_up.unwrap_or(rated))
    }

    /// The rating of `wanted`, or of the move that stands for it in the lines of a hint.
    fn find(&self, wanted: G::Move) -> Option<&'a Rated<G::Move>> {
        let is_like =
            |it| G::are_twins(self.view, it, wanted) || G::look_alike(self.view, it, wanted);
        let exact = self.analysis.iter().find(|rated| rated.candidate == wanted);
        exact.or_else(|| self.analysis.iter().find(|rated| is_like(rated.candidate)))
    }

    /// The remarks on each of two moves, beside the other.
    fn compare(&self, one: &Rated<G::Move>, other: &Rated<G::Move>) -> [Remarks; 2] {
        let [one, other] = [one, other].map(|it| G::study(self.view, it.candidate, &self.worlds));
        [Remarks(G::remarks(&one, &other)), Remarks(G::remarks(&other, &one))]
    }

    /// The best move, when it is also the tempting one: up to two of its merits.
    fn in_favour(&self, rated: &Rated<G::Move>, runner_up: &Rated<G::Move>) -> Reason<G::Move> {
        let [own, _] = self.compare(rated, runner_up);
        if own.headline().is_none() && self.view.legal_moves().len() == 1 {
            return Reason { first: Fact::of("only"), sequel: Sequel::Nothing };
        }
        let first = own.headline().or(own.merit(""));
        let second = first.and_then(|first| own.merit(first.topic));
        let second = second.filter(|it| it.lead + it.tone >= SECOND);
        // If the runner-up shares these merits, the player still wants to hear how the two compare.
        let is_shared = first.iter().chain(&second).all(|it| it.lead < LEAST_LEAD);
        if is_shared && rated != runner_up {
            return self.rather_than(rated, runner_up);
        }
        let sequel = match first.zip(second) {
            Some((first, second)) if first.tone > 0.0 => {
                Sequel::Also(second.fact.shortened_after(&first.fact))
            }
            Some((_, second)) => Sequel::But(second.fact),
            None => Sequel::Nothing,
        };
        Reason { first: first.map_or(chance(rated), |it| it.fact), sequel }
    }

    /// A good move: its main merit, and the main fault of the `worse` one.
    fn rather_than(&self, rated: &Rated<G::Move>, worse: &Rated<G::Move>) -> Reason<G::Move> {
        let [own, mut others] = self.compare(rated, worse);
        let merit = own.headline().or(own.merit(""));
        let first = merit.map_or(chance(rated), |it| it.fact);
        // One fact, such as a useless discard, can be this move's merit and the other's fault.
        others.0.retain(|it| it.fact != first);
        let fault = match others.fault(merit.map_or("", |it| it.topic), MIRRORED) {
            Some(fault) => fault.fact.shortened_after(&first),
            None if is_clearly_worse(worse, rated) => others.last_resort(worse, rated),
            None => Fact::of("near"),
        };
        Reason { first, sequel: Sequel::Instead(worse.candidate, fault) }
    }

    /// A move that is not the best: its main fault, after its merit if it has one worth telling.
    fn against(&self, rated: &Rated<G::Move>, best: &Rated<G::Move>) -> Reason<G::Move> {
        if self.analysis.get(MOST_STUDIED).is_some_and(|last| rated.value <= last.value) {
            return Reason { first: chance(rated), sequel: Sequel::Nothing };
        }
        let [own, _] = self.compare(rated, best);
        let any_fault = own.fault("", 1.0);
        let fault = any_fault.filter(|it| -it.lead >= PLAIN_FAULT || !self.is_near(rated, best));
        if fault.is_none() && !is_clearly_worse(rated, best) {
            let first = own.headline().or(own.merit("")).or(any_fault);
            return Reason {
                first: first.map_or(chance(rated), |it| it.fact),
                sequel: Sequel::Near,
            };
        }
        let has_room = fault.is_none_or(|it| -it.lead < DECISIVE_FAULT);
        let topic = fault.map_or("", |it| it.topic);
        let fault = fault.map_or_else(|| own.last_resort(rated, best), |it| it.fact);
        let merit = own.merit(topic).filter(|it| has_room && it.lead.max(it.tone) >= SECOND);
        let second = own.fault(topic, 0.0).filter(|it| has_room && -it.lead >= SECOND);
        let (first, sequel) = match own.headline().filter(|it| it.fact != fault).or(merit) {
            Some(first) if first.tone > 0.0 => (first.fact, Sequel::But(fault)),
            Some(first) if first.topic == topic => (first.fact, Sequel::Nothing),
            Some(first) => (first.fact, Sequel::Also(fault)),
            None => (fault, second.map_or(Sequel::Nothing, |it| Sequel::Also(it.fact))),
        };
        Reason { first, sequel }
    }

    fn is_near(&self, rated: &Rated<G::Move>, best: &Rated<G::Move>) -> bool {
        let odds = Odds::of::<G>(G::model(self.view.public), self.view.public, self.view.seat);
        let chance_per_point = odds.slope((rated.value + best.value) / 2.0);
        best.value - rated.value <= LEAST_LOSS.min(NEAR * chance_per_point)
    }
}

/// The rating itself, for when no fact can be told.
fn chance<M>(rated: &Rated<M>) -> Fact {
    Fact::of("chance").n((100.0 * rated.value).round() as i32)
}

/// All the remarks on one move.
struct Remarks(Vec<Remark>);

impl Remarks {
    fn headline(&self) -> Option<&Remark> {
        self.0.iter().find(|remark| remark.is_headline)
    }

    /// The best news on any topic but the one `told`. It is never a topic on which the other
    /// move does better.
    fn merit(&self, told: &str) -> Option<&Remark> {
        let is_merit = |it: &&Remark| it.tone > 0.0 && it.lead > -LEAST_LEAD && it.topic != told;
        let weight = |it: &Remark| it.lead + it.tone;
        self.0.iter().filter(is_merit).max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// The worst news. A fault on the topic already `told` counts only for `share` of its size.
    fn fault(&self, told: &str, share: f32) -> Option<&Remark> {
        let weight = |it: &Remark| -it.lead * if it.topic == told { share } else { 1.0 };
        let faults = self.0.iter().filter(|it| it.tone < 0.0 && weight(it) >= LEAST_LEAD);
        faults.max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// For a move that is clearly worse but has no fault of any size: a slight one, or its rating.
    fn last_resort<M>(&self, rated: &Rated<M>, better: &Rated<M>) -> Fact {
        let faults = self.0.iter().filter(|it| it.tone < 0.0 && it.lead < 0.0);
        let ratings = Fact { kind: "lower-chance", m: chance(better).n, ..chance(rated) };
        faults.min_by(|a, b| a.lead.total_cmp(&b.lead)).map_or(ratings, |it| it.fact)
    }
}
