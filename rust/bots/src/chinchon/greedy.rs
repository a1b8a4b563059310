//! The yardstick for Chinchón. Published figures are measured against it: never tune it.

use naipes_core::chinchon::{Closing, Move, Phase, Public, Round, Solver};
use naipes_core::{Card, Cards, ViewRef};

#[inline]
pub fn choose(view: ViewRef<'_, Round>) -> Move {
    let (public, hand) = (view.public, view.hand.cards);
    match (public.phase, public.discards.last()) {
        (Phase::Draw, Some(&top)) if is_worth_taking(&public.solver, hand, top) => Move::Take,
        (Phase::Draw, _) => Move::Draw,
        _ => throw(public, hand),
    }
}

/// Whether `top` melds and the loose points fall, once the best other card is thrown.
#[inline]
fn is_worth_taking(solver: &Solver, hand: Cards, top: Card) -> bool {
    solver.meldable(hand.with(top)).contains(top) && melds_for_a_gain(solver, hand, top)
}

#[inline(never)]
fn melds_for_a_gain(solver: &Solver, hand: Cards, top: Card) -> bool {
    let eight = hand.with(top);
    let Some((thrown, loose)) = solver.discards(eight).best(hand.kinds().without(top)) else {
        return false;
    };
    let (points, kept) = (loose.points, eight.without(thrown));
    let points_if_loose = || solver.loose(kept.without(top)).points + solver.card_cost(top);
    // With no meld in reach the card is loose for sure; on a tie, the arrangement shown decides.
    let melds_on_a_tie =
        || points < solver.cost(kept) && !solver.arrange(kept, &[]).loose.contains(top);
    points < solver.loose(hand).points && (points < points_if_loose() || melds_on_a_tie())
}

/// The best close, or else the discard that leaves fewest points. Ties throw the higher card.
#[inline]
fn throw(public: &Public, hand: Cards) -> Move {
    let discards = public.solver.discards(hand);
    let mut close: Option<(Closing, Card)> = None;
    public.each_close(&discards, |card, closing| {
        if close.is_none_or(|(best, _)| closing <= best) {
            close = Some((closing, card));
        }
    });
    if let Some((_, card)) = close {
        return Move::Close(card);
    }
    let throwable = public.throwable(hand);
    let others = public.taken.map_or(throwable, |taken| throwable.without(taken));
    let among = if others.is_empty() { throwable } else { others };
    Move::Discard(discards.best(among).map_or(Card::JOKER, |(card, _)| card))
}
