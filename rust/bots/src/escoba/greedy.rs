//! The yardstick for Escoba. Published figures are measured against it: never tune it.

use naipes_core::escoba::{Move, MoveKind, Phase, Public, Round};
use naipes_core::{Card, CardSet, GameRound, Suit, ViewRef};

use crate::Among;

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

/// The gain; in desescoba its opposite, unless the cards go to an offender.
#[inline]
pub fn appeal(public: &Public, candidate: Move) -> i32 {
    let sign = if public.rules.desescoba && public.phase == Phase::Play { -1 } else { 1 };
    sign * gain(public.table, candidate)
}

/// The allowed move with the most appeal, or on a tie the one with the lower card. It never misses
/// a capture, and returns a pass if that leaves no move.
#[inline]
pub fn choose(view: ViewRef<'_, Round>, allows: impl Fn(Move) -> bool) -> Move {
    // A card's captures are visited just before laying it.
    let mut previous = Card::JOKER;
    let mut best = (i32::MIN, Move::PASS);
    Round::each_move(view, |candidate| {
        let misses = candidate.kind() == MoveKind::Lay && candidate.card() == previous;
        previous = candidate.card();
        if !misses && candidate != Move::PASS && allows(candidate) {
            let appeal = appeal(view.public, candidate);
            if appeal > best.0 {
                best = (appeal, candidate);
            }
        }
    });
    best.1
}

/// Like `choose`, but it misses a capture or passes if `among` allows nothing else.
pub fn choose_among(view: ViewRef<'_, Round>, among: &Among<Move>) -> Move {
    let chosen = choose(view, |candidate| among.allows(candidate));
    let rest = among.listed().filter(|_| chosen == Move::PASS).unwrap_or_default();
    rest.iter().copied().max_by_key(|&candidate| appeal(view.public, candidate)).unwrap_or(chosen)
}
