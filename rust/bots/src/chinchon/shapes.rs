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

/// The stretch of seven ranks in one suit that a hand is nearest to filling.
#[derive(Clone, Copy)]
pub struct LongRun {
    pub cards: CardSet,
    pub held: usize,
    /// How many of its other cards are not to be had for now.
    pub dead: usize,
    /// The cards missing from it, and from any stretch that is as good.
    pub wants: CardSet,
}

/// `None` unless the hand has four of the seven, as it can in one suit at most.
#[inline]
pub fn long_run(ladder: Ladder, hand: CardSet, live: CardSet) -> Option<LongRun> {
    let mut suits = Suit::ALL.map(CardSet::suit).into_iter();
    let suit = suits.find(|&suit| (hand & suit).len() >= 4)?;
    let mut best: Option<LongRun> = None;
    for start in 0..=ladder.length() - 7 {
        let cards = ladder.open(0xFFF_FFFF << (4 * start)) & suit;
        let wants = cards - hand;
        let run = LongRun { cards, held: 7 - wants.len(), dead: (wants - live).len(), wants };
        match &mut best {
            Some(best) if (best.held, best.dead) == (run.held, run.dead) => best.wants |= wants,
            Some(best) if (best.held, run.dead) > (run.held, best.dead) => {}
            _ => best = Some(run),
        }
    }
    best.filter(|run| run.held >= 4)
}
