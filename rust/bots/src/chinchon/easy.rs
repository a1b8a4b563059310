//! How `easy` plays Chinchón. Like a beginner, it keeps its melds and wild cards, but overlooks
//! some useful discards and often throws the wrong loose card.

use naipes_core::ViewRef;
use naipes_core::chinchon::{Move, Phase, Round};

use super::greedy;
use crate::{Among, Rng};

const OVERLOOKS_A_DISCARD: f32 = 0.09;
/// How many points it may be out by when it weighs which loose card to throw.
const VAGUENESS: f32 = 7.0;

pub fn choose(view: ViewRef<'_, Round>, among: &Among<Move>, rng: &mut Rng) -> Move {
    let (public, hand, wilds) = (view.public, view.hand.cards, view.public.rules().wild_cards());
    let plain = greedy::choose_among(view, among);
    if public.phase == Phase::Draw {
        let is_wild = public.discards.last().is_some_and(|&top| wilds.contains(top));
        let overlooks = rng.fraction() < OVERLOOKS_A_DISCARD;
        let wish = if is_wild {
            Move::Take
        } else if overlooks {
            Move::Draw
        } else {
            plain
        };
        return if among.allows(wish) { wish } else { plain };
    }
    let Move::Discard(obvious) = plain else { return plain };
    let (solver, loose) = (&public.solver, public.solver.loose(hand).cards);
    let spare = (public.throwable(hand) - wilds)
        .into_iter()
        .filter(|&card| Some(card) != public.taken && among.allows(Move::Discard(card)));
    let mut appeal = |card| {
        if loose.contains(card) {
            solver.card_cost(card) as f32 + VAGUENESS * rng.fraction()
        } else {
            -(solver.loose(hand.without(card)).points as f32)
        }
    };
    let has_loose = spare.clone().any(|card| loose.contains(card));
    let spare = spare.filter(|&card| !has_loose || loose.contains(card));
    let best = spare.map(|card| (appeal(card), card)).max_by(|a, b| a.0.total_cmp(&b.0));
    Move::Discard(best.map_or(obvious, |(_, card)| card))
}
