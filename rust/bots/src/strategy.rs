//! What the bots need to know about a game.

use naipes_core::{Card, Cards, GameRound, ViewRef};

use crate::{Features, Model, Odds, Plan, Rated, Rng};

/// Where a move leads, as far as its player can tell.
#[derive(Clone, Copy)]
pub struct Prospect<'a, M> {
    pub candidate: M,
    /// The part of the lead that is plain to see; the model adds the rest.
    pub evident_lead: f32,
    pub features: &'a Features,
    /// False for a move that is rated on request but never played.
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

pub trait Strategy: GameRound {
    /// What `each_prospect` needs, worked out once for all moves.
    type Situation;

    const HARD: Plan;
    const EXPERT: Plan;

    /// The fixed yardstick for every other bot. Never tune it.
    fn greedy(view: ViewRef<'_, Self>) -> Self::Move;

    fn easy(view: ViewRef<'_, Self>, rng: &mut Rng) -> Self::Move;

    /// The model that was trained for rules like these.
    fn model(public: &Self::Public) -> &'static Model;

    fn odds(public: &Self::Public, seat: usize) -> Odds;

    /// The chance that the side of `seat` wins the match, once this round is over.
    fn final_chance(&self, seat: usize) -> f32;

    /// Describes in `shared` what no move changes.
    fn situation(view: ViewRef<'_, Self>, shared: &mut Features) -> Self::Situation;

    /// Visits the moves within `scope`, described from input `first` on. A move with several
    /// sequels comes once for each, in a row; the best one counts.
    fn each_prospect(
        view: ViewRef<'_, Self>,
        situation: &Self::Situation,
        first: usize,
        scope: Scope,
        visit: impl FnMut(Prospect<'_, Self::Move>),
    );

    /// The move, if a playout has only one that is worth rating.
    fn obvious(view: ViewRef<'_, Self>) -> Option<Self::Move>;

    /// Whether the move to be made is the last of a turn, by which searches count their depth.
    fn ends_turn(public: &Self::Public) -> bool;

    /// Describes what the play of `rival` says about its holding `card`, from input 0 on.
    fn card_clues(public: &Self::Public, rival: usize, card: Card, clues: &mut Features);

    /// The same for its `hidden` cards taken together, from input `HAND_CLUES` on.
    fn hand_clues(_public: &Self::Public, _rival: usize, _hidden: Cards, _clues: &mut Features) {}

    /// The cards of this seat that nobody else has seen.
    fn hidden_from_others(view: ViewRef<'_, Self>) -> Cards;

    /// Those of the `unseen` cards that cannot be in the stock.
    fn out_of_stock(_public: &Self::Public, _unseen: Cards) -> Cards {
        Cards::EMPTY
    }

    fn stock_size(public: &Self::Public) -> usize;

    /// Whether two seats are on one side; a seat is its own partner.
    fn are_partners(_public: &Self::Public, seat: usize, other: usize) -> bool {
        seat == other
    }

    /// Every legal move with its exact chance, the one to play first, if nothing is hidden
    /// and `keep_going` holds to the end.
    fn solve(
        _sight: ViewRef<'_, Self>,
        _keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Rated<Self::Move>>> {
        None
    }
}

/// Where the inputs of `Strategy::hand_clues` start.
pub const HAND_CLUES: usize = 256;

/// Any legal move, each as likely as the next.
#[inline(always)]
pub fn random_move<G: GameRound>(view: ViewRef<'_, G>, rng: &mut Rng) -> G::Move {
    G::pick_move(view, |moves| rng.below(moves))
}
