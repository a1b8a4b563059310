//! The cases of Escoba.

use std::hint::black_box;

use naipes_bots::{Baselines, Rng, random_move};
use naipes_core::escoba::{Fifteens, Phase, Round, Rules};
use naipes_core::{Card, CardSet, GameRound, GameRules, Seed};

use crate::{Case, determinized, play_out};

fn deal(rules: Rules, seed: Seed, number: u32) -> Round {
    let shuffler = seed.round(number);
    let order = shuffler.deal(rules.cards());
    Round::deal(&rules, &rules.first_standings(), &order, shuffler, &mut |_| ())
}

/// Each card in the hand to move, with the table, all through rounds of random moves.
fn cards_and_tables(seed: Seed, count: usize) -> Vec<(Card, CardSet)> {
    let mut rng = Rng::new(1);
    let (mut found, mut number) = (Vec::new(), 0);
    while found.len() < count {
        play_out(&mut deal(Rules::default(), seed, number), |view| {
            if view.public.phase == Phase::Play {
                found.extend(view.hand.into_iter().map(|card| (card, view.public.table)));
            }
            random_move(view, &mut rng)
        });
        number += 1;
    }
    found
}

pub fn cases(size: usize) -> Vec<Case> {
    // Hidden from the optimiser, which cannot see the rules in the library either.
    let rules = black_box(Rules::default());
    let seed = Seed::new("benches");
    let numbers: Vec<u32> = (0..size as u32 / 50).collect();
    let dealt = numbers.iter().map(|&number| deal(rules, seed, number));
    vec![
        Case::new("captures of one card", cards_and_tables(seed, size), |&(card, table)| {
            Fifteens::new(table).each_capture(card, |captured| _ = black_box(captured));
        }),
        Case::new("Escoba round, random", numbers.clone(), move |&number| {
            let mut rng = Rng::new(number.into());
            play_out(&mut deal(rules, seed, number), |view| random_move(view, &mut rng))
        }),
        Case::new("Escoba round, greedy", numbers.clone(), move |&number| {
            play_out(&mut deal(rules, seed, number), Round::greedy)
        }),
        Case::new("Escoba round, determinized", dealt.zip(0..).collect(), |(round, seed)| {
            determinized(round.view(0), &mut Rng::new(*seed))
        }),
    ]
}
