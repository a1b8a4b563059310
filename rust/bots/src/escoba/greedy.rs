//! The yardstick for Escoba. Published figures are measured against it: never tune it.

use naipes_core::escoba::{Move, MoveKind, Phase, Round};
use naipes_core::{Card, CardSet, GameRound, Suit, ViewRef};

#[inline]
fn worth(cards: CardSet) -> i32 {
    let count = |kind: CardSet| (cards & kind).len() as i32;
    8 * cards.len() as i32
        + 14 * count(CardSet::suit(Suit::Oros))
        + 25 * count(CardSet::rank(7))
        + 70 * count(CardSet::of(Card::SEVEN_OF_OROS))
}

/// What a move other than a pass gains on `table`, in quarters.
#[inline]
pub fn gain(table: CardSet, candidate: Move) -> i32 {
    let cards = candidate.captured().with(candidate.card());
    match candidate.kind() {
        MoveKind::Lay => -worth(cards),
        _ => 4 * (worth(cards) + if table.is_subset(cards) { 100 } else { 0 }),
    }
}

/// The best gain; in desescoba the least, but the most for the offender. Ties go to the lower card.
#[inline]
pub fn choose(view: ViewRef<'_, Round>) -> Move {
    let public = view.public;
    let sign = if public.rules.desescoba && public.phase == Phase::Play { -1 } else { 1 };
    // A card's captures are visited just before laying it.
    let mut previous = Card::JOKER;
    let mut best = (i32::MIN, Move::PASS);
    Round::each_move(view, |candidate| {
        let misses = candidate.kind() == MoveKind::Lay && candidate.card() == previous;
        previous = candidate.card();
        if !misses && candidate != Move::PASS {
            let gain = sign * gain(public.table, candidate);
            if gain > best.0 {
                best = (gain, candidate);
            }
        }
    });
    best.1
}
