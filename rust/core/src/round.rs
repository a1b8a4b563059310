//! What both games offer to code that plays either.

use std::fmt::{Debug, Display};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use tinyvec::TinyVec;

use crate::{Card, Cards, Error, Event, GameRules, Outcome, Result, Shuffler, Standings};

pub const MAX_SEATS: usize = 8;

/// All that one seat has seen: a copy of the public part of a round, and that seat's hand.
///
/// It has no link to the round and no seed, so whoever holds it cannot find a hidden card.
#[derive(Clone, Debug)]
pub struct View<G: GameRound> {
    pub(crate) public: G::Public,
    pub(crate) seat: usize,
    pub(crate) hand: G::Hand,
}

impl<G: GameRound> View<G> {
    pub fn borrowed(&self) -> ViewRef<'_, G> {
        ViewRef { public: &self.public, seat: self.seat, hand: self.hand }
    }
}

// Deriving these would require them of the round too, and a round must not expose its cards.
impl<G: GameRound> PartialEq for View<G> {
    fn eq(&self, other: &View<G>) -> bool {
        (&self.public, self.seat, self.hand) == (&other.public, other.seat, other.hand)
    }
}

impl<G: GameRound> Eq for View<G> {}

impl<G: GameRound> Hash for View<G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.public, self.seat, self.hand).hash(state);
    }
}

/// A borrowed `View`, which spares playouts the copy.
pub struct ViewRef<'a, G: GameRound> {
    pub public: &'a G::Public,
    pub seat: usize,
    pub hand: G::Hand,
}

impl<G: GameRound> Clone for ViewRef<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameRound> Copy for ViewRef<'_, G> {}

impl<G: GameRound> ViewRef<'_, G> {
    pub fn to_view(self) -> View<G> {
        View { public: self.public.clone(), seat: self.seat, hand: self.hand }
    }

    /// Whether this seat has a move to make.
    pub fn is_to_move(self) -> bool {
        G::turn_of(self.public) == Some(self.seat)
    }

    /// This view, or a refusal if its seat has no move to make.
    pub fn to_move(self) -> Result<Self> {
        let seat = self.seat;
        let why = || format!("seat {seat} has no move to make; give the view of the seat to move");
        if self.is_to_move() { Ok(self) } else { Err(Error::position("turn", why())) }
    }

    /// Each legal move once, in the order in which cards are listed.
    pub fn legal_moves(self) -> Vec<G::Move> {
        let mut moves = Vec::with_capacity(16);
        if self.is_to_move() {
            G::each_move(self, |legal| moves.push(legal));
        }
        crate::sort_by(&mut moves, Ord::cmp);
        moves
    }

    /// `GameRound::pick_move`, for any game.
    #[inline(never)]
    pub(crate) fn pick_listed(self, pick: impl FnOnce(usize) -> usize) -> G::Move {
        let mut moves = TinyVec::<[G::Move; 16]>::new();
        G::each_move(self, |legal| moves.push(legal));
        moves[pick(moves.len())]
    }
}

/// A round of one of the games.
pub trait GameRound: Clone + Send + Sync + 'static {
    type Rules: GameRules;
    /// What every seat knows.
    type Public: Clone + Debug + Eq + Hash + Send + Sync;
    /// What only one seat knows.
    type Hand: Copy + Debug + Eq + Hash + Send + Sync;
    type Move: Copy + Debug + Default + Display + FromStr<Err = Error> + Ord + Hash + Send + Sync;

    /// Deals `order`, which is `rules.cards()` with the first card dealt first, for a match that
    /// is not over. `shuffler` makes any later shuffle.
    fn deal(
        rules: &Self::Rules,
        standings: &Standings,
        order: &[Card],
        shuffler: Shuffler,
        observe: &mut impl FnMut(Event),
    ) -> Self;

    fn rules(public: &Self::Public) -> &Self::Rules;

    /// The standings as the round began.
    fn standings(public: &Self::Public) -> Standings;

    /// The standings once the round has ended with `outcome`.
    #[inline]
    fn settle(public: &Self::Public, outcome: &Outcome) -> Standings {
        Self::rules(public).settle(Self::standings(public), outcome)
    }

    /// Puts the match's final totals in the views of its last round.
    fn set_scores(&mut self, standings: &Standings);

    /// The seat to move; `None` once the round is over.
    fn turn_of(public: &Self::Public) -> Option<usize>;

    /// Calls `visit` once for each legal move of `view`, which must be the seat to move.
    fn each_move(view: ViewRef<'_, Self>, visit: impl FnMut(Self::Move));

    /// Picks one legal move, such as a random one, which a game may do without listing them all.
    /// `pick` is told how many there are, and answers with a place in the order of `each_move`.
    #[inline]
    fn pick_move(view: ViewRef<'_, Self>, pick: impl FnMut(usize) -> usize) -> Self::Move {
        view.pick_listed(pick)
    }

    /// Says why the seat to move may not play `chosen`.
    fn check(view: ViewRef<'_, Self>, chosen: Self::Move) -> Result<()>;

    /// The cards whose place `view` does not know.
    fn unseen(view: ViewRef<'_, Self>) -> Cards;

    /// How many cards `seat` holds that nobody else has seen.
    fn hidden_in_hand(public: &Self::Public, seat: usize) -> usize;

    #[inline]
    fn seats(public: &Self::Public) -> usize {
        Self::rules(public).seats()
    }

    /// Fills in the cards that `view` cannot see, to make a whole round that can be played on.
    /// Bots search in such rounds, so they play by the same code as the referee.
    ///
    /// `unseen` is `Self::unseen` in any order. It fills the other hands by seat, then the stock
    /// from the top, then whatever lies face down. `salt` seeds any later shuffle.
    ///
    /// ```
    /// use naipes_core::escoba::{Round, Rules};
    /// use naipes_core::{GameRound, Match, Seed};
    ///
    /// let game = Match::<Round>::new(Rules::default(), Seed::new("7"));
    /// let view = game.round().view(0);
    /// let guess: Vec<_> = Round::unseen(view).iter().collect();
    /// let imagined = Round::determinize(view, &guess, 0);
    /// assert!(imagined.view(0).to_view() == view.to_view());
    /// ```
    fn determinize(view: ViewRef<'_, Self>, unseen: &[Card], salt: u64) -> Self;

    fn public(&self) -> &Self::Public;

    fn view(&self, seat: usize) -> ViewRef<'_, Self>;

    /// Plays a move that is known to be legal, and tells `observe` what happens.
    fn apply(&mut self, legal: Self::Move, observe: &mut impl FnMut(Event));

    /// The points of a finished round.
    fn outcome(&self) -> Outcome;

    fn turn(&self) -> Option<usize> {
        Self::turn_of(self.public())
    }

    /// Plays `chosen` if it is legal; a refused move changes nothing.
    fn play(&mut self, chosen: Self::Move, observe: &mut impl FnMut(Event)) -> Result<()> {
        let Some(seat) = self.turn() else {
            let message = format!("{chosen} comes too late: the match is over");
            return Err(Error::illegal("match_over", message));
        };
        Self::check(self.view(seat), chosen)?;
        self.apply(chosen, observe);
        Ok(())
    }
}
