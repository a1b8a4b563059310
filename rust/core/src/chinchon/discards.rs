//! What each card of a hand would leave loose if it were thrown, from one solution of the whole.

use super::{Loose, Solver};
use crate::{Card, CardSet, Cards};

/// A hand that has been solved once, so that asking about each discard is cheap.
///
/// Throwing a loose card saves exactly its cost, and no card can save more than its cost. So the
/// hand is solved again only for a melded card, and only if throwing it could be better.
///
/// ```
/// use naipes_core::chinchon::{Rules, Solver};
/// use naipes_core::{Cards, notation};
///
/// let hand: Cards = notation::cards("1o 2o 3o 7c 7e 7b 4c 12b")?.into_iter().collect();
/// let solver = Solver::new(Rules::default());
/// let (card, loose) = solver.discards(hand).best(hand.kinds()).unwrap();
/// assert_eq!((card, loose.points), ("12b".parse()?, 4));
/// # Ok::<(), naipes_core::Error>(())
/// ```
pub struct Discards<'a> {
    solver: &'a Solver,
    hand: Cards,
    whole: Loose,
    /// No card could serve in two melds, so that throwing a melded one saves nothing.
    is_uncontested: bool,
}

impl Solver {
    /// Solves a hand of up to eight cards, ready for any of them to be thrown.
    #[inline(always)]
    pub fn discards(&self, hand: Cards) -> Discards<'_> {
        let uncontested = self.uncontested_melds(hand);
        let whole = match uncontested {
            Some(melds) => self.distinct_loose(hand.once - melds.runs - melds.sets),
            None => self.contested_loose(hand),
        };
        Discards { solver: self, hand, whole, is_uncontested: uncontested.is_some() }
    }
}

impl Discards<'_> {
    #[inline]
    pub fn hand(&self) -> Cards {
        self.hand
    }

    /// What is loose before any card is thrown.
    #[inline]
    pub fn whole(&self) -> Loose {
        self.whole
    }

    /// What is loose once `card`, which is in the hand, is thrown.
    #[inline]
    pub fn after(&self, card: Card) -> Loose {
        if self.whole.cards.contains(card) {
            Loose { points: self.at_least(card), cards: self.whole.cards.without(card) }
        } else {
            self.solver.loose(self.hand.without(card))
        }
    }

    /// No more than `after(card).points`, and far quicker.
    #[inline]
    pub fn at_least(&self, card: Card) -> u32 {
        self.whole.points.saturating_sub(self.solver.card_cost(card))
    }

    /// The card of `among`, all in the hand, that leaves fewest points; on a tie, the higher.
    #[inline]
    pub fn best(&self, among: CardSet) -> Option<(Card, Loose)> {
        let highest_loose = (among & self.whole.cards.once).highest();
        match highest_loose {
            Some(card) if self.is_uncontested => Some((card, self.after(card))),
            _ => self.best_of_any(among),
        }
    }

    #[inline(never)]
    fn best_of_any(&self, mut among: CardSet) -> Option<(Card, Loose)> {
        let mut best: Option<(Card, Loose)> = None;
        while let Some(card) = among.highest() {
            among = among.without(card);
            let to_beat = best.map_or(u32::MAX, |(_, loose)| loose.points);
            if self.at_least(card) < to_beat {
                let loose = self.after(card);
                if loose.points < to_beat {
                    best = Some((card, loose));
                }
            }
        }
        best
    }

    /// False if no throw can leave as few as `points`.
    #[inline]
    pub fn may_leave(&self, points: u32) -> bool {
        let dearest = if self.is_uncontested { self.whole.cards } else { self.hand };
        let natural = dearest.once.highest().map_or(0, |card| self.solver.card_cost(card));
        let wild = if self.is_uncontested { 0 } else { self.solver.wilds(self.hand).min(1) as u32 };
        self.whole.points <= points + natural.max(wild * u32::from(self.solver.rules.wild_points))
    }
}
