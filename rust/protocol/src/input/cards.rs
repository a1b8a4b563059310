//! Cards as text, in lists, and as the objects of a caller's own game.

use naipes_core::notation::{self, Field, Key};
use naipes_core::{Card, CardList, Cards, Error, ErrorKind, Result, Suit};
use schemars::Schema;

use super::read::read_items;
use super::{Data, Read, find_name, spells, wrong_type};
use crate::limits::OBJECT_FIELDS;
use crate::schema::reference;

/// The keys of a card's object that are read. Any other is the caller's own business.
const KEYS: [(&str, Key); 7] = [
    ("suit", Key::Suit),
    ("palo", Key::Suit),
    ("rank", Key::Rank),
    ("number", Key::Rank),
    ("numero", Key::Rank),
    ("num", Key::Rank),
    ("value", Key::Value),
];
/// Keys that mark a joker by being true.
const JOKER_FLAGS: [&str; 4] = ["joker", "is_joker", "comodin", "es_comodin"];

/// Whether an object with these keys is a card, rather than a request, a view or the like.
pub fn is_card<'a>(keys: impl Iterator<Item = &'a Data>) -> bool {
    keys.filter_map(Data::text).any(|key| spells(key, "suit") || spells(key, "palo"))
}

/// The field of a card that an entry of an object gives, if it gives one.
fn card_field((key, value): &(Data, Data)) -> Option<(Key, Field<'_>)> {
    if matches!(value, Data::Flag(true)) && find_name(key, &JOKER_FLAGS).is_some() {
        return Some((Key::Suit, Field::Text("*")));
    }
    let key = key.text().filter(|_| !matches!(value, Data::Null))?;
    let &(_, kind) = KEYS.iter().find(|(name, _)| spells(key, name))?;
    let field = value.text().map(Field::Text).or(value.whole().map(Field::Whole));
    Some((kind, field.unwrap_or(Field::Other)))
}

impl Read for Card {
    fn read(data: &Data) -> Result<Card> {
        match data {
            Data::Card(card) => Ok(*card),
            Data::Text(text) => text.parse(),
            Data::Object(entries) if entries.len() > OBJECT_FIELDS => {
                let message = format!("the card has more than {OBJECT_FIELDS} fields");
                Err(Error::card("too_large", message))
            }
            Data::Object(entries) => notation::card_from_fields(
                &entries.iter().filter_map(card_field).collect::<Vec<_>>(),
            ),
            _ => Err(wrong_type(ErrorKind::Card, data, "a card, such as '7o'")),
        }
    }

    fn schema() -> Schema {
        reference("CardInput")
    }
}

impl Read for CardList {
    fn read(data: &Data) -> Result<CardList> {
        let mut cards = CardList::new();
        match data {
            Data::Text(text) => return notation::cards(text),
            Data::List(items) | Data::Set(items) => {
                for card in read_items(items) {
                    if cards.try_push(card?).is_some() {
                        return Err(notation::too_many_cards());
                    }
                }
            }
            Data::Card(card) => cards.push(*card),
            Data::Object(entries) if entries.iter().any(|entry| card_field(entry).is_some()) => {
                cards.push(Card::read(data)?);
            }
            _ => return Err(wrong_type(ErrorKind::Card, data, "cards, as text or in a list")),
        }
        Ok(cards)
    }

    fn schema() -> Schema {
        reference("CardsInput")
    }
}

/// Cards whose order matters, as that of a deck or a discard pile does.
pub struct OrderedCards(pub CardList);

impl Read for OrderedCards {
    fn read(data: &Data) -> Result<OrderedCards> {
        match data {
            Data::Set(items) if items.len() > 1 => {
                Err(wrong_type(ErrorKind::Card, data, "cards in their order"))
            }
            _ => CardList::read(data).map(OrderedCards),
        }
    }

    fn schema() -> Schema {
        CardList::schema()
    }
}

/// The cards that a move brought a seat. Up to four are a hand alone, in any order. More are a new
/// round's hand followed by the cards dealt face up.
#[derive(Default)]
pub struct NewCards(pub CardList);

impl Read for NewCards {
    fn read(data: &Data) -> Result<NewCards> {
        let cards = CardList::read(data)?;
        Ok(NewCards(if cards.len() > 4 { OrderedCards::read(data)?.0 } else { cards }))
    }

    fn schema() -> Schema {
        CardList::schema()
    }
}

/// Whether `deck` has twelve cards a suit, so that a value from 1 to 10 names no one card.
pub fn has_twelve_ranks(deck: Cards) -> bool {
    deck.contains(Card::new(8, Suit::Oros))
}

/// Refuses the first card, anywhere in `data`, that has a value and no rank. Call it where the deck
/// has twelve ranks: games that use that deck often keep the printed rank under `value`.
pub fn refuse_values(data: &Data) -> Result<()> {
    let has_parts = |part: &Data| matches!(part, Data::List(_) | Data::Set(_) | Data::Object(_));
    match data {
        Data::Object(entries) if is_card(entries.iter().map(|(key, _)| key)) => {
            let has = |wanted| entries.iter().filter_map(card_field).any(|(key, _)| key == wanted);
            if has(Key::Value) && !has(Key::Rank) && Card::read(data) != Ok(Card::JOKER) {
                let message = "`value` runs from 1 to 10, and this deck has 12 cards a suit: give \
                    the printed number as `rank`, as in {\"suit\": \"oros\", \"rank\": 8}";
                return Err(Error::card("unknown_card", message));
            }
        }
        Data::Object(entries) => {
            for (key, value) in entries.iter().filter(|(_, value)| has_parts(value)) {
                refuse_values(value)
                    .map_err(|error| error.under(key.text().unwrap_or_default()))?;
            }
        }
        Data::List(items) | Data::Set(items) => {
            for (index, item) in items.iter().enumerate().filter(|(_, item)| has_parts(item)) {
                refuse_values(item).map_err(|error| error.under(&format!("[{index}]")))?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// The path to `card` within lists of cards, such as "[1][0]". It is empty if `data` is no list.
pub fn place_of(card: Card, data: &Data) -> Option<String> {
    match data {
        Data::List(items) => items
            .iter()
            .enumerate()
            .find_map(|(index, item)| place_of(card, item).map(|rest| format!("[{index}]{rest}"))),
        _ => CardList::read(data).ok()?.contains(&card).then(String::new),
    }
}
