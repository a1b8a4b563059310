//! The options of Chinchón. Callers check their ranges and combinations.

use super::Closing;
use crate::{CardSet, Cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FigurePoints {
    Ten,
    Rank,
    EightNineTen,
}

/// When the others may lay cards off after a close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayOff {
    /// Unless the closer melded all seven.
    Loose,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub players: u8,
    pub eights_and_nines: bool,
    pub two_packs: bool,
    pub jokers: u8,
    pub wild_ace: bool,
    pub figure_points: FigurePoints,
    pub wild_points: u8,
    pub wilds_per_meld: Option<u8>,
    pub max_set: Option<u8>,
    pub close_max_loose: u8,
    pub close_max_points: u8,
    /// The score of a seven-card run, by the number of wild cards in it.
    pub seven_run: [Closing; 3],
    pub all_melded: i8,
    pub lay_off: LayOff,
    pub rediscard: bool,
    pub reshuffles: u8,
    pub limit: i32,
    pub reentries: u8,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            players: 2,
            eights_and_nines: false,
            two_packs: false,
            jokers: 0,
            wild_ace: false,
            figure_points: FigurePoints::Ten,
            wild_points: 25,
            wilds_per_meld: None,
            max_set: None,
            close_max_loose: 1,
            close_max_points: 4,
            seven_run: [Closing::Wins, Closing::Scores(-50), Closing::Scores(-25)],
            all_melded: -10,
            lay_off: LayOff::Loose,
            rediscard: true,
            reshuffles: 3,
            limit: 100,
            reentries: 0,
        }
    }
}

impl Rules {
    #[inline]
    pub fn deck(&self) -> Cards {
        let pack = if self.eights_and_nines { CardSet::SUITED } else { CardSet::FORTY };
        Cards {
            once: pack,
            twice: if self.two_packs { pack } else { CardSet::EMPTY },
            jokers: self.jokers,
        }
    }
}
