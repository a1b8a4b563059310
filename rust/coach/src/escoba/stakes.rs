//! What a captured card is worth, given what each side has captured so far.

use naipes_core::escoba::{CATEGORIES, Public};
use naipes_core::{CardSet, Suit};

use super::View;

pub const SEVENS: CardSet = CardSet::rank(7);
pub const OROS: CardSet = CardSet::suit(Suit::Oros);

/// A category whose point goes to the side with most of some cards.
#[derive(Clone, Copy)]
pub struct Majority {
    /// Its name in `CATEGORIES`.
    pub name: &'static str,
    pub cards: CardSet,
    /// What one more of those cards is worth, in points. It is 0 once the point is decided.
    pub each: f32,
}

pub struct Stakes {
    /// The oros that are each worth a point.
    pub prizes: CardSet,
    pub sevens: Majority,
    pub oros: Majority,
    pub figures: Majority,
    pub cards: Majority,
}

impl Stakes {
    pub fn new(view: View<'_>) -> Stakes {
        let rules = &view.public.rules;
        let majority = |name, cards, weight: f32| {
            let counts = CATEGORIES.iter().any(|it| it.name == name && (it.counts)(rules));
            let race = Race::of(view.public, rules.side_of(view.seat as u8), cards);
            Majority { name, cards, each: if counts { weight * race.stake() } else { 0.0 } }
        };
        Stakes {
            prizes: rules.point_oros.cards(),
            sevens: majority("sevens", SEVENS, 1.0),
            oros: majority("oros", OROS, 1.0),
            // These are won several at a time, so the race is looser than `stake` assumes.
            figures: majority("most_figures", CardSet::FIGURES, 0.8),
            cards: majority("cards", CardSet::FORTY, 0.6),
        }
    }

    pub fn majorities(&self) -> [Majority; 4] {
        [self.sevens, self.oros, self.figures, self.cards]
    }

    pub fn worth(&self, cards: CardSet) -> f32 {
        let majorities: f32 = self.majorities().iter().map(|it| it.worth(cards)).sum();
        majorities + (cards & self.prizes).len() as f32
    }
}

impl Majority {
    /// How many of `cards` count, which is none once the point is decided.
    pub fn count(&self, cards: CardSet) -> usize {
        if self.each > 0.0 { (cards & self.cards).len() } else { 0 }
    }

    pub fn worth(&self, cards: CardSet) -> f32 {
        self.each * self.count(cards) as f32
    }
}

/// How one side stands in the race for most of some cards.
pub struct Race {
    /// Its cards, less those of the rival that has most.
    pub lead: i32,
    /// How many are still to be captured.
    pub open: i32,
}

impl Race {
    pub fn of(public: &Public, side: usize, cards: CardSet) -> Race {
        let count = |pile: CardSet| (pile & cards).len() as i32;
        let rivals = public.piles.iter().enumerate().filter(|pile| pile.0 != side);
        let best_rival = rivals.map(|pile| count(*pile.1)).max().unwrap_or(0);
        let open = count(public.unplayed() | public.table);
        Race { lead: count(public.piles[side]) - best_rival, open }
    }

    /// The chance that one card decides the point, if a coin is tossed for each of the others.
    fn stake(&self) -> f32 {
        let tosses = self.open - 1;
        let (mut chance, mut stake) = (0.5f32.powi(tosses.max(0)), 0.0);
        for won in 0..=tosses {
            stake += match (self.lead + 2 * won - tosses).abs() {
                0 => chance,
                1 => chance / 2.0,
                _ => 0.0,
            };
            chance *= (tosses - won) as f32 / (won + 1) as f32;
        }
        stake
    }
}
