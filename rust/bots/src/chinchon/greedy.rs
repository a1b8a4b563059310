//! The yardstick for Chinchón. Published figures are measured against it: never tune it.

use naipes_core::chinchon::{Closing, Move, Phase, Public, Round};
use naipes_core::{Card, CardSet, Cards, ViewRef};

use crate::Among;

#[inline]
pub fn choose(view: ViewRef<'_, Round>) -> Move {
    let (public, hand) = (view.public, view.hand.cards);
    match (public.phase, public.discards.last()) {
        (Phase::Draw, Some(&top)) if is_worth_taking(public, hand, top) => Move::Take,
        (Phase::Draw, _) => Move::Draw,
        _ => throw(public, hand, public.throwable(hand), |_| true),
    }
}

/// Like `choose`, but held to `among`. If its rules pick none of those, it plays the first.
pub fn choose_among(view: ViewRef<'_, Round>, among: &Among<Move>) -> Move {
    let (public, hand) = (view.public, view.hand.cards);
    let chosen = if public.phase == Phase::Draw {
        choose(view)
    } else {
        let throwable = public.throwable(hand).into_iter();
        let discards = throwable.filter(|&card| among.allows(Move::Discard(card))).collect();
        throw(public, hand, discards, |card| among.allows(Move::Close(card)))
    };
    among.listed().filter(|_| !among.allows(chosen)).map_or(chosen, |moves| moves[0])
}

/// Whether `top` melds and the loose points fall, once the best other card is thrown.
#[inline]
fn is_worth_taking(public: &Public, hand: Cards, top: Card) -> bool {
    public.solver.meldable(hand.with(top)).contains(top) && melds_for_a_gain(public, hand, top)
}

#[inline(never)]
fn melds_for_a_gain(public: &Public, hand: Cards, top: Card) -> bool {
    let (solver, eight) = (&public.solver, hand.with(top));
    let others = public.throwable_after(eight, Some(top)).without(top);
    let Some((thrown, loose)) = solver.discards(eight).best(others) else {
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
fn throw(
    public: &Public,
    hand: Cards,
    throwable: CardSet,
    may_close: impl Fn(Card) -> bool,
) -> Move {
    let discards = public.solver.discards(hand);
    let mut close: Option<(Closing, Card)> = None;
    public.each_close(&discards, |card, closing| {
        if close.is_none_or(|(best, _)| closing <= best) && may_close(card) {
            close = Some((closing, card));
        }
    });
    if let Some((_, card)) = close {
        return Move::Close(card);
    }
    let others = public.taken.map_or(throwable, |taken| throwable.without(taken));
    let best = discards.best(others).map(|(card, _)| card);
    Move::Discard(best.or(public.taken).unwrap_or(Card::JOKER))
}
