//! Written by `python dev.py generate` from the declarations in Python's `Rules`. Edit those.

use crate::options::{OptionSet, OptionSpec, OptionType, Preset, Value::{self, *}, word_option};

word_option!(FigurePoints: Ten = "ten", Rank = "rank", EightNineTen = "8-9-10");
word_option!(LayOff: Loose = "loose", Always = "always", Never = "never");

/// A value for every option. `Rules::new` checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// How many play.
    pub players: u8,
    /// The cards in a pack: 48 has the eights and nines.
    pub deck: u8,
    /// How many packs; one serves up to five players. None: one up to four, else two.
    pub packs: Option<u8>,
    /// How many jokers in all, up to two a pack.
    pub jokers: u8,
    /// The 1o melds as a wild card or as itself; loose, it costs as a wild card.
    pub wild_ace: bool,
    /// What a loose sota, caballo and rey cost: 10 each; 10, 11, 12; or 8, 9, 10 (40 cards only).
    pub figure_points: FigurePoints,
    /// What a loose wild card costs.
    pub wild_points: u8,
    /// The most wild cards in one meld.
    pub wilds_per_meld: Option<u8>,
    /// The most cards in one set.
    pub max_set: Option<u8>,
    /// How many loose cards a closer may keep.
    pub close_max_loose: u8,
    /// What those loose cards may cost in all.
    pub close_max_points: u8,
    /// The most wild cards that a closer may keep, a wild ace included.
    pub close_max_wilds: Option<u8>,
    /// Whether one may close on one's first turn.
    pub close_first_turn: bool,
    /// Whether one may close although the points put one over the limit.
    pub close_over_limit: bool,
    /// The score for closing with one run of seven that has no, one and two wild cards. It stands even where all_melded would be better.
    pub seven_run: [super::Closing; 3],
    /// The score for closing with all seven melded in any other way. With 'win', such a close wins the match, as a chinchón does.
    pub all_melded: super::Closing,
    /// When the others may lay cards off on shown melds: if the closer kept a loose card; always; or never.
    pub lay_off: LayOff,
    /// Whether the card just taken, or its twin, may be discarded or closed with.
    pub rediscard: bool,
    /// Whether a wild card may be discarded or closed with while another card may.
    pub discard_wild: bool,
    /// How many times in a round the discards become a new stock.
    pub reshuffles: u8,
    /// A player whose total is over this is out.
    pub limit: i32,
    /// The match ends after this many rounds, if it has not ended sooner, and the best total wins. While that total is shared, everyone plays another round.
    pub rounds: Option<u16>,
    /// How many times each player comes back, with the highest total still in, provided that two others stayed within the limit.
    pub reentries: u8,
}

impl Default for Options {
    fn default() -> Options {
        let blank = Options {
            players: OptionType::BLANK,
            deck: OptionType::BLANK,
            packs: OptionType::BLANK,
            jokers: OptionType::BLANK,
            wild_ace: OptionType::BLANK,
            figure_points: OptionType::BLANK,
            wild_points: OptionType::BLANK,
            wilds_per_meld: OptionType::BLANK,
            max_set: OptionType::BLANK,
            close_max_loose: OptionType::BLANK,
            close_max_points: OptionType::BLANK,
            close_max_wilds: OptionType::BLANK,
            close_first_turn: OptionType::BLANK,
            close_over_limit: OptionType::BLANK,
            seven_run: [OptionType::BLANK; 3],
            all_melded: OptionType::BLANK,
            lay_off: OptionType::BLANK,
            rediscard: OptionType::BLANK,
            discard_wild: OptionType::BLANK,
            reshuffles: OptionType::BLANK,
            limit: OptionType::BLANK,
            rounds: OptionType::BLANK,
            reentries: OptionType::BLANK,
        };
        blank.with_defaults()
    }
}

impl OptionSet for Options {
    const SPECS: &[OptionSpec] = &[
        OptionSpec {
            name: "players",
            doc: "How many play.",
            default: &[Number(2)],
            choices: &[],
            span: Some((2, 8)),
        },
        OptionSpec {
            name: "deck",
            doc: "The cards in a pack: 48 has the eights and nines.",
            default: &[Number(40)],
            choices: &[Number(40), Number(48)],
            span: None,
        },
        OptionSpec {
            name: "packs",
            doc: "How many packs; one serves up to five players. None: one up to four, else two.",
            default: &[Null],
            choices: &[Null, Number(1), Number(2)],
            span: None,
        },
        OptionSpec {
            name: "jokers",
            doc: "How many jokers in all, up to two a pack.",
            default: &[Number(0)],
            choices: &[],
            span: Some((0, 4)),
        },
        OptionSpec {
            name: "wild_ace",
            doc: "The 1o melds as a wild card or as itself; loose, it costs as a wild card.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "figure_points",
            doc: "What a loose sota, caballo and rey cost: 10 each; 10, 11, 12; or 8, 9, 10 (40 cards only).",
            default: &[Word("ten")],
            choices: &[Word("ten"), Word("rank"), Word("8-9-10")],
            span: None,
        },
        OptionSpec {
            name: "wild_points",
            doc: "What a loose wild card costs.",
            default: &[Number(25)],
            choices: &[],
            span: Some((0, 100)),
        },
        OptionSpec {
            name: "wilds_per_meld",
            doc: "The most wild cards in one meld.",
            default: &[Null],
            choices: &[Null, Number(1)],
            span: None,
        },
        OptionSpec {
            name: "max_set",
            doc: "The most cards in one set.",
            default: &[Null],
            choices: &[Null, Number(4)],
            span: None,
        },
        OptionSpec {
            name: "close_max_loose",
            doc: "How many loose cards a closer may keep.",
            default: &[Number(1)],
            choices: &[],
            span: Some((0, 4)),
        },
        OptionSpec {
            name: "close_max_points",
            doc: "What those loose cards may cost in all.",
            default: &[Number(4)],
            choices: &[],
            span: Some((0, 20)),
        },
        OptionSpec {
            name: "close_max_wilds",
            doc: "The most wild cards that a closer may keep, a wild ace included.",
            default: &[Null],
            choices: &[Null, Number(1)],
            span: None,
        },
        OptionSpec {
            name: "close_first_turn",
            doc: "Whether one may close on one's first turn.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "close_over_limit",
            doc: "Whether one may close although the points put one over the limit.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "seven_run",
            doc: "The score for closing with one run of seven that has no, one and two wild cards. It stands even where all_melded would be better.",
            default: &[Word("win"), Number(-50), Number(-25)],
            choices: &[Word("win")],
            span: Some((-100, 0)),
        },
        OptionSpec {
            name: "all_melded",
            doc: "The score for closing with all seven melded in any other way. With 'win', such a close wins the match, as a chinchón does.",
            default: &[Number(-10)],
            choices: &[Word("win")],
            span: Some((-100, 0)),
        },
        OptionSpec {
            name: "lay_off",
            doc: "When the others may lay cards off on shown melds: if the closer kept a loose card; always; or never.",
            default: &[Word("loose")],
            choices: &[Word("loose"), Word("always"), Word("never")],
            span: None,
        },
        OptionSpec {
            name: "rediscard",
            doc: "Whether the card just taken, or its twin, may be discarded or closed with.",
            default: &[Flag(true)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "discard_wild",
            doc: "Whether a wild card may be discarded or closed with while another card may.",
            default: &[Flag(true)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "reshuffles",
            doc: "How many times in a round the discards become a new stock.",
            default: &[Number(3)],
            choices: &[],
            span: Some((0, 10)),
        },
        OptionSpec {
            name: "limit",
            doc: "A player whose total is over this is out.",
            default: &[Number(100)],
            choices: &[],
            span: Some((1, 1000)),
        },
        OptionSpec {
            name: "rounds",
            doc: "The match ends after this many rounds, if it has not ended sooner, and the best total wins. While that total is shared, everyone plays another round.",
            default: &[Null],
            choices: &[Null],
            span: Some((1, 1000)),
        },
        OptionSpec {
            name: "reentries",
            doc: "How many times each player comes back, with the highest total still in, provided that two others stayed within the limit.",
            default: &[Number(0)],
            choices: &[],
            span: Some((0, 10)),
        },
    ];

    const PRESETS: &[Preset] = &[
        ("classic", &[]),
        ("comodines", &[("deck", &[Number(48)]), ("jokers", &[Number(2)])]),
        ("as-de-oros", &[("wild_ace", &[Flag(true)])]),
        ("argentina", &[("deck", &[Number(48)]), ("jokers", &[Number(2)]), ("figure_points", &[Word("rank")]), ("wilds_per_meld", &[Number(1)]), ("max_set", &[Number(4)]), ("close_max_loose", &[Number(4)]), ("close_max_points", &[Number(5)]), ("seven_run", &[Word("win"), Number(-10), Number(-10)])]),
        ("fournier", &[("figure_points", &[Word("8-9-10")]), ("close_max_loose", &[Number(4)]), ("close_max_points", &[Number(5)]), ("seven_run", &[Number(-10), Number(-10), Number(-10)])]),
        ("conga", &[("deck", &[Number(48)]), ("jokers", &[Number(2)]), ("wild_points", &[Number(50)]), ("figure_points", &[Word("rank")]), ("max_set", &[Number(4)]), ("close_max_loose", &[Number(3)]), ("close_max_points", &[Number(5)]), ("close_max_wilds", &[Number(1)]), ("seven_run", &[Word("win"), Number(-25), Number(-25)])]),
    ];

    fn get(&self, option: usize, entry: usize) -> Value {
        match option {
            0 => self.players.to_value(),
            1 => self.deck.to_value(),
            2 => self.packs.to_value(),
            3 => self.jokers.to_value(),
            4 => self.wild_ace.to_value(),
            5 => self.figure_points.to_value(),
            6 => self.wild_points.to_value(),
            7 => self.wilds_per_meld.to_value(),
            8 => self.max_set.to_value(),
            9 => self.close_max_loose.to_value(),
            10 => self.close_max_points.to_value(),
            11 => self.close_max_wilds.to_value(),
            12 => self.close_first_turn.to_value(),
            13 => self.close_over_limit.to_value(),
            14 => self.seven_run[entry].to_value(),
            15 => self.all_melded.to_value(),
            16 => self.lay_off.to_value(),
            17 => self.rediscard.to_value(),
            18 => self.discard_wild.to_value(),
            19 => self.reshuffles.to_value(),
            20 => self.limit.to_value(),
            21 => self.rounds.to_value(),
            22 => self.reentries.to_value(),
            _ => Null,
        }
    }

    fn set(&mut self, option: usize, entry: usize, value: Value) -> Option<()> {
        match option {
            0 => self.players = OptionType::from_value(value)?,
            1 => self.deck = OptionType::from_value(value)?,
            2 => self.packs = OptionType::from_value(value)?,
            3 => self.jokers = OptionType::from_value(value)?,
            4 => self.wild_ace = OptionType::from_value(value)?,
            5 => self.figure_points = OptionType::from_value(value)?,
            6 => self.wild_points = OptionType::from_value(value)?,
            7 => self.wilds_per_meld = OptionType::from_value(value)?,
            8 => self.max_set = OptionType::from_value(value)?,
            9 => self.close_max_loose = OptionType::from_value(value)?,
            10 => self.close_max_points = OptionType::from_value(value)?,
            11 => self.close_max_wilds = OptionType::from_value(value)?,
            12 => self.close_first_turn = OptionType::from_value(value)?,
            13 => self.close_over_limit = OptionType::from_value(value)?,
            14 => self.seven_run[entry] = OptionType::from_value(value)?,
            15 => self.all_melded = OptionType::from_value(value)?,
            16 => self.lay_off = OptionType::from_value(value)?,
            17 => self.rediscard = OptionType::from_value(value)?,
            18 => self.discard_wild = OptionType::from_value(value)?,
            19 => self.reshuffles = OptionType::from_value(value)?,
            20 => self.limit = OptionType::from_value(value)?,
            21 => self.rounds = OptionType::from_value(value)?,
            22 => self.reentries = OptionType::from_value(value)?,
            _ => return None,
        }
        Some(())
    }
}
