//! The levels of play.

use naipes_core::Sight;

use crate::{Plan, Rng, Search, Strategy, policy, random_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Easy,
    Greedy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Level; 6] =
        [Level::Random, Level::Easy, Level::Greedy, Level::Normal, Level::Hard, Level::Expert];

    pub fn name(self) -> &'static str {
        ["random", "easy", "greedy", "normal", "hard", "expert"][self as usize]
    }

    pub fn searches(self) -> bool {
        matches!(self, Level::Hard | Level::Expert)
    }
}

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

/// Keeps nothing between moves: its choice follows from the seed and the view.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    pub seed: u64,
    /// In place of the level's own number.
    pub playouts: Option<u64>,
}

impl Bot {
    /// The move for `sight`, which is to move. A search ends early once `keep_going` is false.
    #[inline]
    pub fn choose<G: Strategy>(
        &self,
        sight: Sight<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> G::Move {
        match self.level {
            Level::Random => random_move(sight, &mut self.rng(sight)),
            Level::Easy => G::easy(sight, &mut self.rng(sight)),
            Level::Greedy => G::greedy(sight),
            Level::Normal => policy::choose(G::model(sight.public), sight),
            Level::Hard | Level::Expert => match G::solve(sight, keep_going) {
                Some(rated) => rated[0].candidate,
                None => self.search(sight).choose(self.rng(sight), keep_going),
            },
        }
    }

    /// Every legal move, best first. The levels that do not search give the model's ratings.
    pub fn analyse<G: Strategy>(
        &self,
        sight: Sight<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        if self.level.searches() {
            let solved = G::solve(sight, keep_going);
            return solved
                .unwrap_or_else(|| self.search(sight).analyse(self.rng(sight), keep_going));
        }
        let odds = G::odds(sight.public, sight.seat);
        let rated = policy::priors(G::model(sight.public), sight).into_iter().map(|prior| Rated {
            candidate: prior.candidate,
            value: odds.chance(prior.lead),
            error: 0.0,
        });
        Rated::ranked(rated.collect())
    }

    fn rng<G: Strategy>(&self, sight: Sight<'_, G>) -> Rng {
        Rng::keyed(self.seed, &(sight.public, sight.hand))
    }

    fn search<'a, G: Strategy>(&self, sight: Sight<'a, G>) -> Search<'a, G> {
        let plan = if self.level == Level::Expert { G::EXPERT } else { G::HARD };
        let plan = plan.for_seats(G::seats(sight.public));
        let playouts = self.playouts.unwrap_or(plan.playouts);
        Search::new(G::model(sight.public), sight, Plan { playouts, ..plan })
    }
}
