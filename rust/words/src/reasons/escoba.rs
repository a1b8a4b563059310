//! The respects in which moves of Escoba differ.

use naipes_bots::{Bot, Level, Strategy};
use naipes_core::escoba::{
    CATEGORIES, Fifteens, Move, MoveKind, Phase, Public, Round, of_value, total,
};
use naipes_core::{CaptureKind, Card, CardSet, Cards, Event, GameRound, Suit, ViewRef};

use super::{Aspect, Explained, Fact};

type View<'a> = ViewRef<'a, Round>;

/// The categories that go to whoever has most of some cards, with the kinds of their facts.
const MAJORITIES: [(&str, CardSet, [&str; 2]); 4] = [
    ("sevens", CardSet::rank(7), ["takes_sevens", "secures_sevens"]),
    ("oros", CardSet::suit(Suit::Oros), ["takes_oros", "secures_oros"]),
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

/// What follows a move, on average over the worlds.
#[derive(Default)]
struct Playouts {
    /// By category: this side's points, and those of its average rival.
    own: [f32; CATEGORIES.len()],
    rivals: [f32; CATEGORIES.len()],
    /// Escobas up to and including this seat's next card.
    next_escobas: f32,
    escobas_given: f32,
    /// The rough worth of what this seat's next card takes.
    next_capture: f32,
}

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
        ];
        aspects.extend(MAJORITIES.map(|(name, cards, kinds)| study.majority(name, cards, kinds)));
        aspects.extend(WINS.map(|(name, kind)| study.chance(name, kind, study.category(name).0)));
        aspects.push(study.chance("next_escoba", "next_escoba", study.playouts.next_escobas));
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

/// About what `cards` are worth in a pile, in points.
fn rough_worth(cards: CardSet) -> f32 {
    let count = |kind: CardSet| (cards & kind).len() as f32;
    let oros_and_sevens = count(CardSet::suit(Suit::Oros)) + 2.0 * count(CardSet::rank(7));
    0.04 * cards.len() as f32
        + 0.07 * oros_and_sevens
        + 0.4 * count(CardSet::of(Card::SEVEN_OF_OROS))
}

impl Playouts {
    fn of(view: View<'_>, candidate: Move, worlds: &[Round]) -> Playouts {
        let rules = &view.public.rules;
        let (side, weight) = (rules.side_of(view.seat as u8), 1.0 / worlds.len() as f32);
        let solver = Bot { level: Level::Hard, seed: 0, playouts: None };
        let mut means = Playouts::default();
        for mut round in worlds.iter().cloned() {
            round.apply(candidate, &mut |_| ());
            let mut has_played_again = false;
            while let Some(seat) = round.turn() {
                let chosen = match worlds.len() {
                    1 => solver.choose(round.view(seat), &mut || true),
                    _ => Round::greedy(round.view(seat)),
                };
                let is_next = seat == view.seat && round.public().phase == Phase::Play;
                round.apply(chosen, &mut |event| {
                    if let Event::Captured { seat, card, cards, escobas, how } = event
                        && !has_played_again
                    {
                        let escobas = weight * f32::from(escobas);
                        if rules.side_of(seat) != side {
                            means.escobas_given += escobas;
                        } else if is_next && how == CaptureKind::Play {
                            means.next_escobas += escobas;
                            means.next_capture +=
                                weight * rough_worth(cards | card.into_iter().collect());
                        }
                    }
                });
                has_played_again |= is_next;
            }
            for (scorer, score) in round.scores().iter().enumerate() {
                let (sums, weight) = match scorer == side {
                    true => (&mut means.own, weight),
                    false => (&mut means.rivals, weight / f32::from(rules.sides() - 1)),
                };
                sums.iter_mut()
                    .zip(score.points)
                    .for_each(|(sum, n)| *sum += weight * f32::from(n));
            }
        }
        means
    }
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
        Aspect::weighed("open_table", -self.sign * self.playouts.escobas_given, merit, fact)
    }

    /// The one of `cards` on the table that most unseen cards could take, and how bad that is.
    fn exposure(&self, cards: CardSet) -> (f32, Option<Fact>) {
        let table = self.offered.unwrap_or_default();
        let takers = |card: Card| {
            let mut takers = CardSet::EMPTY;
            let fifteens = Fifteens::new(table);
            for taker in self.unseen() {
                fifteens.each_capture(taker, |captured| {
                    takers = if captured.contains(card) { takers.with(taker) } else { takers };
                });
            }
            (takers.len(), card)
        };
        match (table & cards).into_iter().map(takers).max_by_key(|&(count, _)| count) {
            Some((n @ 1.., card)) => {
                let fact = Fact { card: Some(card), ..Fact::count("exposes", n) };
                (-self.sign * n as f32 / 40.0, Some(fact))
            }
            _ => (0.0, None),
        }
    }

    fn point_oros(&self) -> Aspect {
        let prizes = self.view.public.rules.point_oros.cards();
        let (won, (sign, form)) = (self.haul() & prizes, self.receiver());
        let (merit, fact) = match won.len() as i32 {
            0 => self.exposure(prizes),
            n => (
                sign * n as f32,
                Some(Fact { n, form, ..Fact::about("takes", None, Cards::distinct(won)) }),
            ),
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
            0 if name == "sevens" || name == "oros" => self.exposure(cards),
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
                    best = (
                        worth,
                        Some(Fact::about("sets_up", Some(card), Cards::distinct(captured))),
                    );
                }
            });
        }
        Aspect::weighed(
            "set_up",
            self.sign * self.playouts.next_capture,
            self.sign * best.0,
            best.1,
        )
    }

    /// A point that this side gets in some `share` of the playouts.
    fn chance(&self, topic: &'static str, kind: &'static str, share: f32) -> Aspect {
        let stake = self.sign * if topic == "next_escoba" { 1.0 } else { 2.0 };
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
