//! What the rules of both games offer to code that plays either.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Deref;

use crate::options::OptionSet;
use crate::{Cards, MAX_ROUNDS, MAX_SEATS, Outcome, Result, Standings};

/// Options that have been checked, so that the core can play them.
///
/// ```
/// use naipes_core::GameRules;
/// use naipes_core::escoba::{Options, Rules};
///
/// assert_eq!(Rules::preset("fournier").unwrap().target, 21);
/// assert!(Rules::new(Options { players: 3, teams: Some(2), ..Options::default() }).is_err());
/// ```
pub trait GameRules:
    Copy + Debug + Default + Eq + Hash + Send + Sync + Deref<Target = Self::Options> + 'static
{
    type Options: OptionSet;

    /// "escoba" or "chinchon".
    const GAME: &str;

    /// Refuses an option that is out of range, and options that cannot go together.
    fn new(options: Self::Options) -> Result<Self>;

    fn seats(&self) -> usize;

    /// How many sides keep a score: the teams if there are any, else the players.
    fn side_count(&self) -> usize;

    /// The deck in play.
    fn cards(&self) -> Cards;

    /// How many times each seat may come back into a match.
    fn reentries_allowed(&self) -> u8 {
        0
    }

    /// Applies the game's way of winning to totals that have just changed.
    fn decide(&self, standings: &mut Standings, outright_winner: Option<usize>);

    /// The side with the best total; of several, the lowest number.
    fn leader(&self, standings: &Standings) -> usize;

    fn preset(name: &str) -> Option<Self> {
        Self::new(Self::Options::preset(name)?).ok()
    }

    /// The standings before the first deal.
    fn first_standings(&self) -> Standings {
        let mut reentries = [0; MAX_SEATS];
        reentries[..self.seats()].fill(self.reentries_allowed());
        Standings { reentries, dealer: self.seats() as u8 - 1, ..Standings::default() }
    }

    /// Adds a round's points, decides whether the match is won, and passes the deal.
    ///
    /// ```
    /// use naipes_core::escoba::{Options, Rules};
    /// use naipes_core::{GameRules, Outcome};
    ///
    /// let one_round = Rules::new(Options { rounds: Some(1), ..Options::default() })?;
    /// let mut outcome = Outcome::default();
    /// outcome.points[..2].copy_from_slice(&[3, 1]);
    /// assert_eq!(one_round.settle(one_round.first_standings(), &outcome).winner, Some(0));
    /// # Ok::<(), naipes_core::Error>(())
    /// ```
    #[inline]
    fn settle(&self, mut standings: Standings, outcome: &Outcome) -> Standings {
        for (score, points) in standings.scores.iter_mut().zip(outcome.points) {
            *score += points;
        }
        standings.rounds += 1;
        self.decide(&mut standings, outcome.outright_winner);
        if standings.winner.is_none() && standings.rounds >= MAX_ROUNDS {
            standings.winner = Some(self.leader(&standings) as u8);
        }
        if standings.winner.is_none() {
            let next = standings.seats_in(self.seats()).next();
            standings.dealer = next.map_or(standings.dealer, |seat| seat as u8);
        }
        standings
    }
}
