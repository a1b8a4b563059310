//! Choosing with no search: the model rates where each move leads.

use naipes_core::ViewRef;

use crate::model::WIDE;
use crate::{Features, Model, Prospect, Scope, Strategy};

/// A move, and the lead that the model expects it to bring by the end of the round.
#[derive(Clone, Copy, Debug)]
pub struct Prior<M> {
    pub candidate: M,
    pub lead: f32,
    pub is_sensible: bool,
}

/// Calls `visit` with the shared features, and each prospect with its expected lead.
#[inline]
pub fn each_rated<G: Strategy>(
    model: &Model,
    view: ViewRef<'_, G>,
    scope: Scope,
    mut visit: impl FnMut(&Features, Prospect<'_, G::Move>, f32),
) {
    let mut shared = Features::default();
    let situation = G::situation(view, &mut shared);
    let sums = model.sums(&[0.0; WIDE], &shared);
    G::each_prospect(view, &situation, shared.end(), scope, |prospect| {
        visit(&shared, prospect, prospect.evident_lead + model.output(&sums, prospect.features));
    });
}

/// The move of the `normal` level.
pub fn choose<G: Strategy>(model: &Model, view: ViewRef<'_, G>) -> G::Move {
    best(model, view, Scope::Sensible).0
}

/// Nearly always the same move, and quicker.
#[inline]
pub fn choose_quickly<G: Strategy>(model: &Model, view: ViewRef<'_, G>) -> G::Move {
    G::obvious(view).unwrap_or_else(|| best(model, view, Scope::Likely).0)
}

/// The best move within `scope`, and its expected lead.
pub fn best<G: Strategy>(model: &Model, view: ViewRef<'_, G>, scope: Scope) -> (G::Move, f32) {
    let mut best = (G::Move::default(), f32::NEG_INFINITY);
    each_rated(model, view, scope, |_, prospect, lead| {
        if lead > best.1 {
            best = (prospect.candidate, lead);
        }
    });
    best
}

/// Every legal move: the sensible ones first, and among those the best.
pub fn priors<G: Strategy>(model: &Model, view: ViewRef<'_, G>) -> Vec<Prior<G::Move>> {
    let mut priors: Vec<Prior<G::Move>> = Vec::with_capacity(16);
    each_rated(model, view, Scope::Every, |_, Prospect { candidate, is_sensible, .. }, lead| {
        let prior = Prior { candidate, lead, is_sensible };
        match priors.last_mut().filter(|last| last.candidate == candidate) {
            Some(last) if (is_sensible, lead) > (last.is_sensible, last.lead) => *last = prior,
            Some(_) => {}
            None => priors.push(prior),
        }
    });
    priors.sort_by(|a, b| b.is_sensible.cmp(&a.is_sensible).then(b.lead.total_cmp(&a.lead)));
    priors
}
