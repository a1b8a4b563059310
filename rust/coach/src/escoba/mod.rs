//! The respects in which moves of Escoba differ.

mod playouts;

use naipes_core::escoba::{
    CATEGORIES, Fifteens, Move, MoveKind, Phase, Public, Round, of_value, total,
};
use naipes_core::{Card, CardSet, Cards, GameRound, ViewRef};

use self::playouts::{OROS, Playouts, SEVENS, rough_worth};
use super::{Aspect, Explained, Fact};

type View<'a> = ViewRef<'a, Round>;

/// The categories that go to whoever has most of some cards, with the kinds of their facts.
const MAJORITIES: [(&str, CardSet, [&str; 2]); 4] = [
    ("sevens", SEVENS, ["takes_sevens", "secures_sevens"]),
    ("oros", OROS, ["takes_oros", "secures_oros"]),
    ("cards", CardSet::FORTY, ["takes_cards", "secures_cards"]),
    ("most_figures", CardSet::FIGURES, ["takes_most_figures", "secures_most_figures"]),
];
const WINS: [(&str, &str); 6] = [
    ("seven_of_oros", "wins_seven_of_oros"),
    ("sevens", "wins_sevens"),
    ("oros", "wins_oros"),
    ("cards", "wins_cards"),
    ("setenta", "wins_setenta"),
    ("most_figures", "wins_most_figures"),
];

/// A move, and all that is known about what it does.
struct Study<'a> {
    view: View<'a>,
    candidate: Move,
    /// The table as the move leaves it, if a rival must now play a card on it.
    offered: Option<CardSet>,
    after: Public,
    playouts: Playouts,
    is_known: bool,
    /// 1, or -1 where points are to be avoided.
    sign: f32,
}

impl Explained for Round {
    fn study(view: View<'_>, candidate: Move, worlds: &[Round]) -> Vec<Aspect> {
        let rules = &view.public.rules;
        let mut next = worlds[0].clone();
        next.apply(candidate, &mut |_| ());
        let after = next.public().clone();
        let is_rivals_turn = rules.side_of(after.turn) != rules.side_of(view.seat as u8);
        let is_known = is_last_deal_known(view);
        let study = Study {
            view,
            candidate,
            offered: (after.phase == Phase::Play && is_rivals_turn).then_some(after.table),
            after,
            playouts: Playouts::of(view, candidate, if is_known { &worlds[..1] } else { worlds }),
            is_known,
            sign: if rules.desescoba { -1.0 } else { 1.0 },
        };
        let mut aspects = vec![
            study.miss(),
            study.escoba(),
            study.open_table(),
            study.point_oros(),
            study.set_up(),
            study.exposure("exposes_sevens", SEVENS, "sevens", 0.5 * study.playouts.given.sevens),
            study.exposure("exposes_oros", OROS, "oros", 0.2 * study.playouts.given.oros),
            study.fifteens_offered(),
        ];
        aspects.extend(MAJORITIES.map(|(name, cards, kinds)| study.majority(name, cards, kinds)));
        aspects.extend(WINS.map(|(name, kind)| study.chance(name, kind, study.category(name).0)));
        aspects.push(study.chance("next_escoba", "next_escoba", study.playouts.next.escobas));
        aspects.extend(is_known.then(|| study.known_ending()));
        aspects
    }
}

/// Whether every unseen card must be in the one rival's hand, so that the search is exact.
fn is_last_deal_known(view: View<'_>) -> bool {
    let public = view.public;
    let rivals_cards = || Round::hidden_in_hand(public, 1 - view.seat);
    public.rules.players == 2
        && Round::unseen(view).len() == rivals_cards()
        && public.table.len() <= 12
}

impl Study<'_> {
    /// This side's expected points in a category, and what its lead in it is worth.
    fn category(&self, name: &str) -> (f32, f32) {
        let index = CATEGORIES.iter().position(|category| category.name == name);
        index.map_or((0.0, 0.0), |index| {
            let own = self.playouts.own[index];
            (own, self.sign * (own - self.playouts.rivals[index]))
        })
    }

    /// The cards that the move takes off the table, the one played included.
    fn haul(&self) -> CardSet {
        match self.candidate.kind() {
            MoveKind::Lay | MoveKind::Pass => CardSet::EMPTY,
            _ => self.candidate.captured().with(self.candidate.card()),
        }
    }

    /// Whether the haul is good for this side (1) or bad (-1), and the form of words for it.
    fn receiver(&self) -> (f32, usize) {
        match self.candidate.kind() {
            MoveKind::Give => (-self.sign, 2),
            _ => (self.sign, usize::from(self.view.public.rules.desescoba)),
        }
    }

    fn unseen(&self) -> CardSet {
        Round::unseen(self.view).suited()
    }

    fn miss(&self) -> Aspect {
        let (worth, kind) = match self.after.phase {
            _ if self.candidate.kind() != MoveKind::Lay => (0.0, None),
            Phase::Claim => (-1.0, Some("misses")),
            Phase::Give => (-0.3, Some("must_be_given")),
            _ => (0.0, None),
        };
        Aspect::exact("miss", worth, kind.map(Fact::of))
    }

    fn escoba(&self) -> Aspect {
        let sweeps = !self.haul().is_empty() && self.view.public.table.is_subset(self.haul());
        let (sign, form) = self.receiver();
        let fact = sweeps.then_some(Fact { form, ..Fact::of("escoba") });
        Aspect::exact("escoba", if sweeps { 1.5 * sign } else { 0.0 }, fact)
    }

    fn open_table(&self) -> Aspect {
        let table = self.offered.filter(|table| !table.is_empty());
        let fact = table.map(|table| {
            let m = total(table) as i32;
            if !(5..15).contains(&m) {
                return Fact { m, ..Fact::of("safe") };
            }
            let sweepers = of_value(15 - m as u32);
            let (card, live) = (sweepers.lowest(), sweepers & self.unseen());
            match live.len() as i32 {
                0 => Fact { card, m, ..Fact::of("dead") },
                _ if self.is_known => Fact { card: live.lowest(), n: 1, ..Fact::of("open_known") },
                n => Fact { card, m, n, ..Fact::of("open") },
            }
        });
        let merit = -self.sign * fact.map_or(0, |fact| fact.n) as f32;
        Aspect::weighed("open_table", -self.sign * self.playouts.given.escobas, merit, fact)
    }

    /// How many unseen cards could capture any of `cards` from the table as it is left.
    fn takers(&self, cards: CardSet) -> usize {
        let fifteens = Fifteens::new(self.offered.unwrap_or_default());
        let can_take = |&taker: &Card| {
            let mut can = false;
            fifteens.each_capture(taker, |captured| can |= captured.overlaps(cards));
            can
        };
        self.unseen().into_iter().filter(can_take).count()
    }

    /// Leaving some `cards` within reach, which costs `loss` while `category` is undecided.
    fn exposure(&self, kind: &'static str, cards: CardSet, category: &str, loss: f32) -> Aspect {
        let (takers, chance) = (self.takers(cards), self.category(category).0);
        let worth = -self.sign * loss * 4.0 * chance * (1.0 - chance);
        let fact = (takers > 0).then(|| Fact::count(kind, takers));
        Aspect::weighed(kind, worth, -self.sign * takers as f32, fact)
    }

    fn fifteens_offered(&self) -> Aspect {
        let takers = self.takers(CardSet::FORTY);
        let fact = if takers > 0 { Fact::count("offers", takers) } else { Fact::of("offers_none") };
        // Part of what is given is told better by the sevens and oros within reach.
        let worth = -self.sign * self.playouts.given.worth / 2.0;
        let fact = self.offered.filter(|table| !table.is_empty()).map(|_| fact);
        Aspect::weighed("offers", worth, -self.sign * takers as f32, fact)
    }

    fn point_oros(&self) -> Aspect {
        let prizes = self.view.public.rules.point_oros.cards();
        let (won, (sign, form)) = (self.haul() & prizes, self.receiver());
        let exposed = prizes.into_iter().map(|card| (self.takers(CardSet::of(card)), card));
        let (merit, fact) = match (won.len() as i32, exposed.max_by_key(|exposed| exposed.0)) {
            (0, Some((takers @ 1.., card))) => {
                let fact = Fact { card: Some(card), ..Fact::count("exposes", takers) };
                (-self.sign * takers as f32 / 40.0, Some(fact))
            }
            (0, _) => (0.0, None),
            (n, _) => {
                let fact = Fact::about("takes", None, Cards::distinct(won));
                (sign * n as f32, Some(Fact { n, form, ..fact }))
            }
        };
        let worth = self.category("seven_of_oros").1 + self.category("point_oros").1;
        Aspect::weighed("seven_of_oros", worth, merit, fact)
    }

    fn majority(
        &self,
        name: &'static str,
        cards: CardSet,
        [takes, secures]: [&'static str; 2],
    ) -> Aspect {
        let public = self.view.public;
        let (won, (sign, form)) = ((self.haul() & cards).len(), self.receiver());
        let side = public.rules.side_of(self.view.seat as u8);
        let is_secure = |own: CardSet| {
            let others = || public.piles.iter().enumerate().filter(|pile| pile.0 != side);
            let open = others().fold(public.rules.deck() - own, |open, pile| open - *pile.1);
            others().all(|pile| ((*pile.1 | open) & cards).len() < (own & cards).len())
        };
        let pile = public.piles[side];
        let (merit, fact) = match won {
            0 => (0.0, None),
            _ if form == 0 && is_secure(pile | self.haul()) && !is_secure(pile) => {
                (cards.len() as f32, Some(Fact::of(secures)))
            }
            _ => (sign * won as f32, Some(Fact { form, ..Fact::count(takes, won) })),
        };
        Aspect::weighed(name, self.category(name).1, merit, fact)
    }

    /// The best capture that a card kept has on the table as it is left.
    fn set_up(&self) -> Aspect {
        let fifteens = Fifteens::new(self.offered.unwrap_or_default());
        let mut best = (0.0, None);
        for card in self.view.hand.without(self.candidate.card()) {
            fifteens.each_capture(card, |captured| {
                let worth = rough_worth(captured.with(card));
                if worth > best.0 {
                    let fact = Fact::about("sets_up", Some(card), Cards::distinct(captured));
                    best = (worth, Some(fact));
                }
            });
        }
        let worth = self.sign * self.playouts.next.worth;
        Aspect::weighed("set_up", worth, self.sign * best.0, best.1)
    }

    /// A point that this side gets in some `share` of the playouts.
    fn chance(&self, topic: &'static str, kind: &'static str, share: f32) -> Aspect {
        let stake = self.sign * if topic == "next_escoba" { 1.0 } else { 1.5 };
        let aspect = Aspect::estimate(topic, stake, Fact::share(kind, share));
        match self.is_known {
            true => Aspect { fact: (share > 0.0).then(|| Fact::of(kind)), ..aspect },
            false => aspect,
        }
    }

    fn known_ending(&self) -> Aspect {
        let [n, m] =
            [self.playouts.own, self.playouts.rivals].map(|points| points.iter().sum::<f32>());
        let cards = Round::unseen(self.view);
        let kind = if cards.is_empty() { "ends" } else { "ends_known" };
        let fact = Fact { n: n as i32, m: m as i32, ..Fact::about(kind, None, cards) };
        // It is the sum of every other respect, and so comes before any of them.
        Aspect::exact("ending", 1.6 * self.sign * (n - m), Some(fact))
    }
}
