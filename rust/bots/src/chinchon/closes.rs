//! Comparing closes: one for fewer points dominates one for more.

use naipes_core::Cards;
use naipes_core::chinchon::{Closing, LayOff, Move, Public};

use crate::Profile;

pub fn profile(public: &Public, hand: Cards, candidate: Move) -> Profile {
    let number = candidate.card().map_or(0, |card| card.index() as u64);
    let shape = (candidate.kind_index() as u64) << 8;
    let Move::Close(card) = candidate else {
        return Profile { shape: shape | number, ..Profile::default() };
    };
    let kept = hand.without(card);
    let loose = public.solver.loose(kept);
    let closing = public.solver.closing(kept, loose);
    let Some(Closing::Scores(points)) = closing else {
        return Profile { shape, amount: i32::MAX, number, ..Profile::default() };
    };
    // Closes for the same points differ only in what the others could lay off on the melds.
    let may_lay_off = !loose.cards.is_empty() || public.rules().lay_off == LayOff::Always;
    let melded = if may_lay_off { kept - loose.cards } else { Cards::EMPTY };
    let details = melded.iter().fold(0, |cards, card| cards << 8 | (card.index() as u64 + 1));
    Profile { shape, amount: -i32::from(points), prizes: 0, details, number }
}
