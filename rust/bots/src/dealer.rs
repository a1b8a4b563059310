//! The worlds in which a search tries its moves. A *world* is one way that the hidden cards could
//! lie.
//!
//! Random worlds would do, but a hundred of them hold some cards far too often and others too
//! seldom. The dealer evens that out (stratified sampling), so fewer are needed.

use naipes_core::{Card, CardList, Cards, ViewRef};

use crate::{Lookahead, Model, Rng, Worlds};

/// How many cards at the top of the stock are evened out.
const EVENED_CARDS: usize = 6;
/// Stepping round a circle by this share of it spreads the stops as evenly as can be.
const GOLDEN_RATIO: f32 = 0.618_034;

/// Where the rivals' hands come from.
enum Hands<'a> {
    Sampled(Worlds<'a>),
    /// Every hand, each with the sum of the weights up to it, and how far along them the last was
    /// picked, from 0 to 1.
    Listed(Vec<(Cards, f32)>, f32),
}

pub struct Dealer<'a, G: Lookahead> {
    view: ViewRef<'a, G>,
    hands: Hands<'a>,
    rng: Rng,
    /// For each place in the stock, how many more times each card should have been there by now.
    owed: [[f32; 64]; EVENED_CARDS],
}

impl<'a, G: Lookahead> Dealer<'a, G> {
    pub fn new(model: &'a Model, view: ViewRef<'a, G>, mut rng: Rng) -> Dealer<'a, G> {
        let hands = match G::rival_hands(model, view) {
            Some(mut hands) => {
                (1..hands.len()).for_each(|place| hands[place].1 += hands[place - 1].1);
                Hands::Listed(hands, rng.fraction())
            }
            None => Hands::Sampled(Worlds::new(model, view, Rng::new(rng.word()))),
        };
        Dealer { view, hands, rng, owed: [[0.0; 64]; EVENED_CARDS] }
    }

    pub fn deal(&mut self) -> G {
        let (mut cards, in_hands) = match &mut self.hands {
            Hands::Sampled(worlds) => worlds.sample_cards(self.view),
            Hands::Listed(hands, along) => {
                *along = (*along + GOLDEN_RATIO).fract();
                let weight = *along * hands[hands.len() - 1].1;
                let (hand, _) = hands[hands.partition_point(|&(_, sum)| sum < weight)];
                let rest = G::unseen(self.view) - hand;
                let mut cards: CardList = hand.iter().chain(rest.iter()).collect();
                self.rng.shuffle(&mut cards[hand.len()..]);
                (cards, hand.len())
            }
        };
        self.even_out(&mut cards[in_hands..][..G::stock_size(self.view.public)]);
        G::determinize(self.view, &cards, self.rng.word())
    }

    /// Moves to each top place of a shuffled `stock` the first card that is owed a turn there.
    fn even_out(&mut self, stock: &mut [Card]) {
        for (place, owed) in self.owed.iter_mut().enumerate().take(stock.len()) {
            let rest = &mut stock[place..];
            let share = 1.0 / rest.len() as f32;
            rest.iter().for_each(|card| owed[card.index()] += share);
            let next = rest.iter().position(|card| owed[card.index()] > 0.0).unwrap_or(0);
            rest.swap(0, next);
            owed[rest[0].index()] -= 1.0;
        }
    }
}
