//! Escoba in 81 actions: pick one of the 40 cards, lay one, or pass.
//!
//! A capture picks its card, and then table cards in any order until only one capture fits.

use std::hint::select_unpredictable;

use naipes_core::escoba::{Fifteens, MAX_PLAYERS, Move, MoveKind, Phase, Round, Rules};
use naipes_core::{Card, CardSet, GameRound, Outcome, Suit, ViewRef};

use crate::fields::{Fields, Rotation};
use crate::{Decision, Encoding, Progress};

const CARDS: usize = 40;
const LAY: usize = CARDS;
const PASS: usize = 2 * CARDS;
/// The cards of ranks 1 to 7. The figures are numbered straight after them.
const BELOW_GAP: usize = 28;

/// A bit for each card, by its number.
#[inline]
fn packed(cards: CardSet) -> u64 {
    (cards - CardSet::FIGURES).bits() | (cards & CardSet::FIGURES).bits() >> 8
}

#[inline]
fn number(card: Card) -> usize {
    packed(CardSet::of(card)).trailing_zeros() as usize
}

#[inline]
fn numbered(number: usize) -> Card {
    let gap = if number < BELOW_GAP { 0 } else { 2 };
    Card::new((number / 4 + 1 + gap) as u8, Suit::ALL[number % 4])
}

/// The one capture that holds all of `picked`, or else the table cards that may come next.
#[inline]
fn narrow(view: ViewRef<'_, Round>, picked: CardSet) -> Progress<Move> {
    let public = view.public;
    let (kind, card) = match public.missed {
        Some(missed) if public.phase == Phase::Give => (MoveKind::Give, missed.card),
        Some(missed) => (MoveKind::Claim, missed.card),
        None => (MoveKind::Capture, (picked & view.hand).lowest().expect("a card is picked first")),
    };
    let (mut fitting, mut cards) = (0, CardSet::EMPTY);
    Fifteens::new(public.table.without(card)).each_capture(card, |captured| {
        if picked.without(card).is_subset(captured) {
            fitting += 1;
            cards |= captured;
        }
    });
    match fitting {
        1 => Progress::Move(Move::new(kind, card, cards)),
        _ => Progress::Pending(Decision { picked, mask: packed(cards - picked).into() }),
    }
}

impl Encoding for Round {
    const ACTIONS: usize = PASS + 1;

    fn action_name(action: usize) -> String {
        match action {
            ..LAY => format!("pick {}", numbered(action)),
            LAY..PASS => format!("lay {}", numbered(action - LAY)),
            _ => "pass".into(),
        }
    }

    #[inline]
    fn first_actions(view: ViewRef<'_, Round>) -> u128 {
        let (mut picks, mut lays, mut may_pass) = (CardSet::EMPTY, CardSet::EMPTY, false);
        Round::each_move(view, |legal| match legal.kind() {
            MoveKind::Lay => lays = lays.with(legal.card()),
            MoveKind::Capture => picks = picks.with(legal.card()),
            MoveKind::Claim | MoveKind::Give => picks |= legal.captured(),
            MoveKind::Pass => may_pass = true,
        });
        u128::from(packed(picks)) | u128::from(packed(lays)) << LAY | u128::from(may_pass) << PASS
    }

    #[inline]
    fn act(view: ViewRef<'_, Round>, picked: CardSet, action: usize) -> Progress<Move> {
        match action {
            ..LAY => narrow(view, picked.with(numbered(action))),
            LAY..PASS => Progress::Move(Move::lay(numbered(action - LAY))),
            _ => Progress::Move(Move::PASS),
        }
    }

    #[inline(always)]
    fn describe(
        view: ViewRef<'_, Round>,
        picked: CardSet,
        seats: usize,
        sides: usize,
        fields: &mut impl Fields,
    ) {
        let public = view.public;
        let seats = Rotation { first: view.seat, len: seats };
        let sides = Rotation { first: public.rules.side_of(view.seat as u8), len: sides };
        let mut played = [CardSet::EMPTY; MAX_PLAYERS];
        for &(seat, made) in &public.history {
            let is_from_hand = made.kind() <= MoveKind::Capture;
            played[usize::from(seat)] |=
                select_unpredictable(is_from_hand, CardSet::of(made.card()), CardSet::EMPTY);
        }

        fields.flags("hand", packed(view.hand), CARDS);
        fields.flags("table", packed(public.table), CARDS);
        fields.flags("picked", packed(picked), CARDS);
        fields.one_hot("missed", public.missed.map(|missed| number(missed.card)), CARDS);
        for side in sides.iter() {
            fields.flags("piles", packed(public.piles[side]), CARDS);
        }
        for seat in seats.iter() {
            fields.flags("played", packed(played[seat]), CARDS);
        }
        fields.one_hot("phase", Some(public.phase as usize), 4);
        let place = |seat: Option<u8>| seat.map(|seat| seats.place(seat));
        fields.one_hot("turn", Round::turn_of(public).map(|seat| seats.place(seat)), seats.len);
        fields.one_hot("dealer", Some(seats.place(public.dealer)), seats.len);
        fields.one_hot("last_capturer", place(public.last_capturer), seats.len);
        fields.one_hot("missed_by", place(public.missed.map(|missed| missed.by)), seats.len);
        for seat in seats.iter() {
            fields.number("hand_sizes", public.hand_sizes[seat].into(), 0..=4);
        }
        for side in sides.iter() {
            fields.number("escobas", public.escobas[side].into(), 0..=20);
        }
        fields.decimal("stock_size", public.stock_size.into(), 0..=3);
        for side in sides.iter() {
            fields.decimal("scores", public.scores[side], 0..=127);
        }
        fields.rounds_left(public.rules.rounds, public.rounds);
    }

    fn gain(rules: &Rules, outcome: &Outcome, side: usize) -> i32 {
        if rules.desescoba { -outcome.points[side] } else { outcome.points[side] }
    }

    /// A round has at most twenty escobas and about a dozen other points.
    fn widest_gap(_: &Rules) -> i32 {
        100
    }
}
