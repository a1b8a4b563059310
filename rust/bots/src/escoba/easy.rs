//! How `easy` plays Escoba. Like a beginner, it takes any capture that it sees, overlooks some long
//! sums, and never thinks about what it leaves on the table.

use naipes_core::escoba::{Fifteens, Move, MoveKind, Round};
use naipes_core::{Card, GameRound, ViewRef};

use crate::{Among, Rng};

/// How often a capture is noticed, by the number of table cards in it.
const NOTICES: [f32; 5] = [0.0, 1.0, 0.92, 0.7, 0.5];

pub fn choose(view: ViewRef<'_, Round>, among: &Among<Move>, rng: &mut Rng) -> Move {
    let public = view.public;
    let wants_cards = !public.rules.desescoba || public.missed.is_some();
    let fifteens = Fifteens::new(public.table);
    let mut best = (f32::NEG_INFINITY, Move::PASS);
    Round::each_move(view, |candidate| {
        let captured = candidate.captured();
        let has_seven_of_oros = captured.with(candidate.card()).contains(Card::SEVEN_OF_OROS);
        let shines =
            f32::from(u8::from(has_seven_of_oros)) + f32::from(u8::from(captured == public.table));
        let appeal = match candidate.kind() {
            MoveKind::Pass => -2.0,
            // In desescoba, a rival would choose the capture instead.
            MoveKind::Lay if !wants_cards && fifteens.can_capture(candidate.card()) => -9.0,
            MoveKind::Lay => -f32::from(u8::from(has_seven_of_oros)),
            _ if !wants_cards => -1.0 - shines,
            _ if rng.fraction() < NOTICES[captured.len().min(4)] => 2.0 + shines,
            _ => -4.0,
        };
        let appeal = appeal + rng.fraction();
        if appeal > best.0 && among.allows(candidate) {
            best = (appeal, candidate);
        }
    });
    best.1
}
