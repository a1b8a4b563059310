//! The order in which a player holds a hand: melds, then half-made melds, then loose cards.
//!
//! This is only for showing a hand. It has no effect on what is legal or what is scored.

use std::cmp::Reverse;

use super::{MAX_HAND, Solver};
use crate::{Card, CardSet, Cards, Suit, sort_by};

/// Why some cards are held together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Set,
    Run,
    /// Each card would make a meld with its neighbour, given one more card.
    HalfMade,
    Loose,
}

impl GroupKind {
    pub fn name(self) -> &'static str {
        match self {
            GroupKind::Set => "set",
            GroupKind::Run => "run",
            GroupKind::HalfMade => "half_made",
            GroupKind::Loose => "loose",
        }
    }
}

/// Cards that are held side by side, from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: GroupKind,
    pub cards: Vec<Card>,
}

/// Lowest rank first, and jokers last.
fn by_rank(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let mut sorted: Vec<Card> = cards.collect();
    sort_by(&mut sorted, |a, b| a.index().cmp(&b.index()));
    sorted
}

impl Solver {
    /// Sorts a hand of up to `MAX_HAND` cards, or one whole meld of any length.
    pub fn sort(&self, hand: Cards) -> Vec<Group> {
        if hand.len() > MAX_HAND {
            return vec![self.sorted_meld(hand)];
        }
        let arrangement = self.arrange(hand, &[]);
        let mut groups: Vec<Group> =
            arrangement.melds.iter().map(|&meld| self.sorted_meld(meld)).collect();
        let mut left = by_rank(arrangement.loose.iter());
        let mut chains: Vec<_> = std::iter::from_fn(|| self.take_chain(&mut left)).collect();
        sort_by(&mut chains, |a, b| a[0].rank().cmp(&b[0].rank()));
        groups.extend(chains.into_iter().map(|cards| Group { kind: GroupKind::HalfMade, cards }));
        groups.extend((!left.is_empty()).then_some(Group { kind: GroupKind::Loose, cards: left }));
        groups
    }

    /// A meld with each wild card in the gap that it fills: `5o * 7o`.
    fn sorted_meld(&self, meld: Cards) -> Group {
        let is_wild = |card: &Card| self.rules.wild_cards().contains(*card);
        let naturals = by_rank(meld.iter().filter(|card| !is_wild(card)));
        let mut wilds = by_rank(meld.iter().filter(is_wild));
        // Of the two natural cards that a meld needs, one may be the wild ace, as itself.
        let is_run = naturals.iter().any(|card| card.rank() != naturals[0].rank())
            || naturals.len() == 1 && naturals[0].rank() != 1;
        if !is_run {
            return Group { kind: GroupKind::Set, cards: by_rank(meld.iter()) };
        }
        let (lowest, highest) = (naturals[0], naturals[naturals.len() - 1]);
        let mut cards = Vec::new();
        if lowest.suit() == Suit::Oros && lowest.rank() == 2 || naturals.len() == 1 {
            // The wild ace stands as itself, unless it is needed to fill a gap.
            let gaps = self.place(highest) - self.place(lowest) + 1 - naturals.len();
            if wilds.len() > gaps && !wilds[0].is_joker() {
                cards.push(wilds.remove(0));
            }
        }
        let first_place = self.place(*cards.first().unwrap_or(&lowest));
        for card in naturals {
            while first_place + cards.len() < self.place(card) && !wilds.is_empty() {
                cards.extend(wilds.pop());
            }
            cards.push(card);
        }
        // Spare wild cards go above the run, or below it once they reach the rey.
        let room = self.rank_order.length() - 1 - self.place(highest);
        let below = wilds.split_off(room.min(wilds.len()));
        Group { kind: GroupKind::Run, cards: [below, cards, wilds].concat() }
    }

    /// A card's place in its suit, from 0. With forty cards the sota follows the 7.
    fn place(&self, card: Card) -> usize {
        self.rank_order.close(CardSet::of(card)).trailing_zeros() as usize / 4
    }

    /// How many natural cards would make a meld with these two.
    fn outs(&self, first: Card, second: Card) -> usize {
        let wild = self.rules.wild_cards();
        if wild.contains(first) || wild.contains(second) {
            return 0;
        }
        let pair = Cards::EMPTY.with(first).with(second);
        let others = (self.rules.deck().suited() - wild).without(first).without(second);
        others.into_iter().filter(|&card| self.is_meld(pair.with(card))).count()
    }

    /// Removes from `left` the pair with most outs, and then any cards that pair with its ends.
    fn take_chain(&self, left: &mut Vec<Card>) -> Option<Vec<Card>> {
        let pairs = (0..left.len()).flat_map(|a| (a + 1..left.len()).map(move |b| (a, b)));
        let rated = pairs.map(|(a, b)| (self.outs(left[a], left[b]), a, b));
        let (_, a, b) = rated.filter(|pair| pair.0 > 0).min_by_key(|pair| Reverse(pair.0))?;
        let (second, first) = (left.remove(b), left.remove(a));
        let mut chain = vec![first, second];
        loop {
            let (start, end) = (chain[0], chain[chain.len() - 1]);
            let joins = |card, neighbour| self.outs(card, neighbour) > 0;
            match left.iter().position(|&card| joins(card, end) || joins(card, start)) {
                Some(index) if joins(left[index], end) => chain.push(left.remove(index)),
                Some(index) => chain.insert(0, left.remove(index)),
                None if start.rank() > end.rank() => {
                    return Some(chain.into_iter().rev().collect());
                }
                None => return Some(chain),
            }
        }
    }
}
