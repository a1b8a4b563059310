//! The belief features of Escoba: what a player's moves in this deal say about a card that it may
//! hold.
//!
//! Each move that it made is compared with what that card could have done on the same table.

use naipes_core::escoba::{Fifteens, Move, MoveKind, Public, total, value};
use naipes_core::{Card, CardSet, Suit};

use super::afterstates::dearest_capture;
use super::greedy::gain;
use crate::Features;

/// Steps in how much more `card` would have gained than the move made, as greedy counts.
const BETTER_BY: [i32; 11] = [-300, -100, -40, -8, 0, 1, 9, 41, 101, 201, 351];
const STEPS: usize = BETTER_BY.len() + 1;

pub fn card_features(public: &Public, rival: usize, card: Card, features: &mut Features) {
    let (comparisons, exposures, kinds) =
        (features.block(4 * STEPS), features.block(16), features.block(20));
    let plays = public.history_with_tables().filter(|&(seat, played, _)| {
        usize::from(seat) == rival && played.kind() <= MoveKind::Capture
    });
    for (_, played, table) in plays.take(4) {
        let instead = dearest_capture(&Fifteens::new(table), table, card);
        let pair = |test: &dyn Fn(Move) -> bool| {
            2 * usize::from(test(played)) + usize::from(test(instead))
        };
        let captures = pair(&|candidate| candidate.kind() == MoveKind::Capture);
        let better_by = gain(table, instead) - gain(table, played);
        let step = BETTER_BY.iter().filter(|&&step| better_by >= step).count();
        features.set(comparisons + captures * STEPS + step, 1.0);
        features
            .set(exposures + captures * 4 + pair(&|candidate| risks_escoba(table, candidate)), 1.0);
        let kind = 2 * value(card) as usize - 2 + usize::from(card.suit() == Suit::Oros);
        features.set(kinds + kind, 1.0);
    }
}

fn risks_escoba(table: CardSet, candidate: Move) -> bool {
    let left = match candidate.kind() {
        MoveKind::Lay => table.with(candidate.card()),
        _ => table - candidate.captured(),
    };
    (5..15).contains(&total(left))
}
