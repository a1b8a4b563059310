//! The entries of an observation.
//!
//! A game lists its fields once, by calling the methods of [`Fields`]. Given a `Writer`, those calls
//! fill an observation. Given a [`Layout`], the same calls record each field's place and bounds.

use std::ops::{Range, RangeInclusive};

use naipes_core::{Card, Cards};

/// Takes the fields of an observation, in order. Calls in a row with one name make one field.
pub trait Fields {
    /// An entry for each of the lowest `len` bits.
    fn flags(&mut self, name: &'static str, bits: u64, len: usize);

    /// An entry for each of the 49 kinds of card: how many of it there are.
    fn counts(&mut self, name: &'static str, cards: Cards);

    /// `len` entries, all 0 but for the one at `place`.
    fn one_hot(&mut self, name: &'static str, place: Option<usize>, len: usize);

    /// One entry: `value`, clamped to `range`.
    fn number(&mut self, name: &'static str, value: i32, range: RangeInclusive<i8>);

    /// Two entries, tens and units, so that a large number stays exact and its entries small.
    #[inline(always)]
    fn decimal(&mut self, name: &'static str, value: i32, tens: RangeInclusive<i8>) {
        self.number(name, value.div_euclid(10), tens);
        self.number(name, value.rem_euclid(10), 0..=9);
    }

    /// How many rounds are to follow this one, if the rules set a `limit`; `finished` came before
    /// it. Other rules have no such field, so a policy trained without it still fits them.
    #[inline(always)]
    fn rounds_left(&mut self, limit: Option<u16>, finished: u16) {
        if let Some(limit) = limit {
            self.decimal("rounds_left", limit.saturating_sub(finished + 1).into(), 0..=99);
        }
    }
}

/// For each byte, its eight bits as eight bytes: `SPREAD[5]` is `[1, 0, 1, 0, 0, 0, 0, 0]`.
static SPREAD: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as u8;
        index += 1;
    }
    table
};

/// Writes each of the lowest bits as a byte.
#[inline(always)]
pub(crate) fn spread(bits: u64, bytes: &mut [u8]) {
    let (words, rest) = bytes.as_chunks_mut::<8>();
    let groups = bits.to_le_bytes();
    for (word, group) in words.iter_mut().zip(groups) {
        *word = SPREAD[usize::from(group)];
    }
    for (place, byte) in rest.iter_mut().enumerate() {
        *byte = groups[words.len()] >> place & 1;
    }
}

/// Fills a row that starts as zeros. Each byte is to be read as an `i8`.
pub(crate) struct Writer<'a>(pub &'a mut [u8]);

impl<'a> Writer<'a> {
    #[inline(always)]
    fn next(&mut self, len: usize) -> &'a mut [u8] {
        self.0.split_off_mut(..len).expect("a row as long as the layout")
    }
}

impl Fields for Writer<'_> {
    #[inline(always)]
    fn flags(&mut self, _: &'static str, bits: u64, len: usize) {
        spread(bits, self.next(len));
    }

    #[inline(always)]
    fn counts(&mut self, _: &'static str, cards: Cards) {
        let entries = self.next(Card::KINDS);
        spread(cards.suited().bits(), &mut entries[..Card::JOKER.index()]);
        for twin in cards.twins() {
            entries[twin.index()] = 2;
        }
        entries[Card::JOKER.index()] = cards.jokers() as u8;
    }

    #[inline(always)]
    fn one_hot(&mut self, _: &'static str, place: Option<usize>, len: usize) {
        self.next(len)[place.unwrap_or(0)] = place.is_some().into();
    }

    #[inline(always)]
    fn number(&mut self, _: &'static str, value: i32, range: RangeInclusive<i8>) {
        self.next(1)[0] = value.clamp((*range.start()).into(), (*range.end()).into()) as u8;
    }
}

/// Where each field lies in an observation, and what each entry can be.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub fields: Vec<(&'static str, Range<usize>)>,
    /// The least and the most that each entry can be.
    pub bounds: Vec<RangeInclusive<i8>>,
}

impl Layout {
    fn add(&mut self, name: &'static str, len: usize, range: RangeInclusive<i8>) {
        let start = self.bounds.len();
        self.bounds.resize(start + len, range);
        match self.fields.last_mut() {
            Some((last, entries)) if *last == name => entries.end += len,
            _ => self.fields.push((name, start..start + len)),
        }
    }
}

impl Fields for Layout {
    fn flags(&mut self, name: &'static str, _: u64, len: usize) {
        self.add(name, len, 0..=1);
    }

    fn counts(&mut self, name: &'static str, _: Cards) {
        self.add(name, Card::KINDS - 1, 0..=2);
        self.add(name, 1, 0..=4);
    }

    fn one_hot(&mut self, name: &'static str, _: Option<usize>, len: usize) {
        self.add(name, len, 0..=1);
    }

    fn number(&mut self, name: &'static str, _: i32, range: RangeInclusive<i8>) {
        self.add(name, 1, range);
    }
}

/// Seats or sides in playing order, starting with the observer's own.
#[derive(Clone, Copy)]
pub(crate) struct Rotation {
    pub first: usize,
    pub len: usize,
}

impl Rotation {
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.len).map(move |place| self.wrapped(self.first + place))
    }

    /// How far after the first `seat` comes.
    #[inline(always)]
    pub fn place(self, seat: impl Into<usize>) -> usize {
        self.wrapped(seat.into() + self.len - self.first)
    }

    /// `n % len` with no division and no branch. `n` must be below twice `len`.
    #[inline(always)]
    fn wrapped(self, n: usize) -> usize {
        n.min(n.wrapping_sub(self.len))
    }
}
