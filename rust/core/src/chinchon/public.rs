//! What every seat knows in a round of Chinchón, and the moves that it allows.

use super::{Closing, Discards, Loose, Move, Options, Rules, Solver};
use crate::{Card, CardList, CardSet, Cards, Error, MAX_SEATS, Result, Standings};

/// A round ends after this many turns, since players who only take never empty the stock.
pub const MAX_TURNS: u16 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Draw,
    Discard,
    Over,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["draw", "discard", "over"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Public {
    pub solver: Solver,
    /// The match totals, by seat.
    pub scores: [i32; MAX_SEATS],
    pub out: [bool; MAX_SEATS],
    /// How many times each seat may still come back.
    pub reentries: [u8; MAX_SEATS],
    /// How many rounds of the match came before this one.
    pub rounds: u16,
    /// How many seats are not out.
    pub seats_in: u8,
    pub dealer: u8,
    pub turn: u8,
    pub phase: Phase,
    /// Turns completed in this round, by all seats together.
    pub turns: u16,
    pub stock_size: u8,
    /// The top card is last.
    pub discards: CardList,
    /// `discards` as a set.
    pub discarded: Cards,
    /// The discard that the seat to move has just taken.
    pub taken: Option<Card>,
    /// The cards that each seat was seen to take, and has not thrown since.
    pub known: [Cards; MAX_SEATS],
    /// The cards that each seat has discarded.
    pub thrown: [CardSet; MAX_SEATS],
    /// The top discards that each seat left in order to draw.
    pub passed: [CardSet; MAX_SEATS],
    pub reshuffles: u8,
    /// The discards that were last shuffled into the stock.
    pub recycled: Cards,
}

impl Public {
    pub(super) fn blank(solver: Solver, standings: &Standings) -> Public {
        let Standings { scores, out, reentries, rounds, dealer, .. } = *standings;
        let seats = &out[..usize::from(solver.rules.players)];
        Public {
            solver,
            scores,
            out,
            reentries,
            rounds,
            seats_in: seats.iter().filter(|&&out| !out).count() as u8,
            dealer,
            turn: 0,
            phase: Phase::Draw,
            turns: 0,
            stock_size: 0,
            discards: CardList::new(),
            discarded: Cards::EMPTY,
            taken: None,
            known: [Cards::EMPTY; MAX_SEATS],
            thrown: [CardSet::EMPTY; MAX_SEATS],
            passed: [CardSet::EMPTY; MAX_SEATS],
            reshuffles: 0,
            recycled: Cards::EMPTY,
        }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.solver.rules
    }

    /// The next seat that is not out.
    #[inline]
    pub fn seat_after(&self, mut seat: u8) -> u8 {
        loop {
            seat = if seat + 1 == self.rules().players { 0 } else { seat + 1 };
            if !self.out[usize::from(seat)] {
                return seat;
            }
        }
    }

    /// The seats that are in, once round the table, ending with `seat` if it is in.
    pub fn seats_after(&self, seat: u8) -> impl Iterator<Item = usize> {
        let seats = std::iter::successors(Some(seat), |&seat| Some(self.seat_after(seat)));
        seats.skip(1).take(self.seats_in.into()).map(usize::from)
    }

    #[inline]
    pub fn hand_size(&self, seat: usize) -> usize {
        match self.phase {
            _ if self.out[seat] => 0,
            Phase::Discard if seat == usize::from(self.turn) => 8,
            _ => 7,
        }
    }

    /// Makes all the discards but the top one into the stock, and gives them.
    pub(super) fn recycle_discards(&mut self) -> CardList {
        let top = self.discards.pop();
        let stock = std::mem::take(&mut self.discards);
        self.discards.extend(top);
        self.discarded = top.into_iter().collect();
        self.recycled = stock.iter().copied().collect();
        self.reshuffles += 1;
        self.stock_size = stock.len() as u8;
        stock
    }

    /// Whether the seat to move is on its own first turn.
    #[inline]
    pub fn is_first_turn(&self) -> bool {
        self.turns < self.seats_in.into() && self.phase != Phase::Over
    }

    /// The cards of `hand` that the seat to move may discard or close with.
    #[inline]
    pub fn throwable(&self, hand: Cards) -> CardSet {
        self.throwable_after(hand, self.taken)
    }

    /// `throwable`, had the seat to move just `taken` that discard.
    #[inline]
    pub fn throwable_after(&self, hand: Cards, taken: Option<Card>) -> CardSet {
        let cards = match taken {
            Some(card) if !self.rules().rediscard => hand.kinds().without(card),
            _ => hand.kinds(),
        };
        if self.rules().discard_wild {
            return cards;
        }
        let naturals = cards - self.rules().wild_cards();
        if naturals.is_empty() { cards } else { naturals }
    }

    /// What the seat to move would earn by closing now with `kept`, if it may.
    #[inline]
    pub fn closing(&self, kept: Cards, loose: Loose) -> Option<Closing> {
        let closing = self.solver.closing(kept, loose)?;
        (!self.is_too_early() && self.stays_within_limit(closing)).then_some(closing)
    }

    /// Whether the rules bar a close on this turn, for being the seat's first.
    #[inline]
    pub fn is_too_early(&self) -> bool {
        self.is_first_turn() && !self.rules().close_first_turn
    }

    #[inline]
    fn stays_within_limit(&self, closing: Closing) -> bool {
        let total = self.scores[usize::from(self.turn)] + closing.points();
        total <= self.rules().limit || self.rules().close_over_limit
    }

    #[inline]
    pub(super) fn each_move(&self, hand: Cards, mut visit: impl FnMut(Move)) {
        if self.phase == Phase::Draw {
            visit(Move::Draw);
            return visit(Move::Take);
        }
        let throwable = self.throwable(hand);
        throwable.into_iter().for_each(|card| visit(Move::Discard(card)));
        self.each_close(&self.solver.discards(hand), |card, _| visit(Move::Close(card)));
    }

    /// Calls `visit` with each card that the seat to move may close with, from the lowest up.
    #[inline]
    pub fn each_close(&self, discards: &Discards<'_>, mut visit: impl FnMut(Card, Closing)) {
        let most = self.rules().close_max_points.into();
        if !discards.may_leave(most) {
            return;
        }
        let hand = discards.hand();
        for card in self.throwable(hand) {
            if discards.at_least(card) <= most
                && let Some(closing) = self.closing(hand.without(card), discards.after(card))
            {
                visit(card, closing);
            }
        }
    }

    pub(super) fn check(&self, hand: Cards, chosen: Move) -> Result<()> {
        let refuse = |code, why: &str| Error::illegal(code, format!("{chosen}: {why}"));
        let out_of_phase =
            |why| refuse("wrong_phase", why).detailed(self.phase.name(), &[], [0, 0]);
        let card = match (self.phase, chosen.card()) {
            (Phase::Draw, None) => return Ok(()),
            (Phase::Draw, Some(_)) => return Err(out_of_phase("first draw or take a card")),
            (_, None) => return Err(out_of_phase("the hand has eight cards; discard or close")),
            (_, Some(card)) => card,
        };
        if !hand.contains(card) {
            return Err(refuse("not_in_hand", &format!("{card} is not in the hand")).about(card));
        }
        if self.taken == Some(card) && !self.rules().rediscard {
            let why = "the card just taken must be kept; throw another";
            return Err(refuse("just_taken", why).about(card));
        }
        if !self.throwable(hand).contains(card) {
            return Err(refuse("wild_card", "a wild card must be kept; throw another").about(card));
        }
        if chosen == Move::Discard(card) {
            return Ok(());
        }
        let kept = hand.without(card);
        let loose = self.solver.loose(kept);
        if self.closing(kept, loose).is_some() {
            return Ok(());
        }
        let Options { close_max_loose, close_max_points, limit, .. } = **self.rules();
        Err(if self.is_too_early() {
            refuse("first_turn", "nobody closes on their own first turn; discard instead")
        } else if self.solver.closing(kept, loose).is_some() {
            let why = format!("its points would pass the limit of {limit}");
            refuse("over_limit", &why).detailed("", &[], [limit, 0])
        } else if self.solver.has_too_many_wilds(kept) {
            refuse("too_many_wilds", "nobody closes keeping more than one wild card")
        } else {
            let why = format!(
                "to close, at most {close_max_loose} of the seven cards kept may be loose, \
                 worth at most {close_max_points} in all"
            );
            let most = [close_max_loose, close_max_points].map(i32::from);
            let case = if most.contains(&0) { "all" } else { "" };
            refuse("cannot_close", &why).detailed(case, &[], most)
        })
    }
}
