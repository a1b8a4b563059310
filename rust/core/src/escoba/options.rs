//! Written by `python dev.py generate` from the declarations in Python's `Rules`. Edit those.

use crate::options::{OptionSet, OptionSpec, OptionType, Preset, Value::{self, *}, word_option};

word_option!(MissedCapture: Claim = "claim", Forbidden = "forbidden", Allowed = "allowed");
word_option!(OpeningThirty: Split = "split", Any = "any");
word_option!(PointOros: Seven = "7", SevenTwelve = "7-12", OneSevenTwelve = "1-7-12", OneSevenTenTwelve = "1-7-10-12");
word_option!(Sevens: Most = "most", Sixes = "sixes", Off = "off", Cascade = "cascade");
word_option!(Ties: Nobody = "nobody", Each = "each");
word_option!(Setenta: Off = "off", Pile = "pile", Suits = "suits");
word_option!(SetentaScale: AceHigh = "ace-high", AceLow = "ace-low", Primiera = "primiera");

/// A value for every option. `Rules::new` checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// How many play. Five leave out the 2b.
    pub players: u8,
    /// 2 teams (four or six players) or 3 (six). Seat s is on side s % teams.
    pub teams: Option<u8>,
    /// The total that ends the match.
    pub target: i32,
    /// The match ends after this many rounds, if it has not ended sooner, and the best total wins. While that total is shared, everyone plays another round.
    pub rounds: Option<u16>,
    /// By how much the best total must lead the next, or everyone plays on.
    pub win_by: u8,
    /// When a card that could capture is laid: an opponent may claim the capture; it is forbidden; or it is allowed, and the card just stays.
    pub missed_capture: MissedCapture,
    /// The lowest total wins, and the next opponent gives a missed capture to the offender.
    pub desescoba: bool,
    /// The most escobas that the first four table cards give the dealer: one if they total 15, two if they split into two fifteens.
    pub opening_escobas: u8,
    /// An opening total of 30 is two escobas only if it splits in two, or in any case.
    pub opening_thirty: OpeningThirty,
    /// The oros that are each worth a point.
    pub point_oros: PointOros,
    /// A point for most sevens; the same, with a tie going to most sixes; no such point; or a tie going to most sixes, then aces, fives, fours, threes and twos.
    pub sevens: Sevens,
    /// Who scores a tied category: nobody, or each tied side.
    pub ties: Ties,
    /// A point for the best setenta: the sum of the whole pile, or of the best card of each suit (a side that lacks a suit is out of it).
    pub setenta: Setenta,
    /// What cards add to a setenta: 2 to 7 as printed, figures 0, and the ace 5.5 (high) or 1 (low); or primiera: 7=21, 6=18, 1=16, 5=15, 4=14, 3=13, 2=12, figures 10.
    pub setenta_scale: SetentaScale,
    /// A side with no seven is out of the setenta.
    pub setenta_needs_seven: bool,
    /// A point for most sotas, caballos and reyes.
    pub most_figures: bool,
    /// A point for all ten oros.
    pub all_oros: bool,
    /// A point for all four sevens.
    pub all_sevens: bool,
    /// A point for the only side with ten cards or more.
    pub under_ten: bool,
}

impl Default for Options {
    fn default() -> Options {
        let blank = Options {
            players: OptionType::BLANK,
            teams: OptionType::BLANK,
            target: OptionType::BLANK,
            rounds: OptionType::BLANK,
            win_by: OptionType::BLANK,
            missed_capture: OptionType::BLANK,
            desescoba: OptionType::BLANK,
            opening_escobas: OptionType::BLANK,
            opening_thirty: OptionType::BLANK,
            point_oros: OptionType::BLANK,
            sevens: OptionType::BLANK,
            ties: OptionType::BLANK,
            setenta: OptionType::BLANK,
            setenta_scale: OptionType::BLANK,
            setenta_needs_seven: OptionType::BLANK,
            most_figures: OptionType::BLANK,
            all_oros: OptionType::BLANK,
            all_sevens: OptionType::BLANK,
            under_ten: OptionType::BLANK,
        };
        blank.with_defaults()
    }
}

impl OptionSet for Options {
    const SPECS: &[OptionSpec] = &[
        OptionSpec {
            name: "players",
            doc: "How many play. Five leave out the 2b.",
            default: &[Number(2)],
            choices: &[],
            span: Some((2, 6)),
        },
        OptionSpec {
            name: "teams",
            doc: "2 teams (four or six players) or 3 (six). Seat s is on side s % teams.",
            default: &[Null],
            choices: &[Null, Number(2), Number(3)],
            span: None,
        },
        OptionSpec {
            name: "target",
            doc: "The total that ends the match.",
            default: &[Number(15)],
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
            name: "win_by",
            doc: "By how much the best total must lead the next, or everyone plays on.",
            default: &[Number(1)],
            choices: &[],
            span: Some((1, 2)),
        },
        OptionSpec {
            name: "missed_capture",
            doc: "When a card that could capture is laid: an opponent may claim the capture; it is forbidden; or it is allowed, and the card just stays.",
            default: &[Word("claim")],
            choices: &[Word("claim"), Word("forbidden"), Word("allowed")],
            span: None,
        },
        OptionSpec {
            name: "desescoba",
            doc: "The lowest total wins, and the next opponent gives a missed capture to the offender.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "opening_escobas",
            doc: "The most escobas that the first four table cards give the dealer: one if they total 15, two if they split into two fifteens.",
            default: &[Number(2)],
            choices: &[],
            span: Some((0, 2)),
        },
        OptionSpec {
            name: "opening_thirty",
            doc: "An opening total of 30 is two escobas only if it splits in two, or in any case.",
            default: &[Word("split")],
            choices: &[Word("split"), Word("any")],
            span: None,
        },
        OptionSpec {
            name: "point_oros",
            doc: "The oros that are each worth a point.",
            default: &[Word("7")],
            choices: &[Word("7"), Word("7-12"), Word("1-7-12"), Word("1-7-10-12")],
            span: None,
        },
        OptionSpec {
            name: "sevens",
            doc: "A point for most sevens; the same, with a tie going to most sixes; no such point; or a tie going to most sixes, then aces, fives, fours, threes and twos.",
            default: &[Word("most")],
            choices: &[Word("most"), Word("sixes"), Word("off"), Word("cascade")],
            span: None,
        },
        OptionSpec {
            name: "ties",
            doc: "Who scores a tied category: nobody, or each tied side.",
            default: &[Word("nobody")],
            choices: &[Word("nobody"), Word("each")],
            span: None,
        },
        OptionSpec {
            name: "setenta",
            doc: "A point for the best setenta: the sum of the whole pile, or of the best card of each suit (a side that lacks a suit is out of it).",
            default: &[Word("off")],
            choices: &[Word("off"), Word("pile"), Word("suits")],
            span: None,
        },
        OptionSpec {
            name: "setenta_scale",
            doc: "What cards add to a setenta: 2 to 7 as printed, figures 0, and the ace 5.5 (high) or 1 (low); or primiera: 7=21, 6=18, 1=16, 5=15, 4=14, 3=13, 2=12, figures 10.",
            default: &[Word("ace-high")],
            choices: &[Word("ace-high"), Word("ace-low"), Word("primiera")],
            span: None,
        },
        OptionSpec {
            name: "setenta_needs_seven",
            doc: "A side with no seven is out of the setenta.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "most_figures",
            doc: "A point for most sotas, caballos and reyes.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "all_oros",
            doc: "A point for all ten oros.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "all_sevens",
            doc: "A point for all four sevens.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
        OptionSpec {
            name: "under_ten",
            doc: "A point for the only side with ten cards or more.",
            default: &[Flag(false)],
            choices: &[Flag(false), Flag(true)],
            span: None,
        },
    ];

    const PRESETS: &[Preset] = &[
        ("classic", &[]),
        ("setenta", &[("setenta", &[Word("pile")])]),
        ("completa", &[("setenta", &[Word("pile")]), ("sevens", &[Word("sixes")]), ("most_figures", &[Flag(true)]), ("all_oros", &[Flag(true)]), ("all_sevens", &[Flag(true)])]),
        ("desescoba", &[("desescoba", &[Flag(true)])]),
        ("argentina", &[("sevens", &[Word("off")]), ("setenta", &[Word("suits")]), ("setenta_scale", &[Word("primiera")]), ("missed_capture", &[Word("forbidden")])]),
        ("fournier", &[("target", &[Number(21)]), ("all_oros", &[Flag(true)]), ("all_sevens", &[Flag(true)]), ("under_ten", &[Flag(true)])]),
    ];

    fn get(&self, option: usize, _: usize) -> Value {
        match option {
            0 => self.players.to_value(),
            1 => self.teams.to_value(),
            2 => self.target.to_value(),
            3 => self.rounds.to_value(),
            4 => self.win_by.to_value(),
            5 => self.missed_capture.to_value(),
            6 => self.desescoba.to_value(),
            7 => self.opening_escobas.to_value(),
            8 => self.opening_thirty.to_value(),
            9 => self.point_oros.to_value(),
            10 => self.sevens.to_value(),
            11 => self.ties.to_value(),
            12 => self.setenta.to_value(),
            13 => self.setenta_scale.to_value(),
            14 => self.setenta_needs_seven.to_value(),
            15 => self.most_figures.to_value(),
            16 => self.all_oros.to_value(),
            17 => self.all_sevens.to_value(),
            18 => self.under_ten.to_value(),
            _ => Null,
        }
    }

    fn set(&mut self, option: usize, _: usize, value: Value) -> Option<()> {
        match option {
            0 => self.players = OptionType::from_value(value)?,
            1 => self.teams = OptionType::from_value(value)?,
            2 => self.target = OptionType::from_value(value)?,
            3 => self.rounds = OptionType::from_value(value)?,
            4 => self.win_by = OptionType::from_value(value)?,
            5 => self.missed_capture = OptionType::from_value(value)?,
            6 => self.desescoba = OptionType::from_value(value)?,
            7 => self.opening_escobas = OptionType::from_value(value)?,
            8 => self.opening_thirty = OptionType::from_value(value)?,
            9 => self.point_oros = OptionType::from_value(value)?,
            10 => self.sevens = OptionType::from_value(value)?,
            11 => self.ties = OptionType::from_value(value)?,
            12 => self.setenta = OptionType::from_value(value)?,
            13 => self.setenta_scale = OptionType::from_value(value)?,
            14 => self.setenta_needs_seven = OptionType::from_value(value)?,
            15 => self.most_figures = OptionType::from_value(value)?,
            16 => self.all_oros = OptionType::from_value(value)?,
            17 => self.all_sevens = OptionType::from_value(value)?,
            18 => self.under_ten = OptionType::from_value(value)?,
            _ => return None,
        }
        Some(())
    }
}
