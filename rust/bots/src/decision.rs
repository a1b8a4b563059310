//! Deciding by a model: an exact solution if there is one, else a search, else the network.

use naipes_core::ViewRef;

use crate::policy::{self, Prior};
use crate::search::Search;
use crate::{Among, Budget, Lookahead, Model, Odds, Rng, Scope};

/// A move, the chance of winning the match after it, and the standard error of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated<M> {
    pub candidate: M,
    pub value: f32,
    pub error: f32,
}

impl<M> Rated<M> {
    /// Sorts best first. The first move, the one chosen, stays first: none is rated above it.
    pub(crate) fn ranked(mut moves: Vec<Rated<M>>) -> Vec<Rated<M>> {
        let best = moves[0].value;
        moves.iter_mut().for_each(|rated| rated.value = rated.value.min(best));
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        moves
    }
}

/// The best move of `among`. With no `search`, it is `normal`'s.
pub fn choose<G: Lookahead>(
    model: &Model,
    view: ViewRef<'_, G>,
    among: &Among<G::Move>,
    search: Option<(Budget, Rng)>,
    keep_going: &mut dyn FnMut() -> bool,
) -> G::Move {
    match (G::solve(model, view, among, keep_going), search) {
        (Some(solved), _) => solved[0].candidate,
        (_, Some((budget, rng))) => Search::new(model, view, among, budget).choose(rng, keep_going),
        _ if among.listed().is_some() => policy::priors(model, view, among)[0].candidate,
        _ => policy::choose(model, view, Scope::Sensible),
    }
}

/// The moves of `among`, best first, as `choose` rates them.
pub fn analyse<G: Lookahead>(
    model: &Model,
    view: ViewRef<'_, G>,
    among: &Among<G::Move>,
    search: Option<(Budget, Rng)>,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<Rated<G::Move>> {
    match (G::solve(model, view, among, keep_going), search) {
        (Some(solved), _) => solved,
        (_, Some((budget, rng))) => {
            Search::new(model, view, among, budget).analyse(rng, keep_going)
        }
        _ => {
            let odds = Odds::of::<G>(model, view.public, view.seat);
            let rate = |Prior { candidate, lead, .. }| Rated {
                candidate,
                value: odds.chance(lead),
                error: 0.0,
            };
            Rated::ranked(policy::priors(model, view, among).into_iter().map(rate).collect())
        }
    }
}
