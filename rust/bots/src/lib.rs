//! Bots for Escoba and Chinchón. Every one of them takes a `Sight` and nothing else.

mod bot;
pub mod chinchon;
pub mod escoba;
mod rng;
mod strategy;

pub use bot::{Bot, Level, Rated};
pub use rng::Rng;
pub use strategy::{Strategy, random_move};
