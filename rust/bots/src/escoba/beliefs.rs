//! The beliefs of Escoba: what a player's moves in this deal say about the cards that it holds.
//!
//! A player who left a 5 and a 3 on the table probably has no 7. So each move that it made is set
//! beside what a card of each value would have done on the same table. The model's belief weights
//! turn that comparison into a likelihood.

use naipes_core::escoba::{Fifteens, MoveKind, Public, of_value, value};
use naipes_core::{CardSet, Suit};

use super::pool::{Pool, chances_of_holding};
use super::stakes::Worths;
use super::threats::{Hauls, sweepers};
use crate::odds::exp;
use crate::{Features, Model};

/// A weight for each value from 1: how likely `seat` is to hold such a card.
#[inline]
pub fn likelihoods(model: &Model, public: &Public, seat: u8, worths: &Worths) -> [f32; 12] {
    let mut sums = [0.0; 12];
    each_clue(public, seat, worths, &mut |value, clue| {
        sums[value as usize - 1] += model.layered_log_likelihood(clue);
    });
    sums.map(exp)
}

/// Visits each value that `seat` may hold, once for each card that it has played in this deal.
pub fn each_clue(
    public: &Public,
    seat: u8,
    worths: &Worths,
    visit: &mut dyn FnMut(u32, &Features),
) {
    let (next, mut unplayed) = (public.rules.seat_after(seat), public.unplayed());
    let mut hand_sizes = public.hand_sizes;
    let plays =
        public.history_with_tables().filter(|(_, played, _)| played.kind() <= MoveKind::Capture);
    for (by, played, table) in plays {
        let (card, lays, unseen) = (played.card(), played.kind() == MoveKind::Lay, unplayed);
        unplayed = unplayed.with(card);
        hand_sizes[usize::from(by)] += 1;
        // Whoever overlooks one capture may overlook another.
        if by != seat || (lays && Fifteens::new(table).can_capture(card)) {
            continue;
        }
        let [held, next_held] = [seat, next].map(|seat| hand_sizes[usize::from(seat)]);
        let (hauls, threats) =
            (Hauls::new(table, &worths.by_card), Threats::new(unseen, next_held));
        let left = if lays { table.with(card) } else { table - played.captured() };
        let (left, sums) = (Hauls::new(left, &worths.by_card), hauls.sums_after_each());

        let mut clue = Features::default();
        clue.flag(true);
        clue.flag(held > 2);
        clue.flag(card.suit() == Suit::Oros);
        clue.flag(next_held < held);
        clue.flag(public.rules.players > 2);
        clue.amount(f32::from(public.stock_size) / 30.0);
        let haul = if lays { -1.0 } else { hauls.worth - left.worth };
        describe_card(value(card), worths.by_card[card.index()], haul, &mut clue);
        threats.describe(left.total, sums[value(card) as usize - 1], &mut clue);
        let shared = clue.mark();
        for other in (1..=10).filter(|&other| worths.unseen.overlaps(of_value(other))) {
            let (index, haul) = (other as usize - 1, hauls.by(other));
            clue.rewind(shared);
            describe_card(other, worths.by_value[index], haul, &mut clue);
            let total = hauls.total + other - 15 * u32::from(haul >= 0.0);
            threats.describe(total, sums[index], &mut clue);
            // A player may also have kept this card for the table that its move left.
            clue.flag(left.total + other == 15);
            clue.flag(left.by(other) >= 0.0);
            clue.amount(left.by(other).max(0.0));
            clue.flag(other == value(card));
            visit(other, &clue);
        }
    }
}

/// A card, and what it takes from the table. `haul` is negative for a card that is laid.
#[inline(always)]
fn describe_card(value: u32, worth: f32, haul: f32, clue: &mut Features) {
    let captures = f32::from(u8::from(haul >= 0.0));
    clue.amount(value as f32 / 10.0);
    clue.amount(2.0 * worth);
    clue.amount(captures);
    clue.amount(2.0 * captures * (haul + worth));
}

/// What a player had to fear from the one after it.
struct Threats {
    unseen: CardSet,
    /// The chance that the next player holds one of 0 to 4 cards.
    feared: [f32; 5],
    /// How many unseen cards complete the sums in each set of five bits: 5 to 9, and 10 to 14.
    capturers: [[u8; 32]; 2],
}

impl Threats {
    #[inline]
    fn new(unseen: CardSet, next_held: u8) -> Threats {
        let (counts, mut capturers) = (Pool::new(unseen, 1).counts, [[0; 32]; 2]);
        for (half, capturers) in capturers.iter_mut().enumerate() {
            for bit in 0..5 {
                let count = counts[9 - 5 * half - bit] as u8;
                (0..1 << bit).for_each(|low| capturers[1 << bit | low] = capturers[low] + count);
            }
        }
        let feared = chances_of_holding(unseen.len(), next_held.max(1).into());
        Threats { unseen, feared, capturers }
    }

    /// A table that is left with this `total`. Bit `n` of `sums` says that some of it totals `n`.
    #[inline(always)]
    fn describe(&self, total: u32, sums: u32, clue: &mut Features) {
        let ([low, high], sums) = (&self.capturers, sums as usize);
        let capturers = low[sums >> 5 & 31] + high[sums >> 10 & 31];
        clue.flag(total == 0);
        clue.amount(3.0 * self.feared[(self.unseen & sweepers(total)).len().min(4)]);
        clue.amount(2.0 * f32::from(capturers) / self.unseen.len().max(1) as f32);
        // A seven captures what totals 8.
        clue.amount(((sums >> 8 & 1) * (self.unseen & of_value(7)).len()) as f32 / 4.0);
    }
}
