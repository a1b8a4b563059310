//! The rules of Escoba and Chinchón, one round at a time.
//!
//! A round is a public part and a secret part. A view is the public part and one hand, and a
//! round can be imagined from a view, so playouts run the same code as real play.

mod card;
mod card_set;
mod cards;
pub mod chinchon;
mod deal;
mod deck;
mod error;
pub mod escoba;
mod event;
mod game;
pub mod notation;
mod position;

pub use card::{Card, Suit};
pub use card_set::CardSet;
pub use cards::Cards;
pub use deal::{Seed, Shuffler};
pub use deck::{CardList, Deck};
pub use error::{Error, ErrorKind, Result};
pub use event::{Event, Sweep};
pub use game::{Game, MAX_SEATS, Outcome, Sight, View};
