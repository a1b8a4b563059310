//! Who is winning each point of the round, and so what each card is worth.
//!
//! An oro is worth a lot when the oros stand 4-4, and nothing more than any card once a side has
//! six.

use naipes_core::escoba::{Public, Sevens, value};
use naipes_core::{Card, CardSet, Suit};
use tinyvec::ArrayVec;

use super::pool::Pool;

/// A point that goes to whoever has most of some cards.
#[derive(Clone, Copy, Default)]
pub struct Contest {
    cards: CardSet,
    pub points: f32,
    /// Whether there is one more point for taking all of them.
    has_bonus: bool,
    pub ours: i32,
    /// The count of the best rival.
    pub theirs: i32,
    /// How many are in no pile.
    pub left: i32,
}

impl Contest {
    /// With `cards` added to our pile, or else to the best rival's.
    #[inline]
    pub fn after(mut self, cards: CardSet, is_ours: bool) -> Contest {
        let count = (cards & self.cards).len() as i32;
        *(if is_ours { &mut self.ours } else { &mut self.theirs }) += count;
        self.left -= count;
        self
    }

    /// The points that we expect from it, less the rivals'.
    #[inline]
    pub fn lead(self) -> f32 {
        let (lead, left) = ((self.ours - self.theirs) as f32, self.left as f32);
        let spread = if lead.abs() > left { 0.0 } else { 1.2 * left + 0.01 };
        let mut points = self.points * lead / (lead * lead + spread).sqrt();
        if self.has_bonus && self.ours.min(self.theirs) == 0 {
            let share = lead / self.cards.len() as f32;
            points += share * share * share;
        }
        points
    }

    /// What one more of its cards is worth: half the difference between winning and losing it.
    #[inline]
    fn worth(self) -> f32 {
        let left = (self.left - 1).max(0);
        let won = Contest { ours: self.ours + 1, left, ..self };
        let lost = Contest { theirs: self.theirs + 1, left, ..self };
        (won.lead() - lost.lead()) / 2.0
    }
}

/// Cards, oros, sevens and the 7o come first, in that order; then what the rules add, but for
/// the setenta.
pub type Contests = ArrayVec<[Contest; 10]>;

#[inline]
pub fn contests(public: &Public, side: usize) -> Contests {
    let rules = &public.rules;
    let piles = &public.piles[..usize::from(rules.sides())];
    let left = public.unplayed() | public.table;
    let mut contests = Contests::new();
    let mut add = |cards: CardSet, points: f32, has_bonus: bool| {
        let count = |pile: CardSet| (pile & cards).len() as i32;
        let rivals = piles.iter().enumerate().filter(|&(other, _)| other != side);
        let theirs = rivals.map(|(_, &pile)| count(pile)).max().unwrap_or(0);
        let (ours, left) = (count(piles[side]), count(left));
        contests.push(Contest { cards, points, has_bonus, ours, theirs, left });
    };
    add(CardSet::FORTY, 1.0, false);
    add(CardSet::suit(Suit::Oros) & CardSet::FORTY, 1.0, rules.all_oros);
    add(CardSet::rank(7), f32::from(u8::from(rules.sevens != Sevens::Off)), rules.all_sevens);
    add(CardSet::of(Card::SEVEN_OF_OROS), 1.0, false);
    // The first tie-breakers matter about as often as the sevens, and then the sixes, are shared.
    for (&rank, points) in rules.sevens.tie_breakers().iter().zip([0.35, 0.13]) {
        add(CardSet::rank(rank), points, false);
    }
    if rules.most_figures {
        add(CardSet::FIGURES, 1.0, false);
    }
    for card in rules.point_oros.cards().without(Card::SEVEN_OF_OROS) {
        add(CardSet::of(card), 1.0, false);
    }
    contests
}

/// What taking a card is worth, in points, as one seat sees it.
pub struct Worths {
    /// By the card's index.
    pub by_card: [f32; 64],
    /// The mean over the `unseen` cards of each value, from 1.
    pub by_value: [f32; 12],
    pub unseen: CardSet,
}

impl Worths {
    #[inline]
    pub fn new(by_card: [f32; 64], unseen: CardSet) -> Worths {
        let mut sums = [0.0; 16];
        unseen
            .into_iter()
            .for_each(|card| sums[value(card) as usize % 16] += by_card[card.index()]);
        let counts = Pool::new(unseen, 1).counts;
        let by_value = std::array::from_fn(|index| sums[index + 1] / counts[index].max(1.0));
        Worths { by_card, by_value, unseen }
    }
}

/// What taking each card is worth in `contests`, by its index.
#[inline]
pub fn worths(contests: &Contests) -> [f32; 64] {
    let mut worths = [contests[0].worth(); 64];
    for contest in &contests[1..] {
        let worth = contest.worth();
        contest.cards.into_iter().for_each(|card| worths[card.index()] += worth);
    }
    worths
}
