//! Chinchón's part in following a view from move to move.

use super::{Closing, Hand, Move, Public, Round};
use crate::position::require;
use crate::{Card, CardSet, Cards, Error, Follow, GameRound, Outcome, Result, ViewRef};

impl Follow for Round {
    const DEALT: usize = 7;
    const FACE_UP: (usize, &str) = (1, "the first discard");
    const HAS_NEGATIVE_POINTS: bool = true;

    fn reveals(public: &Public, played: Move) -> Option<Card> {
        played.card().filter(|&card| !public.known[usize::from(public.turn)].contains(card))
    }

    /// Some rules forbid throwing a wild card while any other may be thrown. So a rival is supposed
    /// to hold wild cards and the card that it took, neither of which brings that rule into play.
    fn harmless(public: &Public) -> CardSet {
        public.rules().wild_cards() | public.taken.into_iter().collect()
    }

    fn hangs_on_hidden_cards(refusal: &Error) -> bool {
        matches!(refusal.code, "cannot_close" | "over_limit" | "too_many_wilds")
    }

    /// What was made up lies at the bottom of the discards, or has been shuffled into the stock.
    fn forget(public: &mut Public, known: &Public, made_up: &Public) {
        let buried = made_up.discards.len() - known.discards.len();
        if public.reshuffles == known.reshuffles {
            public.discards = public.discards[buried..].iter().copied().collect();
            public.discarded = public.discards.iter().copied().collect();
        } else if buried > 0 {
            public.recycled = Cards::EMPTY;
        }
    }

    fn receive(before: ViewRef<'_, Round>, cards: &[Card]) -> Result<Hand> {
        let (drawn, recycled) = (cards[0], before.public.recycled);
        require(recycled.is_empty() || recycled.contains(drawn), "cards", || {
            format!("{drawn} is not among the discards that became the stock")
        })?;
        Ok(Hand { cards: before.hand.cards.with(drawn), drawn: Some(drawn) })
    }

    fn check_possible(view: ViewRef<'_, Round>, played: Move) -> Result<()> {
        let (unseen, recycled) = (Round::unseen(view), view.public.recycled);
        let left = (unseen - (unseen - recycled)).len();
        if recycled.is_empty() || left >= view.public.stock_size.into() {
            return Ok(());
        }
        let message =
            format!("{played}: that card was shuffled into the stock, and is still there");
        Err(Error::illegal("not_in_hand", message))
    }

    fn known_outcome(&self, _: ViewRef<'_, Round>) -> std::result::Result<Outcome, &'static str> {
        Err("this seat has not seen the other hands")
    }

    /// We cannot see a rival's hand, but a close that wins the match scores 0 and no deal follows.
    fn outright_winner(&self, seat: usize, points: &[i32], is_redealt: bool) -> Option<usize> {
        let closer = self.closer()?;
        if closer == seat {
            return self.outcome().outright_winner;
        }
        let rules = self.public().rules();
        let can_win = rules.seven_run.contains(&Closing::Wins) || rules.all_melded == Closing::Wins;
        (can_win && points[closer] == 0 && !is_redealt).then_some(closer)
    }
}
