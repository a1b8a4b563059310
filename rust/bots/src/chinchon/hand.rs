//! Describing seven cards: what is melded, what is loose, and what a draw could make of them.

use naipes_core::chinchon::{Loose, Public};
use naipes_core::{Card, CardSet, Cards};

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
    let most = u32::from(solver.rules.close_max_points);
    let cheapest = loose.cards.suited().lowest().map(|card| solver.card_cost(card));
    features.case(2 * loose_count + usize::from(cheapest.is_some_and(|cost| cost <= most)), 16);
    features.amount(loose.points as f32 / 20.0);
    features.case(loose.points.min(8 + loose.points / 4) as usize, 22);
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
    describe_draws(public, situation, kept, loose, outs, features);
    let dead = (outs - kept.suited()) & public.discarded.suited();
    features.amount(dead.len() as f32 / (2.0 + f32::from(public.stock_size) / 2.0));
    features.amount((rank_order.in_runs(kept.suited()) - loose.cards.suited()).len() as f32 / 4.0);

    describe_long_run(public, situation, kept, loose, features);

    // Whether being caught with this hand would put us out, and how narrowly.
    let excess = loose.points as i32 - situation.room;
    features.count([-12, -5, 0, 5, 12].iter().filter(|&&step| excess > step).count(), 5);
    features.amount(solver.natural_cost(outs & live.suited()) as f32 / 30.0);
    features.amount(solver.natural_cost(alone) as f32 / 15.0);
    features.count((loose.cards.suited() & CardSet::ranks(1, 4)).len(), 3);
}

/// How near the hand is to a run of seven, and what chasing it would cost.
#[inline]
fn describe_long_run(
    public: &Public,
    situation: &Situation,
    kept: Cards,
    loose: Loose,
    features: &mut Features,
) {
    let (cases, amounts) = (features.block(4 * 3 * 2), features.block(3 * 5));
    let live = situation.live;
    let Some(run) = shapes::long_run(public.solver.rank_order, kept.suited(), live.suited()) else {
        return;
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
}

/// What the cards that may be drawn would do: how many improve, close, or meld everything.
#[inline]
fn describe_draws(
    public: &Public,
    situation: &Situation,
    kept: Cards,
    loose: Loose,
    outs: CardSet,
    features: &mut Features,
) {
    let (solver, live) = (&public.solver, situation.live);
    let rules = &solver.rules;
    let dearest =
        |cards: Cards| cards.kinds().highest().map_or(0, |card: Card| solver.card_cost(card));
    let may_close = |points: u32, count: usize| {
        points <= rules.close_max_points.into() && count <= rules.close_max_loose.into()
    };
    let [mut melding, mut extending, mut closing, mut perfect] = [CardSet::EMPTY; 4];
    let mut saved = 0;
    for card in outs & live.suited() {
        let after = solver.loose(kept.with(card));
        let (points, count) =
            (after.points - dearest(after.cards), after.cards.len().saturating_sub(1));
        let alone = CardSet::of(card);
        saved += loose.points.saturating_sub(points) * live.count(card) as u32;
        match loose.cards.len().saturating_sub(count) {
            0 => {}
            1 => extending |= alone,
            _ => melding |= alone,
        }
        if count == 0 {
            perfect |= alone;
        } else if may_close(points, count) {
            closing |= alone;
        }
    }
    // Any other card can only replace the dearest loose one.
    let (worst, plain) = (dearest(loose.cards), live.suited() - outs);
    let cheaper = plain & CardSet::ranks(1, worst.clamp(2, 10) as u8 - 1);
    saved += (worst * cheaper.len() as u32).saturating_sub(solver.natural_cost(cheaper));
    let spare = u32::from(rules.close_max_points).saturating_sub(loose.points - worst);
    if spare > 0 && may_close(0, loose.cards.len()) {
        closing |= plain & CardSet::ranks(1, spare.min(12) as u8);
    }
    let draws = live.len().max(1) as f32;
    features.amount(saved as f32 / draws / 4.0);
    for cards in [melding, extending, closing, perfect] {
        features.count(cards.len(), 5);
        features.amount(4.0 * live.count_within(cards) as f32 / draws);
    }
    features.amount(((melding | extending) & situation.wanted).len() as f32 / 2.0);
    features.amount(((closing | perfect) & situation.wanted).len() as f32 / 2.0);
}
