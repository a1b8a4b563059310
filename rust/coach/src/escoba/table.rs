//! What the table that a move leaves offers to the rival, and to the player's next card.

use naipes_bots::Baselines;
use naipes_core::escoba::{Fifteens, Move, MoveKind, Phase, Round, of_value, total};
use naipes_core::{Card, CardSet, Cards, GameRound};

use super::stakes::Stakes;
use super::{Study, View};
use crate::Fact;
use crate::fact::Remark;

/// The cards to fear are named by their ranks if there are no more ranks than this.
const MOST_RANKS: usize = 2;
/// The player's next capture is less sure than the rival's, and might come later anyway.
const NEXT: f32 = 0.6;
/// An escoba on the next turn is mentioned if it comes in this share of the playouts.
const LIKELY_ESCOBA: f32 = 0.12;

/// What happens up to the player's next card if everyone plays greedily, averaged over the worlds.
pub struct Replies {
    rival_escobas: f32,
    /// By card index, how often a rival captures it from the table.
    lost: [f32; 64],
    /// The worth of all that the rivals capture.
    given: f32,
    /// The worth of the player's next capture.
    next: f32,
    /// By card index, how often the player's next card is that one and makes an escoba.
    sweeps: [f32; 64],
}

impl Replies {
    pub fn after(view: View<'_>, candidate: Move, worlds: &[Round], stakes: &Stakes) -> Replies {
        let (rules, weight) = (&view.public.rules, 1.0 / worlds.len() as f32);
        let mut sums = Replies {
            rival_escobas: 0.0,
            lost: [0.0; 64],
            given: 0.0,
            next: 0.0,
            sweeps: [0.0; 64],
        };
        for mut round in worlds.iter().cloned() {
            round.apply(candidate, &mut |_| ());
            while let Some(seat) = round.turn() {
                let (reply, table) = (Round::greedy(round.view(seat)), round.public().table);
                let is_next = seat == view.seat && round.public().phase == Phase::Play;
                if reply.kind() == MoveKind::Capture {
                    let worth = weight * stakes.worth(reply.captured().with(reply.card()));
                    let escoba = weight * f32::from(reply.captured() == table);
                    if is_next {
                        sums.next += worth;
                        sums.sweeps[reply.card().index()] += escoba;
                    } else if rules.side_of(seat as u8) != rules.side_of(view.seat as u8) {
                        sums.given += worth;
                        sums.rival_escobas += escoba;
                        reply.captured().into_iter().for_each(|it| sums.lost[it.index()] += weight);
                    }
                }
                if is_next {
                    break;
                }
                round.apply(reply, &mut |_| ());
            }
        }
        sums
    }

    fn lost(&self, cards: CardSet) -> f32 {
        cards.into_iter().map(|card| self.lost[card.index()]).sum()
    }
}

/// The table that a move leaves to a rival.
struct Offer<'a> {
    study: &'a Study<'a>,
    replies: &'a Replies,
    /// `None` if no rival plays a card on it next.
    table: Option<CardSet>,
    unseen: CardSet,
    /// The cards that stay in the player's hand.
    kept: CardSet,
}

type Played<'a> = (&'a Study<'a>, &'a Replies);

pub fn remarks<'a>(own: Played<'a>, other: Played<'a>) -> Vec<Remark> {
    let (own, other, stakes) = (Offer::new(own), Offer::new(other), &own.0.stakes);
    if own.table.is_none_or(CardSet::is_empty) {
        return Vec::new();
    }
    let (sevens, oros) = (stakes.sevens, stakes.oros);
    let remarks = [
        own.escoba(&other),
        own.exposure(&other, stakes.prizes, 1.0 + sevens.each + oros.each),
        own.exposure(&other, sevens.cards - stakes.prizes, sevens.each),
        own.exposure(&other, oros.cards - stakes.prizes, oros.each),
        own.any_capture(&other),
        own.next_capture(&other),
        own.next_escoba(&other),
    ];
    remarks.into_iter().flatten().collect()
}

impl<'a> Offer<'a> {
    fn new((study, replies): Played<'a>) -> Offer<'a> {
        let (view, after) = (study.view, &study.after);
        let is_rival = after.rules.side_of(after.turn) != after.rules.side_of(view.seat as u8);
        let table = (after.phase == Phase::Play && is_rival).then_some(after.table);
        let kept = view.hand.without(study.candidate.card());
        Offer { study, replies, table, unseen: Round::unseen(view).suited(), kept }
    }

    /// A remark whose `tone` and `lead` are those of ordinary Escoba. Desescoba turns them round.
    fn remark(&self, topic: &'static str, fact: Fact, tone: f32, lead: f32) -> Option<Remark> {
        let sign = self.study.sign;
        let case = if sign < 0.0 { "suffers" } else { "wins" };
        Some(Remark::new(topic, fact.case(case), sign * tone, sign * lead))
    }

    /// The unseen cards that could capture any of `cards`.
    fn takers(&self, cards: CardSet) -> CardSet {
        let fifteens = Fifteens::new(self.table.unwrap_or_default());
        let can_take = |card: Card| {
            let mut can = false;
            fifteens.each_capture(card, |captured| can |= captured.overlaps(cards));
            can
        };
        let by_value = (1..=10).map(|value| of_value(value) & self.unseen);
        by_value.filter(|cards| cards.lowest().is_some_and(can_take)).flatten().collect()
    }

    /// The cards, seen or not, that would clear the table.
    fn sweepers(&self) -> CardSet {
        match total(self.table.unwrap_or_default()) {
            sum @ 5..15 => of_value(15 - sum),
            _ => CardSet::EMPTY,
        }
    }

    fn escoba(&self, other: &Offer<'_>) -> Option<Remark> {
        let sum = total(self.table.filter(|table| !table.is_empty())?);
        let [live, others_live] = [self, other].map(|it| it.sweepers() & it.unseen);
        let lead = other.replies.rival_escobas - self.replies.rival_escobas;
        let was_too_high = total(self.study.view.public.table) >= 15;
        let feared = |kind| Fact::of(kind).cards(Cards::distinct(live));
        let (fact, tone) = match self.sweepers().lowest() {
            None if sum < 5 => (Fact::of("too-low").n(sum), 0.06),
            // It is no news if the table is far too high, or was so before a card was laid on it.
            None if sum >= 25 || (was_too_high && self.study.haul.is_empty()) => {
                (Fact::of("too-high").n(sum), 0.005)
            }
            None => (Fact::of("too-high").n(sum), 0.06),
            Some(card) if live.is_empty() => {
                (Fact::of("sweepers-gone").cards(Cards::EMPTY.with(card)), 0.06)
            }
            _ if self.seems_to_lack(live) => (feared("sweeper-unlikely"), 0.05),
            _ if live.len() <= others_live.len() && lead > -0.015 => (feared("few-sweepers"), 0.03),
            _ => (feared("open"), -0.05),
        };
        self.remark("open", fact, tone, lead)
    }

    /// Whether the one rival's play so far makes it far less likely than chance to hold `cards`.
    fn seems_to_lack(&self, cards: CardSet) -> bool {
        let after = &self.study.after;
        let held = f32::from(self.study.view.public.hand_sizes[usize::from(after.turn)]);
        let by_chance = (held * cards.len() as f32 / self.unseen.len() as f32).min(1.0);
        let is_duel = after.rules.players == 2 && !after.rules.desescoba;
        is_duel && by_chance > 0.05 && self.replies.rival_escobas < by_chance / 3.0
    }

    /// Leaving some of `cards`, which are worth `each`, where a rival can capture them.
    fn exposure(&self, other: &Offer<'_>, cards: CardSet, each: f32) -> Option<Remark> {
        let most_exposed = |offer: &Offer<'_>| {
            let on_table = (offer.table? & cards).into_iter();
            let exposed = on_table.map(|card| (card, offer.takers(CardSet::of(card))));
            exposed.filter(|it| !it.1.is_empty()).max_by_key(|it| it.1.len())
        };
        let lead = each * (other.replies.lost(cards) - self.replies.lost(cards));
        let (own, others) = (most_exposed(self), most_exposed(other));
        let others_takers = other.takers(cards).len();
        let (fact, tone) = match (own, others) {
            (Some((_, takers)), _) if each < 1.0 && takers.is_subset(self.sweepers()) => {
                return None;
            }
            (Some((card, takers)), _) if self.takers(cards).len() >= others_takers => {
                (feared(["exposes", "exposes-widely"], takers).card(card), -0.02)
            }
            (Some((card, takers)), Some((same, more)))
                if card == same && takers.len() < more.len() =>
            {
                (feared(["guards", "guards-widely"], takers).card(card), 0.01)
            }
            (None, Some((card, _)))
                if self.table?.contains(card) && !self.takers(CardSet::FORTY).is_empty() =>
            {
                (Fact::of("shields").card(card), 0.03)
            }
            _ => return None,
        };
        self.remark("exposure", fact, tone, lead)
    }

    fn any_capture(&self, other: &Offer<'_>) -> Option<Remark> {
        let [own, others] = [self, other].map(|offer| offer.takers(CardSet::FORTY));
        // The sevens and oros within reach tell the rest of what is given.
        let fewer = (others.len() as f32 - own.len() as f32) / self.unseen.len() as f32;
        let lead = 0.5 * (other.replies.given - self.replies.given) + 0.1 * fewer;
        let (fact, tone) = match own.len() {
            0 => (Fact::of("offers-none"), 0.06),
            // To call an escoba a mere 15 would hide the danger.
            _ if own.is_subset(self.sweepers()) => return None,
            n if n <= others.len() && own.overlaps(self.sweepers()) => return None,
            n if n < others.len() => (feared(["offers-few", "offers-fewer"], own), 0.01),
            n if n > others.len() => (feared(["offers", "offers-widely"], own), -0.01),
            _ if are_few_ranks(own) => (Fact::of("offers-few").cards(Cards::distinct(own)), 0.008),
            _ => return None,
        };
        let topic = if own.is_empty() { "open" } else { "exposure" };
        self.remark(topic, fact.m(self.unseen.len()), tone, lead)
    }

    /// The best capture that a kept card has on the table as it is left: its worth and its cards.
    fn best_capture(&self) -> Option<(f32, Card, CardSet)> {
        let (fifteens, mut best) = (Fifteens::new(self.table?), None::<(f32, Card, CardSet)>);
        for card in self.kept {
            fifteens.each_capture(card, |captured| {
                let worth = self.study.stakes.worth(captured.with(card));
                if best.is_none_or(|(most, ..)| worth > most) {
                    best = Some((worth, card, captured));
                }
            });
        }
        best
    }

    fn next_capture(&self, other: &Offer<'_>) -> Option<Remark> {
        let [own, others] = [self, other].map(Offer::best_capture);
        // A capture that the other move makes at once is only put off, so it is no gain.
        let puts_off = |best: Option<(f32, Card, CardSet)>, now: &Offer<'_>| {
            best.is_some_and(|best| best.2 == now.study.candidate.captured())
        };
        let lead = NEXT * (self.replies.next - other.replies.next);
        match own {
            Some((worth, card, captured)) if others.is_none_or(|it| worth >= it.0) => {
                let kind = if captured.len() == 1 { "sets-up" } else { "sets-up-several" };
                let fact = Fact::of(kind).card(card).cards(Cards::distinct(captured));
                match puts_off(own, other) {
                    true => self.remark("haul", fact, 0.05, 0.0),
                    false => self.remark("next", fact, 0.05, lead),
                }
            }
            None if others.is_some() && !puts_off(others, self) => {
                self.remark("next", Fact::of("no-set-up"), -0.01, lead)
            }
            _ => None,
        }
    }

    fn next_escoba(&self, other: &Offer<'_>) -> Option<Remark> {
        let [own, others] = [self, other].map(|it| it.replies.sweeps.iter().sum::<f32>());
        let likeliest = |offer: &Offer<'_>| {
            let share = |card: &Card| offer.replies.sweeps[card.index()];
            let card = offer.kept.into_iter().max_by(|a, b| share(a).total_cmp(&share(b)));
            card.filter(|card| share(card) >= LIKELY_ESCOBA)
        };
        let (fact, tone) = match own > others {
            true => (Fact::of("next-escoba").card(likeliest(self)?), 0.03),
            false if own < others / 2.0 => {
                (likeliest(other).map(|_| Fact::of("no-next-escoba"))?, -0.01)
            }
            false => return None,
        };
        self.remark("next", fact, tone, own - others)
    }
}

/// A fact about the unseen `cards`: of the first kind if their ranks are few enough to name.
fn feared([named, counted]: [&'static str; 2], cards: CardSet) -> Fact {
    Fact::of(if are_few_ranks(cards) { named } else { counted }).cards(Cards::distinct(cards))
}

fn are_few_ranks(cards: CardSet) -> bool {
    (1..=10).filter(|&value| of_value(value).overlaps(cards)).count() <= MOST_RANKS
}
