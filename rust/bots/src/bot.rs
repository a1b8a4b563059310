//! The levels of play.

use naipes_core::ViewRef;

use crate::{Among, Budget, Rated, Rng, Strategy, random_move};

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

/// A player of either game. It remembers nothing, so the same seed and view give the same move.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    pub seed: u64,
    /// The most playouts for one move, in place of the level's own number.
    pub playouts: Option<u64>,
    /// From 0 to 1: the share of its moves that it makes at its level. The rest are `easy`'s.
    pub skill: f32,
}

impl Bot {
    pub const fn new(level: Level, seed: u64) -> Bot {
        Bot { level, seed, playouts: None, skill: 1.0 }
    }

    /// The move for `view`, whose turn it must be. A search ends early if `keep_going` says no.
    #[inline]
    pub fn choose<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> G::Move {
        self.choose_among(view, &Among::ALL, keep_going)
    }

    /// Every legal move, best first. The levels below `normal` give its ratings, and `skill`
    /// changes none.
    pub fn analyse<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        self.analyse_among(view, &Among::ALL, keep_going)
    }

    /// Like `choose`, but it picks one of `among`, which must have been made for this view.
    #[inline]
    pub fn choose_among<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        among: &Among<G::Move>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> G::Move {
        let rng = || Rng::for_view(self.seed, view);
        // Another seed decides whether it lapses, so that this does not sway the move itself.
        let lapses = self.skill < 1.0 && Rng::for_view(!self.seed, view).fraction() >= self.skill;
        match (if lapses { Level::Easy } else { self.level }, among.listed()) {
            (Level::Random, None) => random_move(view, &mut rng()),
            (Level::Random, Some(moves)) => moves[rng().below(moves.len())],
            (Level::Easy, _) => G::easy(view, among, &mut rng()),
            (Level::Greedy, None) => G::greedy(view),
            (Level::Greedy, Some(_)) => G::greedy_among(view, among),
            _ => G::choose(view, among, self.search(view), keep_going),
        }
    }

    /// Like `analyse`, but it rates only the moves of `among`.
    pub fn analyse_among<G: Strategy>(
        &self,
        view: ViewRef<'_, G>,
        among: &Among<G::Move>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        G::analyse(view, among, self.search(view), keep_going)
    }

    fn search<G: Strategy>(&self, view: ViewRef<'_, G>) -> Option<(Budget, Rng)> {
        let budget = if self.level == Level::Expert { G::expert } else { G::hard }(view.public);
        let budget = Budget { playouts: self.playouts.unwrap_or(budget.playouts), ..budget };
        self.level.searches().then(|| (budget, Rng::for_view(self.seed, view)))
    }
}
