//! The rules, totals and deals that each model is trained on.

use naipes_bots::{Lookahead, Rng};
use naipes_core::chinchon::{self, Closing, LayOff};
use naipes_core::escoba::{self, MissedCapture, PointOros, Setenta, SetentaScale, Sevens, Ties};
use naipes_core::options::{OptionSet, Value};
use naipes_core::{GameRules, Seed, Standings};

use crate::Result;

/// The share of training rounds that are played under house rules, and not a preset.
const HOUSE_RULES: f32 = 0.15;

/// The share of last rounds in training that are the only round, and so start from no points.
const ONE_ROUND_GAMES: f32 = 0.55;

type Options<G> = <<G as naipes_core::GameRound>::Rules as GameRules>::Options;

pub trait Game: Lookahead {
    const MODELS: &[&str];

    /// Options that `model` serves. They may conflict.
    fn options(model: &str, rng: &mut Rng) -> Options<Self>;

    /// Totals from somewhere in a match.
    fn totals(rules: &Self::Rules, standings: &mut Standings, rng: &mut Rng);
}

/// A preset, perhaps with options that take a number or a word: `comodines,players=4,rounds=1`.
pub fn named<G: Game>(text: &str) -> Result<G::Rules> {
    let mut parts = text.split(',');
    let name = parts.next().unwrap_or_default();
    let mut options = Options::<G>::preset(name).ok_or(format!("there is no preset '{name}'"))?;
    for part in parts {
        let (name, value) = part.split_once('=').ok_or(format!("'{part}' is not OPTION=VALUE"))?;
        let option = Options::<G>::SPECS.iter().position(|spec| spec.name == name);
        let option = option.ok_or(format!("there is no option '{name}'"))?;
        let value = value.parse().map_or(Value::Word(value.to_owned().leak()), Value::Number);
        options.assign(option, &[value]).map_err(|error| error.to_string())?;
    }
    G::Rules::new(options).map_err(|error| error.to_string())
}

pub fn for_training<G: Game>(model: &str) -> Result<impl Fn(&mut Rng) -> G> {
    if !G::MODELS.contains(&model) {
        return Err(format!("the models of this game are {}", G::MODELS.join(", ")));
    }
    Ok(move |rng: &mut Rng| {
        loop {
            if let Ok(rules) = G::Rules::new(G::options(model, rng)) {
                return deal(&rules, rng);
            }
        }
    })
}

pub fn seed(rng: &mut Rng) -> Seed {
    Seed::new(&rng.word().to_string())
}

/// A round from somewhere in a match.
pub fn deal<G: Game>(rules: &G::Rules, rng: &mut Rng) -> G {
    let mut standings =
        Standings { dealer: rng.below(rules.seats()) as u8, ..rules.first_standings() };
    G::totals(rules, &mut standings, rng);
    let shuffler = seed(rng).round(0);
    G::deal(rules, &standings, &shuffler.deal(rules.cards()), shuffler, &mut |_| ())
}

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

fn sometimes(rng: &mut Rng, chance: f32) -> bool {
    rng.fraction() < chance
}

fn preset<O: OptionSet>(rng: &mut Rng, names: &[&str]) -> O {
    O::preset(one_of(rng, names)).expect("these presets exist")
}

impl Game for escoba::Round {
    const MODELS: &[&str] = &["escoba-duel", "escoba-setenta", "escoba-table", "desescoba"];

    fn options(model: &str, rng: &mut Rng) -> escoba::Options {
        let presets: &[&str] = match model {
            "escoba-duel" => &["classic", "classic", "classic", "classic", "classic", "fournier"],
            "escoba-setenta" => &["argentina", "argentina", "setenta", "completa"],
            "escoba-table" => &["classic", "classic", "classic", "classic", "argentina", "setenta"],
            _ => &["desescoba"],
        };
        let mut options: escoba::Options = preset(rng, presets);
        if model == "escoba-table" || (model == "desescoba" && sometimes(rng, 0.35)) {
            let (two, three) = (Some(2), Some(3));
            let seatings = [
                (3, None),
                (3, None),
                (4, two),
                (4, two),
                (4, two),
                (4, None),
                (5, None),
                (6, two),
                (6, three),
                (6, None),
            ];
            (options.players, options.teams) = one_of(rng, &seatings);
        }
        if sometimes(rng, 0.15) {
            // These models serve in last rounds too.
            options.rounds = Some(1);
        }
        if sometimes(rng, HOUSE_RULES) {
            use {MissedCapture::*, PointOros::*, SetentaScale::*};
            options.missed_capture = one_of(rng, &[Claim, Forbidden, Allowed]);
            options.target = one_of(rng, &[11, 15, 21, 31]);
            options.win_by = one_of(rng, &[1, 1, 2]);
            options.point_oros =
                one_of(rng, &[Seven, Seven, Seven, SevenTwelve, OneSevenTwelve, OneSevenTenTwelve]);
            options.sevens =
                one_of(rng, &[Sevens::Most, Sevens::Sixes, Sevens::Cascade, Sevens::Off]);
            options.ties = one_of(rng, &[Ties::Nobody, Ties::Nobody, Ties::Each]);
            options.setenta = match model {
                "escoba-duel" => Setenta::Off,
                "escoba-setenta" => one_of(rng, &[Setenta::Pile, Setenta::Suits]),
                _ => one_of(rng, &[Setenta::Off, Setenta::Pile, Setenta::Suits]),
            };
            options.setenta_scale = one_of(rng, &[AceHigh, AceLow, Primiera]);
            options.setenta_needs_seven = sometimes(rng, 0.2);
            options.most_figures = sometimes(rng, 0.3);
            options.all_oros = sometimes(rng, 0.3);
            options.all_sevens = options.all_oros;
        }
        options
    }

    fn totals(rules: &escoba::Rules, standings: &mut Standings, rng: &mut Rng) {
        if rules.rounds.is_some() && sometimes(rng, ONE_ROUND_GAMES) {
            return;
        }
        let middle = rng.below(rules.target as usize) as i32;
        for score in &mut standings.scores[..rules.side_count()] {
            let spread = rng.below(6) as i32 - rng.below(6) as i32;
            *score = (middle + spread).clamp(0, rules.target - 1);
        }
    }
}

impl Game for chinchon::Round {
    const MODELS: &[&str] = &[
        "chinchon-duel",
        "chinchon-duel-last",
        "chinchon-wild",
        "chinchon-table",
        "chinchon-last",
        "chinchon-outright",
    ];

    fn options(model: &str, rng: &mut Rng) -> chinchon::Options {
        let kinds: &[&str] = match model {
            "chinchon-duel-last" => &["chinchon-duel"],
            "chinchon-last" => &["chinchon-wild", "chinchon-table", "chinchon-table"],
            "chinchon-outright" => {
                &["chinchon-duel", "chinchon-duel", "chinchon-wild", "chinchon-table"]
            }
            _ => &[],
        };
        if !kinds.is_empty() {
            let mut options = Self::options(one_of(rng, kinds), rng);
            options.rounds = model.ends_with("-last").then_some(1);
            if model == "chinchon-outright" || (model == "chinchon-last" && sometimes(rng, 0.15)) {
                options.all_melded = Closing::Wins;
            }
            return options;
        }
        let presets: &[&str] = match model {
            "chinchon-duel" => &["classic", "classic", "classic", "classic", "classic", "fournier"],
            "chinchon-wild" => &[
                "argentina",
                "argentina",
                "argentina",
                "comodines",
                "comodines",
                "as-de-oros",
                "conga",
            ],
            _ => &[
                "classic",
                "classic",
                "classic",
                "comodines",
                "comodines",
                "comodines",
                "argentina",
                "as-de-oros",
                "conga",
                "fournier",
            ],
        };
        let mut options: chinchon::Options = preset(rng, presets);
        if model == "chinchon-table" {
            // Two, because the odds at a table rest on those of the last two left.
            options.players = one_of(rng, &[2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 6, 8]);
            options.jokers *= if options.players > 4 { 2 } else { 1 };
            options.reentries = one_of(rng, &[0, 0, 0, 0, 1]);
        }
        if sometimes(rng, HOUSE_RULES) {
            options.deck = one_of(rng, &[40, 48]);
            if model != "chinchon-duel" && sometimes(rng, 0.3) {
                (options.packs, options.jokers) = (Some(2), one_of(rng, &[0, 2, 4]));
            }
            (options.close_max_loose, options.close_max_points) =
                one_of(rng, &[(1, 4), (1, 4), (1, 3), (1, 5), (4, 5), (2, 10), (0, 0), (4, 20)]);
            options.all_melded = Closing::Scores(one_of(rng, &[-10, -10, -10, -10, 0, -25]));
            if sometimes(rng, 0.2) {
                options.seven_run = [Closing::Scores(-10); 3];
            }
            options.lay_off =
                one_of(rng, &[LayOff::Loose, LayOff::Loose, LayOff::Always, LayOff::Never]);
            options.close_first_turn = sometimes(rng, 0.3);
            options.close_over_limit = sometimes(rng, 0.3);
            options.discard_wild = sometimes(rng, 0.7);
            options.reshuffles = one_of(rng, &[3, 3, 3, 1, 0]);
            options.limit = one_of(rng, &[100, 100, 70, 50, 200]);
        }
        options
    }

    fn totals(rules: &chinchon::Rules, standings: &mut Standings, rng: &mut Rng) {
        if rules.rounds.is_some() {
            let reach =
                if sometimes(rng, ONE_ROUND_GAMES) { 0 } else { one_of(rng, &[30, 60, 110]) };
            for score in &mut standings.scores[..rules.seats()] {
                *score = (rng.below(reach + 1) as i32 - reach.min(10) as i32).min(rules.limit);
            }
            return;
        }
        let floor = one_of(rng, &[-10, -10, -10, -50]);
        let span = (rules.limit - floor) as usize;
        let reach = ((rng.fraction() * 1.6 * span as f32) as usize).min(span);
        for score in &mut standings.scores[..rules.seats()] {
            *score = floor + rng.below(reach + 1) as i32;
        }
    }
}
