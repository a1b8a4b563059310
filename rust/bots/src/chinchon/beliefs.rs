//! The belief features of Chinchón: how well a guess at a player's hand fits its play so far.
//!
//! For example, a player who has just thrown the 2c is unlikely to be keeping a loose rey.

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
    describe_last_turns(public, rival, hand, (loose_cards, alone), features);
}

/// Whether the last two cards that `rival` threw, and the last two that it passed, are what a hand
/// like this would let go. Older ones say less, since the hand has changed.
#[inline]
fn describe_last_turns(
    public: &Public,
    rival: usize,
    hand: Cards,
    (loose, alone): (CardSet, CardSet),
    features: &mut Features,
) {
    let (solver, rank_order) = (&public.solver, public.solver.rank_order);
    let latest = public.taken.iter().chain(public.discards.iter().rev()).copied();
    let latest =
        latest.take(2 * usize::from(public.seats_in) + 1).filter(|&card| card != Card::JOKER);
    let mut thrown = latest.clone().filter(|&card| public.thrown[rival].contains(card));
    let (outs, hopes) = (shapes::outs(rank_order, hand), shapes::partners(rank_order, alone));
    let partners =
        if loose.len() > 1 { shapes::partners(rank_order, loose) } else { CardSet::EMPTY };
    let (has_wild, is_far) = (usize::from(solver.wilds(hand) > 0), usize::from(loose.len() > 2));
    let has_worse = usize::from(!(alone - CardSet::ranks(1, 4)).is_empty());
    for _ in 0..2 {
        let (by_rank, dearer, fits) = (features.block(24), features.block(12), features.block(8));
        let Some(card) = thrown.next() else { continue };
        let step = [2, 4, 7].iter().filter(|&&step| card.rank() > step).count();
        features.set(by_rank + 4 * loose.len().min(5) + step, 1.0);
        let above = loose - CardSet::ranks(1, card.rank());
        let high = above - CardSet::ranks(1, 4);
        let kept = [alone & high, alone & (above - high), high - alone];
        for (place, cards) in kept.into_iter().enumerate() {
            features.set(dearer + 4 * place + 2 * is_far + step / 3, cards.len().min(2) as f32);
        }
        features.set(fits + is_far, outs.contains(card).into());
        features.set(fits + 2 + 2 * has_wild + has_worse, partners.contains(card).into());
        features.set(fits + 6 + has_worse, hopes.contains(card).into());
    }
    let mut passed = latest.filter(|&card| public.passed[rival].contains(card));
    for _ in 0..2 {
        let first = features.block(8);
        let Some(card) = passed.next() else { continue };
        let is_low = solver.card_cost(card) <= solver.rules.close_max_points.into();
        let is_cheaper = !(alone - CardSet::ranks(1, card.rank())).is_empty();
        features.set(first + is_far, outs.contains(card).into());
        features.set(
            first + 2 + 2 * has_wild + usize::from(is_cheaper),
            partners.contains(card).into(),
        );
        features.set(first + 6 + is_far, (is_low && is_cheaper).into());
    }
}
