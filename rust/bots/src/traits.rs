//! What the bots need to know about a game. Each game implements every trait here.

use naipes_core::{CardSet, Cards, GameRound, Outcome, Standings, ViewRef};

use crate::odds::{Race, Value};
use crate::{Among, Budget, Dominance, Features, Model, Rated, Rng};

/// The players that need no model.
pub trait Baselines: GameRound {
    /// The fixed yardstick for every other bot. Never tune it.
    fn greedy(view: ViewRef<'_, Self>) -> Self::Move;

    /// What `greedy` plays if it is allowed; else the next best by the same rules.
    fn greedy_among(view: ViewRef<'_, Self>, among: &Among<Self::Move>) -> Self::Move;

    fn easy(view: ViewRef<'_, Self>, among: &Among<Self::Move>, rng: &mut Rng) -> Self::Move;

    /// Mixes the cards and counts of `view` into `rng`, so that each position gets its own random
    /// numbers. The rules are left out, so that adding an option changes no seeded choice.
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
    /// A first estimate of the lead, by simple counting. The network's output is added to it.
    pub baseline: f32,
    pub features: &'a Features,
    /// False for a move that a bot plays only if held to it, such as missing a capture.
    pub is_sensible: bool,
}

/// Which moves to rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Those that a bot might play.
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
    fn situation(model: &Model, view: ViewRef<'_, Self>, shared: &mut Features) -> Self::Situation;

    /// Visits the moves within `scope`. Taking the discard in Chinchón is visited several times in
    /// a row, once for each card that could then be thrown, and is worth the best of those.
    fn each_afterstate(
        view: ViewRef<'_, Self>,
        situation: &Self::Situation,
        scope: Scope,
        visit: impl FnMut(Afterstate<'_, Self::Move>),
    );

    /// The only sensible move, if that is quick to tell.
    fn obvious(view: ViewRef<'_, Self>) -> Option<Self::Move>;
}

/// What the play so far says about the hidden cards.
pub trait Beliefs: GameRound {
    /// Whether a clue goes through a hidden layer. If not, its features are just weighed and added.
    const HAS_BELIEF_LAYER: bool;

    /// Visits each *clue*: something in the play of `rival` that makes it more or less likely to
    /// hold any one of some cards.
    fn each_clue(view: ViewRef<'_, Self>, rival: usize, visit: impl FnMut(CardSet, &Features));

    /// How much likelier `clue` makes its cards, as a logarithm.
    #[inline]
    fn weigh_clue(model: &Model, clue: &Features) -> f32 {
        if Self::HAS_BELIEF_LAYER {
            model.layered_log_likelihood(clue)
        } else {
            model.log_likelihood(clue)
        }
    }

    /// Describes how well the `hidden` cards, taken together, fit the play of `rival`.
    fn hand_features(_: &Self::Public, _rival: usize, _hidden: Cards, _: &mut Features) {}

    /// The cards of this seat that nobody else has seen.
    fn hidden_from_others(view: ViewRef<'_, Self>) -> Cards;

    /// Those of the `unseen` cards that cannot be in the stock.
    fn out_of_stock(_: &Self::Public, _unseen: Cards) -> Cards {
        Cards::EMPTY
    }

    fn stock_size(public: &Self::Public) -> usize;
}

/// How to search in this game.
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

    /// The moves of `among` with their exact chances, best first. `None` if some cards are still
    /// hidden, or if `keep_going` says no.
    fn solve(
        _: &Model,
        _: ViewRef<'_, Self>,
        _: &Among<Self::Move>,
        _keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Rated<Self::Move>>> {
        None
    }
}
