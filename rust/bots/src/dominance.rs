//! Moves that can be compared without thinking.
//!
//! Two moves are *twins* if they come to the same thing: laying the 12e or the 12b. A move
//! *dominates* another if it is at least as good however the cards lie: capturing the 2o rather
//! than the 2c. A search plays out only one of a set of twins and no dominated move, and an
//! analysis never rates a move above one that dominates it.

use std::cmp::{Ordering, Reverse};

use naipes_core::{GameRound, ViewRef};

/// What a game tells of a move so that it can be compared with others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Profile {
    /// Only moves of the same shape are compared.
    pub shape: u64,
    /// More is better, such as the number of oros captured.
    pub amount: i32,
    /// A set of bits, none of which makes up for the lack of another, such as the 7o.
    pub prizes: u64,
    /// Anything else that tells two moves apart, such as which oros they capture.
    pub details: u64,
    /// Of several twins, the one with the lowest number is played.
    pub number: u64,
}

impl Profile {
    /// `Equal` for twins, `Greater` if this move dominates `other`, and `None` otherwise.
    fn against(&self, other: &Profile) -> Option<Ordering> {
        if self.shape != other.shape {
            None
        } else if (self.amount, self.prizes) == (other.amount, other.prizes) {
            (self.details == other.details).then_some(Ordering::Equal)
        } else {
            let covers = self.amount >= other.amount && other.prizes & !self.prizes == 0;
            covers.then_some(Ordering::Greater)
        }
    }
}

/// Tells twins and dominated moves. Every move given must be legal in the view.
pub trait Dominance: GameRound {
    fn profile(view: ViewRef<'_, Self>, candidate: Self::Move) -> Profile;

    /// Whether two moves come to exactly the same thing. A move is its own twin.
    fn are_twins(view: ViewRef<'_, Self>, first: Self::Move, second: Self::Move) -> bool {
        Self::profile(view, first).against(&Self::profile(view, second)) == Some(Ordering::Equal)
    }

    /// Whether `better` is plainly better than `worse`.
    fn dominates(view: ViewRef<'_, Self>, better: Self::Move, worse: Self::Move) -> bool {
        Self::profile(view, better).against(&Self::profile(view, worse)) == Some(Ordering::Greater)
    }
}

/// One move that another makes needless. The numbers are places in a list of moves.
#[derive(Clone, Copy)]
pub struct Relation {
    pub better: usize,
    pub worse: usize,
    pub are_twins: bool,
}

/// The relations among `moves`. A move is listed as `worse` before it is ever listed as `better`,
/// and the first `better` that is listed for a move is one that nothing beats.
pub fn relations<G: Dominance>(
    view: ViewRef<'_, G>,
    moves: impl Iterator<Item = G::Move>,
) -> Vec<Relation> {
    let mut profiles: Vec<_> = moves.map(|each| G::profile(view, each)).enumerate().collect();
    let order = |profile: &Profile| {
        let merit = Reverse((profile.amount, profile.prizes));
        (profile.shape, merit, profile.details, profile.number)
    };
    naipes_core::sort_by(&mut profiles, |(_, a), (_, b)| order(a).cmp(&order(b)));
    let (mut relations, mut distinct) = (Vec::new(), Vec::<(usize, Profile)>::new());
    for (worse, profile) in profiles {
        distinct.retain(|(_, earlier)| earlier.shape == profile.shape);
        let mut are_twins = false;
        for &(better, earlier) in &distinct {
            if let Some(order) = earlier.against(&profile) {
                are_twins = order == Ordering::Equal;
                relations.push(Relation { better, worse, are_twins });
            }
        }
        if !are_twins {
            distinct.push((worse, profile));
        }
    }
    relations
}
