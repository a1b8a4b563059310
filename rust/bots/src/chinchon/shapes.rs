//! Which cards go with which, by whole sets of cards at a time.

use naipes_core::chinchon::Ladder;
use naipes_core::{CardSet, Cards, Suit};

/// The cards one rank from any of `cards` in their suit, and those two ranks from one.
#[inline]
pub fn neighbours(ladder: Ladder, cards: CardSet) -> [CardSet; 2] {
    let rungs = ladder.close(cards);
    [ladder.open(rungs << 4 | rungs >> 4), ladder.open(rungs << 8 | rungs >> 8)]
}

/// The cards that make a run of three with two of `cards`.
#[inline]
pub fn run_outs(ladder: Ladder, cards: CardSet) -> CardSet {
    let rungs = ladder.close(cards);
    let (below, above) = (rungs << 4, rungs >> 4);
    ladder.open((below & rungs << 8) | (below & above) | (above & rungs >> 8))
}

/// The cards that make a meld with two natural cards of `cards`.
#[inline]
pub fn outs(ladder: Ladder, cards: Cards) -> CardSet {
    let sets = cards.suited().ranks_held(2) | cards.twins().ranks_held(1);
    sets | (run_outs(ladder, cards.suited()) - cards.suited())
}

/// The cards that are one card short of a meld with one of `cards`.
#[inline]
pub fn partners(ladder: Ladder, cards: CardSet) -> CardSet {
    let [next, next_but_one] = neighbours(ladder, cards);
    cards.ranks_held(1) | next | next_but_one
}

/// The nearest that a hand comes to a run of seven.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LongRun {
    /// How many of the seven it holds.
    pub held: usize,
    /// How many of the others are not to be had for now.
    pub fewest_dead: std::cmp::Reverse<usize>,
}

/// The best stretch of seven ranks, and how many stretches are as good; none under four cards.
#[inline]
pub fn long_run(ladder: Ladder, hand: CardSet, live: CardSet) -> (LongRun, usize) {
    let (mut best, mut ways) = (LongRun::default(), 0);
    for suit in Suit::ALL.map(CardSet::suit).into_iter().filter(|&suit| (hand & suit).len() >= 4) {
        let (held, dead) =
            (ladder.close(hand & suit), ladder.close((suit & ladder.open(u64::MAX)) - hand - live));
        for start in 0..=ladder.length() - 7 {
            let count = |rungs: u64| (rungs >> (4 * start) & 0xFFF_FFFF).count_ones() as usize;
            let run = LongRun { held: count(held), fewest_dead: std::cmp::Reverse(count(dead)) };
            if run.held >= 4 && run >= best {
                (best, ways) = (run, if run == best { ways + 1 } else { 1 });
            }
        }
    }
    (best, ways)
}
