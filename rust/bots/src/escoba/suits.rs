//! When the suit of a card matters, and so which moves are twins and which are dominated.
//!
//! Most cards are *plain*: the 5c, 5e and 5b do the same. Oros are not plain, and neither is a
//! card that could still improve somebody's setenta.

use naipes_core::escoba::{Move, MoveKind, Phase, Public, Setenta, value};
use naipes_core::{CardSet, Suit};

use crate::Profile;

const OROS: CardSet = CardSet::suit(Suit::Oros);

/// The cards that could raise some side's best card in their suit, where that decides the setenta.
#[inline]
fn setenta_cards(public: &Public) -> CardSet {
    let rules = &public.rules;
    if rules.setenta != Setenta::Suits {
        return CardSet::EMPTY;
    }
    let halves = |card| Some(rules.setenta_scale.halves(card));
    let mut cards = CardSet::EMPTY;
    for suit in Suit::ALL.map(|suit| CardSet::suit(suit) & CardSet::FORTY) {
        let piles = public.piles[..usize::from(rules.sides())].iter();
        let weakest = piles.map(|&pile| (pile & suit).into_iter().flat_map(halves).max()).min();
        cards |= suit.into_iter().filter(|&card| halves(card) > weakest.flatten()).collect();
    }
    cards
}

/// The cards whose suit counts for nothing.
#[inline]
pub fn plain_cards(public: &Public) -> CardSet {
    CardSet::FORTY - OROS - setenta_cards(public)
}

/// In desescoba a player shuns good cards, unless they are being given to an offender.
#[inline]
fn wants_good_cards(public: &Public) -> bool {
    !public.rules.desescoba || public.phase == Phase::Give
}

/// A number that is the same for moves that play the same rank and capture the same ranks.
#[inline]
pub fn shape(candidate: Move) -> u64 {
    let ranks = candidate.captured().into_iter().map(|card| 1 << (4 * (card.rank() - 1)));
    (candidate.kind() as u64) << 56 | u64::from(value(candidate.card())) << 48 | ranks.sum::<u64>()
}

pub fn profile(public: &Public, candidate: Move) -> Profile {
    let (card, kind) = (candidate.card(), candidate.kind());
    let cards = candidate.captured().with(card);
    let prizes = cards & (setenta_cards(public) | public.rules.point_oros.cards());
    let oros = cards & OROS;
    if kind == MoveKind::Lay {
        // Whether it is better to lay an oro or to keep it depends on the cards to come.
        let shape = shape(candidate) | (oros | prizes).bits();
        return Profile { shape, number: cards.bits(), ..Profile::default() };
    }
    let (amount, prizes) = (oros.len() as i32, prizes.bits());
    let (amount, prizes) =
        if wants_good_cards(public) { (amount, prizes) } else { (-amount, !prizes) };
    Profile { shape: shape(candidate), amount, prizes, details: oros.bits(), number: cards.bits() }
}

/// Whether some other legal move dominates `candidate`, or is the twin to play in its place.
/// This agrees with `profile`, and is quick enough for playouts.
#[inline]
pub fn is_needless(public: &Public, hand: CardSet, plain: CardSet, candidate: Move) -> bool {
    let (played, captured) = (CardSet::of(candidate.card()), candidate.captured());
    let could_swap = |chosen: CardSet, others: CardSet| {
        let (plain_chosen, plain_others) = (chosen & plain, others & plain);
        // Each rank has four bits, of which the lowest is the oro, so no shift leaves the rank.
        let espadas_or_bastos = 0xCCCC_CCCC_CCCC;
        let (one_up, two_up) = (plain_others.bits() << 1, plain_others.bits() << 2);
        let later_suits =
            (one_up & espadas_or_bastos) | (two_up & CardSet::suit(Suit::Bastos).bits());
        let improves = match candidate.kind() {
            MoveKind::Lay => false,
            _ if wants_good_cards(public) => plain_chosen.ranks_held(1).overlaps(others - plain),
            _ => plain_others.ranks_held(1).overlaps(chosen - plain),
        };
        improves || later_suits & plain_chosen.bits() != 0
    };
    match public.missed {
        None => could_swap(played, hand - played) || could_swap(captured, public.table - captured),
        Some(_) => could_swap(captured, public.table - captured - played),
    }
}
