//! A match: rounds up to a winner.

use std::sync::Arc;

use crate::{CardList, Deck, Event, GameRound, GameRules, Outcome, Result, Seed, Standings};

/// A round that is over, and what it did to the match.
#[derive(Clone)]
pub struct FinishedRound<R> {
    pub round: R,
    pub outcome: Outcome,
    pub before: Standings,
    pub after: Standings,
}

impl<R> FinishedRound<R> {
    /// Whether `seat` went over the limit for good.
    pub fn went_out(&self, seat: usize) -> bool {
        self.after.out[seat] && !self.before.out[seat]
    }

    /// Whether `seat` went over the limit and came back.
    pub fn reentered(&self, seat: usize) -> bool {
        self.after.reentries[seat] < self.before.reentries[seat]
    }
}

/// The round in play and the standings. It remembers no moves: `RecordedMatch` does.
#[derive(Clone)]
pub struct Match<R: GameRound> {
    dealer: Dealer<R>,
    standings: Standings,
    round: R,
}

/// What fixes the cards of every round.
#[derive(Clone)]
struct Dealer<R: GameRound> {
    rules: R::Rules,
    seed: Seed,
    /// `None`, so that a match with no fixed decks allocates nothing.
    decks: Option<Arc<[CardList]>>,
}

impl<R: GameRound> Dealer<R> {
    #[inline]
    fn deal(&self, standings: &Standings, observe: &mut impl FnMut(Event)) -> R {
        observe(Event::RoundStarted { number: standings.rounds + 1, dealer: standings.dealer });
        let shuffler = self.seed.round(standings.rounds.into());
        let fixed = self.decks.as_ref().and_then(|decks| decks.get(usize::from(standings.rounds)));
        let order = fixed.copied().unwrap_or_else(|| shuffler.deal(self.rules.cards()));
        R::deal(&self.rules, standings, &order, shuffler, observe)
    }
}

impl<R: GameRound> Match<R> {
    /// Deals the first round.
    pub fn new(rules: R::Rules, seed: Seed) -> Match<R> {
        Match::dealt_by(Dealer { rules, seed, decks: None }, &mut |_| ())
    }

    /// `decks` fixes the cards of the first rounds: each is the whole deck, first dealt first.
    pub fn with_decks(
        rules: R::Rules,
        seed: Seed,
        decks: &[CardList],
        observe: &mut impl FnMut(Event),
    ) -> Result<Match<R>> {
        for (number, order) in (1..).zip(decks) {
            Deck::check_whole(rules.cards(), order).map_err(|mut error| {
                error.message = format!("the deck of round {number}: {}", error.message);
                error
            })?;
        }
        let decks = (!decks.is_empty()).then(|| decks.into());
        Ok(Match::dealt_by(Dealer { rules, seed, decks }, observe))
    }

    fn dealt_by(dealer: Dealer<R>, observe: &mut impl FnMut(Event)) -> Match<R> {
        let standings = dealer.rules.first_standings();
        Match { round: dealer.deal(&standings, observe), dealer, standings }
    }

    pub fn rules(&self) -> &R::Rules {
        &self.dealer.rules
    }

    pub fn decks(&self) -> &[CardList] {
        self.dealer.decks.as_deref().unwrap_or_default()
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// The round in play; once the match is over, the last one, showing the final totals.
    #[inline]
    pub fn round(&self) -> &R {
        &self.round
    }

    /// The seat to move; `None` once the match is over.
    #[inline]
    pub fn turn(&self) -> Option<usize> {
        self.round.turn()
    }

    /// Plays `chosen` if it is legal; a refused move changes nothing. A move that ends a round
    /// also scores it, deals the next, and gives the finished one.
    pub fn play(
        &mut self,
        chosen: R::Move,
        observe: &mut impl FnMut(Event),
    ) -> Result<Option<FinishedRound<R>>> {
        self.round.play(chosen, observe)?;
        Ok(self.round.turn().is_none().then(|| self.end_round(observe)))
    }

    /// `play`, for a move that is known to be legal.
    #[inline]
    pub fn apply(
        &mut self,
        legal: R::Move,
        observe: &mut impl FnMut(Event),
    ) -> Option<FinishedRound<R>> {
        self.round.apply(legal, observe);
        self.round.turn().is_none().then(|| self.end_round(observe))
    }

    #[inline(never)]
    fn end_round(&mut self, observe: &mut impl FnMut(Event)) -> FinishedRound<R> {
        let (before, outcome) = (self.standings, self.round.outcome());
        let after = self.dealer.rules.settle(before, &outcome);
        self.standings = after;
        observe(Event::RoundEnded);
        let next = match after.winner {
            None => self.dealer.deal(&after, observe),
            Some(winner) => {
                observe(Event::MatchEnded { winner });
                let mut last = self.round.clone();
                last.set_scores(&after);
                last
            }
        };
        FinishedRound { round: std::mem::replace(&mut self.round, next), outcome, before, after }
    }

    /// Deals again the round that began with `standings`.
    pub(crate) fn restart(&mut self, standings: Standings, observe: &mut impl FnMut(Event)) {
        self.round = self.dealer.deal(&standings, observe);
        self.standings = standings;
    }
}
