//! Escoba: capture cards that total fifteen.

mod moves;
mod position;
mod public;
mod round;
mod rules;
mod scoring;
mod solver;
mod sum_counts;

pub use moves::{Move, MoveKind};
pub use position::Position;
pub use public::{Missed, Phase, Public};
pub use round::Round;
pub use rules::{MAX_PLAYERS, MissedCapture, Rules, Setenta, SetentaScale, Sevens};
pub use scoring::{Score, Tally, score};
pub use solver::{Fifteens, of_value, total, value};
