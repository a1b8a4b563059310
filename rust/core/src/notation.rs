//! Cards read as people write them, in Spanish, Galician or English.

use std::str::FromStr;

use crate::{Card, CardList, Error, Result, Suit};

/// The longest text, in bytes, that is read as cards or as a move.
pub const MAX_TEXT: usize = 10_000;

const RANKS: [&str; 12] = [
    "as ace uno un one",
    "dos dous two",
    "tres three",
    "cuatro catro four",
    "cinco five",
    "seis six",
    "siete sete seven",
    "ocho oito eight",
    "nueve nove nine",
    "sota jack knave page diez dez ten",
    "caballo cabalo knight horse once eleven",
    "rey rei king doce twelve",
];
const SUITS: [&str; 4] = [
    "o oros oro ouros ouro coins coin gold golds",
    "c copas copa cups cup",
    "e espadas espada swords sword",
    "b bastos basto clubs club batons baton",
];
const JOKERS: &str = "* comodin joker";
const LINKS: &str = "de of";
/// What may stand before a card. `e` and `o` are no suits there: they are Galician "and", "the".
const FILLERS: &str = ", y e and el la o a the";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// A user's text, fit for a message: short, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    let shown: String = text.trim().chars().take(40).collect();
    let cut = text.trim().len() > shown.len();
    format!("'{}{}'", shown.escape_debug(), if cut { "..." } else { "" })
}

/// Lower case with no accents, and a space between words, numbers and signs.
pub(crate) fn tidied(text: &str) -> Result<String> {
    if text.len() > MAX_TEXT {
        let message = format!("{} is too long: the limit is {MAX_TEXT} bytes", quoted(text));
        return Err(Error::card("too_large", message));
    }
    let mut tidy = String::with_capacity(text.len() * 2);
    let mut previous = ' ';
    let mut letters = text.chars().flat_map(char::to_lowercase).peekable();
    while let Some(letter) = letters.next() {
        let letter = match letter {
            '\u{300}'..='\u{36f}' | '\u{feff}' => continue,
            'á' | 'à' => 'a',
            'é' | 'è' => 'e',
            'í' | 'ì' => 'i',
            'ó' | 'ò' => 'o',
            'ú' | 'ù' => 'u',
            ';' | '+' | '/' | '|' | '.' => ',',
            '-' | '_' if previous.is_alphanumeric() => ' ',
            '-' if letters.peek().is_some_and(|next| next.is_whitespace()) => ' ',
            other => other,
        };
        let same_word = (previous.is_alphabetic() && letter.is_alphabetic())
            || (previous.is_ascii_digit() && letter.is_ascii_digit());
        if !same_word {
            tidy.push(' ');
        }
        tidy.push(letter);
        previous = letter;
    }
    Ok(tidy)
}

/// Splits the first word from tidied text.
pub(crate) fn first_word(tidy: &str) -> (&str, &str) {
    let tidy = tidy.trim();
    tidy.split_once(' ').unwrap_or((tidy, ""))
}

fn rank_named(word: &str) -> Option<u8> {
    let by_name = || RANKS.iter().position(|names| is_among(word, names));
    match word.parse::<u8>() {
        Ok(rank) => (1..=12).contains(&rank).then_some(rank),
        Err(_) => by_name().map(|index| index as u8 + 1),
    }
}

fn suit_named(word: &str) -> Option<Suit> {
    let index = SUITS.iter().position(|names| is_among(word, names))?;
    Some(Suit::ALL[index])
}

fn unknown(text: &str, why: &str) -> Error {
    let message = format!(
        "{} is not a card: {why}. Write a rank from 1 to 12 and a suit (o, c, e, b), \
         like 7o or 'sota de copas', or * for a joker",
        quoted(text)
    );
    Error::card("unknown_card", message)
}

/// Reads any number of cards, split by commas or spaces.
pub fn cards(text: &str) -> Result<CardList> {
    let tidy = tidied(text)?;
    let mut words = tidy.split_whitespace();
    let mut cards = CardList::new();
    while let Some(word) = words.next() {
        let card = if let Some(rank) = rank_named(word) {
            let suit_word = words.find(|word| !is_among(word, LINKS)).unwrap_or(",");
            let Some(suit) = suit_named(suit_word) else {
                return Err(match suit_word {
                    "," => unknown(word, "it has no suit"),
                    _ => {
                        let gap = if suit_word.len() > 1 { " " } else { "" };
                        unknown(&format!("{word}{gap}{suit_word}"), "there is no such suit")
                    }
                });
            };
            Card::new(rank, suit)
        } else if is_among(word, JOKERS) {
            Card::JOKER
        } else if is_among(word, FILLERS) {
            continue;
        } else {
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            let suit = words.next().filter(|_| is_number).unwrap_or_default();
            return Err(unknown(&format!("{word}{suit}"), "there is no such rank"));
        };
        if cards.try_push(card).is_some() {
            return Err(too_many_cards());
        }
    }
    if cards.is_empty() && tidy.chars().any(char::is_alphabetic) {
        return Err(unknown(text, "it has no rank"));
    }
    Ok(cards)
}

pub fn too_many_cards() -> Error {
    Error::card("too_large", "too many cards: no deck has more than 100")
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Card> {
        match cards(text)?[..] {
            [card] => Ok(card),
            [] => Err(unknown(text, "it is empty")),
            ref several => {
                // `text` may be the tidied part of a move, which is not fit to be quoted.
                let names: Vec<String> = several.iter().map(Card::to_string).collect();
                Err(unknown(&names.join(" "), "it names several"))
            }
        }
    }
}
