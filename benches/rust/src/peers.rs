//! The `gin-rummy` crate, on the hands of our own cases.

use gin_rummy::{Hand, Rank, Suit};
use naipes_core::Card;
use naipes_core::chinchon::Solver;

use crate::Case;
use crate::chinchon::{forty_eight, hands};

fn converted(card: Card) -> gin_rummy::Card {
    gin_rummy::Card { suit: Suit::ASC[card.suit() as usize], rank: Rank::new(card.rank()) }
}

fn deadwood(name: &'static str, size: usize, count: usize) -> Case {
    let solver = Solver::new(forty_eight());
    let theirs = hands(forty_eight(), size, count).into_iter().map(|ours| {
        let hand: Hand = ours.iter().map(converted).collect();
        assert_eq!(u32::from(gin_rummy::deadwood(hand)), solver.loose(ours).points, "{ours:?}");
        hand
    });
    Case::new(name, theirs.collect(), |&hand| gin_rummy::deadwood(hand))
}

pub fn cases(size: usize) -> Vec<Case> {
    vec![deadwood("gin-rummy, 7 cards", 7, size), deadwood("gin-rummy, 8 cards", 8, size)]
}
