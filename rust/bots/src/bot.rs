//! The levels of play.

use naipes_core::ViewRef;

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
    /// The move for `view`, which is to move. A search ends early once `keep_going` is false.
    #[inline]
    pub fn choose<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> G::Move {
        match self.level {
            Level::Random => random_move(view, &mut self.rng(view)),
            Level::Easy => G::easy(view, &mut self.rng(view)),
            Level::Greedy => G::greedy(view),
            Level::Normal => policy::choose(G::model(view.public), view),
            Level::Hard | Level::Expert => match G::solve(view, keep_going) {
                Some(rated) => rated[0].candidate,
                None => self.search(view).choose(self.rng(view), keep_going),
            },
        }
    }

    /// Every legal move, best first. The levels that do not search give the model's ratings.
    pub fn analyse<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        if self.level.searches() {
            let solved = G::solve(view, keep_going);
            return solved.unwrap_or_else(|| self.search(view).analyse(self.rng(view), keep_going));
        }
        let odds = G::odds(view.public, view.seat);
        let rated = policy::priors(G::model(view.public), view).into_iter().map(|prior| Rated {
            candidate: prior.candidate,
            value: odds.chance(prior.lead),
            error: 0.0,
        });
        Rated::ranked(rated.collect())
    }

    fn rng<G: Strategy>(&self, view: ViewRef<'_, G>) -> Rng {
        Rng::keyed(self.seed, &(view.public, view.hand))
    }

    fn search<'a, G: Strategy>(&self, view: ViewRef<'a, G>) -> Search<'a, G> {
        let plan = if self.level == Level::Expert { G::EXPERT } else { G::HARD };
        let plan = plan.for_seats(G::seats(view.public));
        let playouts = self.playouts.unwrap_or(plan.playouts);
        Search::new(G::model(view.public), view, Plan { playouts, ..plan })
    }
}
