//! Choosing with no search: the network rates the position after each move, and the best one wins.

use naipes_core::ViewRef;

use crate::dominance::{Relation, relations};
use crate::{AFTERSTATE_INPUTS, Afterstate, Among, Evaluation, Features, Model, Scope};

/// A move, and the lead that the network expects it to bring by the end of the round.
#[derive(Clone, Copy, Debug)]
pub struct Prior<M> {
    pub candidate: M,
    pub lead: f32,
    pub is_sensible: bool,
    /// Its twin, or a move that dominates it, which is played in its place.
    pub gives_way_to: Option<M>,
}

/// Calls `visit` with the situation's features, and each afterstate with its expected lead.
#[inline]
pub fn each_rated<G: Evaluation>(
    model: &Model,
    view: ViewRef<'_, G>,
    scope: Scope,
    mut visit: impl FnMut(&Features, Afterstate<'_, G::Move>, f32),
) {
    let mut shared = Features::default();
    let situation = G::situation(model, view, &mut shared);
    shared.finish(AFTERSTATE_INPUTS);
    let sums = model.network.accumulate(&shared);
    G::each_afterstate(view, &situation, scope, |after| {
        visit(&shared, after, after.baseline + model.network.output(&sums, after.features));
    });
}

/// The best sensible move.
#[inline]
pub fn choose<G: Evaluation>(model: &Model, view: ViewRef<'_, G>) -> G::Move {
    G::obvious(view).unwrap_or_else(|| best(model, view).0)
}

/// The best sensible move, and its expected lead.
pub fn best<G: Evaluation>(model: &Model, view: ViewRef<'_, G>) -> (G::Move, f32) {
    let mut best = (G::Move::default(), f32::NEG_INFINITY);
    each_rated(model, view, Scope::Sensible, |_, after, lead| {
        if lead > best.1 {
            best = (after.candidate, lead);
        }
    });
    best
}

/// Every move of `among`, best first. The sensible moves come before the others, and those that
/// give way to another come last.
pub fn priors<G: Evaluation>(
    model: &Model,
    view: ViewRef<'_, G>,
    among: &Among<G::Move>,
) -> Vec<Prior<G::Move>> {
    let mut priors: Vec<Prior<G::Move>> = Vec::with_capacity(16);
    each_rated(model, view, Scope::Every, |_, Afterstate { candidate, is_sensible, .. }, lead| {
        let prior = Prior { candidate, lead, is_sensible, gives_way_to: None };
        match priors.last_mut().filter(|last| last.candidate == candidate) {
            Some(last) if (is_sensible, lead) > (last.is_sensible, last.lead) => *last = prior,
            None if among.allows(candidate) => priors.push(prior),
            _ => {}
        }
    });
    if priors.iter().all(|prior| !prior.is_sensible) {
        priors.iter_mut().for_each(|prior| prior.is_sensible = true);
    }
    for Relation { better, worse, .. } in relations(view, priors.iter().map(|p| p.candidate)) {
        let better = priors[better].candidate;
        priors[worse].gives_way_to.get_or_insert(better);
    }
    let tier = |prior: &Prior<G::Move>| (prior.gives_way_to.is_some(), !prior.is_sensible);
    naipes_core::sort_by(&mut priors, |a, b| tier(a).cmp(&tier(b)).then(b.lead.total_cmp(&a.lead)));
    priors
}
