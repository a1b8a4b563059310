//! The choice between drawing from the stock and taking the top discard.

use naipes_core::chinchon::{Closing, Public, Round};
use naipes_core::{Card, Cards, GameRound};

use super::melds::{Outs, best_close, meld_around, melded, pair_for, thirds};
use super::{LOOSE_POINT, OUT, View, close_earns, naming};
use crate::Fact;
use crate::fact::Remark;

/// What the top discard would do for the hand.
enum Use {
    Wild,
    /// It makes a new meld with these two cards.
    NewMeld(Cards),
    Extends,
    /// It melds only with cards that are needed elsewhere.
    Conflicts,
    /// It would meld with a loose card, if one of these unseen cards came.
    Pairs(Cards),
    Nothing,
}

pub struct Pick {
    top: Card,
    used: Use,
    /// The best close with the top discard, if it beats any that the hand has without it.
    closing: Option<Closing>,
    /// The loose points now, and after taking and then throwing the best card.
    loose: [u32; 2],
    /// What a drawn card could do.
    outs: Outs,
    /// The close that the hand has as it stands.
    ready: Option<Closing>,
    unseen: usize,
}

impl Pick {
    pub fn new(view: View<'_>) -> Pick {
        let (public, solver, hand) = (view.public, &view.public.solver, view.hand.cards);
        let top = *public.discards.last().expect("a card is always face up before a draw");
        let (taken, eight) = (Public { taken: Some(top), ..public.clone() }, hand.with(top));
        let (unseen, loose) = (Round::unseen(view), solver.arrange(hand, &[]).loose);
        let awaited = unseen.within(thirds(solver, top, loose));
        let gain = melded(solver, eight).saturating_sub(melded(solver, hand));
        let used = match meld_around(solver, eight, top) {
            _ if solver.rules.wild_cards().contains(top) => Use::Wild,
            Some(meld) if gain > 1 => {
                pair_for(solver, top, meld).map_or(Use::Extends, Use::NewMeld)
            }
            Some(_) if gain == 1 => Use::Extends,
            _ if !awaited.is_empty() => Use::Pairs(awaited),
            _ if pair_for(solver, top, hand).is_some() => Use::Conflicts,
            _ if solver.wilds(hand) > 1 && solver.meldable(eight).contains(top) => Use::Conflicts,
            _ => Use::Nothing,
        };
        let (now, ready) = (solver.loose(hand), public.closing(hand, solver.loose(hand)));
        let then = solver.discards(eight).best(taken.throwable(eight)).map_or(now, |best| best.1);
        Pick {
            top,
            used,
            closing: best_close(&taken, eight).filter(|&close| ready.is_none_or(|it| close < it)),
            loose: [now.points, then.points],
            outs: Outs::of(public, hand, unseen),
            ready,
            unseen: unseen.len(),
        }
    }

    pub fn on_taking(&self) -> Vec<Remark> {
        let about = |kind| Fact::of(kind).card(self.top);
        let mut remarks = Vec::from_iter(self.closing.map(|closing| {
            let (worth, fact) = close_earns("can-close", closing);
            Remark::new("close", fact.card(self.top), 1.0, worth).headline()
        }));
        let gain = |fact, lead| Remark::new("top", fact, 0.3, lead).headline();
        let waste = |fact, lead| Remark::new("top", fact, -0.1, lead);
        match self.used {
            Use::Wild => remarks.push(gain(about("takes-wild"), 1.5)),
            Use::NewMeld(pair) => remarks.push(gain(about("melds").cards(pair), 1.0)),
            Use::Extends => remarks.push(gain(about("extends"), 0.6)),
            Use::Pairs(awaited) => {
                let half_a_meld = self.waiting(["pairs", "pairs-widely"], awaited);
                remarks.push(Remark::new("top", half_a_meld, 0.05, OUT * awaited.len() as f32));
                remarks
                    .push(waste(self.waiting(["only-pairs", "only-pairs-widely"], awaited), -0.3));
            }
            Use::Conflicts => remarks.push(waste(about("conflicts"), -0.4)),
            Use::Nothing => remarks.push(waste(about("useless"), -0.4)),
        }
        if let Some(saved) = self.points_saved() {
            let fact = Fact::of("lowers").n(self.loose[1]).m(self.loose[0]);
            remarks.push(Remark::new("loose", fact, 0.05, saved));
        }
        if let Some((case, cards, worth)) = self.best_hope() {
            remarks.push(Remark::new(
                "stock",
                self.waiting(["forgoes", "forgoes-widely"], cards).case(case),
                -0.1,
                -worth,
            ));
        }
        remarks
    }

    pub fn on_drawing(&self) -> Vec<Remark> {
        let about = |kind| Fact::of(kind).card(self.top);
        let mut remarks = Vec::from_iter(self.closing.map(|closing| {
            let (worth, fact) = close_earns("leaves-close", closing);
            Remark::new("close", fact.card(self.top), -1.0, -worth)
        }));
        let missed = |fact, lead: f32| Remark::new("top", fact, -0.1, -lead);
        let spared = |fact| Remark::new("top", fact, 0.1, 0.6);
        match self.used {
            Use::Wild => remarks.push(missed(about("leaves-wild"), 1.5)),
            Use::NewMeld(_) | Use::Extends => remarks.push(missed(about("leaves-meld"), 1.0)),
            Use::Pairs(awaited) => {
                remarks.push(missed(about("leaves-pair"), OUT * awaited.len() as f32));
                remarks.push(spared(self.waiting(["only-pairs", "only-pairs-widely"], awaited)));
            }
            Use::Conflicts => remarks.push(spared(about("conflicts"))),
            Use::Nothing => remarks.push(spared(about("useless"))),
        }
        if let Some(saved) = self.points_saved() {
            let fact = about("leaves-low").n(self.loose[0] - self.loose[1]);
            remarks.push(Remark::new("loose", fact, -0.05, -saved));
        }
        if matches!(self.used, Use::Pairs(_)) && self.outs.close.is_empty() {
            let fact = self.waiting(["few-draws", "few-draws-widely"], self.outs.meld);
            remarks.push(Remark::new("stock", fact, -0.05, -0.25));
        }
        remarks.push(match self.best_hope() {
            Some((case, cards, worth)) => Remark::new(
                "stock",
                self.waiting(["may-draw", "may-draw-widely"], cards).case(case),
                0.1,
                worth,
            ),
            None => Remark::new("stock", Fact::of("draws-unseen"), 0.01, 0.0),
        });
        remarks
    }

    fn points_saved(&self) -> Option<f32> {
        let [now, then] = self.loose;
        (then < now).then(|| LOOSE_POINT * (now - then) as f32)
    }

    /// The best that a drawn card could do: what it is, the cards that do it, and what that is worth.
    fn best_hope(&self) -> Option<(&'static str, Cards, f32)> {
        let hopes = [
            ("win", self.outs.win, 12.0, self.ready != Some(Closing::Wins)),
            ("bonus", self.outs.bonus, 3.0, self.ready.is_none_or(|it| it >= Closing::Scores(0))),
            ("close", self.outs.close, 2.5, self.ready.is_none()),
            ("meld", self.outs.meld, 1.0, true),
        ];
        let new = hopes.into_iter().filter(|&(_, cards, _, is_new)| is_new && !cards.is_empty());
        let worths = new.map(|(case, cards, each, _)| {
            (case, cards, each * cards.len() as f32 / self.unseen as f32)
        });
        worths.reduce(|best, next| if next.2 > best.2 { next } else { best })
    }

    /// A fact about the unseen `cards`: of the first kind if they are few enough to name.
    fn waiting(&self, [named, counted]: [&'static str; 2], cards: Cards) -> Fact {
        naming(named, cards).unwrap_or(Fact::of(counted).n(cards.len())).card(self.top)
    }
}
