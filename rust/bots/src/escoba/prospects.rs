//! Describing to the model where each move of Escoba leads.

use naipes_core::escoba::{
    Fifteens, MissedCapture, Move, MoveKind, Public, Round, of_value, total, value,
};
use naipes_core::{Card, CardSet, GameRound, Suit, ViewRef};
use tinyvec::ArrayVec;

use super::stakes::{self, Contests};
use super::threats::{self, Hauls, Pool, sweepers};
use super::{greedy, odds};
use crate::{Features, Prospect, Scope};

pub struct Situation {
    contests: Contests,
    worths: [f32; 64],
    unseen_worths: [f32; 11],
    /// What the next player's hand is drawn from: all that is unseen, and what its play suggests.
    possible: Pool,
    likely: Pool,
    escobas_lead: f32,
    /// What a rival's escoba costs us, which is less the more rivals there are.
    rival_share: f32,
    captured_last: bool,
}

/// The cards that a move takes off the table, and who gets them.
struct Effect {
    hand: CardSet,
    table: CardSet,
    taken: CardSet,
    is_ours: bool,
}

#[inline]
pub fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Situation {
    let (public, seat) = (view.public, view.seat as u8);
    let (rules, side) = (&public.rules, public.rules.side_of(seat));
    let unseen = public.unplayed() - view.hand;
    let next = rules.seat_after(seat);
    let next_holds = usize::from(public.hand_sizes[usize::from(next)]);
    let dealt = if public.stock_size > 0 { rules.later_deal().into() } else { 0 };
    let next_size = if next_holds > 0 { next_holds } else { dealt };
    let likely = Some(unseen - threats::declined(public, next));
    let likely = likely.filter(|cards| next_holds > 0 && cards.len() >= next_holds);
    let contests = stakes::contests(public, side);
    let worths = stakes::worths(&contests, unseen | view.hand | public.table);
    let rival_share = 1.0 / f32::from(rules.sides() - 1);
    let ours = f32::from(public.escobas[side]);
    let theirs = public.escobas.iter().map(|&count| f32::from(count)).sum::<f32>() - ours;
    let escobas_lead = ours - theirs * rival_share;

    let in_hands = usize::from(public.hand_sizes.iter().sum::<u8>());
    shared.case(usize::from(public.stock_size) + in_hands, 38);
    shared.case(view.hand.len() * 2 + usize::from(next_holds < view.hand.len()), 10);
    shared.count(usize::from(rules.players - 2), 4);
    shared.flag(rules.sides() < rules.players);
    shared.flag(public.stock_size == 0);
    shared.flag(rules.missed_capture == MissedCapture::Allowed);
    shared.count(contests.len() - 4, 4);
    let turns_to_dealer = (public.dealer + rules.players - seat) % rules.players;
    shared.case(turns_to_dealer.into(), 6);
    for value in 1..=10 {
        shared.amount((unseen & of_value(value)).len() as f32 * 0.25);
    }
    shared.amount((unseen & CardSet::suit(Suit::Oros)).len() as f32 * 0.15);
    let rivals = (0..usize::from(rules.sides())).filter(|&other| other != side);
    let best_rival = rivals.map(|other| public.scores[other]).max().unwrap_or(0);
    for score in [public.scores[side], best_rival] {
        shared.count((8 - (rules.target - score)).clamp(0, 7) as usize, 7);
    }
    shared.amount(odds::odds(rules, &public.scores, side).chance(0.0) * 2.0 - 1.0);
    shared.amount(escobas_lead * 0.3);
    Situation {
        contests,
        worths,
        unseen_worths: threats::mean_worths(unseen, &worths),
        possible: Pool::new(unseen, next_size),
        likely: Pool::new(likely.unwrap_or(unseen), next_size),
        escobas_lead,
        rival_share,
        captured_last: public.last_capturer.is_some_and(|last| rules.side_of(last) == side),
    }
}

#[inline]
pub fn each_prospect(
    view: ViewRef<'_, Round>,
    situation: &Situation,
    first: usize,
    scope: Scope,
    mut visit: impl FnMut(Prospect<'_, Move>),
) {
    let (public, fifteens) = (view.public, Fifteens::new(view.public.table));
    let sign = if public.rules.desescoba { -1.0 } else { 1.0 };
    let mut features = Features::default();
    Round::each_move(view, |candidate| {
        let card = candidate.card();
        let misses = gives_a_claim(public, &fifteens, candidate);
        let is_sensible = !misses && candidate != Move::PASS;
        if !is_sensible && scope != Scope::Every {
            return;
        }
        let (hand, table) = (view.hand.without(card), public.table);
        let take = |capture: Move, is_ours| {
            let taken = capture.captured().with(card);
            Effect { hand, table: table - taken, taken, is_ours }
        };
        let taken = CardSet::EMPTY;
        let effect = match candidate.kind() {
            MoveKind::Lay if misses => take(dearest_capture(&fifteens, table, card), sign < 0.0),
            MoveKind::Lay => Effect { hand, table: table.with(card), taken, is_ours: false },
            MoveKind::Pass => Effect { hand: view.hand, table, taken, is_ours: false },
            MoveKind::Capture | MoveKind::Claim => take(candidate, true),
            MoveKind::Give => take(candidate, false),
        };
        features.restart(first);
        features.flag(public.missed.is_some());
        let evident_lead = sign * describe(situation, &effect, &mut features);
        visit(Prospect { candidate, evident_lead, features: &features, is_sensible });
    });
}

/// Whether `candidate` misses a capture that a rival may then claim or give.
#[inline]
pub fn gives_a_claim(public: &Public, fifteens: &Fifteens, candidate: Move) -> bool {
    candidate.kind() == MoveKind::Lay
        && public.rules.missed_capture == MissedCapture::Claim
        && fifteens.can_capture(candidate.card())
}

/// The capture by `card` that greedy would choose; laying it if it has none.
pub fn dearest_capture(fifteens: &Fifteens, table: CardSet, card: Card) -> Move {
    let mut dearest = Move::lay(card);
    fifteens.each_capture(card, |captured| {
        let capture = Move::new(MoveKind::Capture, card, captured);
        if greedy::gain(table, capture) > greedy::gain(table, dearest) {
            dearest = capture;
        }
    });
    dearest
}

/// Gives the lead in points that the piles promise.
#[inline]
fn describe(situation: &Situation, effect: &Effect, features: &mut Features) -> f32 {
    let Effect { hand, table, taken, is_ours } = *effect;
    let mut lead = situation.escobas_lead;
    if table.is_empty() {
        lead += if is_ours { 1.0 } else { -situation.rival_share };
    }
    let after = |index: usize| situation.contests[index].after(taken, is_ours);
    let leads: [f32; 4] = std::array::from_fn(|index| after(index).lead());
    lead += leads.iter().sum::<f32>();
    lead += (4..situation.contests.len()).map(|index| after(index).lead()).sum::<f32>();
    let [cards, oros, sevens] = [after(0), after(1), after(2)];
    features.amount(lead * 0.3);
    features.amount(leads[0]);
    features.case(((cards.ours - cards.theirs).clamp(-14, 14) + 14) as usize / 2, 15);
    features.case((oros.ours.min(6) * 7 + oros.theirs.min(6)) as usize, 49);
    features.case((sevens.ours.min(3) * 4 + sevens.theirs.min(3)) as usize, 16);
    features.amount(leads[3]);
    features.flag(if taken.is_empty() { situation.captured_last } else { is_ours });

    let table_total = total(table);
    features.case(table_total as usize, 32);
    for cards in [table, hand] {
        let first = features.block(20);
        for card in cards.into_iter().take(10) {
            let kind = 2 * value(card) as usize - 2 + usize::from(card.suit() == Suit::Oros);
            features.set(first + kind, 1.0);
        }
        features.amount(cards.into_iter().map(|card| situation.worths[card.index()]).sum());
    }
    let hauls = Hauls::new(table, &situation.worths);
    describe_replies(situation, &hauls, table_total, features);
    describe_own_chances(situation, &hauls, hand, table_total, features);
    lead
}

#[inline]
fn describe_replies(situation: &Situation, hauls: &Hauls, total: u32, features: &mut Features) {
    let Situation { possible, likely, .. } = situation;
    let mut replies = ArrayVec::<[(f32, CardSet); 10]>::new();
    let mut capturers = CardSet::EMPTY;
    for value in 1..=10 {
        let cards = of_value(value) & possible.cards;
        if let Some(haul) = hauls.by(value).filter(|_| !cards.is_empty()) {
            let escoba = f32::from(u8::from(total + value == 15));
            let gain = haul + situation.unseen_worths[value as usize] + escoba;
            let place = replies.iter().take_while(|reply| reply.0 >= gain).count();
            replies.insert(place, (gain, cards));
            capturers |= cards;
        }
    }
    for pool in [possible, likely] {
        features.amount(pool.best_of(&replies));
        features.amount(pool.holds(sweepers(total)));
        features.amount(pool.holds(capturers));
    }
    features.amount(1.0 - possible.holds(CardSet::FORTY - capturers));
    features.amount(likely.holds(capturers & CardSet::rank(7)));
    features.flag(capturers.contains(Card::SEVEN_OF_OROS));
}

#[inline]
fn describe_own_chances(
    situation: &Situation,
    hauls: &Hauls,
    hand: CardSet,
    total: u32,
    features: &mut Features,
) {
    let (mut best, mut capturing) = (0.0f32, 0);
    // The cards which, if the next player lays them, let us sweep or capture.
    let (mut set_up_sweep, mut set_up_capture) = (CardSet::EMPTY, CardSet::EMPTY);
    for card in hand {
        if let Some(haul) = hauls.by(value(card)) {
            best = best.max(haul + situation.worths[card.index()]);
            capturing += 1;
        }
        set_up_sweep |= sweepers(total + value(card));
        set_up_capture |= sweepers(value(card));
    }
    let unseen = situation.likely.cards;
    let share = |cards: CardSet| (cards & unseen).len() as f32 / unseen.len().max(1) as f32;
    features.amount(best);
    features.count(capturing, 3);
    features.flag(hand.overlaps(sweepers(total)));
    features.amount(3.0 * share(set_up_sweep));
    features.amount(3.0 * share(set_up_capture));
}
