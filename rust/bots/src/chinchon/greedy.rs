//! The yardstick for Chinchón. Published figures are measured against it: never tune it.

use naipes_core::chinchon::{Closing, Move, Phase, Public, Round, Solver};
use naipes_core::{Card, Cards, Sight};

#[inline]
pub fn choose(sight: Sight<'_, Round>) -> Move {
    let (public, hand) = (sight.public, sight.hand.cards);
    match (public.phase, public.discards.last()) {
        (Phase::Draw, Some(&top)) if is_worth_taking(&public.solver, hand, top) => Move::Take,
        (Phase::Draw, _) => Move::Draw,
        _ => throw(public, hand),
    }
}

/// Whether `top` melds and the loose points fall, once the best other card is thrown.
fn is_worth_taking(solver: &Solver, hand: Cards, top: Card) -> bool {
    let eight = hand.with(top);
    let choices = hand.kinds().without(top).into_iter().map(|card| eight.without(card));
    let rated = choices.map(|kept| (solver.loose(kept).points, kept));
    let Some((points, kept)) = rated.reduce(|a, b| if b.0 <= a.0 { b } else { a }) else {
        return false;
    };
    let points_if_loose = || solver.loose(kept.without(top)).points + solver.card_cost(top);
    // With no meld in reach the card is loose for sure; on a tie, the arrangement shown decides.
    let melds_on_a_tie =
        || points < solver.cost(kept) && !solver.arrange(kept, &[]).loose.contains(top);
    points < solver.loose(hand).points && (points < points_if_loose() || melds_on_a_tie())
}

/// The best close, or else the discard that leaves fewest points. Ties throw the higher card.
fn throw(public: &Public, hand: Cards) -> Move {
    let mut discard = (u32::MAX, Card::JOKER);
    let mut close: Option<(Closing, Card)> = None;
    for card in public.throwable(hand) {
        let kept = hand.without(card);
        let loose = public.solver.loose(kept);
        if loose.points <= discard.0 && public.taken != Some(card) {
            discard = (loose.points, card);
        }
        if let Some(closing) = public.closing(kept, loose)
            && close.is_none_or(|(best, _)| closing <= best)
        {
            close = Some((closing, card));
        }
    }
    close.map_or(Move::Discard(discard.1), |(_, card)| Move::Close(card))
}
