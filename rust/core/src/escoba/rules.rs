//! The rules of Escoba: which options go together, what follows from them, and who wins.

use std::ops::Deref;

use super::{MissedCapture, Options};
use crate::options::{check_ranges, conflict};
use crate::{Card, CardSet, Cards, GameRules, Result, Standings, Suit};

pub const MAX_PLAYERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    options: Options,
    sides: u8,
}

impl Deref for Rules {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.options
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::unchecked(Options::default())
    }
}

impl Rules {
    fn unchecked(options: Options) -> Rules {
        Rules { options, sides: options.teams.unwrap_or(options.players) }
    }

    /// The number of teams, or of players when each plays alone.
    #[inline]
    pub fn sides(&self) -> u8 {
        self.sides
    }

    /// Five players leave out the 2b, so that the cards deal evenly.
    #[inline]
    pub fn deck(&self) -> CardSet {
        if self.players == 5 {
            CardSet::FORTY.without(Card::new(2, Suit::Bastos))
        } else {
            CardSet::FORTY
        }
    }

    #[inline]
    pub fn side_of(&self, seat: u8) -> usize {
        usize::from(if seat < self.sides { seat } else { seat % self.sides })
    }

    #[inline]
    pub fn seat_after(&self, seat: u8) -> u8 {
        if seat + 1 == self.players { 0 } else { seat + 1 }
    }

    /// How many cards each player gets in every deal but the first, which is of three.
    #[inline]
    pub fn later_deal(&self) -> u8 {
        if self.players == 5 { 4 } else { 3 }
    }

    /// The size of the stock after the first deal.
    pub fn full_stock(&self) -> u8 {
        self.deck().len() as u8 - 3 * self.players - 4
    }

    /// A number to rank a total by, of which the lowest is the best, in desescoba too.
    #[inline]
    fn penalty(&self, total: i32) -> i32 {
        if self.desescoba { total } else { -total }
    }
}

impl GameRules for Rules {
    type Options = Options;

    const GAME: &str = "escoba";

    fn new(options: Options) -> Result<Rules> {
        check_ranges(&options)?;
        let Options { players, teams, desescoba, missed_capture, .. } = options;
        if teams.is_some_and(|teams| players % teams != 0 || players == teams) {
            let reason = "2 teams need 4 or 6 players, and 3 need 6";
            return Err(conflict(&options, ["teams", "players"], reason));
        }
        if desescoba && missed_capture == MissedCapture::Allowed {
            let reason = "nobody would ever capture; use 'claim' or 'forbidden'";
            return Err(conflict(&options, ["desescoba", "missed_capture"], reason));
        }
        Ok(Rules::unchecked(options))
    }

    #[inline]
    fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    fn side_count(&self) -> usize {
        self.sides.into()
    }

    #[inline]
    fn cards(&self) -> Cards {
        Cards::distinct(self.deck())
    }

    /// Once any side reaches the target, or the last round is played, the best total wins if it
    /// leads by enough.
    #[inline]
    fn decide(&self, standings: &mut Standings, _: Option<usize>) {
        let scores = &standings.scores[..self.side_count()];
        if scores.iter().all(|&total| total < self.target) && !standings.has_played(self.rounds) {
            return;
        }
        let leader = self.leader(standings);
        let beaten_from = self.penalty(scores[leader]) + i32::from(self.win_by);
        let in_reach = scores.iter().filter(|&&total| self.penalty(total) < beaten_from).count();
        standings.winner = (in_reach == 1).then_some(leader as u8);
    }

    #[inline]
    fn leader(&self, standings: &Standings) -> usize {
        (0..self.side_count()).min_by_key(|&side| self.penalty(standings.scores[side])).unwrap_or(0)
    }
}
