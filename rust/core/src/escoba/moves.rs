//! A move of Escoba, and its text.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Card, CardSet, Cards, Deck, Error, Result, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveKind {
    Lay,
    Capture,
    Claim,
    Give,
    Pass,
}

impl MoveKind {
    pub fn name(self) -> &'static str {
        ["lay", "capture", "claim", "give", "pass"][self as usize]
    }
}

/// A move of Escoba. It fits in one word: the captured table cards take the low 48 bits, the card
/// played starts at bit 48, and the kind at bit 56.
///
/// ```
/// use naipes_core::escoba::{Move, MoveKind};
///
/// let played: Move = "7o:5e+3b".parse()?;
/// assert_eq!((played.kind(), played.captured().len()), (MoveKind::Capture, 2));
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    pub const PASS: Move = Move((MoveKind::Pass as u64) << 56);

    #[inline]
    pub const fn new(kind: MoveKind, card: Card, captured: CardSet) -> Move {
        Move(captured.0 | (card.index() as u64) << 48 | (kind as u64) << 56)
    }

    #[inline]
    pub const fn lay(card: Card) -> Move {
        Move::new(MoveKind::Lay, card, CardSet::EMPTY)
    }

    #[inline]
    pub const fn kind(self) -> MoveKind {
        match self.0 >> 56 {
            0 => MoveKind::Lay,
            1 => MoveKind::Capture,
            2 => MoveKind::Claim,
            3 => MoveKind::Give,
            _ => MoveKind::Pass,
        }
    }

    /// The card played, or the laid card that is claimed or given. Meaningless for a pass.
    #[inline]
    pub const fn card(self) -> Card {
        Card::from_index((self.0 >> 48) as u32 & 63)
    }

    /// The table cards that total fifteen with `card`.
    #[inline]
    pub const fn captured(self) -> CardSet {
        CardSet(self.0 & CardSet::SUITED.0)
    }
}

/// By card as listed; a card's captures come before laying it, and passing is last.
impl Ord for Move {
    #[inline]
    fn cmp(&self, other: &Move) -> Ordering {
        let head = |of: &Move| {
            let (passes, lays) = (*of == Move::PASS, of.kind() == MoveKind::Lay);
            let card = of.card().listing_order();
            u32::from_be_bytes([passes.into(), card, lays.into(), of.kind() as u8])
        };
        let tail = |of: &Move| of.captured().listed().map(Card::listing_order);
        (head(self).cmp(&head(other))).then_with(|| tail(self).cmp(tail(other)))
    }
}

impl PartialOrd for Move {
    #[inline]
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            MoveKind::Pass => return f.write_str("pass"),
            MoveKind::Claim | MoveKind::Give => write!(f, "{} ", self.kind().name())?,
            MoveKind::Lay | MoveKind::Capture => {}
        }
        write!(f, "{}", self.card())?;
        for (index, card) in self.captured().listed().enumerate() {
            write!(f, "{}{card}", if index == 0 { ':' } else { '+' })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move> {
        parse(text).map_err(|cause| {
            let message = format!(
                "{} is not an Escoba move (write 7o, 7o:3c+5e, claim 7o:3c+5e, \
                 give 7o:3c+5e or pass): {}",
                notation::quoted(text),
                cause.message
            );
            Error::illegal("unreadable_move", message)
        })
    }
}

fn parse(text: &str) -> Result<Move> {
    let (verb, rest) = notation::first_word(text)?;
    let (kind, rest) = match (verb.as_str(), rest) {
        ("pass", "") => return Ok(Move::PASS),
        ("claim", rest) => (MoveKind::Claim, rest),
        ("give", rest) => (MoveKind::Give, rest),
        _ if text.contains(':') => (MoveKind::Capture, text),
        _ => (MoveKind::Lay, text),
    };
    let (card, captured) = rest.split_once(':').unwrap_or((rest, ""));
    if !rest.contains(':') && notation::cards(card)?.len() > 1 {
        return Err(Error::card("unknown_card", "put a colon after the card played"));
    }
    let card: Card = card.parse()?;
    let mut deck = Deck::new(Cards::distinct(CardSet::FORTY));
    deck.take("move", &[card])?;
    let captured = deck.take("move", &notation::cards(captured)?)?.suited();
    if captured.is_empty() && kind != MoveKind::Lay {
        return Err(Error::card("unknown_card", "it names no table cards"));
    }
    Ok(Move::new(kind, card, captured))
}
