//! Features that look two moves ahead: the next player's reply, and then our best card.
//!
//! For each of the ten values that the reply could have, we estimate how likely it is, what it
//! would take and what it would leave us. The features are the averages.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use naipes_core::escoba::value;
use naipes_core::{Card, CardSet};

use super::pool::{Pool, dot};
use super::situation::Situation;
use super::threats::{ESCOBA_COST, Hauls, LAYING_COST, sweepers};
use crate::Features;

/// The reply with a card of each value from 1 to 10, and two entries of padding for SIMD. The loops
/// over replies use `select` for `if`, because a processor cannot predict these branches.
pub struct Replies {
    /// The worth of the table cards that it takes; negative for one that is laid.
    hauls: [f32; 12],
    /// The total that it leaves on the table.
    totals: [i32; 12],
    /// What it gains, an escoba included.
    gains: [f32; 12],
    /// The chance that it is played.
    chances: [f32; 12],
    /// What the cards that it leaves can add up to, as `Hauls::sums_after_each` gives it.
    sums: [u32; 12],
}

/// For each reply, what our best card then does: its gain, whether it makes an escoba, whether it
/// captures, and the risk that it leaves an escoba.
pub type FollowUps = [[f32; 12]; 4];

/// The appeal of each value, nudged so that no two are equal, as `Pool::picks` needs.
#[inline(always)]
fn ordered(appeal: impl Fn(usize) -> f32) -> [f32; 12] {
    from_fn(|index| appeal(index) + 1e-4 * index as f32)
}

#[inline(always)]
fn one_if(holds: bool) -> f32 {
    select(holds, 1.0, 0.0)
}

#[inline]
pub fn describe_replies(
    situation: &Situation,
    table: &Hauls,
    hand: CardSet,
    features: &mut Features,
) -> Replies {
    let (Situation { possible, likely, .. }, worths) = (situation, &situation.worths.by_value);
    let hauls = table.by_each(1);
    let totals: [i32; 12] =
        from_fn(|index| table.total as i32 + index as i32 + 1 - select(hauls[index] >= 0.0, 15, 0));
    let gains: [f32; 12] = from_fn(|index| {
        select(hauls[index] >= 0.0, hauls[index] + worths[index] + one_if(totals[index] == 0), 0.0)
    });
    let (mut risks, unplayed) = ([0.0; 12], situation.unseen | hand);
    for index in 0..10 {
        risks[index] = situation.feared[(unplayed & sweepers(totals[index] as u32)).len().min(4)];
    }
    let captures = hauls.map(|haul| one_if(haul >= 0.0));
    let costs: [f32; 12] = from_fn(|index| {
        ESCOBA_COST * risks[index] + select(hauls[index] >= 0.0, 0.0, LAYING_COST * worths[index])
    });
    let greedy = possible.picks(&ordered(|index| gains[index]));
    let chances = likely.picks(&ordered(|index| situation.sign * (gains[index] - costs[index])));
    let mean_gain = dot(&chances, &gains);
    for (pool, gain) in [(possible, dot(&greedy, &gains)), (likely, mean_gain)] {
        features.amount(gain);
        features.amount(pool.holds(pool.sweepers(table.total)));
        features.amount(pool.holds(dot(&captures, &pool.counts)));
    }
    features.amount(1.0 - possible.holds(possible.size - dot(&captures, &possible.counts)));
    features.amount(likely.holds(captures[6] * likely.counts[6]));
    features.flag(hauls[6] >= 0.0 && situation.unseen.contains(Card::SEVEN_OF_OROS));
    describe_own_chances(situation, table, hand, features);
    features.amount(2.0 * dot(&chances, &costs));
    features.amount(dot(&chances, &totals.map(|total| one_if((5..15).contains(&total)))));
    Replies { hauls, totals, gains, chances, sums: table.sums_after_each() }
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
    // How many cards, if the next player lays them, let us sweep or capture.
    let (mut set_up_sweep, mut set_up_capture, mut last) = (0.0, 0.0, 0);
    let likely = &situation.likely;
    for card in hand {
        let haul = hauls.by(value(card));
        if haul >= 0.0 {
            best = best.max(haul + situation.worths.by_card[card.index()]);
            capturing += 1;
        }
        let is_new = one_if(std::mem::replace(&mut last, value(card)) != value(card));
        set_up_sweep += is_new * likely.sweepers(hauls.total + value(card));
        set_up_capture += is_new * likely.sweepers(value(card));
    }
    let share = |count: f32| count / likely.size.max(1.0);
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
    table: &Hauls,
    replies: &Replies,
    hand: CardSet,
    features: &mut Features,
) -> FollowUps {
    let Replies { hauls, totals, gains, chances, sums } = replies;
    let mut best = [[0.0; 12]; 4];
    if situation.follows_up && !hand.is_empty() {
        let mut best_appeals = [f32::NEG_INFINITY; 12];
        for card in hand {
            let (value, worth) = (value(card), situation.worths.by_card[card.index()]);
            let (alone, with_reply) = (table.by(value), table.by_each(value + 1));
            let captures = sums.map(|sums| sums >> (15 - value) & 1 == 1);
            let left: [i32; 12] =
                from_fn(|index| totals[index] + value as i32 - select(captures[index], 15, 0));
            let risks = left.map(|left| situation.later_sweeps[(left as usize).min(15)]);
            for index in 0..12 {
                let (laid, rest) = (
                    with_reply[index] + situation.worths.by_value[index],
                    table.worth - hauls[index],
                );
                let haul = select(
                    hauls[index] < 0.0,
                    select(laid > alone, laid, alone),
                    select(rest < alone, rest, alone),
                );
                let gain = select(captures[index], haul + worth, -LAYING_COST * worth);
                let parts = [gain, one_if(left[index] == 0), one_if(captures[index]), risks[index]];
                let appeal = situation.sign * (gain + parts[1] - ESCOBA_COST * risks[index]);
                let is_better = appeal > best_appeals[index];
                best_appeals[index] = select(is_better, appeal, best_appeals[index]);
                for (best, part) in best.iter_mut().zip(parts) {
                    best[index] = select(is_better, part, best[index]);
                }
            }
        }
    }
    let [gain, escobas, captures, risk] = best.map(|amounts| dot(chances, &amounts));
    features.amount(2.0 * gain);
    features.amount(2.0 * escobas);
    features.amount(captures);
    features.amount(4.0 * risk);
    features.amount(gain + escobas - ESCOBA_COST * risk - dot(chances, gains));
    best
}

/// The same averages for a warier player, who fears every capture that it leaves, and not only an
/// escoba. Real players are somewhere between the two.
#[inline]
pub fn describe_wary_replies(
    situation: &Situation,
    table: &Hauls,
    (replies, follow_ups): (&Replies, &FollowUps),
    hand: CardSet,
    features: &mut Features,
) {
    let (Replies { hauls, totals, gains, sums, .. }, worths) =
        (replies, &situation.worths.by_value);
    let feared = Pool::new(situation.unseen | hand, situation.feared_cards);
    // After each reply: how many unplayed cards could capture, and what those cards are worth.
    let (mut capturers, mut their_worths) = ([0.0; 12], [0.0; 12]);
    for (played, worth) in worths[..10].iter().enumerate() {
        for index in 0..12 {
            let count = one_if(sums[index] >> (14 - played) & 1 == 1) * feared.counts[played];
            capturers[index] += count;
            their_worths[index] += count * worth;
        }
    }
    let fears: [f32; 12] = from_fn(|index| {
        let left = table.worth + select(hauls[index] >= 0.0, -hauls[index], worths[index]);
        // A capture takes cards that total about ten, so it takes a smaller share of a big table.
        let total = totals[index] as f32;
        let share = 10.0 / select(total > 12.5, total, 12.5);
        let card = their_worths[index] / select(capturers[index] > 0.0, capturers[index], 1.0);
        feared.holds(feared.sweepers(totals[index] as u32))
            + feared.holds(capturers[index]) * (share * left + card)
    });
    let appeals = ordered(|index| situation.sign * (gains[index] - fears[index]));
    let chances = situation.likely.picks(&appeals);
    for amounts in [&fears, gains].into_iter().chain(follow_ups) {
        features.amount(2.0 * dot(&chances, amounts));
    }
}
