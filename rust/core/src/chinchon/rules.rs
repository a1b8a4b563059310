//! The rules of Chinchón: which options go together, what follows from them, and who wins.

use std::ops::Deref;

use super::{Closing, FigurePoints, Options};
use crate::options::{OptionType, Value, check_ranges, conflict};
use crate::{Card, CardSet, Cards, GameRules, Result, Standings, Suit};

pub(super) const WILD_ACE: Card = Card::new(1, Suit::Oros);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Options);

impl Deref for Rules {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.0
    }
}

impl Rules {
    #[inline]
    pub fn eights_and_nines(&self) -> bool {
        self.deck == 48
    }

    /// Whether `packs` says so, or the number of players does.
    #[inline]
    pub fn two_packs(&self) -> bool {
        self.packs.map_or(self.players > 4, |packs| packs == 2)
    }

    #[inline]
    pub fn deck(&self) -> Cards {
        let pack = if self.eights_and_nines() { CardSet::SUITED } else { CardSet::FORTY };
        Cards {
            once: pack,
            twice: if self.two_packs() { pack } else { CardSet::EMPTY },
            jokers: self.jokers,
        }
    }

    /// The joker, and the 1o if it is wild.
    #[inline]
    pub fn wild_cards(&self) -> CardSet {
        let joker = CardSet::of(Card::JOKER);
        if self.wild_ace { joker.with(WILD_ACE) } else { joker }
    }
}

impl GameRules for Rules {
    type Options = Options;

    const GAME: &str = "chinchon";

    fn new(options: Options) -> Result<Rules> {
        check_ranges(&options)?;
        let rules = Rules(options);
        let refuse = |names, reason| Err(conflict(&options, names, reason));
        if !rules.two_packs() && rules.players > 5 {
            refuse(["packs", "players"], "one pack serves five players at most")
        } else if !rules.two_packs() && rules.jokers > 2 {
            refuse(["jokers", "packs"], "one pack has two jokers; use packs=2")
        } else if rules.figure_points == FigurePoints::EightNineTen && rules.eights_and_nines() {
            refuse(["figure_points", "deck"], "that count is for the 40-card deck")
        } else {
            Ok(rules)
        }
    }

    #[inline]
    fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    fn side_count(&self) -> usize {
        self.seats()
    }

    #[inline]
    fn cards(&self) -> Cards {
        self.deck()
    }

    fn reentries_allowed(&self) -> u8 {
        self.reentries
    }

    /// Those over the limit go out or come back. The match ends with a chinchón, or when fewer
    /// than two stay within the limit: then the lowest total wins, the first from the leader.
    /// It also ends once the last round is played, unless the lowest total is shared.
    #[inline]
    fn decide(&self, standings: &mut Standings, outright_winner: Option<usize>) {
        let (totals, played) = (standings.scores, standings.seats_in(self.seats()));
        let within = played.clone().map(|seat| totals[seat]).filter(|&total| total <= self.limit);
        let goes_on = outright_winner.is_none() && within.clone().count() >= 2;
        for seat in played.clone().filter(|&seat| totals[seat] > self.limit) {
            if goes_on && standings.reentries[seat] > 0 {
                standings.reentries[seat] -= 1;
                standings.scores[seat] = within.clone().max().unwrap_or(self.limit);
            } else {
                standings.out[seat] = true;
            }
        }
        if !goes_on {
            let winner = outright_winner.or_else(|| played.min_by_key(|&seat| totals[seat]));
            standings.winner = winner.map(|seat| seat as u8);
        } else if standings.has_played(self.rounds) {
            let lowest = within.min();
            let mut best = played.filter(|&seat| Some(totals[seat]) == lowest);
            standings.winner = best.next().filter(|_| best.next().is_none()).map(|seat| seat as u8);
        }
    }

    fn leader(&self, standings: &Standings) -> usize {
        (0..self.seats()).min_by_key(|&seat| standings.scores[seat]).unwrap_or(0)
    }
}

/// The value of `all_melded`, or an entry of `seven_run`.
impl OptionType for Closing {
    const BLANK: Closing = Closing::Wins;

    fn to_value(self) -> Value {
        match self {
            Closing::Wins => Value::Word("win"),
            Closing::Scores(points) => points.to_value(),
        }
    }

    fn from_value(value: Value) -> Option<Closing> {
        match value {
            Value::Word("win") => Some(Closing::Wins),
            _ => i8::from_value(value).map(Closing::Scores),
        }
    }
}
