//! The options of Escoba. Callers check their ranges and combinations.

use crate::{Card, CardSet, Suit};

pub const MAX_PLAYERS: usize = 6;

/// What follows when a player lays a card that could have captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MissedCapture {
    Claim,
    Forbidden,
    Allowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sevens {
    Most,
    Sixes,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setenta {
    Off,
    Pile,
    Suits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SetentaScale {
    AceHigh,
    AceLow,
    Primiera,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub players: u8,
    /// The number of teams, or of players when each plays alone.
    pub sides: u8,
    pub target: i32,
    pub missed_capture: MissedCapture,
    pub desescoba: bool,
    pub opening_escobas: u8,
    pub sevens: Sevens,
    pub ties_score_each: bool,
    pub setenta: Setenta,
    pub setenta_scale: SetentaScale,
    pub setenta_needs_seven: bool,
    pub most_figures: bool,
    pub all_oros: bool,
    pub all_sevens: bool,
    pub under_ten: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            players: 2,
            sides: 2,
            target: 15,
            missed_capture: MissedCapture::Claim,
            desescoba: false,
            opening_escobas: 2,
            sevens: Sevens::Most,
            ties_score_each: false,
            setenta: Setenta::Off,
            setenta_scale: SetentaScale::AceHigh,
            setenta_needs_seven: false,
            most_figures: false,
            all_oros: false,
            all_sevens: false,
            under_ten: false,
        }
    }
}

impl Rules {
    /// Five players leave out the 2b, so that the cards deal evenly.
    #[inline]
    pub fn deck(&self) -> CardSet {
        if self.players == 5 {
            CardSet::FORTY.without(Card::new(2, Suit::Bastos))
        } else {
            CardSet::FORTY
        }
    }

    #[inline]
    pub fn side_of(&self, seat: u8) -> usize {
        usize::from(if seat < self.sides { seat } else { seat % self.sides })
    }

    #[inline]
    pub fn seat_after(&self, seat: u8) -> u8 {
        if seat + 1 == self.players { 0 } else { seat + 1 }
    }

    /// How many cards each player gets in every deal but the first, which is of three.
    #[inline]
    pub fn later_deal(&self) -> u8 {
        if self.players == 5 { 4 } else { 3 }
    }

    /// The size of the stock after the first deal.
    pub fn full_stock(&self) -> u8 {
        self.deck().len() as u8 - 3 * self.players - 4
    }
}
