//! What passes from one round of a match to the next.

use crate::MAX_SEATS;

/// After this many rounds, the best total wins.
pub const MAX_ROUNDS: u16 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Standings {
    /// The totals, by side.
    pub scores: [i32; MAX_SEATS],
    /// By seat, whether it has gone over Chinchón's limit for good.
    pub out: [bool; MAX_SEATS],
    /// How many times each seat may still come back.
    pub reentries: [u8; MAX_SEATS],
    /// Who deals the round in play; once the match is over, who dealt the last.
    pub dealer: u8,
    /// How many rounds are finished.
    pub rounds: u16,
    /// The side that has won.
    pub winner: Option<u8>,
}

impl Standings {
    /// Whether the match has had all the `rounds` that its rules ask for, if they ask for any.
    #[inline]
    pub fn has_played(&self, rounds: Option<u16>) -> bool {
        rounds.is_some_and(|rounds| self.rounds >= rounds)
    }

    /// The seats that are in, from the leader round to the dealer.
    #[inline]
    pub fn seats_in(&self, seats: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (leader, out) = (usize::from(self.dealer) + 1, self.out);
        (leader..seats).chain(0..leader).filter(move |&seat| !out[seat])
    }
}

/// What a finished round does to the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// By side.
    pub points: [i32; MAX_SEATS],
    /// Who wins the match at once, with a chinchón.
    pub outright_winner: Option<usize>,
}
