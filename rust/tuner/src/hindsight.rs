//! Sampling the hidden cards fairly, for measurements.
//!
//! A bot's guesses at the hidden cards may be wrong, so they must not be used to mark its own
//! moves. Here we know the real deal and how every seat plays. So we can look for other deals in
//! which every move so far would have been the same.

use naipes_bots::{Lookahead, Model, Rng, policy};
use naipes_core::{Card, CardList};

/// Changes to the deal that are tried between one sample and the next.
const TRIES: usize = 3;

#[derive(Clone)]
pub struct Hindsight<'a, G: Lookahead> {
    model: &'a Model,
    /// The round as dealt, but for its stock.
    dealt: G,
    stock: CardList,
    salt: u64,
    moves: Vec<G::Move>,
    pub round: G,
}

/// The cards that `seat` cannot see, as `determinize` takes them, and where the stock starts.
fn hidden<G: Lookahead>(round: &G, seat: usize) -> (CardList, usize) {
    let (mut cards, mut stock) = (CardList::new(), G::unseen(round.view(seat)));
    for other in (0..G::seats(round.public())).filter(|&other| other != seat) {
        let hand = G::hidden_from_others(round.view(other));
        cards.extend(hand.iter());
        stock = stock - hand;
    }
    let in_hands = cards.len();
    cards.extend(stock.iter());
    (cards, in_hands)
}

impl<'a, G: Lookahead> Hindsight<'a, G> {
    pub fn new(model: &'a Model, dealt: G, rng: &mut Rng) -> Hindsight<'a, G> {
        let (mut cards, in_hands) = hidden(&dealt, 0);
        rng.shuffle(&mut cards[in_hands..]);
        let (stock, salt) = (cards[in_hands..].iter().copied().collect(), rng.word());
        let round = G::determinize(dealt.view(0), &cards, salt);
        Hindsight { model, dealt, stock, salt, moves: Vec::new(), round }
    }

    pub fn advance(&mut self, seat: usize) {
        let chosen = policy::choose(self.model, self.round.view(seat));
        self.moves.push(chosen);
        self.round.apply(chosen, &mut |_| ());
    }

    /// A round that `seat` cannot tell from the real one, with its stock shuffled anew.
    ///
    /// This walks among the deals in which every seat would have played as it did. The walk
    /// starts at the real deal, so each sample is fair, and none relies on a bot's beliefs.
    pub fn sample(&mut self, seat: usize, rng: &mut Rng) -> G {
        for _ in 0..TRIES {
            let (cards, in_hands) = hidden(&self.round, seat);
            if in_hands > 0 {
                self.try_swap(seat, cards[rng.below(in_hands)], cards[rng.below(cards.len())]);
            }
        }
        let (mut cards, in_hands) = hidden(&self.round, seat);
        rng.shuffle(&mut cards[in_hands..]);
        G::determinize(self.round.view(seat), &cards, rng.word())
    }

    fn try_swap(&mut self, seat: usize, first: Card, second: Card) -> Option<()> {
        let (mut cards, in_hands) = hidden(&self.dealt, seat);
        cards[in_hands..].copy_from_slice(&self.stock);
        // Jokers and twins stay put, since the way back would not be as likely as the way there.
        let place = |card: Card| {
            let place = cards.iter().position(|&other| other == card);
            place.filter(|&place| !cards[place + 1..].contains(&card))
        };
        let places = (place(first)?, place(second)?);
        cards.swap(places.0, places.1);
        let dealt = G::determinize(self.dealt.view(seat), &cards, self.salt);
        let mut round = dealt.clone();
        for &played in &self.moves {
            let chosen = policy::choose(self.model, round.view(round.turn()?));
            (chosen == played).then(|| round.apply(chosen, &mut |_| ()))?;
        }
        let (old, new) = (self.round.view(seat), round.view(seat));
        ((old.public, old.hand) == (new.public, new.hand)).then(|| {
            self.stock.copy_from_slice(&cards[in_hands..]);
        })?;
        (self.dealt, self.round) = (dealt, round);
        Some(())
    }
}
