//! A game as numbers: its actions, and what a seat observes.

use naipes_core::{CardSet, Error, GameRound, GameRules, Outcome, Result, ViewRef};

use crate::fields::{Fields, Layout, Writer, spread};

/// Goes up whenever an action or an entry of an observation changes its meaning or its place.
pub const VERSION: u32 = 1;

/// How one game's moves become numbered actions, and its views become rows of small numbers.
pub trait Encoding: GameRound {
    /// How many actions there are.
    const ACTIONS: usize;

    /// What an action does, in a word or two.
    fn action_name(action: usize) -> String;

    /// A bit for each action that starts a legal move of `view`, which is to move.
    fn first_actions(view: ViewRef<'_, Self>) -> u128;

    /// What follows from an action that is known to be allowed.
    fn act(view: ViewRef<'_, Self>, picked: CardSet, action: usize) -> Progress<Self::Move>;

    /// Lists the fields of an observation, for a table of so many `seats` and `sides`.
    fn describe(
        view: ViewRef<'_, Self>,
        picked: CardSet,
        seats: usize,
        sides: usize,
        fields: &mut impl Fields,
    );

    /// What a round's points are worth to `side`: the more, the better.
    fn gain(rules: &Self::Rules, outcome: &Outcome, side: usize) -> i32;

    /// One side's `gain` in a round never falls below another's by more than this.
    fn widest_gap(rules: &Self::Rules) -> i32;
}

/// What an action leads to.
pub enum Progress<M> {
    Move(M),
    /// The move needs another action.
    Pending(Decision),
}

/// A move in the making. Only a capture in Escoba can take more than one action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    pub picked: CardSet,
    /// A bit for each action that is allowed now.
    pub mask: u128,
}

impl Decision {
    /// The start of a move. If the seat of `view` is not to move, the mask allows nothing.
    #[inline]
    pub fn new<R: Encoding>(view: ViewRef<'_, R>) -> Decision {
        let mask = if view.is_to_move() { R::first_actions(view) } else { 0 };
        Decision { picked: CardSet::EMPTY, mask }
    }

    /// `action` as an index, if the mask allows it.
    #[inline]
    pub fn check<R: Encoding>(&self, action: i64) -> Result<usize> {
        match usize::try_from(action) {
            Ok(action) if action < R::ACTIONS && self.mask >> action & 1 == 1 => Ok(action),
            _ => Err(self.refusal::<R>(action)),
        }
    }

    #[cold]
    fn refusal<R: Encoding>(&self, action: i64) -> Error {
        let Some(action) = usize::try_from(action).ok().filter(|&action| action < R::ACTIONS)
        else {
            let message = format!("there is no action {action}: give 0 to {}", R::ACTIONS - 1);
            return Error::illegal("unknown_action", message);
        };
        if self.mask == 0 {
            return Error::illegal(
                "no_episode",
                "no episode is in play; call reset() to start one",
            );
        }
        let named = |action| format!("{action} ({})", R::action_name(action));
        let allowed = (0..R::ACTIONS).filter(|action| self.mask >> action & 1 == 1);
        let allowed = allowed.map(named).collect::<Vec<_>>().join(", ");
        let message = format!("action {} is masked; the mask allows {allowed}", named(action));
        Error::illegal("masked_action", message)
    }

    /// Writes the observation and the mask. Both slices must start as zeros.
    #[inline]
    pub fn observe<R: Encoding>(
        &self,
        view: ViewRef<'_, R>,
        observation: &mut [u8],
        mask: &mut [u8],
    ) {
        let (rules, fields) = (R::rules(view.public), &mut Writer(observation));
        // Two players are the usual case. Given as constants, they let the compiler unroll loops.
        match rules.seats() {
            2 => R::describe(view, self.picked, 2, 2, fields),
            seats => R::describe(view, self.picked, seats, rules.side_count(), fields),
        }
        let (low, high) = mask[..R::ACTIONS].split_at_mut(64);
        spread(self.mask as u64, low);
        spread((self.mask >> 64) as u64, high);
    }
}

impl Layout {
    /// The layout under the rules of `view`. It is the same for every view of those rules.
    pub fn of<R: Encoding>(view: ViewRef<'_, R>) -> Layout {
        let (rules, mut layout) = (R::rules(view.public), Layout::default());
        R::describe(view, CardSet::EMPTY, rules.seats(), rules.side_count(), &mut layout);
        layout
    }
}
