//! Information-set tree search (ISMCTS): the rival design that the built-in search is held to.
//!
//! Each seat has a node for each thing that it might see. The model gives a new node's moves
//! their first values, and rates the position at which a descent leaves the searcher's tree.

use std::collections::HashMap;

use naipes_bots::{Model, Rng, Strategy, Worlds, policy};
use naipes_core::ViewRef;

/// The model's value counts as this many visits.
const PRIOR_VISITS: f32 = 12.0;
/// In units of lead.
const EXPLORATION: f32 = 1.0;

struct Edge<M> {
    candidate: M,
    visits: f32,
    mean: f32,
}

/// For two sides, so that one's chance is the rest of the other's.
pub fn choose<G: Strategy>(
    model: &Model,
    view: ViewRef<'_, G>,
    descents: u64,
    rng: Rng,
) -> G::Move {
    let key = |view: ViewRef<'_, G>| Rng::keyed(0, &(view.public, view.hand)).word();
    let mut worlds = Worlds::new(model, view, rng);
    let mut nodes: HashMap<u64, Vec<Edge<G::Move>>> = HashMap::new();
    let mut path = Vec::new();
    for _ in 0..descents {
        let mut round = worlds.sample();
        let chance = loop {
            let Some(seat) = round.turn() else { break round.final_chance(view.seat) };
            let (here, odds) = (round.view(seat), G::odds(round.public(), seat));
            let node = if path.is_empty() { 0 } else { key(here) };
            let is_leaf = seat == view.seat && !path.is_empty() && !nodes.contains_key(&node);
            let edges = nodes.entry(node).or_insert_with(|| {
                let priors =
                    policy::priors(model, here).into_iter().filter(|prior| prior.is_sensible);
                let edge = |prior: policy::Prior<G::Move>| Edge {
                    candidate: prior.candidate,
                    visits: PRIOR_VISITS,
                    mean: odds.chance(prior.lead),
                };
                priors.map(edge).collect()
            });
            if is_leaf && G::ends_turn(here.public) {
                break edges[0].mean;
            }
            let visits: f32 = edges.iter().map(|edge| edge.visits - PRIOR_VISITS).sum();
            let curiosity = EXPLORATION * odds.slope(edges[0].mean) * visits.ln_1p().sqrt();
            let promise = |index: usize| edges[index].mean + curiosity / edges[index].visits.sqrt();
            let index =
                (0..edges.len()).max_by(|&a, &b| promise(a).total_cmp(&promise(b))).unwrap_or(0);
            path.push((node, index, G::are_partners(here.public, seat, view.seat)));
            round.apply(edges[index].candidate, &mut |_| ());
        };
        for (node, index, is_ours) in path.drain(..) {
            let edge = &mut nodes.get_mut(&node).expect("the path is in the tree")[index];
            edge.visits += 1.0;
            edge.mean += (if is_ours { chance } else { 1.0 - chance } - edge.mean) / edge.visits;
        }
    }
    let most_visited = nodes[&0].iter().max_by(|a, b| a.visits.total_cmp(&b.visits));
    most_visited.expect("there is a legal move").candidate
}
