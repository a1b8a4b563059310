//! A match that remembers its moves, to save them or take them back.

use std::ops::Deref;
use std::sync::Arc;

use crate::{
    CardList, Error, ErrorKind, Event, FinishedRound, GameRound, Match, Result, Seed, ViewRef,
};

/// A [`Match`] with its seed and its moves, which are all that it takes to play it again.
///
/// ```
/// use naipes_core::escoba::{Round, Rules};
/// use naipes_core::RecordedMatch;
///
/// let mut game = RecordedMatch::<Round>::new(Rules::default(), "7", &[])?;
/// let first = game.view(None)?.legal_moves()[0];
/// game.play(first)?;
/// assert_eq!(game.undo(None)?, first);
/// assert!(game.moves().is_empty());
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone)]
pub struct RecordedMatch<R: GameRound> {
    state: Match<R>,
    seed: Arc<str>,
    moves: Vec<R::Move>,
    /// The seat that made each move.
    movers: Vec<u8>,
    /// Each finished round, with the number of moves made by its end. Copies share them.
    finished: Vec<(Arc<FinishedRound<R>>, usize)>,
    last_events: Vec<Event>,
}

impl<R: GameRound> Deref for RecordedMatch<R> {
    type Target = Match<R>;

    fn deref(&self) -> &Match<R> {
        &self.state
    }
}

impl<R: GameRound> RecordedMatch<R> {
    pub fn new(rules: R::Rules, seed: &str, decks: &[CardList]) -> Result<RecordedMatch<R>> {
        let mut last_events = Vec::with_capacity(6);
        let state = Match::with_decks(rules, Seed::new(seed), decks, &mut |e| last_events.push(e))?;
        let (moves, movers, finished) = (Vec::new(), Vec::new(), Vec::new());
        Ok(RecordedMatch { state, seed: seed.into(), moves, movers, finished, last_events })
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    pub fn finished(
        &self,
    ) -> impl ExactSizeIterator<Item = &FinishedRound<R>> + DoubleEndedIterator {
        self.finished.iter().map(|(round, _)| &**round)
    }

    /// The moves of each round, the one in play included.
    pub fn moves_by_round(&self) -> impl Iterator<Item = &[R::Move]> {
        let in_play = self.turn().map(|_| self.moves.len());
        let ends = self.finished.iter().map(|&(_, end)| end).chain(in_play);
        ends.scan(0, |start, end| Some(&self.moves[std::mem::replace(start, end)..end]))
    }

    /// What the latest move brought about; before any move, the first deal. A `RoundEnded` among
    /// them is about the last of `finished`.
    pub fn last_events(&self) -> &[Event] {
        &self.last_events
    }

    /// What `seat` sees; by default, the seat to move.
    pub fn view(&self, seat: Option<i64>) -> Result<ViewRef<'_, R>> {
        let seat = match (seat, self.turn()) {
            (Some(seat), _) => self.checked_seat(seat)?,
            (None, Some(turn)) => turn,
            (None, None) => {
                let message = "the match is over, so nobody is to move; name a seat";
                return Err(Error::new(ErrorKind::Position, "match_over", message).at("seat"));
            }
        };
        Ok(self.round().view(seat))
    }

    pub fn checked_seat(&self, seat: i64) -> Result<usize> {
        let seats = R::seats(self.round().public());
        usize::try_from(seat).ok().filter(|&seat| seat < seats).ok_or_else(|| {
            Error::position("seat", format!("there is no seat {seat}: give 0 to {}", seats - 1))
        })
    }

    /// Refuses a move by `seat` while another is to move.
    pub fn check_turn(&self, seat: i64) -> Result<()> {
        let seat = self.checked_seat(seat)?;
        match self.turn() {
            Some(turn) if turn != seat => {
                let message = format!("it is seat {turn}'s turn, not seat {seat}'s");
                Err(Error::illegal("not_your_turn", message).at("seat"))
            }
            _ => Ok(()),
        }
    }

    /// Plays `chosen` for the seat to move; a refused move changes nothing.
    pub fn play(&mut self, chosen: R::Move) -> Result<()> {
        let (earlier, mover) = (self.last_events.len(), self.turn());
        let finished = self.state.play(chosen, &mut |event| self.last_events.push(event))?;
        self.last_events.drain(..earlier);
        self.moves.push(chosen);
        self.movers.extend(mover.map(|seat| seat as u8));
        if let Some(round) = finished {
            self.finished.push((Arc::new(round), self.moves.len()));
        }
        Ok(())
    }

    /// Takes back the last move, across rounds too, and gives it. With `by`, takes back that
    /// seat's last move and every move since.
    pub fn undo(&mut self, by: Option<usize>) -> Result<R::Move> {
        let is_wanted = |&mover: &u8| by.is_none_or(|seat| seat == usize::from(mover));
        let Some(place) = self.movers.iter().rposition(is_wanted) else {
            return Err(Error::illegal("nothing_to_undo", "there is no move to take back"));
        };
        let undone = self.moves[place];
        self.moves.truncate(place);
        // The round of the last move kept is replayed, since that move's events are wanted.
        let mut standings = *self.standings();
        while let Some((round, _)) = self.finished.pop_if(|(_, end)| *end >= self.moves.len()) {
            standings = round.before;
        }
        let kept = self.moves.split_off(self.finished.last().map_or(0, |&(_, end)| end));
        self.movers.truncate(self.moves.len());
        self.last_events.clear();
        self.state.restart(standings, &mut |event| self.last_events.push(event));
        kept.into_iter().try_for_each(|played| self.play(played))?;
        Ok(undone)
    }
}
