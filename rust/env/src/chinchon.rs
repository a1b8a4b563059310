//! Chinchón in 100 actions: discard one of the 49 kinds of card, close with one, draw, or take.

use naipes_core::chinchon::{Move, Round, Rules, Solver};
use naipes_core::{Card, CardSet, GameRound, Outcome, Suit, ViewRef};

use crate::fields::{Fields, Rotation};
use crate::{Encoding, Progress};

const CARDS: usize = Card::KINDS;
const CLOSE: usize = CARDS;
const DRAW: usize = 2 * CARDS;
const TAKE: usize = DRAW + 1;
/// No rules let a close take off more points than this.
const LARGEST_BONUS: i32 = 100;

#[inline]
fn numbered(number: usize) -> Card {
    if number == Card::JOKER.index() {
        Card::JOKER
    } else {
        Card::new((number / 4 + 1) as u8, Suit::ALL[number % 4])
    }
}

#[inline]
fn move_of(action: usize) -> Move {
    match action {
        ..CLOSE => Move::Discard(numbered(action)),
        CLOSE..DRAW => Move::Close(numbered(action - CLOSE)),
        DRAW => Move::Draw,
        _ => Move::Take,
    }
}

impl Encoding for Round {
    const ACTIONS: usize = TAKE + 1;

    fn action_name(action: usize) -> String {
        move_of(action).to_string()
    }

    #[inline]
    fn first_actions(view: ViewRef<'_, Round>) -> u128 {
        let (mut discards, mut others) = (CardSet::EMPTY, 0);
        Round::each_move(view, |legal| match legal {
            Move::Discard(card) => discards = discards.with(card),
            Move::Close(card) => others |= 1 << (CLOSE + card.index()),
            Move::Draw => others |= 1 << DRAW,
            Move::Take => others |= 1 << TAKE,
        });
        u128::from(discards.bits()) | others
    }

    #[inline]
    fn act(_: ViewRef<'_, Round>, _: CardSet, action: usize) -> Progress<Move> {
        Progress::Move(move_of(action))
    }

    #[inline(always)]
    fn describe(
        view: ViewRef<'_, Round>,
        _: CardSet,
        seats: usize,
        _: usize,
        fields: &mut impl Fields,
    ) {
        let public = view.public;
        let seats = Rotation { first: view.seat, len: seats };

        fields.counts("hand", view.hand.cards);
        fields.one_hot("drawn", view.hand.drawn.map(Card::index), CARDS);
        fields.one_hot("taken", public.taken.map(Card::index), CARDS);
        fields.one_hot("top", public.discards.last().map(|top| top.index()), CARDS);
        fields.counts("discards", public.discarded);
        fields.counts("recycled", public.recycled);
        for seat in seats.iter() {
            fields.counts("known", public.known[seat]);
        }
        for seat in seats.iter() {
            fields.flags("thrown", public.thrown[seat].bits(), CARDS);
        }
        for seat in seats.iter() {
            fields.flags("passed", public.passed[seat].bits(), CARDS);
        }
        fields.one_hot("phase", Some(public.phase as usize), 3);
        fields.one_hot("turn", Round::turn_of(public).map(|seat| seats.place(seat)), seats.len);
        fields.one_hot("dealer", Some(seats.place(public.dealer)), seats.len);
        for seat in seats.iter() {
            fields.number("out", public.out[seat].into(), 0..=1);
        }
        for seat in seats.iter() {
            fields.number("reentries", public.reentries[seat].into(), 0..=10);
        }
        fields.number("first_turn", public.is_first_turn().into(), 0..=1);
        fields.number("reshuffles", public.reshuffles.into(), 0..=10);
        fields.decimal("turns", public.turns.into(), 0..=40);
        fields.decimal("stock_size", public.stock_size.into(), 0..=9);
        for seat in seats.iter() {
            fields.decimal("scores", public.scores[seat], -128..=127);
        }
        fields.rounds_left(public.rules().rounds, public.rounds);
    }

    /// A close that wins the match at once records no points, so it counts as the whole limit.
    fn gain(rules: &Rules, outcome: &Outcome, side: usize) -> i32 {
        if outcome.outright_winner == Some(side) { rules.limit } else { -outcome.points[side] }
    }

    /// One seat holds the seven dearest cards, all loose, and another gets the best of closes.
    fn widest_gap(rules: &Rules) -> i32 {
        let solver = Solver::new(*rules);
        let cost = |card| solver.loose([card].into_iter().collect()).points;
        let mut costs: Vec<u32> = rules.deck().iter().map(cost).collect();
        costs.sort_unstable();
        costs.iter().rev().take(7).sum::<u32>() as i32 + rules.limit.max(LARGEST_BONUS)
    }
}
