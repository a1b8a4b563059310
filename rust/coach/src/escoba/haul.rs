//! What a move of Escoba wins at once, or gives up by laying a good card.

use naipes_core::Cards;
use naipes_core::escoba::{MoveKind, Tally};

use super::Study;
use super::stakes::{Majority, Race};
use crate::Fact;
use crate::fact::Remark;

/// The share of its worth that a card loses by lying on the table, and not in the hand.
const LAID: f32 = 0.3;
/// A card that is played to capture might have been won later anyway.
const WON_SOONER: f32 = 0.5;

pub fn remarks(study: &Study<'_>, other: &Study<'_>) -> Vec<Remark> {
    let mut remarks: Vec<Remark> =
        [study.escoba(other), study.prizes(other)].into_iter().flatten().collect();
    let secured = study.stakes.majorities().into_iter().filter(|it| study.secures(it));
    remarks.extend(secured.map(|majority| {
        let lead = if other.secures(&majority) { 0.0 } else { 0.5 };
        Remark::new(majority.name, Fact::of("secures").case(majority.name), 0.3, lead).headline()
    }));
    if !remarks.iter().any(|remark| remark.fact.kind == "secures") {
        remarks.extend(study.sevens_and_oros(other));
    }
    remarks.extend(study.stakes.majorities().iter().filter_map(|it| study.majority(it, other)));
    remarks.extend([study.setenta(other), study.card_laid(other)].into_iter().flatten());
    remarks
}

impl Study<'_> {
    /// 1 if a larger haul is good for the player and -1 if it is bad, with the case of its sentence.
    fn receiver(&self) -> (f32, &'static str) {
        match self.candidate.kind() {
            MoveKind::Give => (1.0, "gives"),
            _ if self.sign < 0.0 => (-1.0, "suffers"),
            _ => (1.0, "wins"),
        }
    }

    /// A remark on having `own` of something in the haul, where the other move has `others`.
    fn has(&self, topic: &'static str, fact: Fact, tone: f32, [own, others]: [f32; 2]) -> Remark {
        let (sign, case) = self.receiver();
        Remark::new(topic, fact.case(case), sign * tone, sign * (own - others))
    }

    fn sweeps(&self) -> bool {
        !self.haul.is_empty() && self.view.public.table.is_subset(self.haul)
    }

    fn escoba(&self, other: &Study<'_>) -> Option<Remark> {
        let escobas = [self, other].map(|study| 1.5 * f32::from(study.sweeps()));
        if self.sweeps() {
            return Some(self.has("escoba", Fact::of("escoba"), 0.5, escobas).headline());
        }
        other.sweeps().then(|| self.has("escoba", Fact::of("no-escoba"), -0.1, escobas))
    }

    /// The 7 of oros, and any other oro that is worth a point.
    fn prizes(&self, other: &Study<'_>) -> Option<Remark> {
        let [own, others] = [self, other].map(|study| study.haul & self.stakes.prizes);
        let points = [own, others].map(|won| WON_SOONER * won.len() as f32);
        if !own.is_empty() {
            let fact = Fact::of("prize").cards(Cards::distinct(own));
            return Some(self.has("haul", fact, 0.5, points).headline());
        }
        Some(self.has("haul", Fact::of("no-prize").card(others.highest()?), -0.1, points))
    }

    /// Whether this move puts the point for `majority` out of every rival's reach.
    fn secures(&self, majority: &Majority) -> bool {
        let side = self.view.public.rules.side_of(self.view.seat as u8);
        let race = Race::of(self.view.public, side, majority.cards);
        let won = majority.count(self.haul) as i32;
        self.receiver().1 == "wins" && won > 0 && race.lead + won > race.open - won
    }

    fn sevens_and_oros(&self, other: &Study<'_>) -> Option<Remark> {
        let (sevens, oros) = (self.stakes.sevens, self.stakes.oros);
        let fact = Fact::of("haul").n(sevens.count(self.haul)).m(oros.count(self.haul));
        let worths = [self, other].map(|it| sevens.worth(it.haul) + oros.worth(it.haul));
        (fact.n + fact.m > 0).then(|| self.has("haul", fact, 0.1 + worths[0] / 4.0, worths))
    }

    /// How many of the cards of `majority` the move takes, beside the other move.
    fn majority(&self, majority: &Majority, other: &Study<'_>) -> Option<Remark> {
        let [own, others] = [self, other].map(|study| majority.count(study.haul));
        let worths = [self, other].map(|study| majority.worth(study.haul));
        let [more, fewer] = match majority.name {
            "sevens" => [None, Some("fewer-sevens")],
            "oros" => [None, Some("fewer-oros")],
            "most_figures" => [Some("figures"), Some("fewer-figures")],
            _ => [Some("cards"), Some("fewer-cards")],
        };
        match own < others {
            true => Some(self.has("haul", Fact::of(fewer?).n(own).m(others), -0.05, worths)),
            false if own > 0 && !self.sweeps() => {
                Some(self.has("haul", Fact::of(more?).n(own), 0.08, worths))
            }
            false => None,
        }
    }

    fn setenta(&self, other: &Study<'_>) -> Option<Remark> {
        let public = self.view.public;
        let pile = public.piles[public.rules.side_of(self.view.seat as u8)];
        let halves = |haul| f32::from(Tally::of(&public.rules, pile | haul).setenta_halves);
        let [own, others] = [self, other].map(|study| halves(study.haul));
        let worths = [own, others].map(|sum| 0.4 * sum / own.max(others).max(60.0));
        let (kind, tone) = if own > others { ("setenta", 0.02) } else { ("less-setenta", -0.02) };
        let differ = own != others && self.receiver().1 == "wins";
        differ.then(|| self.has("setenta", Fact::of(kind), tone, worths))
    }

    /// Laying a seven or an oro, or keeping the one that the other move lays.
    fn card_laid(&self, other: &Study<'_>) -> Option<Remark> {
        let laid = |study: &Study<'_>| {
            let card = (study.candidate.kind() == MoveKind::Lay).then(|| study.candidate.card());
            card.into_iter().collect()
        };
        let [own, others] = [laid(self), laid(other)];
        let plain = |cards| self.stakes.cards.worth(cards) + self.stakes.figures.worth(cards);
        let [cost, others_cost] =
            [own, others].map(|it| LAID * (self.stakes.worth(it) - plain(it)));
        let (lead, case) = (self.sign * (others_cost - cost), self.receiver().1);
        let kept = others.lowest().filter(|&card| card != self.candidate.card());
        let (fact, tone) = match (own.lowest(), kept) {
            (Some(card), _) if cost > others_cost + 0.01 => {
                (Fact::of("lays-good").card(card), -0.02)
            }
            (_, Some(card)) if others_cost > cost + 0.01 => {
                (Fact::of("keeps-good").card(card), 0.02)
            }
            (Some(card), _) if self.sign > 0.0 => {
                let is_plain = !(self.stakes.sevens.cards | self.stakes.oros.cards).contains(card);
                (is_plain.then(|| Fact::of("lays-plain"))?, 0.01)
            }
            _ => return None,
        };
        Some(Remark::new(
            if fact.kind == "keeps-good" { "next" } else { "laid" },
            fact.case(case),
            self.sign * tone,
            lead,
        ))
    }
}
