//! Bots for Escoba and Chinchón. Every one of them takes a `ViewRef` and nothing else.

mod among;
#[cfg(feature = "built-in")]
mod bot;
#[cfg(feature = "built-in")]
mod built_in;
mod chinchon;
mod dealer;
pub mod decision;
mod dominance;
mod escoba;
mod features;
pub mod model;
pub mod network;
pub mod odds;
pub mod playout;
pub mod policy;
mod rng;
#[cfg(feature = "built-in")]
mod sampler;
pub mod search;
mod statistics;
mod traits;
pub mod weights;
mod worlds;

pub use among::Among;
#[cfg(feature = "built-in")]
pub use bot::{Bot, Level};
#[cfg(feature = "built-in")]
pub use built_in::Strategy;
pub use decision::Rated;
pub use dominance::{Dominance, Profile};
pub use features::{AFTERSTATE_INPUTS, Features, HAND_BELIEFS, INPUTS, Input};
pub use model::Model;
pub use odds::Odds;
pub use rng::Rng;
#[cfg(feature = "built-in")]
pub use sampler::Sampler;
pub use search::Budget;
pub use traits::{
    Afterstate, Baselines, Beliefs, Evaluation, Lookahead, MatchOdds, Scope, random_move,
};
pub use worlds::Worlds;
