//! Choosing a move, or rating them all, with a given model.
//!
//! An ending with nothing hidden is solved exactly. Otherwise a level with a budget searches, and
//! one without goes by the network alone.

use naipes_core::ViewRef;

use crate::dominance::{Relation, relations};
use crate::policy::{self, Prior};
use crate::search::Search;
use crate::{Among, Budget, Evaluation, Lookahead, Model, Odds, Rng};

/// A move, the chance of winning the match after it, and the standard error of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated<M> {
    pub candidate: M,
    pub value: f32,
    pub error: f32,
}

/// Sorts `moves` best first, with twins side by side. The first move is the one chosen, and stays
/// first. No move is left rated above it, or above a move that dominates it. A result that
/// is already certain is stated as exactly 0 or 1.
pub(crate) fn ranked<G: Evaluation>(
    view: ViewRef<'_, G>,
    mut moves: Vec<Rated<G::Move>>,
) -> Vec<Rated<G::Move>> {
    let side = G::side_of(G::rules(view.public), view.seat);
    for rated in &mut moves {
        if let Some(winner) = G::certain_winner(view, rated.candidate) {
            (rated.value, rated.error) = (f32::from(winner == side), 0.0);
        }
    }
    let best = moves[0].value;
    moves.iter_mut().for_each(|rated| rated.value = rated.value.min(best));
    // Moves with the same value are sorted by these.
    let mut places: Vec<(usize, usize)> = (0..moves.len()).map(|place| (place, 0)).collect();
    for relation in relations(view, moves.iter().map(|rated| rated.candidate)) {
        let Relation { better, worse, are_twins } = relation;
        let Rated { value, error, .. } = moves[better];
        if are_twins {
            (moves[worse].value, moves[worse].error) = (value, error);
            places[worse] = places[better];
        } else {
            moves[worse].value = moves[worse].value.min(value);
            places[worse] = places[worse].max((places[better].0, places[better].1 + 1));
        }
    }
    let mut placed: Vec<_> = moves.into_iter().zip(places).collect();
    naipes_core::sort_by(&mut placed, |(a, first), (b, second)| {
        b.value.total_cmp(&a.value).then(first.cmp(second))
    });
    placed.into_iter().map(|(rated, _)| rated).collect()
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
        _ => policy::choose(model, view),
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
            ranked(view, policy::priors(model, view, among).into_iter().map(rate).collect())
        }
    }
}
