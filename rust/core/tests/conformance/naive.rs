//! The rules read word by word, with no shortcut and none of the engine's solvers.

use naipes_core::chinchon::{Closing, FigurePoints, Rules};
use naipes_core::escoba::{self, PointOros, Setenta, SetentaScale, Sevens};
use naipes_core::{Card, CardSet, Suit};

/// A card's value in Escoba, which is also its place in a run of the 40-card deck.
fn value(card: Card) -> u32 {
    u32::from(if card.rank() >= 10 { card.rank() - 2 } else { card.rank() })
}

pub fn total(cards: CardSet) -> u32 {
    cards.into_iter().map(value).sum()
}

pub fn ways_to_capture(card: Card, table: CardSet) -> usize {
    let mut ways = [0; 16];
    ways[value(card) as usize] = 1;
    for added in table.into_iter().map(|card| value(card) as usize) {
        (added..=15).rev().for_each(|sum| ways[sum] += ways[sum - added]);
    }
    ways[15]
}

/// In halves of a point.
fn setenta(rules: &escoba::Rules, pile: CardSet) -> usize {
    let scale = match rules.setenta_scale {
        SetentaScale::AceHigh => [11, 4, 6, 8, 10, 12, 14, 0],
        SetentaScale::AceLow => [2, 4, 6, 8, 10, 12, 14, 0],
        SetentaScale::Primiera => [32, 24, 26, 28, 30, 36, 42, 20],
    };
    let worth = |card: Card| scale[usize::from(card.rank()).min(8) - 1];
    let best_of = |suit| pile.into_iter().filter(|card| card.suit() == suit).map(worth).max();
    match rules.setenta {
        _ if rules.setenta_needs_seven && pile.into_iter().all(|card| card.rank() != 7) => 0,
        Setenta::Off => 0,
        Setenta::Pile => pile.into_iter().map(worth).sum(),
        Setenta::Suits => Suit::ALL.into_iter().map(best_of).sum::<Option<usize>>().unwrap_or(0),
    }
}

/// Escoba's points by side.
pub fn points(rules: &escoba::Rules, piles: &[CardSet], escobas: &[u8]) -> Vec<i32> {
    let count = |pile: CardSet, is: fn(&Card) -> bool| pile.into_iter().filter(is).count();
    let sevens = |pile| count(pile, |card| card.rank() == 7);
    let oros = |pile| count(pile, |card| card.suit() == Suit::Oros);
    let ranks_compared: &[u8] = match rules.sevens {
        Sevens::Most | Sevens::Off => &[7],
        Sevens::Sixes => &[7, 6],
        Sevens::Cascade => &[7, 6, 1, 5, 4, 3, 2],
    };
    let sevens_and_tie_breakers = |pile: CardSet| {
        let held = |&rank: &u8| pile.into_iter().filter(|card| card.rank() == rank).count();
        ranks_compared.iter().map(held).fold(0, |key, held| key * 10 + held) * sevens(pile).min(1)
    };
    let point_ranks: &[u8] = match rules.point_oros {
        PointOros::Seven => &[7],
        PointOros::SevenTwelve => &[7, 12],
        PointOros::OneSevenTwelve => &[1, 7, 12],
        PointOros::OneSevenTenTwelve => &[1, 7, 10, 12],
    };
    let points_of = |(&pile, &escobas): (&CardSet, &u8)| {
        let leads = |measure: &dyn Fn(CardSet) -> usize| {
            let as_good = piles.iter().filter(|&&other| measure(other) >= measure(pile)).count();
            let is_beaten = piles.iter().any(|&other| measure(other) > measure(pile));
            measure(pile) > 0 && !is_beaten && (as_good == 1 || rules.ties == escoba::Ties::Each)
        };
        let with_ten = piles.iter().filter(|other| other.len() >= 10).count();
        let won = [
            rules.sevens != Sevens::Off && leads(&sevens_and_tie_breakers),
            leads(&oros),
            leads(&CardSet::len),
            leads(&|pile| setenta(rules, pile)),
            rules.most_figures && leads(&|pile| count(pile, |card| card.rank() >= 10)),
            rules.all_oros && oros(pile) == 10,
            rules.all_sevens && sevens(pile) == 4,
            rules.under_ten && pile.len() >= 10 && with_ten == 1,
        ];
        let oros_held = point_ranks.iter().map(|&rank| pile.contains(Card::new(rank, Suit::Oros)));
        i32::from(escobas) + won.into_iter().chain(oros_held).map(i32::from).sum::<i32>()
    };
    piles.iter().zip(escobas).map(points_of).collect()
}

fn is_wild_ace(rules: &Rules, card: Card) -> bool {
    rules.wild_ace && card == Card::new(1, Suit::Oros)
}

pub fn is_wild(rules: &Rules, card: Card) -> bool {
    card.is_joker() || is_wild_ace(rules, card)
}

pub fn cost(rules: &Rules, card: Card) -> u32 {
    match rules.figure_points {
        _ if is_wild(rules, card) => rules.wild_points.into(),
        FigurePoints::EightNineTen => value(card),
        FigurePoints::Ten => card.rank().min(10).into(),
        FigurePoints::Rank => card.rank().into(),
    }
}

/// Calls `visit(wild cards, is a run)` for each way in which `cards` are a meld.
fn each_reading(rules: &Rules, cards: &[Card], mut visit: impl FnMut(usize, bool)) {
    let aces = cards.iter().filter(|&&card| is_wild_ace(rules, card)).count();
    let place =
        |card: Card| if rules.eights_and_nines() { card.rank().into() } else { value(card) };
    let (size, suit_length) = (cards.len(), if rules.eights_and_nines() { 12 } else { 10 });
    for natural_aces in (0..=aces).filter(|_| size >= 3) {
        let plain = cards.iter().copied().filter(|&card| !is_wild(rules, card));
        let naturals = plain.chain(std::iter::repeat_n(Card::new(1, Suit::Oros), natural_aces));
        let Some(first) = naturals.clone().next() else { continue };
        let is_set = naturals.clone().all(|card| card.rank() == first.rank());
        let is_one_suit = naturals.clone().all(|card| card.suit() == first.suit());
        if !(is_set || is_one_suit) {
            continue;
        }
        let wilds = size - naturals.clone().count();
        if size - wilds < 2 || rules.wilds_per_meld.is_some_and(|most| wilds > most.into()) {
            continue;
        }
        if is_set && rules.max_set.is_none_or(|most| size <= most.into()) {
            visit(wilds, false);
        }
        let mut places: Vec<usize> = naturals.map(|card| place(card) as usize).collect();
        places.sort_unstable();
        let has_twins = places.windows(2).any(|pair| pair[0] == pair[1]);
        let span = places[places.len() - 1] - places[0] + 1;
        if is_one_suit && !has_twins && span <= size && size <= suit_length {
            visit(wilds, true);
        }
    }
}

pub fn is_meld(rules: &Rules, cards: &[Card]) -> bool {
    let mut found = false;
    each_reading(rules, cards, |_, _| found = true);
    found
}

/// A Chinchón hand, with every way in which it can be melded.
pub struct Hand<'a> {
    rules: &'a Rules,
    cards: &'a [Card],
    /// How many cards each way leaves loose, and their cost.
    leavings: Vec<(usize, u32)>,
}

impl<'a> Hand<'a> {
    pub fn new(rules: &'a Rules, cards: &'a [Card]) -> Hand<'a> {
        let picked = |pick: u32| (0..cards.len()).filter(move |i| pick >> i & 1 == 1);
        let mut unions = vec![0];
        let mut meld = Vec::with_capacity(cards.len());
        for pick in (0u32..1 << cards.len()).filter(|pick| pick.count_ones() >= 3) {
            meld.clear();
            meld.extend(picked(pick).map(|index| cards[index]));
            if is_meld(rules, &meld) {
                let apart = unions.iter().filter(|&&union| union & pick == 0);
                unions.extend(apart.map(|union| union | pick).collect::<Vec<_>>());
            }
        }
        let leaving = |&melded: &u32| {
            (picked(!melded).count(), picked(!melded).map(|i| cost(rules, cards[i])).sum())
        };
        Hand { rules, cards, leavings: unions.iter().map(leaving).collect() }
    }

    /// The fewest points, and with those the fewest loose cards.
    pub fn best(&self) -> (u32, usize) {
        self.leavings.iter().map(|&(loose, points)| (points, loose)).min().expect("no melds at all")
    }

    pub fn deadwood(&self) -> u32 {
        self.best().0
    }

    pub fn closing(&self) -> Option<Closing> {
        let rules = self.rules;
        let wilds = self.cards.iter().filter(|&&card| is_wild(rules, card)).count();
        if rules.close_max_wilds.is_some_and(|most| wilds > most.into()) {
            return None;
        }
        let mut as_runs = Vec::new();
        each_reading(rules, self.cards, |wilds, is_run| {
            as_runs.extend(rules.seven_run.get(wilds).filter(|_| is_run).copied());
        });
        let score = |&(loose, points): &(usize, u32)| match loose {
            0 => Some(rules.all_melded),
            _ => (loose <= rules.close_max_loose.into() && points <= rules.close_max_points.into())
                .then_some(Closing::Scores(points as i8)),
        };
        as_runs.into_iter().min().or_else(|| self.leavings.iter().filter_map(score).min())
    }
}
