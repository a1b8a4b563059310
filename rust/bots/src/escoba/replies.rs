//! Describing what may follow a move: the next player's reply, and then our best card.
//!
//! This is a rough expectimax, two plies deep, over the value of the card that replies.

use naipes_core::escoba::{of_value, value};
use naipes_core::{Card, CardSet};

use super::situation::Situation;
use super::threats::{Hauls, sweepers};
use crate::Features;

/// What leaving an escoba costs: the point, and the cards that go with it.
const ESCOBA_COST: f32 = 1.3;
/// The share of its worth that a card loses by being laid.
const LAYING_COST: f32 = 0.25;

/// The reply with a card of each value, from 1.
pub struct Replies {
    /// What it takes, in points; 0 for one that is laid.
    gains: [f32; 12],
    /// The total that it leaves on the table.
    totals: [u32; 10],
    /// The chance that it is played.
    chances: [f32; 10],
}

#[inline(always)]
fn mean(chances: &[f32; 10], amounts: &[f32]) -> f32 {
    chances.iter().zip(amounts).map(|(chance, amount)| chance * amount).sum()
}

/// Keeps equal appeals apart.
#[inline(always)]
fn ordered(appeal: impl Fn(usize) -> f32) -> [f32; 12] {
    std::array::from_fn(|index| appeal(index) + 1e-4 * index as f32)
}

#[inline]
pub fn describe_replies(
    situation: &Situation,
    hauls: &Hauls,
    hand: CardSet,
    features: &mut Features,
) -> Replies {
    let Situation { possible, likely, .. } = situation;
    let (mut gains, mut costs, mut totals) = ([0.0; 12], [0.0; 12], [0; 10]);
    let mut capturers = CardSet::EMPTY;
    for value in 1..=10 {
        let (index, haul) = (value as usize - 1, hauls.by(value));
        let (captures, worth) = (haul >= 0.0, situation.unseen_worths[index]);
        let total = hauls.total + value - if captures { 15 } else { 0 };
        let risk = situation.feared[((possible.cards | hand) & sweepers(total)).len() % 5];
        totals[index] = total;
        gains[index] = if captures { haul + worth + f32::from(u8::from(total == 0)) } else { 0.0 };
        costs[index] = ESCOBA_COST * risk + if captures { 0.0 } else { LAYING_COST * worth };
        capturers |= if captures { of_value(value) } else { CardSet::EMPTY };
    }
    let greedy = possible.picks(&ordered(|index| gains[index]));
    let chances = likely.picks(&ordered(|index| situation.sign * (gains[index] - costs[index])));
    for (pool, chances) in [(possible, &greedy), (likely, &chances)] {
        features.amount(mean(chances, &gains));
        features.amount(pool.holds(sweepers(hauls.total)));
        features.amount(pool.holds(capturers));
    }
    features.amount(1.0 - possible.holds(CardSet::FORTY - capturers));
    features.amount(likely.holds(capturers & CardSet::rank(7)));
    features.flag((capturers & possible.cards).contains(Card::SEVEN_OF_OROS));
    describe_own_chances(situation, hauls, hand, features);
    features.amount(2.0 * mean(&chances, &costs));
    Replies { gains, totals, chances }
}

/// What our hand could do on the table as it is, or with one more card laid on it.
#[inline]
fn describe_own_chances(
    situation: &Situation,
    hauls: &Hauls,
    hand: CardSet,
    features: &mut Features,
) {
    let (mut best, mut capturing) = (0.0f32, 0);
    // The cards which, if the next player lays them, let us sweep or capture.
    let (mut set_up_sweep, mut set_up_capture) = (CardSet::EMPTY, CardSet::EMPTY);
    for card in hand {
        let haul = hauls.by(value(card));
        if haul >= 0.0 {
            best = best.max(haul + situation.worths[card.index()]);
            capturing += 1;
        }
        set_up_sweep |= sweepers(hauls.total + value(card));
        set_up_capture |= sweepers(value(card));
    }
    let unseen = situation.likely.cards;
    let share = |cards: CardSet| (cards & unseen).len() as f32 / unseen.len().max(1) as f32;
    features.amount(best);
    features.count(capturing, 3);
    features.flag(hand.overlaps(sweepers(hauls.total)));
    features.amount(3.0 * share(set_up_sweep));
    features.amount(3.0 * share(set_up_capture));
}

/// What the best card of `hand` would do after each of `replies`, on average.
#[inline]
pub fn describe_follow_up(
    situation: &Situation,
    hauls: &Hauls,
    replies: &Replies,
    hand: CardSet,
    features: &mut Features,
) {
    // Our gain, escobas, captures, and the risk that we leave an escoba.
    let mut means = [0.0; 4];
    let mut leaves_sweepable = 0.0;
    for (index, &chance) in replies.chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0)
    {
        let (reply, total) = (index as u32 + 1, replies.totals[index]);
        leaves_sweepable += if (5..15).contains(&total) { chance } else { 0.0 };
        if !situation.follows_up || hand.is_empty() {
            continue;
        }
        let was_laid = total > hauls.total;
        let sums =
            if was_laid { hauls.sums | hauls.sums << reply } else { hauls.sums_after(reply) };
        let mut best = (f32::NEG_INFINITY, [0.0; 4]);
        for card in hand {
            let (value, worth) = (value(card), situation.worths[card.index()]);
            let captures = sums >> (15 - value) & 1 == 1;
            let haul = if was_laid {
                hauls.by(value).max(hauls.by(value + reply) + situation.unseen_worths[index])
            } else {
                hauls.by(value).min(hauls.worth - hauls.by(reply))
            };
            let left = total + value - if captures { 15 } else { 0 };
            let gain = if captures { haul + worth } else { -LAYING_COST * worth };
            let (escoba, risk) =
                (f32::from(u8::from(left == 0)), situation.later_sweeps[left.min(15) as usize]);
            let appeal = situation.sign * (gain + escoba - ESCOBA_COST * risk);
            if appeal > best.0 {
                best = (appeal, [gain, escoba, f32::from(u8::from(captures)), risk]);
            }
        }
        (0..4).for_each(|part| means[part] += chance * best.1[part]);
    }
    let [gain, escobas, captures, risk] = means;
    features.amount(leaves_sweepable);
    features.amount(2.0 * gain);
    features.amount(2.0 * escobas);
    features.amount(captures);
    features.amount(4.0 * risk);
    features.amount(gain + escobas - ESCOBA_COST * risk - mean(&replies.chances, &replies.gains));
}
