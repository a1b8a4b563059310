//! The rules of Escoba and Chinchón, one round at a time.
//!
//! A round is a public part and a secret part. A view is the public part and one hand, and a
//! round can be determinized from a view, so playouts run the same code as real play.

mod card;
mod card_set;
mod cards;
pub mod chinchon;
mod deal;
mod deck;
mod error;
pub mod escoba;
mod event;
pub mod notation;
mod position;
mod round;

pub use card::{Card, Suit};
pub use card_set::CardSet;
pub use cards::Cards;
pub use deal::{Seed, Shuffler};
pub use deck::{CardList, Deck};
pub use error::{Error, ErrorKind, Result};
pub use event::{CaptureKind, Event};
pub use round::{GameRound, MAX_SEATS, Outcome, View, ViewRef};
