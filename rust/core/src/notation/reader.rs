//! The grammar of a card: a rank and a suit in either order, or a name of its own.

use super::tokens::{Gap, Token, Word};
use super::{quoted, unknown};
use crate::{Card, Error, escoba};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// A lone `a`, `e` or `o` before a card is a word: "o sete de ouros e a sota de copas".
    Prose,
    /// Those letters are always a rank or a suit: "o 7 e 1".
    Code,
    /// Prose in which a number may stand alone, so that "2 e1" is a 2 and a card.
    Entry,
}

/// One thing that a text names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention<'a> {
    pub typed: &'a str,
    pub meaning: Meaning,
    /// `typed` and the next word, if that stood where a suit was due, and whether it is a number.
    miswritten: Option<(&'a str, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Card(Card),
    /// Digits with no suit. After "the", they are also a rank.
    Number {
        number: u32,
        rank: Option<u8>,
    },
    /// A rank by name, with no suit.
    Rank(u8),
    /// Why it is no card.
    Unknown(&'static str),
}

const NO_SUCH_RANK: &str = "there is no such rank";
const QUEEN: &str = "this deck has no queen, so it may mean the sota (10) or the caballo (11)";

impl Mention<'_> {
    /// Why a mention that is not a card will not do for one.
    pub(super) fn refusal(&self) -> Error {
        match (self.meaning, self.miswritten) {
            (Meaning::Unknown(why), _) => unknown(self.typed, why),
            (Meaning::Number { number: 0 | 13.., .. }, Some((both, false))) => {
                unknown(both, NO_SUCH_RANK)
            }
            (Meaning::Number { number: 0 | 13.., .. }, _) => unknown(self.typed, NO_SUCH_RANK),
            (_, Some((both, true))) => {
                unknown(both, &format!("{} has no suit", quoted(self.typed)))
            }
            (_, Some((both, false))) => unknown(both, "there is no such suit"),
            (_, None) => unknown(self.typed, "it has no suit"),
        }
    }
}

pub struct Reader<'a, 't> {
    text: &'a str,
    tokens: &'t [Token],
    mode: Mode,
    at: usize,
}

impl<'a, 't> Reader<'a, 't> {
    pub fn new(text: &'a str, tokens: &'t [Token], mode: Mode) -> Self {
        Reader { text, tokens, mode, at: 0 }
    }

    /// The text ends as if with a comma.
    fn word(&self, at: usize) -> Word {
        self.tokens.get(at).map_or(Word::Comma, |token| token.word)
    }

    fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::Space, |token| token.gap)
    }

    /// What was typed from the current token to `last`.
    fn typed(&self, last: usize) -> &'a str {
        &self.text[self.tokens[self.at].start..self.tokens[last].end]
    }

    /// Takes the tokens up to `last` as one mention.
    fn take(&mut self, last: usize, meaning: Meaning) -> Mention<'a> {
        let typed = self.typed(last);
        self.at = last + 1;
        Mention { typed, meaning, miswritten: None }
    }

    /// Takes a card, and the value that the terminal writes after a figure: "12●(10)".
    fn take_card(&mut self, last: usize, card: Card) -> Mention<'a> {
        let value = [Word::Open, Word::Number(escoba::value(card)), Word::Close];
        let has_value = [1, 2, 3].map(|offset| self.word(last + offset)) == value;
        self.take(if has_value { last + 3 } else { last }, Meaning::Card(card))
    }

    /// Whether the current token is a letter that stands for "and", "the" or "a".
    fn is_small_word(&self) -> bool {
        let (at, next) = (self.at, self.word(self.at + 1));
        let is_letter = matches!(self.word(at), Word::LetterA | Word::LetterE | Word::LetterO);
        let stands_apart = match self.gap(at + 1) {
            Gap::Space => self.gap(at) != Gap::None,
            Gap::Hyphen => self.word(at + 2) == Word::Of,
            Gap::None => false,
        };
        if !is_letter || !stands_apart || self.mode == Mode::Code {
            return false;
        }
        match (self.word(at), next) {
            // "A 2o 3o" is a list whose ace has lost its suit.
            (Word::LetterA, Word::Number(_)) => self.typed(at) != "A" || self.is_in_full(at + 1),
            (Word::LetterE, Word::Number(_) | Word::Rank(_)) => at > 0 || self.mode == Mode::Prose,
            (Word::LetterE, Word::LetterA | Word::LetterE | Word::LetterO | Word::Suit(_)) => {
                at > 0
            }
            (_, next) => {
                matches!(
                    next,
                    Word::Number(_) | Word::Rank(_) | Word::Joker | Word::Velo | Word::The
                )
            }
        }
    }

    /// Whether a card written in full, as "rei de copas", starts at `at`.
    fn is_in_full(&self, at: usize) -> bool {
        self.word(at).rank().is_some() && self.word(at + 1) == Word::Of
    }

    fn rank_first(&mut self, after_article: bool) -> Mention<'a> {
        let (at, first) = (self.at, self.word(self.at));
        let mut last = at + 1;
        while self.word(last) == Word::Of {
            last += 1;
        }
        let second = self.word(last);
        let is_linked = last > at + 1;
        let starts_next_card = self.mode == Mode::Entry
            && self.word(last + 1).rank().is_some()
            && self.gap(last + 1) < self.gap(last);
        match (first.rank(), second.suit()) {
            (Some(7), _) if second == Word::Velo => {
                return self.take_card(last, Card::SEVEN_OF_OROS);
            }
            (Some(rank), Some(suit)) if is_linked || !starts_next_card => {
                if !is_linked && self.may_be_and(last) {
                    let why = "its 'e' may be espadas or 'and', so put a comma after each card";
                    return self.take(last, Meaning::Unknown(why));
                }
                return self.take_card(last, Card::new(rank, suit));
            }
            _ => {}
        }
        let is_rank = matches!(second, Word::Number(_) | Word::Rank(_));
        let miswritten = (second != Word::Comma).then(|| (self.typed(last), is_rank));
        let meaning = match first {
            Word::Number(number) => {
                Meaning::Number { number, rank: first.rank().filter(|_| after_article) }
            }
            Word::Rank(rank) => Meaning::Rank(rank),
            _ => Meaning::Unknown("it has no suit"),
        };
        Mention { miswritten, ..self.take(at, meaning) }
    }

    /// Whether the suit at `at` is the "e" of "sota e rei de copas".
    fn may_be_and(&self, at: usize) -> bool {
        let has_article = matches!(self.word(at + 1), Word::LetterA | Word::LetterO);
        self.word(at) == Word::LetterE
            && (self.gap(at), self.gap(at + 1)) == (Gap::Space, Gap::Space)
            && self.is_in_full(at + 1 + usize::from(has_article))
    }

    fn suit_first(&mut self) -> Mention<'a> {
        let (at, second) = (self.at, self.word(self.at + 1));
        // In "copas 3o" the 3 belongs to the card that it touches.
        let is_closest = self.gap(at + 1) <= self.gap(at + 2);
        let may_be_word = !matches!(self.word(at), Word::Suit(_)) && self.gap(at + 1) == Gap::Space;
        match (self.word(at).suit(), second.rank()) {
            // "O rei" is the king, of no suit.
            _ if may_be_word && matches!(second, Word::Rank(_)) => {
                self.take(at + 1, Meaning::Unknown("it has no suit"))
            }
            (Some(suit), Some(rank)) if is_closest => self.take_card(at + 1, Card::new(rank, suit)),
            _ if second == Word::Queen => self.take(at + 1, Meaning::Unknown(QUEEN)),
            (_, None) if matches!(second, Word::Number(_)) => {
                self.take(at + 1, Meaning::Unknown(NO_SUCH_RANK))
            }
            _ => self.take(at, Meaning::Unknown("it has no rank")),
        }
    }
}

impl<'a> Iterator for Reader<'a, '_> {
    type Item = Mention<'a>;

    fn next(&mut self) -> Option<Mention<'a>> {
        let mut after_article = false;
        loop {
            let word = self.tokens.get(self.at)?.word;
            if matches!(word, Word::Comma | Word::And | Word::The) || self.is_small_word() {
                after_article = matches!(word, Word::The | Word::LetterA | Word::LetterO);
                self.at += 1;
                continue;
            }
            return Some(match word {
                Word::Joker => self.take(self.at, Meaning::Card(Card::JOKER)),
                Word::Queen => self.take(self.at, Meaning::Unknown(QUEEN)),
                Word::Velo => self.take_card(self.at, Card::SEVEN_OF_OROS),
                Word::Number(_) | Word::Rank(_) | Word::LetterA => self.rank_first(after_article),
                Word::Suit(_) | Word::LetterE | Word::LetterO => self.suit_first(),
                _ => self.take(self.at, Meaning::Unknown(NO_SUCH_RANK)),
            });
        }
    }
}
