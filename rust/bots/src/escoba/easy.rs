//! A beginner at Escoba: pleased with any capture, blind to some long sums and to all risk.

use naipes_core::escoba::{Move, MoveKind, Round};
use naipes_core::{Card, Game, Sight};

use crate::Rng;

/// How often a capture is noticed, by the number of table cards in it.
const NOTICES: [f32; 5] = [0.0, 1.0, 0.97, 0.8, 0.6];

pub fn choose(sight: Sight<'_, Round>, rng: &mut Rng) -> Move {
    let public = sight.public;
    let wants_cards = !public.rules.desescoba || public.missed.is_some();
    let mut best = (f32::NEG_INFINITY, Move::PASS);
    Round::each_move(sight, |candidate| {
        let captured = candidate.captured();
        let has_velo = captured.with(candidate.card()).contains(Card::SEVEN_OF_OROS);
        let shines = f32::from(u8::from(has_velo)) + f32::from(u8::from(captured == public.table));
        let appeal = match candidate.kind() {
            MoveKind::Pass => -2.0,
            // It knows that a card which captures is not for laying, when it sees the sum.
            MoveKind::Lay if !wants_cards && is_seen_to_capture(sight, candidate.card()) => -9.0,
            MoveKind::Lay => -f32::from(u8::from(has_velo)),
            _ if !wants_cards => -1.0 - shines,
            _ if rng.fraction() < NOTICES[captured.len().min(4)] => 2.0 + shines,
            _ => -4.0,
        };
        let appeal = appeal + rng.fraction();
        if appeal > best.0 {
            best = (appeal, candidate);
        }
    });
    best.1
}

fn is_seen_to_capture(sight: Sight<'_, Round>, card: Card) -> bool {
    naipes_core::escoba::Fifteens::new(sight.public.table).can_capture(card)
}
