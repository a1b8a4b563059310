//! Escoba, in which a played card captures table cards that make fifteen with it.
//!
//! [`Round`] is the referee of one round. [`Fifteens`] finds captures, and [`score`] counts piles.

mod after;
mod moves;
#[rustfmt::skip]
mod options;
mod position;
mod public;
mod round;
mod rules;
mod scoring;
mod solver;
mod sum_counts;

pub use moves::{Move, MoveKind};
pub use options::*;
pub use position::Position;
pub use public::{Missed, Phase, Public};
pub use round::Round;
pub use rules::{MAX_PLAYERS, Rules};
pub use scoring::{CATEGORIES, Category, Score, Tally, score};
pub use solver::{Fifteens, of_value, total, value};
