//! A view with all its fields. These structs borrow from the view, so Python can ask for one field
//! without paying for the rest.

use naipes_core::{CardSet, Cards, GameRound, ViewRef, chinchon, escoba};
use schemars::{JsonSchema, json_schema};
use serde::{Serialize, Serializer};

use super::{CardText, InOrder, Listed, Options, schema_as};
use crate::schema::reference;
use crate::{AnyRules, AnyView};

/// Cards for each seat or side.
pub struct Each<'a, T>(pub &'a [T]);

impl<T: Copy + Into<Listed>> Serialize for Each<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(T::into))
    }
}

pub struct HandSizes<'a>(&'a chinchon::Public);

impl HandSizes<'_> {
    pub fn each(&self) -> impl Iterator<Item = usize> {
        (0..chinchon::Round::seats(self.0)).map(|seat| self.0.hand_size(seat))
    }
}

impl Serialize for HandSizes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.each())
    }
}

/// All that one seat has seen of a round of Escoba.
#[derive(Serialize, JsonSchema)]
pub struct EscobaFullView<'a> {
    /// The rules in force.
    pub rules: Options,
    /// This seat's cards.
    pub hand: Listed,
    /// Whose view this is.
    pub seat: usize,
    /// The seat to move; null once the match is over.
    pub turn: Option<usize>,
    /// The match totals, by side.
    pub scores: &'a [i32],
    /// The number of this round in the match, from 1.
    pub round: u16,
    /// The cards face up on the table.
    pub table: Listed,
    /// The cards that each side has captured.
    #[schemars(with = "Vec<Listed>")]
    pub piles: Each<'a, CardSet>,
    /// The escobas of this round, by side.
    pub escobas: &'a [u8],
    /// The cards still to be dealt.
    pub stock_size: u8,
    /// How many cards each seat holds.
    pub hand_sizes: &'a [u8],
    /// The seat that dealt, and plays last.
    pub dealer: u8,
    /// `claim` or `give` follows a missed capture.
    #[schemars(extend("enum" = ["play", "claim", "give", "over"]))]
    pub phase: &'static str,
    /// The seat that captured last, and would take the leftovers.
    pub last_capturer: Option<u8>,
    /// The card just laid that could have captured, while it may be claimed or must be given.
    pub missed: Option<CardText>,
    /// The seat that laid `missed`.
    pub missed_by: Option<u8>,
    /// The moves since hands were last dealt, oldest first, passes aside.
    pub history: History<'a>,
}

impl EscobaFullView<'_> {
    #[inline]
    pub fn of(view: ViewRef<'_, escoba::Round>) -> EscobaFullView<'_> {
        let public = view.public;
        let (seats, sides) = (usize::from(public.rules.players), usize::from(public.rules.sides()));
        EscobaFullView {
            rules: Options(AnyRules::Escoba(public.rules)),
            hand: view.hand.into(),
            seat: view.seat,
            turn: escoba::Round::turn_of(public),
            scores: &public.scores[..sides],
            round: public.rounds + 1,
            table: public.table.into(),
            piles: Each(&public.piles[..sides]),
            escobas: &public.escobas[..sides],
            stock_size: public.stock_size,
            hand_sizes: &public.hand_sizes[..seats],
            dealer: public.dealer,
            phase: public.phase.name(),
            last_capturer: public.last_capturer,
            missed: public.missed.map(|missed| CardText(missed.card)),
            missed_by: public.missed.map(|missed| missed.by),
            history: History(&public.history),
        }
    }
}

pub struct History<'a>(pub &'a [(u8, escoba::Move)]);

impl Serialize for History<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&(seat, played)| (seat, played.to_string())))
    }
}

schema_as!(History<'_>, |_generator| json_schema!({
    "type": "array",
    "items": reference("SeatAndMove"),
}));

/// All that one seat has seen of a round of Chinchón.
#[derive(Serialize, JsonSchema)]
pub struct ChinchonFullView<'a> {
    /// The rules in force.
    pub rules: Options,
    /// This seat's cards.
    pub hand: Listed,
    /// Whose view this is.
    pub seat: usize,
    /// The seat to move; null once the match is over.
    pub turn: Option<usize>,
    /// The match totals, by seat.
    pub scores: &'a [i32],
    /// The number of this round in the match, from 1.
    pub round: u16,
    /// The discard pile; the last card is the top.
    pub discards: InOrder<'a>,
    /// The cards in the stock.
    pub stock_size: u8,
    /// How many cards each seat holds.
    #[schemars(with = "Vec<usize>")]
    pub hand_sizes: HandSizes<'a>,
    /// The seat that dealt.
    pub dealer: u8,
    /// What the seat to move must do.
    #[schemars(extend("enum" = ["draw", "discard", "over"]))]
    pub phase: &'static str,
    /// By seat, whether it is out.
    pub out: &'a [bool],
    /// The re-entries left to each seat.
    pub reentries: &'a [u8],
    /// The turns completed in this round, by all seats together.
    pub turns: u16,
    /// Whether the seat to move is on its first turn.
    pub first_turn: bool,
    /// The card that this seat has just drawn from the stock.
    pub drawn: Option<CardText>,
    /// The discard that the seat to move has just taken.
    pub taken: Option<CardText>,
    /// By seat, the discards that it took and still holds.
    #[schemars(with = "Vec<Listed>")]
    pub known: Each<'a, Cards>,
    /// By seat, the cards that it has discarded.
    #[schemars(with = "Vec<Listed>")]
    pub thrown: Each<'a, CardSet>,
    /// By seat, the top discards that it left in order to draw.
    #[schemars(with = "Vec<Listed>")]
    pub passed: Each<'a, CardSet>,
    /// How many times the discards have become the stock.
    pub reshuffles: u8,
    /// The discards that last became the stock.
    pub recycled: Listed,
}

impl ChinchonFullView<'_> {
    #[inline]
    pub fn of(view: ViewRef<'_, chinchon::Round>) -> ChinchonFullView<'_> {
        let public = view.public;
        let seats = usize::from(public.rules().players);
        ChinchonFullView {
            rules: Options(AnyRules::Chinchon(*public.rules())),
            hand: Listed(view.hand.cards),
            seat: view.seat,
            turn: chinchon::Round::turn_of(public),
            scores: &public.scores[..seats],
            round: public.rounds + 1,
            discards: InOrder(&public.discards),
            stock_size: public.stock_size,
            hand_sizes: HandSizes(public),
            dealer: public.dealer,
            phase: public.phase.name(),
            out: &public.out[..seats],
            reentries: &public.reentries[..seats],
            turns: public.turns,
            first_turn: public.is_first_turn(),
            drawn: view.hand.drawn.map(CardText),
            taken: public.taken.map(CardText),
            known: Each(&public.known[..seats]),
            thrown: Each(&public.thrown[..seats]),
            passed: Each(&public.passed[..seats]),
            reshuffles: public.reshuffles,
            recycled: Listed(public.recycled),
        }
    }
}

impl Serialize for AnyView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            AnyView::Escoba(view) => EscobaFullView::of(view.borrowed()).serialize(serializer),
            AnyView::Chinchon(view) => ChinchonFullView::of(view.borrowed()).serialize(serializer),
        }
    }
}

schema_as!(AnyView, |generator| json_schema!({"anyOf": [
    generator.subschema_for::<EscobaFullView>(),
    generator.subschema_for::<ChinchonFullView>(),
]}));
