//! Bots for Escoba and Chinchón. Every one of them takes a `ViewRef` and nothing else.

mod bot;
mod chinchon;
mod escoba;
mod features;
pub mod model;
mod odds;
pub mod policy;
mod rng;
mod search;
mod strategy;
mod tally;
mod worlds;

pub use bot::{Bot, Level, Rated};
pub use features::{Features, INPUTS};
pub use model::Model;
pub use odds::Odds;
pub use rng::Rng;
pub use search::{Plan, Search};
pub use strategy::{HAND_CLUES, Prospect, Scope, Strategy, random_move};
pub use worlds::Worlds;
