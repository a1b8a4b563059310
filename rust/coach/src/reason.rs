//! Why a move is better or worse than the best other one.
//!
//! The search says which is better. Each move is then studied in the same respects, by the
//! solvers and by playouts in the same sampled worlds, and a reason cites the one or two respects
//! that most favour the better move.

use naipes_bots::{Rated, Rng, Strategy, Worlds};
use naipes_core::ViewRef;

use crate::fact::{Aspect, Fact, Measure};

const WORLDS: usize = 256;
/// Any further moves, which only a crowded table has, get their rating as their reason.
const MOST_STUDIED: usize = 24;
/// Moves nearer than this in an even match are a toss-up. A lopsided match shrinks every gap.
const TOSS_UP: f32 = 0.005;
const LEAST_TOSS_UP: f32 = 0.0005;
/// So are moves nearer than this, if no respect tells them apart.
const UNEXPLAINED: f32 = 0.01;
/// But a lead of this much is no toss-up, however little it does for a long or decided match.
const PLAIN: f32 = 0.5;
/// Moves further apart than this never get the same reason.
const FAR_APART: f32 = 0.02;
/// A second respect is cited if it counts this much, and this share of the first.
const SECOND_LEAD: f32 = 0.04;
const SECOND_SHARE: f32 = 0.35;
/// A toss-up is told as a trade if each move is this much better in some respect.
const TRADE: f32 = 0.15;

/// A game whose moves can be studied.
pub trait Explained: Strategy {
    /// The respects in which to compare `candidate`. `worlds` are rounds that `view` could be in.
    #[doc(hidden)]
    fn study(view: ViewRef<'_, Self>, candidate: Self::Move, worlds: &[Self]) -> Vec<Aspect>;
}

/// How a move stands to the best other one, which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    Only,
    Better(M),
    Level(M),
    Worse(M),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason<M> {
    pub verdict: Verdict<M>,
    /// What is true of this move.
    pub own: Vec<Fact>,
    /// What is true of the other.
    pub others: Vec<Fact>,
}

/// One aspect of two moves, and how much it favours the first.
#[derive(Clone, Copy)]
struct Difference<'a> {
    lead: f32,
    better: &'a Aspect,
    worse: &'a Aspect,
}

/// The reasons for the first `wanted` moves of `analysis`, which has legal moves, best first.
pub fn reasons<G: Explained>(
    view: ViewRef<'_, G>,
    analysis: &[Rated<G::Move>],
    wanted: usize,
) -> Vec<Reason<G::Move>> {
    if analysis.len() < 2 {
        return analysis.iter().map(|_| Reason::new(Verdict::Only)).collect();
    }
    let mut sampler = Worlds::new(G::model(view.public), view, Rng::new(0));
    let worlds: Vec<G> = (0..WORLDS).map(|_| sampler.sample(view)).collect();
    let studied = analysis.iter().take(wanted.clamp(2, MOST_STUDIED));
    let studies: Vec<_> = studied.map(|rated| G::study(view, rated.candidate, &worlds)).collect();
    let study = |index: usize| studies.get(index).map_or(&[][..], Vec::as_slice);
    let mut reasons: Vec<Reason<G::Move>> = Vec::new();
    for (index, rated) in analysis.iter().enumerate().take(wanted) {
        let rival = usize::from(index == 0);
        let mut reason = Reason::between(rated, study(index), &analysis[rival], study(rival));
        let twin_of = |reason: &Reason<G::Move>| {
            let mut far_above = (0..index.min(MOST_STUDIED))
                .filter(|&above| analysis[above].value - rated.value > FAR_APART);
            far_above.find(|&above| reasons[above] == *reason)
        };
        if let Some(twin) = twin_of(&reason) {
            let mut flaws = differences(study(twin), study(index)).into_iter();
            reason.own.extend(flaws.find_map(|flaw| flaw.worse.fact.filter(|f| reason.is_new(f))));
        }
        if twin_of(&reason).is_some() || reason.is_bare() {
            reason.cite_ratings(rated, &analysis[rival]);
        }
        reasons.push(reason);
    }
    reasons
}

/// The respects in which the first move is better, the weightiest first.
fn differences<'a>(better: &'a [Aspect], worse: &'a [Aspect]) -> Vec<Difference<'a>> {
    let compared = better.iter().filter_map(|better| {
        let same = |a: &&Aspect| (a.topic, a.is_estimate) == (better.topic, better.is_estimate);
        let worse = worse.iter().find(same)?;
        Some(Difference { lead: better.lead_over(worse)?, better, worse })
    });
    let mut found: Vec<Difference<'a>> = compared.collect();
    // A topic that has a fact to show needs no estimate.
    let shown: Vec<_> = found.iter().map(|d| d.better).filter(|a| !a.is_estimate).collect();
    found.retain(|d| !d.better.is_estimate || shown.iter().all(|a| a.topic != d.better.topic));
    found.sort_by(|a, b| b.lead.total_cmp(&a.lead));
    found
}

impl<M: Copy> Reason<M> {
    fn new(verdict: Verdict<M>) -> Reason<M> {
        Reason { verdict, own: Vec::new(), others: Vec::new() }
    }

    fn between(own: &Rated<M>, ours: &[Aspect], other: &Rated<M>, theirs: &[Aspect]) -> Reason<M> {
        let (gap, middle) = (own.value - other.value, (own.value + other.value) / 2.0);
        let (pros, cons) = (differences(ours, theirs), differences(theirs, ours));
        let weightiest = |found: &[Difference<'_>]| found.first().map_or(0.0, |d| d.lead);
        let net = weightiest(&pros) - weightiest(&cons);
        let is_plain = net.abs() >= PLAIN && net * gap > 0.0;
        if !is_plain && gap.abs() < LEAST_TOSS_UP.max(TOSS_UP * 4.0 * middle * (1.0 - middle)) {
            let mut reason = Reason::new(Verdict::Level(other.candidate));
            if let (Some(pro), Some(con)) = (pros.first(), cons.first())
                && pro.lead.min(con.lead) >= TRADE
            {
                reason.cite(pro.better.fact, pro.worse.fact);
                reason.cite(con.worse.fact, con.better.fact);
            }
            return reason;
        }
        let (verdict, deciding) = match gap > 0.0 {
            true => (Verdict::Better(other.candidate), pros),
            false => (Verdict::Worse(other.candidate), cons),
        };
        let mut reason = Reason::new(verdict);
        let facts = |d: &Difference<'_>| match gap > 0.0 {
            true => [d.better.fact, d.worse.fact],
            false => [d.worse.fact, d.better.fact],
        };
        let Some((first, rest)) = deciding.split_first() else { return reason };
        let [own, other] = facts(first);
        reason.cite(own, other);
        let weighty = rest.iter().filter(|d| d.lead >= SECOND_LEAD.max(SECOND_SHARE * first.lead));
        let mut second = weighty.map(|d| facts(d).map(|fact| fact.filter(|f| !f.is_neutral())));
        if let Some([own, other]) =
            second.find(|pair| pair.iter().flatten().all(|f| reason.is_new(f)))
        {
            reason.cite(own, other);
        }
        reason
    }

    /// Adds what is true of each move in one respect; as one clause, if they differ in a number.
    fn cite(&mut self, own: Option<Fact>, other: Option<Fact>) {
        match (own, other) {
            (Some(own), Some(other))
                if own.measure != Measure::Plain && own == (Fact { n: own.n, ..other }) =>
            {
                self.own.push(Fact { versus: Some(other.n), ..own.beside(Some(other)) });
            }
            (Some(own), Some(other)) if [own.kind, other.kind] == ["ends_known"; 2] => {
                self.own.push(own);
                self.others.push(Fact { n: other.n, m: other.m, ..Fact::of("ends") });
            }
            _ => {
                self.own.extend(own.map(|fact| fact.beside(other)));
                self.others.extend(other.map(|fact| fact.beside(own)));
            }
        }
    }

    /// The last resort, when the search finds a difference that no one respect accounts for.
    fn cite_ratings(&mut self, own: &Rated<M>, other: &Rated<M>) {
        let [ours, theirs] = [own, other].map(|rated| Fact::share("rated", rated.value));
        match self.verdict {
            Verdict::Better(_) | Verdict::Worse(_)
                if (own.value - other.value).abs() < UNEXPLAINED =>
            {
                self.verdict = Verdict::Level(other.candidate);
            }
            _ => self.cite(Some(ours), Some(theirs)),
        }
    }

    fn is_new(&self, fact: &Fact) -> bool {
        !self.own.iter().chain(&self.others).any(|cited| cited.overlaps(fact))
    }

    fn is_bare(&self) -> bool {
        let takes_sides = matches!(self.verdict, Verdict::Better(_) | Verdict::Worse(_));
        takes_sides && self.own.is_empty() && self.others.is_empty()
    }
}
