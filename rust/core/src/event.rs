//! What everyone at the table sees happen.

use crate::{Card, CardSet};

/// How cards came to a pile in Escoba.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaptureKind {
    Play,
    Claim,
    Give,
    Opening,
    Leftovers,
}

/// One public thing that happened. No event holds a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The first round is number 1.
    RoundStarted {
        number: u16,
        dealer: u8,
    },
    Dealt {
        cards_each: u8,
    },
    Laid {
        seat: u8,
        card: Card,
        missed: bool,
    },
    Captured {
        seat: u8,
        card: Option<Card>,
        cards: CardSet,
        escobas: u8,
        how: CaptureKind,
    },
    Passed {
        seat: u8,
    },
    Drew {
        seat: u8,
    },
    Took {
        seat: u8,
        card: Card,
    },
    Discarded {
        seat: u8,
        card: Card,
    },
    Closed {
        seat: u8,
        card: Card,
    },
    Reshuffled {
        stock_size: u8,
    },
    RoundEnded,
    MatchEnded {
        winner: u8,
    },
}
