//! Chinchón, in which players draw and discard until seven cards make sets and runs, and then close.
//!
//! [`Round`] is the referee of one round. [`Solver`] finds melds, and [`Showing`] scores the round.
//! A card in no meld is called loose, and a card that is not wild is called natural.

mod after;
mod arrange;
mod closing;
mod deadwood;
mod discards;
mod meld_pairs;
mod moves;
#[rustfmt::skip]
mod options;
mod position;
mod public;
mod rank_order;
mod round;
mod rules;
mod scoring;
mod sole_arrangement;
mod solver;
mod sorting;
mod wild_melds;

pub use arrange::Arrangement;
pub use closing::Closing;
pub use deadwood::Loose;
pub use discards::Discards;
pub use moves::Move;
pub use options::*;
pub use position::Position;
pub use public::{MAX_TURNS, Phase, Public};
pub use rank_order::RankOrder;
pub use round::{Ending, Hand, Round};
pub use rules::Rules;
pub use scoring::{Showing, Shown};
pub use solver::{MAX_HAND, Solver};
pub use sorting::{Group, GroupKind};
