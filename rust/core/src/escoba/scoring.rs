//! The points that piles of captured cards are worth.

use tinyvec::ArrayVec;

use super::{MAX_PLAYERS, Rules, Setenta, SetentaScale, Sevens};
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

/// One side's points in each category, and the tally that they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub escobas: u8,
    pub seven_of_oros: bool,
    pub sevens: bool,
    pub oros: bool,
    pub cards: bool,
    pub setenta: bool,
    pub most_figures: bool,
    pub all_oros: bool,
    pub all_sevens: bool,
    pub under_ten: bool,
    pub tally: Tally,
}

impl Score {
    /// Every category but the escobas, in the order of the fields.
    pub fn categories(&self) -> [bool; 9] {
        [
            self.seven_of_oros,
            self.sevens,
            self.oros,
            self.cards,
            self.setenta,
            self.most_figures,
            self.all_oros,
            self.all_sevens,
            self.under_ten,
        ]
    }

    pub fn total(&self) -> i32 {
        i32::from(self.escobas) + self.categories().into_iter().map(i32::from).sum::<i32>()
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

/// A bit for each side that scores the category that `measure` counts.
#[inline]
fn winners(scores: &[Score], ties_score: bool, measure: impl Fn(&Tally) -> u16) -> u8 {
    let (mut best, mut leaders) = (1, 0u8);
    for (side, score) in scores.iter().enumerate() {
        let amount = measure(&score.tally);
        if amount > best {
            (best, leaders) = (amount, 0);
        }
        leaders |= u8::from(amount == best) << side;
    }
    if ties_score || leaders.is_power_of_two() { leaders } else { 0 }
}

/// Scores up to six piles; `escobas` goes with them, by side.
pub fn score(rules: &Rules, piles: &[CardSet], escobas: &[u8]) -> ArrayVec<[Score; MAX_PLAYERS]> {
    let mut scores = ArrayVec::<[Score; MAX_PLAYERS]>::new();
    for (&pile, &escobas) in piles.iter().zip(escobas) {
        let tally = Tally::of(rules, pile);
        scores.push(Score {
            escobas,
            seven_of_oros: pile.contains(Card::SEVEN_OF_OROS),
            all_oros: rules.all_oros && tally.oros == 10,
            all_sevens: rules.all_sevens && tally.sevens == 4,
            tally,
            ..Score::default()
        });
    }
    let ties = rules.ties_score_each;
    let sevens = winners(&scores, ties, |tally| match rules.sevens {
        Sevens::Off => 0,
        Sevens::Sixes if tally.sevens > 0 => u16::from(tally.sevens * 8 + tally.sixes),
        _ => u16::from(tally.sevens),
    });
    let oros = winners(&scores, ties, |tally| tally.oros.into());
    let cards = winners(&scores, ties, |tally| tally.cards.into());
    let setenta = winners(&scores, ties, |tally| tally.setenta_halves);
    let figures = winners(&scores, ties, |tally| tally.figures.into());
    let ten_or_more = winners(&scores, false, |tally| (tally.cards >= 10).into());
    for (side, score) in scores.iter_mut().enumerate() {
        let is_among = |sides: u8| sides >> side & 1 == 1;
        score.sevens = is_among(sevens);
        score.oros = is_among(oros);
        score.cards = is_among(cards);
        score.setenta = is_among(setenta);
        score.most_figures = rules.most_figures && is_among(figures);
        score.under_ten = rules.under_ten && is_among(ten_or_more);
    }
    scores
}
