//! Guessing at the hidden cards, so that hands which fit the rivals' play come up more often.
//!
//! It starts from any deal, and keeps trying to swap a card in a hand with another unseen card. A
//! swap that makes the hands likelier is kept, and one that makes them half as likely is kept half
//! the time. This is the Metropolis algorithm. The model's belief weights say how likely a hand is.

use naipes_core::{Card, CardList, Cards, ViewRef};

use crate::odds::exp;
use crate::{Beliefs, Features, HAND_BELIEFS, Model, Rng};

/// Swaps tried for each hidden card in a hand: before the first world, and between worlds.
const FIRST_SWAPS: usize = 100;
const SWAPS: usize = 3;

/// A rival with hidden cards. The weights are logarithms of likelihoods.
#[derive(Clone)]
struct Holder {
    seat: usize,
    hidden: Cards,
    card_weights: [f32; 64],
    hand_weight: f32,
}

#[derive(Clone, Copy)]
struct Unseen {
    card: Card,
    may_be_in_stock: bool,
    /// Its index among the holders, if it is in a hand.
    holder: Option<u8>,
}

/// Samples the rounds that one view could belong to. Give every call that same view.
#[derive(Clone)]
pub struct Worlds<'a> {
    model: &'a Model,
    rng: Rng,
    holders: Vec<Holder>,
    /// Those in hands come first.
    unseen: Vec<Unseen>,
    in_hands: usize,
    /// A card that cannot be in the stock must be in a hand or face down in a pile. This is how
    /// many more of them the piles have room for.
    room_face_down: usize,
}

impl<'a> Worlds<'a> {
    pub fn new<G: Beliefs>(model: &'a Model, view: ViewRef<'_, G>, mut rng: Rng) -> Worlds<'a> {
        let (public, cards) = (view.public, G::unseen(view));
        let barred = G::out_of_stock(public, cards);
        let list = |cards: Cards, may_be_in_stock| {
            cards.iter().map(move |card| Unseen { card, may_be_in_stock, holder: None })
        };
        let mut unseen: Vec<_> = list(barred, false).chain(list(cards - barred, true)).collect();
        rng.shuffle(&mut unseen[barred.len()..]);
        let outside_stock = unseen.len() - G::stock_size(public);
        rng.shuffle(&mut unseen[..outside_stock]);
        let mut worlds =
            Worlds { model, rng, holders: Vec::new(), unseen, in_hands: 0, room_face_down: 0 };
        for seat in (0..G::seats(public)).filter(|&seat| seat != view.seat) {
            worlds.add_holder(view, seat);
        }
        let face_down = &worlds.unseen[worlds.in_hands..outside_stock];
        worlds.room_face_down = face_down.iter().filter(|card| card.may_be_in_stock).count();
        worlds.walk::<G>(public, FIRST_SWAPS);
        worlds
    }

    /// Goes on from the same hands with another generator.
    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
    }

    /// Another round that the seat could be in.
    pub fn sample<G: Beliefs>(&mut self, view: ViewRef<'_, G>) -> G {
        let (cards, _) = self.sample_cards(view);
        G::determinize(view, &cards, self.rng.word())
    }

    /// The unseen cards in the order that `determinize` takes, and how many are in hands.
    pub(crate) fn sample_cards<G: Beliefs>(&mut self, view: ViewRef<'_, G>) -> (CardList, usize) {
        self.walk::<G>(view.public, SWAPS);
        let (held, rest) = self.unseen.split_at(self.in_hands);
        let mut cards: CardList = held.iter().map(|unseen| unseen.card).collect();
        cards.extend(rest.iter().filter(|card| card.may_be_in_stock).map(|unseen| unseen.card));
        self.rng.shuffle(&mut cards[self.in_hands..]);
        cards.extend(rest.iter().filter(|card| !card.may_be_in_stock).map(|unseen| unseen.card));
        (cards, self.in_hands)
    }

    fn add_holder<G: Beliefs>(&mut self, view: ViewRef<'_, G>, seat: usize) {
        let public = view.public;
        let (start, size) = (self.in_hands, G::hidden_in_hand(public, seat));
        if size == 0 {
            return;
        }
        self.in_hands += size;
        let held = &mut self.unseen[start..self.in_hands];
        held.iter_mut().for_each(|unseen| unseen.holder = Some(self.holders.len() as u8));
        let hidden = held.iter().map(|unseen| unseen.card).collect();
        let (mut card_weights, mut features) = ([0.0; 64], Features::default());
        G::each_clue(view, seat, |cards, clue| {
            let weight = G::weigh_clue(self.model, clue);
            cards.into_iter().for_each(|card| card_weights[card.index()] += weight);
        });
        let hand_weight = self.weigh_hand::<G>(public, seat, hidden, &mut features);
        self.holders.push(Holder { seat, hidden, card_weights, hand_weight });
    }

    #[inline]
    fn weigh_hand<G: Beliefs>(
        &self,
        public: &G::Public,
        seat: usize,
        hidden: Cards,
        features: &mut Features,
    ) -> f32 {
        features.restart(HAND_BELIEFS);
        G::hand_features(public, seat, hidden, features);
        self.model.log_likelihood(features)
    }

    fn walk<G: Beliefs>(&mut self, public: &G::Public, swaps_each: usize) {
        let mut features = Features::default();
        for _ in 0..swaps_each * self.in_hands {
            let places = (self.rng.below(self.in_hands), self.rng.below(self.unseen.len()));
            self.try_swap::<G>(public, places, &mut features);
        }
    }

    /// Swaps the card at `held`, which is in a hand, with the one at `other`, or leaves them.
    #[inline]
    fn try_swap<G: Beliefs>(
        &mut self,
        public: &G::Public,
        (held, other): (usize, usize),
        features: &mut Features,
    ) {
        let (leaving, coming) = (self.unseen[held], self.unseen[other]);
        let room = match coming.holder {
            Some(_) => Some(self.room_face_down),
            None => (self.room_face_down + usize::from(leaving.may_be_in_stock))
                .checked_sub(usize::from(coming.may_be_in_stock)),
        };
        let Some(room) = room.filter(|_| leaving.holder != coming.holder) else { return };
        let mut gain = 0.0;
        let changes = [(leaving, coming), (coming, leaving)].map(|(old, new)| {
            let index = usize::from(old.holder?);
            let Holder { seat, hidden, hand_weight, ref card_weights } = self.holders[index];
            gain += card_weights[new.card.index()] - card_weights[old.card.index()] - hand_weight;
            let hidden = hidden.without(old.card).with(new.card);
            let weight = self.weigh_hand::<G>(public, seat, hidden, features);
            gain += weight;
            Some((index, hidden, weight))
        });
        if gain >= 0.0 || self.rng.fraction() < exp(gain) {
            for (index, hidden, weight) in changes.into_iter().flatten() {
                (self.holders[index].hidden, self.holders[index].hand_weight) = (hidden, weight);
            }
            self.unseen[held] = Unseen { holder: leaving.holder, ..coming };
            self.unseen[other] = Unseen { holder: coming.holder, ..leaving };
            self.room_face_down = room;
        }
    }
}
