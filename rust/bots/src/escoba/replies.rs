//! Features that look two moves ahead: the next player's reply, and then our best card.
//!
//! For each of the ten values that the reply could have, we estimate how likely it is, what it
//! would take and what it would leave us. The features are the averages.

use std::array::from_fn;
use std::hint::select_unpredictable as select;

use naipes_core::escoba::value;
use naipes_core::{Card, CardSet};

use super::pool::dot;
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
    /// The chance that it is played.
    chances: [f32; 12],
    mean_gain: f32,
}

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
    let Situation { possible, likely, unseen_worths: worths, .. } = situation;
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
    Replies { hauls, totals, chances, mean_gain }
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
            best = best.max(haul + situation.worths[card.index()]);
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
) {
    let Replies { hauls, totals, chances, mean_gain } = replies;
    // Our gain, escobas, captures, and the risk that we leave an escoba.
    let mut best = [[0.0; 12]; 4];
    if situation.follows_up && !hand.is_empty() {
        let (sums, mut best_appeals) = (table.sums_after_each(), [f32::NEG_INFINITY; 12]);
        for card in hand {
            let (value, worth) = (value(card), situation.worths[card.index()]);
            let (alone, with_reply) = (table.by(value), table.by_each(value + 1));
            let captures = sums.map(|sums| sums >> (15 - value) & 1 == 1);
            let left: [i32; 12] =
                from_fn(|index| totals[index] + value as i32 - select(captures[index], 15, 0));
            let risks = left.map(|left| situation.later_sweeps[(left as usize).min(15)]);
            for index in 0..12 {
                let (laid, rest) = (
                    with_reply[index] + situation.unseen_worths[index],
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
    features.amount(gain + escobas - ESCOBA_COST * risk - mean_gain);
}
