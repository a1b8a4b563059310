//! What the bots need to know about a game, one job to a trait.

use naipes_core::{Card, Cards, GameRound, Outcome, Standings, ViewRef};

use crate::odds::{Race, Value};
use crate::{Among, Budget, Dominance, Features, Model, Rated, Rng};

/// The players that need no model.
pub trait Baselines: GameRound {
    /// The fixed yardstick for every other bot. Never tune it.
    fn greedy(view: ViewRef<'_, Self>) -> Self::Move;

    /// What `greedy` plays if it is allowed; else the next best by the same rules.
    fn greedy_among(view: ViewRef<'_, Self>, among: &Among<Self::Move>) -> Self::Move;

    fn easy(view: ViewRef<'_, Self>, among: &Among<Self::Move>, rng: &mut Rng) -> Self::Move;

    /// Gives `rng` the cards and counts that tell this view from others. No option is among
    /// them, so that one which is idle, or new, changes no seeded choice.
    fn absorb_key(view: ViewRef<'_, Self>, rng: &mut Rng);
}

/// Any legal move, each as likely as the next.
#[inline(always)]
pub fn random_move<G: GameRound>(view: ViewRef<'_, G>, rng: &mut Rng) -> G::Move {
    G::pick_move(view, |moves| rng.below(moves))
}

/// How totals and points bear on winning the match.
pub trait MatchOdds: GameRound {
    /// The points in a unit of lead.
    const UNIT: f32;

    fn side_of(rules: &Self::Rules, seat: usize) -> usize;

    fn race(rules: &Self::Rules, standings: &Standings) -> Race;

    /// How much better than the mean of its rivals `side` did in a round, in units of lead.
    fn lead(public: &Self::Public, outcome: &Outcome, side: usize) -> f32;

    /// The side that is sure to win the match after `candidate`, however the hidden cards lie.
    fn certain_winner(view: ViewRef<'_, Self>, candidate: Self::Move) -> Option<usize>;

    /// Whether two seats are on one side; a seat is its own partner.
    #[inline]
    fn are_partners(public: &Self::Public, seat: usize, other: usize) -> bool {
        Self::side_of(Self::rules(public), seat) == Self::side_of(Self::rules(public), other)
    }
}

/// Where a move leads, as far as its player can tell.
#[derive(Clone, Copy)]
pub struct Afterstate<'a, M> {
    pub candidate: M,
    /// The part of the lead that is plain to see; the network adds the rest.
    pub baseline: f32,
    pub features: &'a Features,
    /// False for a move that is rated on request but not played while there is another.
    pub is_sensible: bool,
}

/// Which moves to rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The few that are enough for a playout.
    Likely,
    Sensible,
    Every,
}

/// The inputs of the value network.
pub trait Evaluation: MatchOdds + Dominance {
    /// What `each_afterstate` needs, worked out once for all moves.
    type Situation;

    /// The name of the model that is trained for positions like this one.
    fn model_name(public: &Self::Public) -> &'static str;

    /// Describes in `shared` what no move changes.
    fn situation(view: ViewRef<'_, Self>, shared: &mut Features) -> Self::Situation;

    /// Visits the moves within `scope`. A move with several sequels comes once for each, in a
    /// row; the best one counts.
    fn each_afterstate(
        view: ViewRef<'_, Self>,
        situation: &Self::Situation,
        scope: Scope,
        visit: impl FnMut(Afterstate<'_, Self::Move>),
    );

    /// The only move within `scope`, if that is quick to tell.
    fn obvious(view: ViewRef<'_, Self>, scope: Scope) -> Option<Self::Move>;
}

/// What the play so far says about the hidden cards.
pub trait Beliefs: GameRound {
    /// Describes what the play of `rival` says about its holding `card`.
    fn card_features(public: &Self::Public, rival: usize, card: Card, features: &mut Features);

    /// The same for its hidden cards taken together.
    fn hand_features(_: &Self::Public, _rival: usize, _hidden: Cards, _: &mut Features) {}

    /// The cards of this seat that nobody else has seen.
    fn hidden_from_others(view: ViewRef<'_, Self>) -> Cards;

    /// Those of the `unseen` cards that cannot be in the stock.
    fn out_of_stock(_: &Self::Public, _unseen: Cards) -> Cards {
        Cards::EMPTY
    }

    fn stock_size(public: &Self::Public) -> usize;
}

/// How far to search, and where nothing is left to sample.
pub trait Lookahead: Baselines + Evaluation + Beliefs {
    /// After this many worlds, playouts forget the decisions that they have remembered.
    const WORLDS_REMEMBERED: u64;

    fn hard(public: &Self::Public) -> Budget;

    fn expert(public: &Self::Public) -> Budget;

    /// Whether the move to be made is the last of a turn.
    fn ends_turn(public: &Self::Public) -> bool;

    /// Whether a playout on behalf of `seat` has the network rate the move that is to be made.
    fn is_checkpoint(public: &Self::Public, seat: usize) -> bool;

    /// Gives `hash` what decides the move of `view`, among the positions of one search. Two
    /// positions with the same key must have the same legal moves.
    fn absorb_playout_key(view: ViewRef<'_, Self>, hash: &mut Rng);

    /// Plays a move of a playout, so that playouts of one world share as much luck as they can.
    #[inline]
    fn advance(&mut self, legal: Self::Move) {
        self.apply(legal, &mut |_| ());
    }

    /// Every hand that the only rival may hold, each with a weight, if there are few enough.
    fn rival_hands(_: &Model, _: ViewRef<'_, Self>) -> Option<Vec<(Cards, f32)>> {
        None
    }

    /// Whether every player can deduce all the cards by now, so that playouts use `solved_value`.
    #[inline]
    fn is_solvable(_: &Self::Public) -> bool {
        false
    }

    /// What the rest of a solvable round is worth to `seat`, with best play.
    fn solved_value(&self, _: &Model, _seat: usize) -> Value {
        unreachable!("no round of this game is solvable")
    }

    /// The moves of `among` with their exact chances, the one to play first, if nothing is
    /// hidden and `keep_going` holds to the end.
    fn solve(
        _: &Model,
        _: ViewRef<'_, Self>,
        _: &Among<Self::Move>,
        _keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Rated<Self::Move>>> {
        None
    }
}
