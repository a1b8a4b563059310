//! How a round of Chinchón is scored. In the showing, each player in turn shows melds, lays cards
//! off on those already shown, and scores what is left loose. `closing.rs` has the closer's score.

use tinyvec::ArrayVec;

use super::{Arrangement, Closing, LayOff, Public};
use crate::{Cards, MAX_SEATS, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub seat: u8,
    /// Its lay-offs count melds in the order in which they were shown.
    pub arrangement: Arrangement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    /// What the closer earned; `None` if nobody closed.
    pub closing: Option<Closing>,
    /// In the order of showing: from the closer, or from the leader if nobody closed.
    pub hands: ArrayVec<[Shown; MAX_SEATS]>,
    /// Every meld in the order shown, with what was laid off on it.
    pub table: ArrayVec<[Cards; 2 * MAX_SEATS]>,
}

impl Showing {
    pub(super) fn new(public: &Public, hands: &[Cards; MAX_SEATS], closer: Option<u8>) -> Showing {
        let solver = &public.solver;
        let mut showing = Showing { closing: None, hands: ArrayVec::new(), table: ArrayVec::new() };
        let mut may_lay_off = false;
        if let Some(seat) = closer
            && let Some((closing, arrangement)) = solver.closing_arrangement(hands[seat as usize])
        {
            may_lay_off = match solver.rules.lay_off {
                LayOff::Loose => !arrangement.loose.is_empty(),
                LayOff::Always => true,
                LayOff::Never => false,
            };
            showing.closing = Some(closing);
            showing.show(seat, arrangement);
        }
        let others = usize::from(public.seats_in) - showing.hands.len();
        for seat in public.seats_after(closer.unwrap_or(public.dealer)).take(others) {
            let table = if may_lay_off { &showing.table[..] } else { &[] };
            showing.show(seat as u8, solver.arrange(hands[seat], table));
        }
        showing
    }

    fn show(&mut self, seat: u8, arrangement: Arrangement) {
        for (card, meld) in arrangement.laid_off {
            let meld = &mut self.table[usize::from(meld)];
            *meld = meld.with(card);
        }
        self.table.extend_from_slice(&arrangement.melds);
        self.hands.push(Shown { seat, arrangement });
    }

    pub fn closer(&self) -> Option<usize> {
        self.closing.map(|_| usize::from(self.hands[0].seat))
    }

    pub fn outcome(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for shown in &self.hands {
            outcome.points[usize::from(shown.seat)] = shown.arrangement.points as i32;
        }
        if let (Some(closing), Some(closer)) = (self.closing, self.closer()) {
            outcome.points[closer] = closing.points();
            outcome.outright_winner = (closing == Closing::Wins).then_some(closer);
        }
        outcome
    }
}
