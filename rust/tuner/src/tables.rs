//! The rules, totals and deals that each model is trained on.

use naipes_bots::Rng;
use naipes_core::chinchon::{self, Closing, FigurePoints, LayOff};
use naipes_core::escoba::{self, MissedCapture, Setenta, SetentaScale, Sevens};
use naipes_core::{GameRound, GameRules, Seed, Standings};

/// The share of training rounds that are played under house rules.
const HOUSE_RULES: f32 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounds {
    /// Every kind of table that the model serves, for training.
    Varied,
    /// The rules of the model's row in the ladder, for comparing players.
    Typical,
}

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

fn sometimes(rng: &mut Rng, chance: f32) -> bool {
    rng.fraction() < chance
}

pub fn escoba_duel(rng: &mut Rng, rounds: Rounds) -> escoba::Round {
    escoba_round(rng, (2, 2), false, rounds)
}

pub fn escoba_table(rng: &mut Rng, rounds: Rounds) -> escoba::Round {
    let seating = one_of(
        rng,
        &[(3, 3), (3, 3), (4, 2), (4, 2), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3), (6, 6)],
    );
    escoba_round(rng, if rounds == Rounds::Typical { (4, 2) } else { seating }, false, rounds)
}

pub fn desescoba(rng: &mut Rng, rounds: Rounds) -> escoba::Round {
    let others = one_of(rng, &[(3, 3), (4, 2), (4, 4), (5, 5), (6, 2), (6, 3)]);
    let seating = if rounds == Rounds::Varied && sometimes(rng, 0.4) { others } else { (2, 2) };
    escoba_round(rng, seating, true, rounds)
}

fn escoba_round(
    rng: &mut Rng,
    (players, sides): (u8, u8),
    desescoba: bool,
    rounds: Rounds,
) -> escoba::Round {
    let mut rules = escoba::Options {
        players,
        teams: (sides < players).then_some(sides),
        desescoba,
        ..escoba::Options::default()
    };
    if rounds == Rounds::Varied && sometimes(rng, HOUSE_RULES) {
        let missed = [MissedCapture::Claim, MissedCapture::Forbidden, MissedCapture::Allowed];
        rules.missed_capture = one_of(rng, &missed[..if desescoba { 2 } else { 3 }]);
        rules.target = one_of(rng, &[11, 15, 21, 31]);
        rules.sevens = one_of(rng, &[Sevens::Most, Sevens::Most, Sevens::Sixes, Sevens::Off]);
        rules.setenta = one_of(rng, &[Setenta::Off, Setenta::Pile, Setenta::Suits]);
        rules.setenta_scale = one_of(rng, &[SetentaScale::AceHigh, SetentaScale::Primiera]);
        rules.most_figures = sometimes(rng, 0.3);
        rules.all_oros = sometimes(rng, 0.3);
        rules.all_sevens = rules.all_oros;
    }
    let middle = rng.below(rules.target as usize) as i32;
    let mut standings = Standings::default();
    for score in &mut standings.scores[..sides.into()] {
        let spread = rng.below(5) as i32 - rng.below(5) as i32;
        *score = (middle + spread).clamp(0, rules.target - 1);
    }
    deal(rng, rules, standings)
}

fn deal<G: GameRound>(
    rng: &mut Rng,
    options: <G::Rules as GameRules>::Options,
    standings: Standings,
) -> G {
    let rules = G::Rules::new(options).expect("rules that can be played");
    let shuffler = Seed::new(&rng.word().to_string()).round(0);
    let standings = Standings { dealer: rng.below(rules.seats()) as u8, ..standings };
    G::deal(&rules, &standings, &shuffler.deal(rules.cards()), shuffler, &mut |_| ())
}

pub fn chinchon_duel(rng: &mut Rng, rounds: Rounds) -> chinchon::Round {
    chinchon_round(rng, chinchon::Options::default(), rounds)
}

/// More than two players, or wild cards, or two packs.
pub fn chinchon_table(rng: &mut Rng, rounds: Rounds) -> chinchon::Round {
    if rounds == Rounds::Typical {
        let rules = chinchon::Options { players: 4, deck: 48, jokers: 2, ..Default::default() };
        return chinchon_round(rng, rules, rounds);
    }
    let players = one_of(rng, &[2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6, 8]);
    let mut rules = chinchon::Options { players, ..chinchon::Options::default() };
    rules.packs = (players > 4 || sometimes(rng, 0.05)).then_some(2);
    if players == 2 || sometimes(rng, 0.55) {
        rules.wild_ace = sometimes(rng, 0.25);
        rules.jokers = if rules.wild_ace { 0 } else { 2 << usize::from(rules.packs.is_some()) };
        rules.deck = if sometimes(rng, 0.6) { 48 } else { 40 };
    }
    chinchon_round(rng, rules, rounds)
}

fn chinchon_round(rng: &mut Rng, mut rules: chinchon::Options, rounds: Rounds) -> chinchon::Round {
    if rounds == Rounds::Varied && sometimes(rng, HOUSE_RULES) {
        rules.deck = if sometimes(rng, 0.4) { 48 } else { rules.deck };
        rules.figure_points = one_of(rng, &[FigurePoints::Ten, FigurePoints::Rank]);
        (rules.close_max_loose, rules.close_max_points) =
            one_of(rng, &[(1, 4), (1, 3), (1, 5), (4, 5), (4, 5), (2, 10), (0, 0), (4, 20)]);
        rules.all_melded = one_of(rng, &[-10, -10, -10, -10, 0, -25]);
        if sometimes(rng, 0.4) {
            rules.seven_run = [one_of(rng, &[Closing::Wins, Closing::Scores(-10)]); 3];
            rules.seven_run[1..].fill(Closing::Scores(-10));
        }
        rules.lay_off = one_of(rng, &[LayOff::Loose, LayOff::Loose, LayOff::Always, LayOff::Never]);
        rules.reshuffles = one_of(rng, &[3, 3, 3, 1, 0]);
        rules.limit = one_of(rng, &[100, 100, 70, 50, 200]);
    }
    let mut standings = Standings::default();
    let reach = rng.fraction() * 1.6 * rules.limit as f32;
    for score in &mut standings.scores[..rules.players.into()] {
        let reach = (reach as usize).min(rules.limit as usize + 10);
        *score = rng.below(reach + 1) as i32 - 10;
    }
    deal(rng, rules, standings)
}
