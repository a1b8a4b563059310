//! Who is winning the setenta, and how much each card that is left could change that.

use naipes_core::escoba::{Public, Setenta, SetentaScale};
use naipes_core::{Card, CardSet, Suit};

/// The forty cards' ranks from the cheapest to the dearest, under each scale.
const ACE_HIGH: [u8; 10] = [10, 11, 12, 2, 3, 4, 5, 1, 6, 7];
const ACE_LOW: [u8; 10] = [10, 11, 12, 1, 2, 3, 4, 5, 6, 7];
/// What a suit counts as, in half points, while a side has none of it.
const LACKING: f32 = -20.0;

/// For each way to hold the four cards of a rank, 1 for each suit held.
static SUITS_HELD: [[f32; 4]; 16] = {
    let (mut table, mut bit) = ([[0.0; 4]; 16], 0);
    while bit < 64 {
        table[bit / 4][bit % 4] = ((bit / 4) >> (bit % 4) & 1) as f32;
        bit += 1;
    }
    table
};

#[inline]
fn suits_held(cards: CardSet, rank: u8) -> [f32; 4] {
    SUITS_HELD[(cards.bits() >> (4 * (rank - 1)) & 15) as usize]
}

/// The cards that decide the setenta between us and the best rival.
#[derive(Clone, Copy)]
pub struct Account {
    by_suits: bool,
    needs_seven: bool,
    ranks: &'static [u8; 10],
    halves: [f32; 10],
    ours: CardSet,
    theirs: CardSet,
    left: CardSet,
}

/// What an `Account` comes to if each card that is left is as likely to go either way.
pub struct Forecast {
    margin: f32,
    variance: f32,
    /// Half of what the margin differs by between our taking a card and theirs, by rank and suit.
    swings: [[f32; 4]; 10],
}

impl Account {
    /// `None` if the rules have no setenta.
    #[inline]
    pub fn new(public: &Public, side: usize) -> Option<Account> {
        let (rules, scale) = (&public.rules, public.rules.setenta_scale);
        if rules.setenta == Setenta::Off {
            return None;
        }
        let ranks = if scale == SetentaScale::AceLow { &ACE_LOW } else { &ACE_HIGH };
        let rivals = (0..usize::from(rules.sides())).filter(|&other| other != side);
        let good = |pile: &CardSet| {
            [3, 6, 7].map(|low| (*pile & CardSet::ranks(low, 7)).len()).iter().sum::<usize>()
        };
        Some(Account {
            by_suits: rules.setenta == Setenta::Suits,
            needs_seven: rules.setenta_needs_seven,
            ranks,
            halves: ranks.map(|rank| f32::from(scale.halves(Card::new(rank, Suit::Oros)))),
            ours: public.piles[side],
            theirs: rivals.map(|other| public.piles[other]).max_by_key(good)?,
            left: public.unplayed() | public.table,
        })
    }

    /// With `cards` added to our pile, or else to the best rival's.
    #[inline]
    pub fn after(mut self, cards: CardSet, is_ours: bool) -> Account {
        *(if is_ours { &mut self.ours } else { &mut self.theirs }) |= cards;
        self.left -= cards;
        self
    }

    #[inline]
    pub fn forecast(&self) -> Forecast {
        let mut swings = [[0.0; 4]; 10];
        let mut margin =
            self.expect(self.ours, &mut swings) - self.expect(self.theirs, &mut swings);
        let sevens = CardSet::rank(7);
        if self.needs_seven && !self.left.overlaps(sevens) {
            let has_seven = |pile: CardSet| f32::from(u8::from(pile.overlaps(sevens)));
            margin += 1e3 * (has_seven(self.ours) - has_seven(self.theirs));
        }
        let mut squares = [0.0; 4];
        for swings in &swings {
            (0..4).for_each(|suit| squares[suit] += swings[suit] * swings[suit]);
        }
        Forecast { margin, variance: squares.iter().sum(), swings }
    }

    /// The setenta that `pile` may expect. Adds to `swings` half of what each card left is to it.
    #[inline(always)]
    fn expect(&self, pile: CardSet, swings: &mut [[f32; 4]; 10]) -> f32 {
        let mut expected = [if self.by_suits { LACKING } else { 0.0 }; 4];
        let mut gains = [[0.0; 4]; 10];
        // By suits, a card replaces what the cheaper ones come to; by the pile, it adds to that.
        let replaces = f32::from(u8::from(self.by_suits));
        for (place, &rank) in self.ranks.iter().enumerate() {
            let (held, left) = (suits_held(pile, rank), suits_held(self.left, rank));
            for suit in 0..4 {
                let gain = self.halves[place] - replaces * expected[suit];
                gains[place][suit] = 0.5 * left[suit] * gain;
                expected[suit] += held[suit] * gain + gains[place][suit];
            }
        }
        // The chance that no dearer card of the suit replaces this one in turn.
        let mut stands = [1.0; 4];
        for (place, &rank) in self.ranks.iter().enumerate().rev() {
            let (held, left) = (suits_held(pile, rank), suits_held(self.left, rank));
            for suit in 0..4 {
                swings[place][suit] += stands[suit] * gains[place][suit];
                stands[suit] *= 1.0 - replaces * (held[suit] + 0.5 * left[suit]);
            }
        }
        expected.iter().sum()
    }

    /// Adds to `worths` what each card that is left is worth for the setenta, in points.
    #[inline]
    pub fn add_worths(&self, forecast: &Forecast, worths: &mut [f32; 64]) {
        let Forecast { margin, variance, .. } = *forecast;
        for (&rank, swings) in self.ranks.iter().zip(forecast.swings) {
            let first = Card::new(rank, Suit::Oros).index().min(60);
            for (worth, swing) in worths[first..first + 4].iter_mut().zip(swings) {
                let rest = variance - swing * swing;
                *worth += (lead(margin + swing, rest) - lead(margin - swing, rest)) / 2.0;
            }
        }
    }
}

impl Forecast {
    /// The points that we expect from the setenta, less the rivals'.
    #[inline]
    pub fn lead(&self) -> f32 {
        lead(self.margin, self.variance)
    }

    /// From 0, when no card left can move the margin, towards 1.
    #[inline]
    pub fn openness(&self) -> f32 {
        self.variance / (self.variance + 40.0)
    }
}

#[inline(always)]
fn lead(margin: f32, variance: f32) -> f32 {
    margin / (margin * margin + 1.2 * variance.abs() + 0.01).sqrt()
}
