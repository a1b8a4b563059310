//! The choice of a card to discard or to close with.

use naipes_bots::Baselines;
use naipes_core::chinchon::{Closing, Move, Public, Round};
use naipes_core::{Card, CardSet, Cards, GameRound};

use super::melds::{Outs, meld_around, melded, pair_for, thirds, two_from_a_chinchon};
use super::{LOOSE_POINT, OUT, View, close_earns, naming};
use crate::Fact;
use crate::fact::Remark;

/// What it costs if the next player takes the discard.
const GIFT: f32 = 0.8;

pub struct Throw<'a> {
    pub view: View<'a>,
    card: Card,
    kept: Cards,
    /// What the close earns; `None` for a discard.
    pub closing: Option<Closing>,
    outs: Outs,
    /// The share of the worlds in which the next player, playing greedily, takes the card.
    taken: f32,
}

/// Whether two cards of one rank leave the same points, and as many cards to wait for.
pub fn discards_look_alike(view: View<'_>, a: Card, b: Card) -> bool {
    let looks = |card| {
        let throw = Throw::discard(view, card, &[]);
        let outs = [throw.outs.meld, throw.outs.close, throw.outs.bonus].map(Cards::len);
        (throw.loose(), outs, throw.rivals_interest().map(|interest| interest.0.kind))
    };
    a.rank() == b.rank() && looks(a) == looks(b)
}

impl<'a> Throw<'a> {
    pub fn close(view: View<'a>, card: Card) -> Throw<'a> {
        let kept = view.hand.cards.without(card);
        let closing = view.public.closing(kept, view.public.solver.loose(kept));
        Throw { view, card, kept, closing, outs: Outs::default(), taken: 0.0 }
    }

    pub fn discard(view: View<'a>, card: Card, worlds: &[Round]) -> Throw<'a> {
        let (public, kept) = (view.public, view.hand.cards.without(card));
        let turns = public.turns + u16::from(public.seats_in);
        let next_turn = Public { turns, taken: None, ..public.clone() };
        let is_taken = |world: &&Round| {
            let mut round = (*world).clone();
            round.apply(Move::Discard(card), &mut |_| ());
            round.turn().is_some_and(|seat| Round::greedy(round.view(seat)) == Move::Take)
        };
        let taken = worlds.iter().filter(is_taken).count() as f32 / worlds.len().max(1) as f32;
        let outs = Outs::of(&next_turn, kept, Round::unseen(view));
        Throw { view, card, kept, closing: None, outs, taken }
    }

    pub fn remarks(&self, other: &Throw<'_>) -> Vec<Remark> {
        let (own, others) = (self.outs, other.outs);
        let mut remarks = self.on_closing(other);
        remarks.push(self.waiting("win", [own.win, others.win], 1.5));
        remarks.push(self.waiting("bonus", [own.bonus, others.bonus], OUT));
        remarks.push(self.chinchon_draw(other));
        if self.closing.is_none() && other.closing.is_none() {
            remarks.push(self.waiting("close", [own.close, others.close], 1.5 * OUT));
            // A broken meld waits for more cards than a whole one, and is none the better for it.
            if self.melded() == other.melded() {
                remarks.push(self.waiting("meld", [own.meld, others.meld], OUT));
            }
            remarks.extend([self.card_thrown(other), self.points_kept(other), self.gift(other)]);
        }
        remarks.into_iter().flatten().collect()
    }

    fn loose(&self) -> u32 {
        self.view.public.solver.loose(self.kept).points
    }

    fn melded(&self) -> usize {
        melded(&self.view.public.solver, self.kept)
    }

    fn on_closing(&self, other: &Throw<'_>) -> Vec<Option<Remark>> {
        let worth = |throw: &Throw<'_>| throw.closing.map_or(0.0, |it| close_earns("", it).0);
        let lead = worth(self) - worth(other);
        let closes = self
            .closing
            .map(|it| Remark::new("close", close_earns("closes", it).1, 1.0, lead).headline());
        let fault = match (self.closing, other.closing) {
            (None, Some(missed)) => Some((close_earns("plays-on", missed).1, lead)),
            (Some(_), Some(better)) => Some((close_earns("better-close", better).1, lead)),
            (Some(Closing::Scores(1..)), None) => Some((Fact::of("may-be-beaten"), -0.05)),
            _ => None,
        };
        vec![closes, fault.map(|(fact, lead)| Remark::new("cost", fact, -1.0, lead))]
    }

    /// The unseen cards that would bring about `goal`, where the other move has `others`.
    fn waiting(&self, goal: &'static str, [own, others]: [Cards; 2], each: f32) -> Option<Remark> {
        let lead = each * (own.len() as f32 - others.len() as f32);
        let (fact, tone) = if own.len() < others.len() {
            let fewer = Fact::of("fewer-outs").n(own.len()).m(others.len());
            (naming("loses-outs", others - own).unwrap_or(fewer), -each)
        } else if own.is_empty() {
            return None;
        } else {
            (naming("waits", own).unwrap_or(Fact::of("waits-widely").n(own.len())), each)
        };
        Some(Remark::new("outs", fact.case(goal), tone, lead))
    }

    fn chinchon_draw(&self, other: &Throw<'_>) -> Option<Remark> {
        let gap = |throw: &Throw<'_>| {
            let (solver, unseen) = (&self.view.public.solver, Round::unseen(self.view));
            two_from_a_chinchon(solver, throw.kept, unseen).filter(|_| throw.closing.is_none())
        };
        let (kind, gap, lead) = match (gap(self), gap(other)) {
            _ if !(self.outs.win.is_empty() && other.outs.win.is_empty()) => return None,
            (Some(gap), None) => ("chinchon-draw", gap, 0.25),
            (None, Some(gap)) => ("loses-chinchon-draw", gap, -0.25),
            _ => return None,
        };
        Some(Remark::new("outs", Fact::of(kind).cards(Cards::distinct(gap)), lead / 5.0, lead))
    }

    /// What the card thrown was doing in the hand.
    fn card_thrown(&self, other: &Throw<'_>) -> Option<Remark> {
        let (solver, hand) = (&self.view.public.solver, self.view.hand.cards);
        let is_wild = |throw: &Throw<'_>| solver.rules.wild_cards().contains(throw.card);
        let fewer_melded = other.melded() as f32 - self.melded() as f32;
        let loose = solver.arrange(self.kept, &[]).loose;
        let awaited = thirds(solver, self.card, loose);
        let lone = |kind| Fact::of(kind).n(solver.card_cost(self.card));
        let saved = (LOOSE_POINT * (other.loose() as f32 - self.loose() as f32)).max(0.0);
        let (fact, tone, lead) = match meld_around(solver, hand, self.card) {
            _ if is_wild(self) => {
                (Fact::of("throws-wild"), -1.0, 2.0 * f32::from(is_wild(other)) - 2.0)
            }
            Some(_) if self.melded() + 1 < melded(solver, hand) => {
                (Fact::of("breaks"), -1.0, -0.5 * fewer_melded)
            }
            Some(_) if fewer_melded > 0.0 => (Fact::of("shortens"), -0.1, -0.1),
            Some(_) => return None,
            None if solver.meldable(hand).contains(self.card) => return None,
            None if awaited.is_empty() && solver.wilds(loose) == 0 => {
                (lone("throws-lone"), 0.2, saved)
            }
            None if awaited.overlaps(Round::unseen(self.view).suited() | hand.suited()) => {
                return None;
            }
            None => (naming("throws-dead", Cards::distinct(awaited))?, 0.25, saved),
        };
        Some(Remark::new("card", fact, tone, lead))
    }

    fn points_kept(&self, other: &Throw<'_>) -> Option<Remark> {
        let (public, [own, others]) = (self.view.public, [self, other].map(Throw::loose));
        let limit = public.rules().limit;
        let is_over = |points: u32| public.scores[self.view.seat] + points as i32 > limit;
        let lead = LOOSE_POINT * (others as f32 - own as f32);
        let (fact, tone, lead) = match (is_over(own), is_over(others)) {
            (true, false) => (Fact::of("over-limit").n(own).m(limit), -0.1, lead - 0.3),
            (false, true) => (Fact::of("within-limit").n(own).m(limit), 0.1, lead + 0.3),
            _ if own > others => (Fact::of("more-loose").n(own).m(others), -0.02, lead),
            _ if own < others => (Fact::of("less-loose").n(own), 0.02, lead),
            _ if self.melded() < melded(&public.solver, self.view.hand.cards) => return None,
            _ => (Fact::of("sheds").n(public.solver.card_cost(self.card)), 0.02, lead),
        };
        Some(Remark::new(if tone > 0.0 { "card" } else { "loose" }, fact, tone, lead))
    }

    /// What the next player's moves have shown about the card, and how good that news is.
    fn rivals_interest(&self) -> Option<(Fact, f32)> {
        let (public, solver) = (self.view.public, &self.view.public.solver);
        let rival = usize::from(public.seat_after(self.view.seat as u8));
        let (known, wilds) = (public.known[rival], solver.rules.wild_cards());
        let goes_with = |&card: &Card| {
            let thirds = thirds(solver, self.card, Cards::EMPTY.with(card));
            thirds.overlaps(Round::unseen(self.view).suited())
        };
        let declined: CardSet = (public.thrown[rival] | public.passed[rival]) - wilds;
        if wilds.contains(self.card) {
            None
        } else if let Some(pair) = pair_for(solver, self.card, known) {
            Some((Fact::of("feeds").cards(pair), -0.2))
        } else if let Some(card) = known.listed().find(goes_with) {
            Some((Fact::of("may-feed").card(card), -0.1))
        } else {
            let card = declined.listed().find(|card| card.rank() == self.card.rank())?;
            Some((Fact::of("declined").card(card), 0.02))
        }
    }

    fn gift(&self, other: &Throw<'_>) -> Option<Remark> {
        let lead = GIFT * (other.taken - self.taken);
        // A bare likelihood explains less than a card that the player saw, so it counts for less.
        let (fact, tone, lead) = match self.rivals_interest() {
            _ if lead.abs() < GIFT / 20.0 => return None,
            Some((fact, tone)) if tone * lead > 0.0 => (fact, tone, lead),
            _ if lead > 0.0 => return None,
            _ => (Fact::of("riskier"), -0.01, lead / 2.0),
        };
        let rival = if self.view.public.seats_in > 2 { "next" } else { "rival" };
        Some(Remark::new("gift", fact.case(rival), tone, lead))
    }
}
