//! The features of the position that each move of Escoba leaves.

use naipes_core::escoba::{Fifteens, MissedCapture, Move, MoveKind, Public, Round, value};
use naipes_core::{Card, CardSet, GameRound, Suit, ViewRef};

use super::situation::Situation;
use super::threats::{Hauls, sweepers};
use super::{greedy, replies, suits};
use crate::{AFTERSTATE_INPUTS, Afterstate, Features, INPUTS, Scope};

/// The cards that a move takes off the table, and who gets them.
struct Effect {
    hand: CardSet,
    table: CardSet,
    taken: CardSet,
    is_ours: bool,
}

#[inline]
pub fn each_afterstate(
    view: ViewRef<'_, Round>,
    situation: &Situation,
    scope: Scope,
    mut visit: impl FnMut(Afterstate<'_, Move>),
) {
    let (public, fifteens) = (view.public, Fifteens::new(view.public.table));
    let (mut features, plain) = (Features::default(), suits::plain_cards(public));
    Round::each_move(view, |candidate| {
        let card = candidate.card();
        let misses = gives_a_claim(public, &fifteens, candidate);
        let is_sensible = !misses && candidate != Move::PASS;
        if scope != Scope::Every
            && (!is_sensible || suits::is_needless(public, view.hand, plain, candidate))
        {
            return;
        }
        let (hand, table) = (view.hand.without(card), public.table);
        let take = |capture: Move, is_ours| {
            let taken = capture.captured().with(card);
            Effect { hand, table: table - taken, taken, is_ours }
        };
        let taken = CardSet::EMPTY;
        let effect = match candidate.kind() {
            MoveKind::Lay if misses => {
                take(dearest_capture(&fifteens, table, card), public.rules.desescoba)
            }
            MoveKind::Lay => Effect { hand, table: table.with(card), taken, is_ours: false },
            MoveKind::Pass => Effect { hand: view.hand, table, taken, is_ours: false },
            MoveKind::Capture | MoveKind::Claim => take(candidate, true),
            MoveKind::Give => take(candidate, false),
        };
        features.restart(AFTERSTATE_INPUTS);
        features.flag(public.missed.is_some());
        let baseline = situation.sign * describe(situation, &effect, &mut features);
        features.finish(INPUTS);
        visit(Afterstate { candidate, baseline, features: &features, is_sensible });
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
fn dearest_capture(fifteens: &Fifteens, table: CardSet, card: Card) -> Move {
    let mut dearest = Move::lay(card);
    fifteens.each_capture(card, |captured| {
        let capture = Move::new(MoveKind::Capture, card, captured);
        if greedy::gain(table, capture) > greedy::gain(table, dearest) {
            dearest = capture;
        }
    });
    dearest
}

/// Writes the features, and returns the lead in points to be expected from the piles alone.
#[inline(never)]
fn describe(situation: &Situation, effect: &Effect, features: &mut Features) -> f32 {
    let Effect { hand, table, taken, is_ours } = *effect;
    let mut lead = situation.escobas_lead;
    if table.is_empty() {
        lead += if is_ours { 1.0 } else { -situation.rival_share };
    }
    let after = |index: usize| situation.contests[index].after(taken, is_ours);
    let leads: [f32; 4] = std::array::from_fn(|index| after(index).lead());
    let other_leads = (4..situation.contests.len()).map(|index| after(index).lead()).sum::<f32>();
    let [setenta_lead, setenta_openness] = match &situation.setenta {
        None => [0.0; 2],
        Some((_, unchanged)) if taken.is_empty() => *unchanged,
        Some((account, _)) => {
            let forecast = account.after(taken, is_ours).forecast();
            [forecast.lead(), forecast.openness()]
        }
    };
    lead += leads.iter().sum::<f32>() + other_leads + setenta_lead;
    let [cards, oros, sevens] = [after(0), after(1), after(2)];
    features.amount(lead * 0.3);
    features.amount(leads[0]);
    features.one_hot(((cards.ours - cards.theirs).clamp(-14, 14) + 14) as usize / 2, 15);
    features.one_hot((oros.ours.min(6) * 7 + oros.theirs.min(6)) as usize, 49);
    features.one_hot((sevens.ours.min(3) * 4 + sevens.theirs.min(3)) as usize, 16);
    features.amount(leads[3]);
    features.flag(if taken.is_empty() { situation.captured_last } else { is_ours });

    let hauls = Hauls::new(table, &situation.worths.by_card);
    features.one_hot(hauls.total as usize, 32);
    for cards in [table, hand] {
        let first = features.block(20);
        for card in cards.into_iter().take(10) {
            let kind = 2 * value(card) as usize - 2 + usize::from(card.suit() == Suit::Oros);
            features.set(first + kind, 1.0);
        }
        features.amount(cards.into_iter().map(|card| situation.worths.by_card[card.index()]).sum());
    }
    let replies = replies::describe_replies(situation, &hauls, hand, features);
    let follow_ups = replies::describe_follow_up(situation, &hauls, &replies, hand, features);
    features.amount(other_leads);
    features.amount(setenta_lead);
    features.amount(setenta_openness);
    describe_hand(situation, hand, features);
    replies::describe_wary_replies(situation, &hauls, (&replies, &follow_ups), hand, features);
    lead
}

/// The cards that we keep, by how they go together and by what could capture with them.
#[inline]
fn describe_hand(situation: &Situation, hand: CardSet, features: &mut Features) {
    let (pairs, partners) = (features.block(55), features.block(10));
    if let (Some(low), Some(high), 2) = (hand.lowest(), hand.highest(), hand.len()) {
        features.set(pairs + (value(high) * (value(high) - 1) / 2 + value(low) - 1) as usize, 1.0);
    }
    let unseen = situation.unseen;
    for card in hand {
        let share = (sweepers(value(card)) & unseen).len() as f32 / unseen.len().max(4) as f32;
        features.set(partners + value(card) as usize - 1, 4.0 * share);
    }
}
