//! Text cut into words, numbers and signs, each of which remembers where it was typed.

use super::{MAX_TEXT, quoted};
use crate::{Error, Result, Suit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// Digits, which may be no rank.
    Number(u32),
    /// A rank by name.
    Rank(u8),
    Suit(Suit),
    /// The ace, or the Galician "the" and English "a".
    LetterA,
    /// Espadas, or the Galician "and".
    LetterE,
    /// Oros, or the Galician "the".
    LetterO,
    /// A French card's name, which some tables give to the sota and others to the caballo.
    Queen,
    Joker,
    /// A name of the seven of oros.
    Velo,
    Of,
    And,
    The,
    Comma,
    Open,
    Close,
    Unknown,
}

impl Word {
    pub fn rank(self) -> Option<u8> {
        match self {
            Word::Number(rank @ 1..=12) => Some(rank as u8),
            Word::Rank(rank) => Some(rank),
            Word::LetterA => Some(1),
            _ => None,
        }
    }

    pub fn suit(self) -> Option<Suit> {
        match self {
            Word::Suit(suit) => Some(suit),
            Word::LetterE => Some(Suit::Espadas),
            Word::LetterO => Some(Suit::Oros),
            _ => None,
        }
    }

    /// What a folded word or sign is.
    fn of(word: &str) -> Word {
        match word {
            "as" | "ace" | "uno" | "un" | "um" | "one" => Word::Rank(1),
            "dos" | "dous" | "dois" | "two" => Word::Rank(2),
            "tres" | "three" => Word::Rank(3),
            "cuatro" | "catro" | "quatro" | "four" => Word::Rank(4),
            "cinco" | "five" => Word::Rank(5),
            "seis" | "six" => Word::Rank(6),
            "siete" | "sete" | "seven" => Word::Rank(7),
            "ocho" | "oito" | "eight" => Word::Rank(8),
            "nueve" | "nove" | "nine" => Word::Rank(9),
            "sota" | "valete" | "jack" | "knave" | "page" => Word::Rank(10),
            "caballo" | "cabalo" | "cavalo" | "cavaleiro" | "knight" | "horse" => Word::Rank(11),
            "rey" | "rei" | "king" => Word::Rank(12),
            "diez" | "dez" | "ten" => Word::Rank(10),
            "once" | "onze" | "eleven" => Word::Rank(11),
            "doce" | "doze" | "twelve" => Word::Rank(12),
            "dama" | "reina" | "rainha" | "queen" => Word::Queen,
            "oros" | "oro" | "ouros" | "ouro" | "coins" | "coin" | "golds" | "gold" => {
                Word::Suit(Suit::Oros)
            }
            "c" | "copas" | "copa" | "cop" | "cups" | "cup" => Word::Suit(Suit::Copas),
            "espadas" | "espada" | "esp" | "swords" | "sword" => Word::Suit(Suit::Espadas),
            "b" | "bastos" | "basto" | "bast" | "bas" | "p" | "palos" | "paus" | "pau"
            | "clubs" | "club" | "batons" | "baton" => Word::Suit(Suit::Bastos),
            "●" | "♦" | "🪙" | "🥇" | "💰" | "🟡" => Word::Suit(Suit::Oros),
            "♥" | "❤" | "🏆" | "🍷" => Word::Suit(Suit::Copas),
            "†" | "♠" | "⚔" | "🗡" => Word::Suit(Suit::Espadas),
            "♣" | "🪵" | "🏏" | "🌿" | "🪄" => Word::Suit(Suit::Bastos),
            "a" => Word::LetterA,
            "e" => Word::LetterE,
            "o" => Word::LetterO,
            "*" | "🃏" | "comodin" | "coringa" | "curinga" | "joker" => Word::Joker,
            "velo" | "belo" | "guindis" => Word::Velo,
            "de" | "of" => Word::Of,
            "y" | "and" => Word::And,
            "el" | "la" | "the" => Word::The,
            "," | ";" | "+" | "/" | "|" | "." => Word::Comma,
            "(" => Word::Open,
            ")" => Word::Close,
            _ => word.parse().map_or(Word::Unknown, Word::Number),
        }
    }
}

/// What parts a token from the one before, from the tightest to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    /// Or an underscore.
    Hyphen,
    Space,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub word: Word,
    pub gap: Gap,
    pub start: usize,
    pub end: usize,
}

/// Loose accents, the byte order mark, and what makes a sign an emoji.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Lower case, with no accents.
fn folded(word: &str) -> impl Iterator<Item = char> {
    let visible = word.chars().flat_map(char::to_lowercase).filter(|&letter| !is_invisible(letter));
    visible.map(|letter| match letter {
        'á' | 'à' | 'â' | 'ã' => 'a',
        'é' | 'è' | 'ê' => 'e',
        'í' | 'ì' => 'i',
        'ó' | 'ò' | 'ô' | 'õ' => 'o',
        'ú' | 'ù' => 'u',
        other => other,
    })
}

/// Each run of letters, run of digits or other sign, as the gap before it, its start and its end.
fn spans(text: &str) -> Result<impl Iterator<Item = (Gap, usize, usize)>> {
    if text.len() > MAX_TEXT {
        let message = format!("{} is too long: the limit is {MAX_TEXT} bytes", quoted(text));
        return Err(Error::card("too_large", message));
    }
    let mut letters = text.char_indices().filter(|&(_, letter)| !is_invisible(letter)).peekable();
    let mut next_gap = Gap::Space;
    Ok(std::iter::from_fn(move || {
        let mut gap = next_gap;
        let (start, first) = loop {
            let (at, letter) = letters.next()?;
            gap = match letter {
                '-' if letters.peek().is_some_and(|(_, next)| next.is_whitespace()) => Gap::Space,
                // Anywhere else it is a minus sign.
                '-' | '_' if gap == Gap::None => Gap::Hyphen,
                _ if letter.is_whitespace() => Gap::Space,
                _ => break (at, letter),
            };
        };
        let goes_on = |&(_, next): &(usize, char)| {
            (first.is_alphabetic() && next.is_alphabetic())
                || (first.is_ascii_digit() && next.is_ascii_digit())
        };
        while letters.next_if(goes_on).is_some() {}
        next_gap = if ",;+/|.".contains(first) { Gap::Space } else { Gap::None };
        Some((gap, start, letters.peek().map_or(text.len(), |&(at, _)| at)))
    }))
}

pub fn tokens(text: &str) -> Result<Vec<Token>> {
    let mut tokens = Vec::with_capacity(16);
    let mut spelling = String::new();
    for (gap, start, end) in spans(text)? {
        spelling.clear();
        spelling.extend(folded(&text[start..end]));
        let token = Token { word: Word::of(&spelling), gap, start, end };
        match (token.word == Word::Unknown).then(|| run_together(&spelling, 3)).flatten() {
            Some(words) => tokens.extend(words.into_iter().enumerate().map(|(index, word)| {
                Token { word, gap: if index == 0 { gap } else { Gap::None }, ..token }
            })),
            None if token.word == Word::Comma => tokens.push(Token { gap: Gap::Space, ..token }),
            None => tokens.push(token),
        }
    }
    Ok(tokens)
}

/// The `most` or fewer words of one card's name in `spelling`, as in "sotadecopas" or "deoro".
/// A single letter is not one, or "trese" would be a card. The longest word is tried first, so
/// that "copas" is not read as "cop" and "as".
fn run_together(spelling: &str, most: usize) -> Option<Vec<Word>> {
    const LONGEST_WORD: usize = 9;
    (2..=LONGEST_WORD).rev().filter(|_| most > 0).find_map(|length| {
        let (first, rest) = spelling.split_at_checked(length)?;
        let word = Word::of(first);
        if !matches!(word, Word::Rank(_) | Word::Suit(_) | Word::Of | Word::Velo) {
            return None;
        }
        let mut words = if rest.is_empty() { Vec::new() } else { run_together(rest, most - 1)? };
        words.insert(0, word);
        Some(words)
    })
}

/// The first word of `text`, folded, and what was typed from the next word on.
pub fn first_word(text: &str) -> Result<(String, &str)> {
    let mut spans = spans(text)?;
    let first = spans.next().map(|(_, start, end)| folded(&text[start..end]).collect());
    Ok((first.unwrap_or_default(), spans.next().map_or("", |(_, start, _)| &text[start..])))
}
