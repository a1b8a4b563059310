//! The features of a hand of seven: what is melded, what is loose, and how near it is to closing.

use naipes_core::chinchon::{Loose, Public};
use naipes_core::{CardSet, Cards, Suit};

use super::draws::{self, Draws};
use super::shapes;
use super::situation::Situation;
use crate::Features;

#[inline]
pub fn describe(
    public: &Public,
    situation: &Situation,
    kept: Cards,
    loose: Loose,
    features: &mut Features,
) {
    let (solver, rank_order, live) = (&public.solver, public.solver.rank_order, situation.live);
    let (wilds, loose_count) = (solver.wilds(kept), loose.cards.len());
    let most = situation.close_points;
    let cheapest = loose.cards.suited().lowest().map(|card| solver.card_cost(card));
    features.one_hot(2 * loose_count + usize::from(cheapest.is_some_and(|cost| cost <= most)), 16);
    features.amount(loose.points as f32 / 20.0);
    features.one_hot(loose.points.min(8 + loose.points / 4) as usize, 22);
    features.count(wilds, 3);
    features.flag(solver.wilds(loose.cards) > 0);
    features.flag(solver.closing(kept, loose).is_some());

    let first = features.block(10 * 5);
    let (mut paired, mut second_order, mut alone) = (0, CardSet::EMPTY, CardSet::EMPTY);
    let loose_outs = shapes::outs(rank_order, loose.cards) & live.suited();
    for card in loose.cards.suited() {
        let without = shapes::outs(rank_order, loose.cards.without(card));
        let own_outs = (loose_outs - without).len();
        let partners = shapes::partners(rank_order, CardSet::of(card));
        let has_partner = partners.overlaps(loose.cards.without(card).suited());
        let case = if own_outs > 0 { 1 + own_outs.min(3) } else { usize::from(has_partner) };
        features.set(first + 5 * (usize::from(card.rank()).min(10) - 1) + case, 1.0);
        paired += usize::from(own_outs > 0);
        second_order |= partners;
        alone |= if own_outs > 0 { CardSet::EMPTY } else { CardSet::of(card) };
    }
    features.count(paired, 6);
    let draws = live.len().max(1) as f32;
    features.amount(live.count_within(second_order - loose_outs) as f32 / draws);
    let layable = loose.cards.suited() & situation.rival_outs;
    features.amount(solver.natural_cost(layable) as f32 / 10.0);

    let outs = shapes::outs(rank_order, kept);
    let next_draws = Draws::new(public, situation, kept, loose, outs);
    next_draws.describe(situation, features);
    let dead = (outs - kept.suited()) & public.discarded.suited();
    features.amount(dead.len() as f32 / (2.0 + f32::from(public.stock_size) / 2.0));
    features.amount((rank_order.in_runs(kept.suited()) - loose.cards.suited()).len() as f32 / 4.0);

    let long_run = describe_long_run(public, situation, kept, loose, features);

    // Whether being caught with this hand would put us out, and how narrowly.
    let excess = loose.points as i32 - situation.room;
    features.count([-12, -5, 0, 5, 12].iter().filter(|&&step| excess > step).count(), 5);
    features.amount(solver.natural_cost(outs & live.suited()) as f32 / 30.0);
    features.amount(solver.natural_cost(alone) as f32 / 15.0);
    features.count((loose.cards.suited() & CardSet::ranks(1, 4)).len(), 3);

    next_draws.describe_sources(situation, features);
    draws::describe_wild_draw(public, situation, kept, loose, features);
    let with_wilds = features.block(8 + 2 * 4);
    if wilds > 0 {
        features.set(with_wilds + loose_count.min(7), 1.0);
        let longest_suit = Suit::ALL.map(|suit| (kept.suited() & CardSet::suit(suit)).len());
        let held = long_run.max(longest_suit.into_iter().max().unwrap_or(0).min(3));
        let missing = 7 - (held + wilds).clamp(3, 7);
        features.set(
            with_wilds + 8 + 4 * usize::from(wilds > 1) + missing.min(3),
            f32::from(u8::from(missing < 4)),
        );
    }
    // The card that is left over when the rest melds, which decides whether we may close.
    let spare = (loose.cards.suited() & alone).lowest().map_or(0, |card| solver.card_cost(card));
    features.count(spare.min(6) as usize + 6 * usize::from(spare > 0 && loose_count <= 4), 12);
    let runs = rank_order.in_runs(kept.suited()) - loose.cards.suited();
    features.amount(
        (shapes::run_outs(rank_order, runs) & (live.suited() - kept.suited())).len() as f32 / 2.0,
    );
    features.amount((outs & situation.next_known.suited()).len() as f32);
}

/// How near the hand is to a run of seven, and what chasing it would cost. Gives how many of the
/// seven it holds, or 0 if fewer than four.
#[inline]
fn describe_long_run(
    public: &Public,
    situation: &Situation,
    kept: Cards,
    loose: Loose,
    features: &mut Features,
) -> usize {
    let (cases, amounts) = (features.block(4 * 3 * 2), features.block(3 * 5));
    let live = situation.live;
    let Some(run) = shapes::long_run(public.solver.rank_order, kept.suited(), live.suited()) else {
        return 0;
    };
    let has_choice = run.wants.len() > 7 - run.held;
    features.set(cases + 6 * (run.held - 4) + 2 * run.dead.min(2) + usize::from(has_choice), 1.0);
    let first = amounts + 5 * (run.held - 4).min(2);
    let in_discards = (run.wants & public.discarded.suited()).len() as f32;
    features.set(first, 4.0 * live.count_within(run.wants) as f32 / live.len().max(4) as f32);
    features.set(first + 1, (run.wants - live.suited() - public.discarded.suited()).len() as f32);
    features.set(first + 2, in_discards * 4.0 / (4.0 + f32::from(public.stock_size)));
    features.set(first + 3, (run.wants & situation.wanted).len() as f32 / 2.0);
    features.set(first + 4, (run.cards & loose.cards.suited()).len() as f32 / 2.0);
    run.held
}
