//! Escoba's part in following a view from move to move.

use super::{Move, MoveKind, Public, Round};
use crate::{Card, CardSet, Follow, GameRound, Outcome, Result, ViewRef};

impl Follow for Round {
    const DEALT: usize = 3;
    const FACE_UP: (usize, &str) = (4, "the 4 dealt to the table");
    const HAS_NEGATIVE_POINTS: bool = false;

    fn reveals(_: &Public, played: Move) -> Option<Card> {
        matches!(played.kind(), MoveKind::Lay | MoveKind::Capture).then(|| played.card())
    }

    fn forget(public: &mut Public, known: &Public, made_up: &Public) {
        for (side, pile) in public.piles.iter_mut().enumerate() {
            *pile -= made_up.piles[side] - known.piles[side];
        }
    }

    fn receive(_: ViewRef<'_, Round>, cards: &[Card]) -> Result<CardSet> {
        Ok(cards.iter().copied().collect())
    }

    fn known_outcome(
        &self,
        known: ViewRef<'_, Round>,
    ) -> std::result::Result<Outcome, &'static str> {
        let Public { table, last_capturer, rules, .. } = *known.public;
        if !known.public.unplayed().is_empty() {
            Err("the view lacks some of the captured cards")
        } else if last_capturer.is_none() && table != rules.deck() {
            Err("the view does not say who captured last")
        } else {
            Ok(self.outcome())
        }
    }
}
