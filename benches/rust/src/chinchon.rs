//! The cases of Chinchón.

use std::hint::black_box;

use naipes_bots::{Baselines, Rng};
use naipes_core::chinchon::{Options, Round, Rules, Solver};
use naipes_core::{Card, CardList, Cards, GameRound, GameRules, Seed, Shuffler};

use crate::{Case, determinized, play_out};

/// With 48 cards a hand costs what it does in gin rummy, so the peer can take the same hands.
pub fn forty_eight() -> Rules {
    checked(Options { deck: 48, ..Options::default() })
}

fn checked(options: Options) -> Rules {
    Rules::new(options).expect("rules that can be played")
}

/// Random hands of `size` cards, each with every joker that the rules have.
pub fn hands(rules: Rules, size: usize, count: usize) -> Vec<Cards> {
    let mut rng = Rng::new(1);
    let (jokers, mut suited): (CardList, CardList) =
        rules.deck().iter().partition(|card: &Card| card.is_joker());
    let hand = |_| {
        rng.shuffle(&mut suited);
        jokers.iter().chain(&suited).take(size).copied().collect()
    };
    (0..count).map(hand).collect()
}

/// Hides the rules from the optimiser, which cannot see them in the library either.
fn solver(rules: Rules) -> Solver {
    black_box(Solver::new(rules))
}

fn deal(rules: &Rules, shuffler: Shuffler) -> Round {
    let order = shuffler.deal(rules.deck());
    Round::deal(rules, &rules.first_standings(), &order, shuffler, &mut |_| ())
}

fn shufflers(count: usize) -> Vec<Shuffler> {
    let seed = Seed::new("benches");
    (0..count as u32).map(|number| seed.round(number)).collect()
}

fn loose(name: &'static str, rules: Rules, size: usize, count: usize) -> Case {
    let solver = solver(rules);
    Case::new(name, hands(rules, size, count), move |&hand| solver.loose(hand).points)
}

fn greedy_round(name: &'static str, rules: Rules, count: usize) -> Case {
    let rules = black_box(rules);
    Case::new(name, shufflers(count), move |&shuffler| {
        play_out(&mut deal(&rules, shuffler), Round::greedy)
    })
}

pub fn cases(size: usize) -> Vec<Case> {
    let default = black_box(Rules::default());
    let jokers = checked(Options { jokers: 2, ..*forty_eight() });
    let two_packs = checked(Options { packs: Some(2), ..*forty_eight() });
    let rounds = size / 50;
    let dealt = || shufflers(rounds).into_iter().map(|shuffler| deal(&default, shuffler));
    let finish = |mut round| {
        play_out(&mut round, Round::greedy);
        round
    };
    vec![
        loose("loose points, 7 of 40 cards", Rules::default(), 7, size),
        loose("loose points, 7 of 48 cards", forty_eight(), 7, size),
        loose("loose points, 8 of 48 cards", forty_eight(), 8, size),
        loose("loose points, 7 with two jokers", jokers, 7, size),
        loose("loose points, 8 with two jokers", jokers, 8, size),
        loose("loose points, 7 of two packs", two_packs, 7, size),
        loose("loose points, 8 of two packs", two_packs, 8, size),
        greedy_round("Chinchón round, greedy", Rules::default(), rounds),
        greedy_round("Chinchón round, greedy, jokers", jokers, rounds),
        greedy_round(
            "Chinchón round, greedy, six players",
            checked(Options { players: 6, ..Options::default() }),
            rounds,
        ),
        Case::new("Chinchón round, scored", dealt().map(finish).collect(), Round::outcome),
        Case::new("Chinchón round, determinized", dealt().zip(0..).collect(), |(round, seed)| {
            determinized(round.view(0), &mut Rng::new(*seed))
        }),
    ]
}
