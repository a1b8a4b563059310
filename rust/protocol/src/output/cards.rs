//! Cards as they are given out. `CardsAs`, in json.rs, decides how JSON writes each one.

use naipes_core::{Card, CardSet, Cards};
use serde::{Serialize, Serializer};

use super::schema_as;
use crate::schema::reference;

#[derive(Clone, Copy)]
pub struct CardText(pub Card);

impl Serialize for CardText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&[self.0.index() as u8])
    }
}

/// Cards as they are listed: by suit, then rank, jokers last.
#[derive(Clone, Copy, Default)]
pub struct Listed(pub Cards);

impl From<CardSet> for Listed {
    fn from(set: CardSet) -> Listed {
        let suited = Cards::distinct(set);
        Listed(if set.contains(Card::JOKER) { suited.with(Card::JOKER) } else { suited })
    }
}

impl From<Cards> for Listed {
    fn from(cards: Cards) -> Listed {
        Listed(cards)
    }
}

impl Serialize for Listed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.listed().map(CardText))
    }
}

/// Cards whose order matters.
pub struct InOrder<'a>(pub &'a [Card]);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(CardText))
    }
}

schema_as!(CardText, |_generator| reference("Card"));
schema_as!(Listed, |generator| generator.subschema_for::<Vec<CardText>>());
schema_as!(InOrder<'_>, |generator| generator.subschema_for::<Vec<CardText>>());
