//! What a seat's turns so far say about the cards that it holds.

use naipes_core::chinchon::Public;
use naipes_core::{Card, CardSet, Cards, Suit};

use super::shapes;
use crate::Features;

const STAGES: usize = 8;

/// How far the hand of `seat` has come, by the turns that it has had.
#[inline]
fn stage(public: &Public, seat: usize) -> usize {
    let turns = usize::from(public.turns / u16::from(public.seats_in));
    let turns = turns.max(public.thrown[seat].len());
    [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7][turns.min(11)]
}

pub fn card_features(public: &Public, rival: usize, card: Card, features: &mut Features) {
    let (solver, rank_order) = (&public.solver, public.solver.rank_order);
    let is_wild = solver.wilds(Cards::EMPTY.with(card)) > 0;
    let kind = if is_wild { 0 } else { usize::from(card.rank()).min(10) };
    features.one_hot(11 * stage(public, rival) + kind, 11 * STAGES);
    if is_wild {
        return;
    }
    let [next, next_but_one] = shapes::neighbours(rank_order, CardSet::of(card));
    let kin = [
        CardSet::of(card),
        CardSet::rank(card.rank()),
        next,
        next_but_one,
        CardSet::suit(card.suit()),
    ];
    let is_late = usize::from(stage(public, rival) > 4);
    for cards in [public.thrown[rival], public.passed[rival], public.known[rival].suited()] {
        for related in kin {
            let first = features.block(4);
            let amount = (cards & related).len().min(3) as f32;
            features.set(first + 2 * is_late + usize::from(kind > 4), amount);
        }
    }
}

#[inline]
pub fn hand_features(public: &Public, rival: usize, hidden: Cards, features: &mut Features) {
    let (solver, rank_order, known) =
        (&public.solver, public.solver.rank_order, public.known[rival]);
    let hand = hidden + known;
    let loose = solver.loose(hand);
    let (stage, loose_cards) = (stage(public, rival), loose.cards.suited());
    features.one_hot(8 * stage + loose.cards.len().min(7), 8 * STAGES);
    let mut by_stage = |amount: usize| {
        let first = features.block(STAGES);
        features.set(first + stage, amount as i32 as f32 / 2.0);
    };
    let [next, next_but_one] = shapes::neighbours(rank_order, loose_cards);
    let paired = [loose_cards.ranks_held(2), next, next_but_one].map(|kin| kin & loose_cards);
    let alone = loose_cards - paired[0] - paired[1] - paired[2];
    let outs = shapes::outs(rank_order, hand) - hand.suited();
    let may_close = loose.points <= solver.rules.close_max_points.into()
        && loose.cards.len() <= solver.rules.close_max_loose.into();
    by_stage(2 * usize::from(may_close));
    by_stage(2 * usize::from(loose.cards.is_empty()));
    by_stage(loose.points as usize / 4);
    paired.into_iter().for_each(|cards| by_stage(cards.len()));
    by_stage((alone & CardSet::ranks(5, 12)).len());
    by_stage((outs & public.thrown[rival]).len());
    by_stage((outs & public.passed[rival]).len());
    by_stage((shapes::outs(rank_order, loose.cards) & public.discarded.suited()).len());
    by_stage((known.suited() & loose_cards & CardSet::ranks(5, 12)).len());
    by_stage((known.suited() & loose_cards & CardSet::ranks(1, 4)).len());
    by_stage((known.suited() & alone).len());
    let longest_suit =
        Suit::ALL.map(|suit| (hand.suited() & CardSet::suit(suit)).len()).into_iter().max();
    by_stage(longest_suit.unwrap_or(0).saturating_sub(3));
    by_stage(longest_suit.unwrap_or(0).saturating_sub(4));
}
