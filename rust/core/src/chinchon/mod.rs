//! Chinchón: meld seven cards and close.

mod arrange;
mod closing;
mod deadwood;
mod ladder;
mod moves;
mod position;
mod public;
mod round;
mod rules;
mod scoring;
mod solver;

pub use arrange::Arrangement;
pub use closing::Closing;
pub use deadwood::Loose;
pub use ladder::Ladder;
pub use moves::Move;
pub use position::Position;
pub use public::{MAX_TURNS, Phase, Public, Standing};
pub use round::{Hand, Round};
pub use rules::{FigurePoints, LayOff, Rules};
pub use scoring::{Showing, Shown};
pub use solver::{MAX_HAND, Solver};
