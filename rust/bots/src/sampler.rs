//! Guessing at the hidden cards for users who write their own search.
//!
//! `Worlds` needs many steps before its first guess is a fair one. So one `Worlds` is started for
//! a view, and each sample takes a few more steps from one of its states, with its own seed.

use naipes_core::{View, ViewRef};

use crate::{Rng, Strategy, Worlds};

/// How many states of the chain are kept. Too few, and all samples take after them.
const STARTS: usize = 64;

pub struct Sampler<G: Strategy> {
    view: View<G>,
    /// The first states of the chain, worked out as they are needed.
    starts: Vec<Worlds<'static>>,
}

impl<G: Strategy> Sampler<G> {
    pub fn new(view: ViewRef<'_, G>) -> Sampler<G> {
        let first = Worlds::new(G::model(view.public), view, Rng::for_view(0, view));
        Sampler { view: view.to_view(), starts: vec![first] }
    }

    /// The same round for the same seed, whatever was sampled before.
    pub fn sample(&mut self, seed: u64) -> G {
        let (view, mut rng) = (self.view.borrowed(), Rng::new(seed));
        let start = rng.below(STARTS);
        for last in self.starts.len() - 1..start {
            let mut next = self.starts[last].clone();
            next.sample(view);
            self.starts.push(next);
        }
        let mut worlds = self.starts[start].clone();
        worlds.reseed(rng);
        worlds.sample(view)
    }
}
