//! A beginner at Chinchón: keeps its melds, but overlooks discards and hoards the wrong cards.

use naipes_core::ViewRef;
use naipes_core::chinchon::{Move, Phase, Round};

use super::greedy;
use crate::Rng;

const OVERLOOKS_A_DISCARD: f32 = 0.09;
/// How many points it may be out by when it weighs which loose card to throw.
const VAGUENESS: f32 = 7.0;

pub fn choose(view: ViewRef<'_, Round>, rng: &mut Rng) -> Move {
    let (public, hand) = (view.public, view.hand.cards);
    let plain = greedy::choose(view);
    if public.phase == Phase::Draw {
        return if rng.fraction() < OVERLOOKS_A_DISCARD { Move::Draw } else { plain };
    }
    let Move::Discard(obvious) = plain else { return plain };
    let loose = public.solver.loose(hand).cards.suited() - public.solver.wild_ace;
    let spare =
        (loose & public.throwable(hand)).into_iter().filter(|&card| Some(card) != public.taken);
    let rated =
        spare.map(|card| (public.solver.card_cost(card) as f32 + VAGUENESS * rng.fraction(), card));
    Move::Discard(rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(obvious, |(_, card)| card))
}
