//! Which cards go together, worked out for a whole set of cards at once with bit operations.
//!
//! For the 5o and 6o, the *outs*, which complete a meld, are the 4o and 7o. The *partners* of the
//! 5o, which would leave it one card short of a meld, are the other fives and the 3o, 4o, 6o and
//! 7o.

use naipes_core::chinchon::RankOrder;
use naipes_core::{CardSet, Cards, Suit};

/// The cards one rank from any of `cards` in their suit, and those two ranks from one.
#[inline]
pub fn neighbours(rank_order: RankOrder, cards: CardSet) -> [CardSet; 2] {
    let ranks = rank_order.close(cards);
    [rank_order.open(ranks << 4 | ranks >> 4), rank_order.open(ranks << 8 | ranks >> 8)]
}

/// The cards that make a run of three with two of `cards`.
#[inline]
pub fn run_outs(rank_order: RankOrder, cards: CardSet) -> CardSet {
    let ranks = rank_order.close(cards);
    let (below, above) = (ranks << 4, ranks >> 4);
    rank_order.open((below & ranks << 8) | (below & above) | (above & ranks >> 8))
}

/// The cards that make a meld with two natural cards of `cards`.
#[inline]
pub fn outs(rank_order: RankOrder, cards: Cards) -> CardSet {
    let sets = cards.suited().ranks_held(2) | cards.twins().ranks_held(1);
    sets | (run_outs(rank_order, cards.suited()) - cards.suited())
}

/// The cards that are one card short of a meld with one of `cards`.
#[inline]
pub fn partners(rank_order: RankOrder, cards: CardSet) -> CardSet {
    let [next, next_but_one] = neighbours(rank_order, cards);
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
pub fn long_run(rank_order: RankOrder, hand: CardSet, live: CardSet) -> Option<LongRun> {
    let mut suits = Suit::ALL.map(CardSet::suit).into_iter();
    let suit = suits.find(|&suit| (hand & suit).len() >= 4)?;
    let mut best: Option<LongRun> = None;
    for start in 0..=rank_order.length() - 7 {
        let cards = rank_order.open(0xFFF_FFFF << (4 * start)) & suit;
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
