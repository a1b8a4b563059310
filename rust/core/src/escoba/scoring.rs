//! How a round of Escoba is scored. Each way to earn points is one entry of `CATEGORIES`.

use tinyvec::ArrayVec;

use super::{MAX_PLAYERS, PointOros, Rules, Setenta, SetentaScale, Sevens, Ties};
use crate::{Card, CardSet, Suit};

/// What a pile holds, of the things that are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub cards: u8,
    pub oros: u8,
    pub sevens: u8,
    pub sixes: u8,
    pub figures: u8,
    /// In half points, since an ace may be 5.5; 0 for a side that is out of the setenta.
    pub setenta_halves: u16,
}

impl Tally {
    #[inline]
    pub fn of(rules: &Rules, pile: CardSet) -> Tally {
        let count = |kind: CardSet| (pile & kind).len() as u8;
        Tally {
            cards: pile.len() as u8,
            oros: count(CardSet::suit(Suit::Oros)),
            sevens: count(CardSet::rank(7)),
            sixes: count(CardSet::rank(6)),
            figures: count(CardSet::FIGURES),
            setenta_halves: setenta_halves(rules, pile),
        }
    }
}

/// A way to earn points, under its name in Python and in the protocol.
pub struct Category {
    pub name: &'static str,
    /// One sentence for programmers, from which Python's `Score` is generated.
    pub doc: &'static str,
    /// Whether these rules award it.
    pub counts: fn(&Rules) -> bool,
    /// Fills in each side's points.
    award: fn(&Rules, &[Side], &mut [u8]),
}

/// What a side has captured.
#[derive(Clone, Copy, Default)]
struct Side {
    pile: CardSet,
    escobas: u8,
    tally: Tally,
}

pub const CATEGORIES: [Category; 11] = [
    Category {
        name: "escobas",
        doc: "A point for each escoba.",
        counts: |_| true,
        award: |_, sides, points| each(sides, points, |side| side.escobas),
    },
    Category {
        name: "seven_of_oros",
        doc: "1 for the 7o, or 0.",
        counts: |_| true,
        award: |_, sides, points| {
            each(sides, points, |side| side.pile.contains(Card::SEVEN_OF_OROS).into());
        },
    },
    Category {
        name: "sevens",
        doc: "1 for most sevens, or 0.",
        counts: |rules| rules.sevens != Sevens::Off,
        award: |rules, sides, points| most(rules.ties, sides, points, |side| sevens(rules, side)),
    },
    Category {
        name: "oros",
        doc: "1 for most oros, or 0.",
        counts: |_| true,
        award: |rules, sides, points| most(rules.ties, sides, points, |side| side.tally.oros),
    },
    Category {
        name: "cards",
        doc: "1 for most cards, or 0.",
        counts: |_| true,
        award: |rules, sides, points| most(rules.ties, sides, points, |side| side.tally.cards),
    },
    Category {
        name: "setenta",
        doc: "1 for the best setenta, where the rules count it.",
        counts: |rules| rules.setenta != Setenta::Off,
        award: |rules, sides, points| {
            most(rules.ties, sides, points, |side| side.tally.setenta_halves);
        },
    },
    Category {
        name: "most_figures",
        doc: "1 for most figures, where the rules count it.",
        counts: |rules| rules.most_figures,
        award: |rules, sides, points| most(rules.ties, sides, points, |side| side.tally.figures),
    },
    Category {
        name: "all_oros",
        doc: "1 for all ten oros, where the rules count it.",
        counts: |rules| rules.all_oros,
        award: |_, sides, points| each(sides, points, |side| (side.tally.oros == 10).into()),
    },
    Category {
        name: "all_sevens",
        doc: "1 for all four sevens, where the rules count it.",
        counts: |rules| rules.all_sevens,
        award: |_, sides, points| each(sides, points, |side| (side.tally.sevens == 4).into()),
    },
    Category {
        name: "under_ten",
        doc: "1 for the only side with ten cards or more, where the rules count it.",
        counts: |rules| rules.under_ten,
        award: |_, sides, points| most(Ties::Nobody, sides, points, |side| side.tally.cards >= 10),
    },
    Category {
        name: "point_oros",
        doc: "1 for each of the oros besides the 7o that the rules make worth a point.",
        counts: |rules| rules.point_oros != PointOros::Seven,
        award: |rules, sides, points| {
            let others = rules.point_oros.cards().without(Card::SEVEN_OF_OROS);
            each(sides, points, |side| (side.pile & others).len() as u8);
        },
    },
];

/// One side's points in each of `CATEGORIES`, and the tally that they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: [u8; CATEGORIES.len()],
    pub tally: Tally,
}

impl Score {
    /// Each category's name, with the points in it.
    pub fn categories(&self) -> impl Iterator<Item = (&'static str, u8)> + use<> {
        CATEGORIES.map(|category| category.name).into_iter().zip(self.points)
    }

    #[inline]
    pub fn total(&self) -> i32 {
        self.points.into_iter().map(i32::from).sum()
    }
}

impl Rules {
    /// The names of the categories in which these rules award points.
    pub fn categories(&self) -> Vec<&'static str> {
        CATEGORIES.iter().filter(|each| (each.counts)(self)).map(|each| each.name).collect()
    }
}

impl PointOros {
    /// The oros that are each worth a point.
    pub fn cards(self) -> CardSet {
        let ranks: &[u8] = match self {
            PointOros::Seven => &[7],
            PointOros::SevenTwelve => &[7, 12],
            PointOros::OneSevenTwelve => &[1, 7, 12],
            PointOros::OneSevenTenTwelve => &[1, 7, 10, 12],
        };
        ranks.iter().map(|&rank| Card::new(rank, Suit::Oros)).collect()
    }
}

impl Sevens {
    /// The ranks that settle a tie on sevens, in turn.
    pub fn tie_breakers(self) -> &'static [u8] {
        match self {
            Sevens::Most | Sevens::Off => &[],
            Sevens::Sixes => &[6],
            Sevens::Cascade => &[6, 1, 5, 4, 3, 2],
        }
    }
}

impl SetentaScale {
    /// What `card` adds to a setenta, in half points.
    #[inline]
    pub fn halves(self, card: Card) -> u16 {
        let by_rank = match self {
            SetentaScale::AceHigh => &[11, 4, 6, 8, 10, 12, 14, 0],
            SetentaScale::AceLow => &[2, 4, 6, 8, 10, 12, 14, 0],
            SetentaScale::Primiera => &[32, 24, 26, 28, 30, 36, 42, 20],
        };
        by_rank[usize::from(card.rank() - 1).min(7)]
    }
}

#[inline]
fn setenta_halves(rules: &Rules, pile: CardSet) -> u16 {
    let halves = |cards: CardSet| cards.into_iter().map(|card| rules.setenta_scale.halves(card));
    match rules.setenta {
        Setenta::Off => 0,
        _ if rules.setenta_needs_seven && !pile.overlaps(CardSet::rank(7)) => 0,
        Setenta::Pile => halves(pile).sum(),
        Setenta::Suits => {
            let best = Suit::ALL.map(|suit| halves(pile & CardSet::suit(suit)).max());
            best.into_iter().sum::<Option<u16>>().unwrap_or(0)
        }
    }
}

/// A number by which to compare sides on sevens. Its first digit, in base 5, is the count of sevens,
/// and each rank that breaks a tie adds a digit. A side with no seven gets 0.
#[inline]
fn sevens(rules: &Rules, side: &Side) -> u32 {
    let count = |rank: &u8| (side.pile & CardSet::rank(*rank)).len() as u32;
    let digits = rules.sevens.tie_breakers().iter().map(count);
    match side.tally.sevens {
        0 => 0,
        sevens => digits.fold(sevens.into(), |number, digit| 5 * number + digit),
    }
}

#[inline]
fn each(sides: &[Side], points: &mut [u8], earned: impl Fn(&Side) -> u8) {
    points.iter_mut().zip(sides).for_each(|(points, side)| *points = earned(side));
}

/// A point for the side with most of what `measure` counts, if it has any.
#[inline]
fn most<T: Into<u32>>(ties: Ties, sides: &[Side], points: &mut [u8], measure: impl Fn(&Side) -> T) {
    let (mut best, mut leaders) = (1, 0u8);
    for (index, side) in sides.iter().enumerate() {
        let amount = measure(side).into();
        if amount > best {
            (best, leaders) = (amount, 0);
        }
        leaders |= u8::from(amount == best) << index;
    }
    if ties == Ties::Each || leaders.is_power_of_two() {
        points.iter_mut().enumerate().for_each(|(index, points)| *points = leaders >> index & 1);
    }
}

/// Scores a round, from each side's pile and its count of escobas.
///
/// ```
/// use naipes_core::escoba::{Rules, score};
/// use naipes_core::{CardSet, notation};
///
/// let ours: CardSet = notation::cards("7o 7c 1o")?.into_iter().collect();
/// let theirs: CardSet = notation::cards("2c 3c 4c 6b")?.into_iter().collect();
/// let scores = score(&Rules::default(), &[ours, theirs], &[0, 1]);
/// assert_eq!(scores[0].total(), 3); // The 7o, most sevens and most oros.
/// assert_eq!(scores[1].total(), 2); // An escoba, and most cards.
/// # Ok::<(), naipes_core::Error>(())
/// ```
pub fn score(rules: &Rules, piles: &[CardSet], escobas: &[u8]) -> ArrayVec<[Score; MAX_PLAYERS]> {
    let mut sides = ArrayVec::<[Side; MAX_PLAYERS]>::new();
    let mut scores = ArrayVec::<[Score; MAX_PLAYERS]>::new();
    for (&pile, &escobas) in piles.iter().zip(escobas) {
        let tally = Tally::of(rules, pile);
        sides.push(Side { pile, escobas, tally });
        scores.push(Score { tally, ..Score::default() });
    }
    for (index, category) in CATEGORIES.iter().enumerate() {
        if (category.counts)(rules) {
            let mut points = [0; MAX_PLAYERS];
            (category.award)(rules, &sides, &mut points[..sides.len()]);
            scores.iter_mut().zip(points).for_each(|(score, won)| score.points[index] = won);
        }
    }
    scores
}
