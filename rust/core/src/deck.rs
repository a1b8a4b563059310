//! Which cards a game is played with, and the check that given cards fit among them.

use tinyvec::ArrayVec;

use crate::{Card, CardSet, Cards, Error, Result};

/// Cards in order, with room for two full packs and their jokers.
pub type CardList = ArrayVec<[Card; 100]>;

/// Checks given cards against a deck, by taking them out of it one list at a time.
///
/// ```
/// use naipes_core::{CardSet, Cards, Deck, notation::cards};
///
/// let mut deck = Deck::new(Cards::distinct(CardSet::FORTY));
/// deck.take("hand", &cards("7o 3c")?)?;
/// assert_eq!(deck.take("table", &cards("7o")?).unwrap_err().code, "duplicate_card");
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Deck {
    all: Cards,
    left: Cards,
}

impl Deck {
    pub fn new(all: Cards) -> Deck {
        Deck { all, left: all }
    }

    /// The cards not taken yet.
    pub fn left(&self) -> Cards {
        self.left
    }

    /// Takes `cards` out of the deck. A refusal names `field` as the argument at fault.
    #[inline]
    pub fn take(&mut self, field: &'static str, cards: &[Card]) -> Result<Cards> {
        let distinct: CardSet = cards.iter().copied().collect();
        if distinct.len() == cards.len() && distinct.is_subset(self.left.suited()) {
            self.left = self.left - Cards::distinct(distinct);
            return Ok(Cards::distinct(distinct));
        }
        self.take_one_by_one(field, cards)
    }

    fn take_one_by_one(&mut self, field: &'static str, cards: &[Card]) -> Result<Cards> {
        let mut taken = Cards::EMPTY;
        for &card in cards {
            if !self.left.contains(card) {
                return Err(self.refusal(card, taken).about(card).at(field));
            }
            self.left = self.left.without(card);
            taken = taken.with(card);
        }
        Ok(taken)
    }

    /// Checks that `order` is the whole deck, each card as often as the deck has it.
    pub fn check_whole(all: Cards, order: &[Card]) -> Result<()> {
        let mut deck = Deck::new(all);
        deck.take("decks", order)?;
        let Some(missing) = deck.left.listed().next() else {
            return Ok(());
        };
        let (needed, given) = (all.len(), order.len());
        let message = format!("a deck needs all {needed} cards, not {given}: {missing} is missing");
        Err(Error::card("incomplete_deck", message).about(missing).at("decks"))
    }

    #[cold]
    fn refusal(&self, card: Card, beside: Cards) -> Error {
        let copies = self.all.count(card);
        if copies == 0 {
            let reason = if card.is_joker() {
                "these rules have no jokers"
            } else if CardSet::FORTY.contains(card) {
                "five players leave it out"
            } else {
                "the 40-card deck has no 8 or 9 (the sota is 10, the caballo 11, the rey 12)"
            };
            let message = format!("{card} is not in the deck: {reason}");
            return Error::card("card_not_in_deck", message);
        }
        let message = match (copies, beside.contains(card)) {
            (1, true) => format!("{card} is there twice, and the deck has only one"),
            (1, false) => format!("{card} is also elsewhere, and the deck has only one"),
            _ => format!("{card} is there too often: the deck has only {copies}"),
        };
        Error::card("duplicate_card", message)
    }
}
