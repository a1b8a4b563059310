//! Saving a table in the middle of an episode, and putting it back.

use naipes_core::{CardSet, Error, GameRules, Result};

use super::{Setup, Table};
use crate::{Decision, Encoding, Progress};

/// All that sets a table apart from a new one of the same [`Setup`].
///
/// The seed gives the cards, so the moves are enough to rebuild the match. The rivals' moves are
/// among them, since a later version's bots would choose others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub next_match: u64,
    /// Each move of the match in play, as text.
    pub moves: Vec<String>,
    /// The cards picked so far for an unfinished capture.
    pub picked: Vec<String>,
    pub seat: u8,
    /// The moves alone cannot tell this: an episode may be forfeited, or not yet started.
    pub is_over: bool,
}

impl Saved {
    pub(crate) fn damaged() -> Error {
        Error::position("state", "this is not what an environment with these arguments saved")
    }
}

impl<R: Encoding> Table<R> {
    pub fn save(&self) -> Saved {
        Saved {
            next_match: self.next_match,
            moves: self.moves.iter().map(ToString::to_string).collect(),
            picked: self.decision.picked.into_iter().map(|card| card.to_string()).collect(),
            seat: self.seat,
            is_over: self.is_over(),
        }
    }

    /// The table that was saved. Every move is checked as it is played again.
    pub fn restored(setup: &Setup<R>, saved: &Saved) -> Result<Table<R>> {
        let mut table = Table::new(setup, 0);
        table.deal(setup, saved.next_match.saturating_sub(setup.tables as u64));
        (table.next_match, table.seat) = (saved.next_match, saved.seat);
        for text in &saved.moves {
            let played = text.parse()?;
            table.moves.push(played);
            if let Some(finished) = table.game.play(played, &mut |_| ())? {
                table.pay(setup, finished);
            }
        }
        let seat = table.seat();
        if saved.is_over && seat < setup.rules.seats() {
            table.forfeit(setup);
        } else if table.game.turn() == Some(seat) && table.playing.contains(seat) {
            table.decision = Decision::new(table.view(seat));
            table.pick_again(&saved.picked)?;
        } else {
            return Err(Saved::damaged());
        }
        Ok(table)
    }

    /// Takes allowed actions that pick cards of `names`, until all of them are picked.
    fn pick_again(&mut self, names: &[String]) -> Result<()> {
        let picked = names.iter().map(|name| name.parse());
        let picked = picked.collect::<Result<CardSet>>()?;
        while self.decision.picked != picked {
            let (view, so_far) = (self.view(self.seat()), self.decision);
            let mut allowed = (0..R::ACTIONS).filter(|action| so_far.mask >> action & 1 == 1);
            let next = allowed.find_map(|action| match R::act(view, so_far.picked, action) {
                Progress::Pending(next) if next.picked.is_subset(picked) => Some(next),
                _ => None,
            });
            self.decision = next.ok_or_else(Saved::damaged)?;
        }
        Ok(())
    }
}
