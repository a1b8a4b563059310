//! Checks that the two games share when they build a view from a description.

use crate::{Card, Cards, Deck, Error, ErrorKind, MAX_ROUNDS, Result};

/// The largest total, either way, that a description may give.
pub const MAX_SCORE: i64 = 1_000_000;

/// Refuses `field` unless `holds`.
pub fn require(holds: bool, field: &'static str, why: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::position(field, why())) }
}

pub fn within(field: &'static str, value: i64, lowest: i64, highest: i64) -> Result<i64> {
    require((lowest..=highest).contains(&value), field, || {
        format!("{value} is out of range: give {lowest} to {highest}")
    })?;
    Ok(value)
}

/// A seat, if one was given.
pub fn seat(field: &'static str, value: Option<i64>, seats: u8) -> Result<Option<u8>> {
    let checked = value.map(|value| within(field, value, 0, i64::from(seats) - 1));
    Ok(checked.transpose()?.map(|seat| seat as u8))
}

/// One entry for each of `count` seats or sides; nothing if the field was not given.
pub fn one_each<'a, T>(
    field: &'static str,
    values: &'a Option<Vec<T>>,
    count: u8,
) -> Result<&'a [T]> {
    let Some(values) = values else { return Ok(&[]) };
    require(values.len() == usize::from(count), field, || {
        format!("these rules need {count} entries, not {}", values.len())
    })?;
    Ok(values)
}

pub fn scores<const N: usize>(
    given: &Option<Vec<i64>>,
    sides: u8,
    lowest: i64,
) -> Result<[i32; N]> {
    let mut scores = [0; N];
    for (side, &value) in one_each("scores", given, sides)?.iter().enumerate() {
        scores[side] = within("scores", value, lowest, MAX_SCORE)
            .map_err(|error| error.in_entry(side))? as i32;
    }
    Ok(scores)
}

/// How many rounds came before the one numbered `round`, which is 1 if it was not given.
pub fn rounds_before(round: Option<i64>) -> Result<u16> {
    Ok(within("round", round.unwrap_or(1), 1, MAX_ROUNDS.into())? as u16 - 1)
}

/// Who deals after `rounds` rounds if no seat has gone out: the last seat, then seat 0, and so on.
pub fn usual_dealer(rounds: u16, seats: u8) -> u8 {
    ((rounds + u16::from(seats) - 1) % u16::from(seats)) as u8
}

/// Refuses a phase that was named and is not the one that the other fields describe.
pub fn phase_agrees(given: Option<&str>, actual: &str) -> Result<()> {
    require(given.is_none_or(|name| name == actual), "phase", || {
        let given = crate::notation::quoted(given.unwrap_or_default());
        format!("{given} does not fit: the other fields describe the phase '{actual}'")
    })
}

/// Checks that no card of a description is in two places, and remembers where each one is.
pub struct Placing {
    deck: Deck,
    placed: Vec<(&'static str, Cards)>,
}

impl Placing {
    pub fn new(deck: Cards) -> Placing {
        Placing { deck: Deck::new(deck), placed: Vec::new() }
    }

    pub fn left(&self) -> Cards {
        self.deck.left()
    }

    pub fn place(&mut self, field: &'static str, cards: &[Card]) -> Result<Cards> {
        let before = self.deck.left();
        let all = self.deck.take(field, cards).map_err(|error| self.explained(error, before))?;
        self.placed.push((field, all));
        Ok(all)
    }

    /// Says where else a repeated card is. `before` is what was left before its field was placed.
    fn explained(&self, mut error: Error, before: Cards) -> Error {
        let card = error.detail.as_ref().and_then(|detail| detail.cards.first().copied());
        if let (Some(card), "duplicate_card") = (card, error.code) {
            error.kind = ErrorKind::Position;
            let holder = self.placed.iter().find(|(_, cards)| cards.contains(card));
            error.message = match holder {
                Some(("known", _)) => format!("{card} is also known to be in another hand"),
                Some((field, _)) => format!("{card} is also in the {field}"),
                None => {
                    let copies = before.count(card);
                    format!("{card} is there twice or more, and the deck has only {copies}")
                }
            };
        }
        error
    }
}
