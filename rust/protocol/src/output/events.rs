//! What happens in a match. Events hold only what the whole table sees.

use naipes_core::{CaptureKind, Event as Happened, RecordedMatch};
use schemars::JsonSchema;
use serde::Serialize;

use super::{CardText, Listed, RoundResult};
use crate::Game;

/// One thing that the whole table saw happen.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A round begins. The first is number 1.
    RoundStarted { number: u16, dealer: u8 },
    /// Every seat that is in gets cards.
    Dealt { cards_each: u8 },
    /// Escoba: a card stays on the table. `missed` says that it could have captured.
    Laid { seat: u8, card: CardText, missed: bool },
    /// Escoba: `card` and the table's `cards` go to the pile of `seat`'s side. When the capture
    /// is given, `seat` is the offender. The opening escobas and the leftovers have no `card`.
    Captured {
        seat: u8,
        card: Option<CardText>,
        cards: Listed,
        escobas: u8,
        #[schemars(extend("enum" = ["play", "claim", "give", "opening", "leftovers"]))]
        how: &'static str,
    },
    /// Escoba: a seat does not claim a missed capture.
    Passed { seat: u8 },
    /// Chinchón: a seat draws from the stock. Only its own view shows the card, as `drawn`.
    Drew { seat: u8 },
    /// Chinchón: a seat takes the top discard.
    Took { seat: u8, card: CardText },
    /// Chinchón: a seat throws a card.
    Discarded { seat: u8, card: CardText },
    /// Chinchón: a seat closes, throwing `card`.
    Closed { seat: u8, card: CardText },
    /// Chinchón: the discards but the top one become the stock.
    Reshuffled { stock_size: u8 },
    /// A round is scored.
    RoundEnded { result: Box<RoundResult> },
    /// A side has won the match.
    MatchEnded { winner: u8 },
}

impl Event {
    /// `result` is asked for only if a round has ended.
    pub fn of(happened: Happened, result: impl FnOnce() -> RoundResult) -> Event {
        match happened {
            Happened::RoundStarted { number, dealer } => Event::RoundStarted { number, dealer },
            Happened::Dealt { cards_each } => Event::Dealt { cards_each },
            Happened::Laid { seat, card, missed } => {
                Event::Laid { seat, card: CardText(card), missed }
            }
            Happened::Captured { seat, card, cards, escobas, how } => {
                let how = match how {
                    CaptureKind::Play => "play",
                    CaptureKind::Claim => "claim",
                    CaptureKind::Give => "give",
                    CaptureKind::Opening => "opening",
                    CaptureKind::Leftovers => "leftovers",
                };
                Event::Captured {
                    seat,
                    card: card.map(CardText),
                    cards: cards.into(),
                    escobas,
                    how,
                }
            }
            Happened::Passed { seat } => Event::Passed { seat },
            Happened::Drew { seat } => Event::Drew { seat },
            Happened::Took { seat, card } => Event::Took { seat, card: CardText(card) },
            Happened::Discarded { seat, card } => Event::Discarded { seat, card: CardText(card) },
            Happened::Closed { seat, card } => Event::Closed { seat, card: CardText(card) },
            Happened::Reshuffled { stock_size } => Event::Reshuffled { stock_size },
            Happened::RoundEnded => Event::RoundEnded { result: Box::new(result()) },
            Happened::MatchEnded { winner } => Event::MatchEnded { winner },
        }
    }

    /// What the latest move of `game` brought about.
    pub fn latest<G: Game>(game: &RecordedMatch<G>) -> impl Iterator<Item = Event> {
        let result = || G::result(game.finished().next_back().expect("a round has ended"));
        game.last_events().iter().map(move |&happened| Event::of(happened, result))
    }
}
