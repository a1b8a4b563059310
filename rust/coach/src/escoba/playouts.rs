//! What follows a move of Escoba when everyone plays greedily, or perfectly in a known last deal.

use naipes_bots::{Baselines, Bot, Level};
use naipes_core::escoba::{CATEGORIES, Move, Phase, Round};
use naipes_core::{CaptureKind, Card, CardSet, Event, GameRound, Suit, ViewRef};

pub const SEVENS: CardSet = CardSet::rank(7);
pub const OROS: CardSet = CardSet::suit(Suit::Oros);

/// Averages over the worlds.
#[derive(Default)]
pub struct Playouts {
    /// By category: this side's points, and those of its average rival.
    pub own: [f32; CATEGORIES.len()],
    pub rivals: [f32; CATEGORIES.len()],
    /// What the rivals take before this seat's next card.
    pub given: Haul,
    /// What that card takes.
    pub next: Haul,
}

#[derive(Default)]
pub struct Haul {
    pub escobas: f32,
    pub sevens: f32,
    pub oros: f32,
    /// The `rough_worth` of all the cards.
    pub worth: f32,
}

/// About what `cards` are worth in a pile, in points.
pub fn rough_worth(cards: CardSet) -> f32 {
    let kinds = [
        (CardSet::FORTY, 0.04),
        (OROS, 0.07),
        (SEVENS, 0.14),
        (CardSet::of(Card::SEVEN_OF_OROS), 0.4),
    ];
    kinds.iter().map(|&(kind, worth)| worth * (cards & kind).len() as f32).sum()
}

impl Haul {
    fn add(&mut self, weight: f32, cards: CardSet, escobas: u8) {
        self.escobas += weight * f32::from(escobas);
        self.sevens += weight * (cards & SEVENS).len() as f32;
        self.oros += weight * (cards & OROS).len() as f32;
        self.worth += weight * rough_worth(cards);
    }
}

impl Playouts {
    /// A single world is taken to be the true one.
    pub fn of(view: ViewRef<'_, Round>, candidate: Move, worlds: &[Round]) -> Playouts {
        let rules = &view.public.rules;
        let (side, weight) = (rules.side_of(view.seat as u8), 1.0 / worlds.len() as f32);
        let solver = Bot::new(Level::Hard, 0);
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
                    let Event::Captured { seat, card: Some(card), cards, escobas, how } = event
                    else {
                        return;
                    };
                    if !has_played_again && rules.side_of(seat) != side {
                        means.given.add(weight, cards.with(card), escobas);
                    } else if !has_played_again && is_next && how == CaptureKind::Play {
                        means.next.add(weight, cards.with(card), escobas);
                    }
                });
                has_played_again |= is_next;
            }
            for (scorer, score) in round.scores().iter().enumerate() {
                let (sums, weight) = match scorer == side {
                    true => (&mut means.own, weight),
                    false => (&mut means.rivals, weight / f32::from(rules.sides() - 1)),
                };
                for (sum, points) in sums.iter_mut().zip(score.points) {
                    *sum += weight * f32::from(points);
                }
            }
        }
        means
    }
}
