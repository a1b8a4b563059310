//! The features of a discard: how useful it may be to the next player.

use naipes_core::chinchon::{Public, RankOrder};
use naipes_core::{Card, CardSet, Cards};

use super::shapes;
use super::situation::Situation;
use crate::Features;

/// Where each group of cases starts: a wild card is case 0, and a cost is its own case.
const SETS: usize = 11;
const RUNS: usize = SETS + 3 * 4;
const SUIT: usize = RUNS + 5 * 4;
pub const INPUTS: usize = SUIT + 3;
pub const MORE_INPUTS: usize = 4 + 5 + 6;

#[inline]
pub fn describe(
    public: &Public,
    situation: &Situation,
    card: Card,
    first: usize,
    features: &mut Features,
) {
    let Situation { next_may_hold, next_known, next_spurned, .. } = *situation;
    let (solver, rank_order, alone) = (&public.solver, public.solver.rank_order, CardSet::of(card));
    if solver.wilds(Cards::EMPTY.with(card)) > 0 {
        return features.set(first, 1.0);
    }
    features.set(first + solver.card_cost(card).min(10) as usize, 1.0);
    let rank = CardSet::rank(card.rank());
    let [next, next_but_one] = shapes::neighbours(rank_order, alone);
    let known = next_known.suited();
    let set_mates = ((rank - alone) & next_may_hold).len();
    let set_case =
        if known.overlaps(rank) { 1 } else { 2 * usize::from(next_spurned.overlaps(rank)) };
    features.set(first + SETS + 4 * set_case + set_mates, 1.0);
    let run_case = match () {
        () if shapes::run_outs(rank_order, known).contains(card) => 4,
        () if known.overlaps(next) => 3,
        () if known.overlaps(next_but_one) => 2,
        () => usize::from(next_spurned.overlaps(next)),
    };
    features.set(first + RUNS + 4 * run_case + runs_through(rank_order, alone, next_may_hold), 1.0);
    let in_suit = (known & CardSet::suit(card.suit())).len();
    features.set(first + SUIT + in_suit.clamp(1, 3) - 1, f32::from(u8::from(in_suit > 0)));
}

/// How much the next seat may want `card`, given the cards that it took. Say it took the 5o. If few
/// runs through the 5o are still possible, it is probably collecting fives.
#[inline]
pub fn describe_danger(
    public: &Public,
    situation: &Situation,
    card: Card,
    first: usize,
    features: &mut Features,
) {
    if public.rules().wild_cards().contains(card) {
        return;
    }
    let Situation { next_may_hold, next_known, next_spurned, .. } = *situation;
    let (rank_order, alone, known) =
        (public.solver.rank_order, CardSet::of(card), next_known.suited());
    let (rank, [next, next_but_one]) =
        (CardSet::rank(card.rank()), shapes::neighbours(rank_order, alone));
    if let Some(mate) = (known & rank).lowest() {
        features.set(first + runs_through(rank_order, CardSet::of(mate), next_may_hold), 1.0);
    }
    if let Some(mate) = (known & (next | next_but_one)).lowest() {
        features.set(first + 4 + (CardSet::rank(mate.rank()) & next_may_hold).len(), 1.0);
    }
    let thrown = public.thrown[usize::from(public.seat_after(public.turn))];
    let amounts = [
        (known & rank).len().saturating_sub(1),
        (thrown & rank).len(),
        (thrown & next).len(),
        (next_spurned & next_but_one).len(),
        (thrown & CardSet::suit(card.suit())).len().min(3),
        usize::from(next_spurned.contains(card)),
    ];
    for (place, amount) in amounts.into_iter().enumerate() {
        features.set(first + 9 + place, amount as f32 / 2.0);
    }
}

/// How likely the next seat is to hold what `card` would meld with.
#[inline]
pub fn describe_chances(
    public: &Public,
    situation: &Situation,
    card: Card,
    features: &mut Features,
) {
    if public.rules().wild_cards().contains(card) {
        return;
    }
    // These are the bits of the other three suits, and of the two ranks on each side.
    let bit = public.solver.rank_order.close(CardSet::of(card));
    let mates = [1, 2, 3].map(|suit| 1 << (bit.trailing_zeros() ^ suit));
    let chance = |bit| situation.next_holdings.chance(bit);
    let [first, second, third] = mates.map(chance);
    let [lowest, lower, higher, highest] = [bit >> 8, bit >> 4, bit << 4, bit << 8].map(chance);
    let sets = first * second + second * third + first * third;
    let runs = lowest * lower + lower * higher + higher * highest;
    features.amount(3.0 * sets);
    features.amount(3.0 * runs);
    features.amount(first + second + third);
    features.amount(lower + higher + 0.5 * (lowest + highest));
    features.amount(4.0 * (sets + runs) / (1.0 + sets + runs));
}

/// How many runs of three `alone` makes with two of `others`.
#[inline]
fn runs_through(rank_order: RankOrder, alone: CardSet, others: CardSet) -> usize {
    let (rank_bit, ranks) = (rank_order.close(alone), rank_order.close(others | alone));
    let starts = ranks & ranks >> 4 & ranks >> 8;
    (starts & (rank_bit | rank_bit >> 4 | rank_bit >> 8)).count_ones() as usize
}
