//! The rules of Escoba and Chinchón: what is legal, what it scores, and who has won.
//!
//! ```
//! use naipes_core::escoba::{Options, Round, Rules};
//! use naipes_core::{GameRound, GameRules, Match, Seed};
//!
//! let rules = Rules::new(Options { players: 3, target: 21, ..Options::default() })?;
//! let mut game = Match::<Round>::new(rules, Seed::new("7"));
//! while let Some(seat) = game.turn() {
//!     let moves = game.round().view(seat).legal_moves();
//!     game.play(moves[0], &mut |event| println!("{event:?}"))?;
//! }
//! let winner = game.standings().winner.expect("a finished match has one");
//! assert!(game.standings().scores[usize::from(winner)] >= 21);
//!
//! // Rules that cannot be played are refused, whoever asks.
//! assert!(Rules::new(Options { players: 7, ..Options::default() }).is_err());
//! # Ok::<(), naipes_core::Error>(())
//! ```
//!
//! A round is a public part and a secret part. A view is the public part and one hand, and a
//! round can be determinized from a view, so playouts run the same code as real play.

mod after;
mod card;
mod card_set;
mod cards;
pub mod chinchon;
mod deal;
mod deck;
mod error;
pub mod escoba;
mod event;
mod game_match;
pub mod notation;
pub mod options;
mod position;
mod recorded_match;
mod round;
mod rules;
mod sort;
mod standings;

pub use after::Follow;
pub use card::{Card, Suit};
pub use card_set::CardSet;
pub use cards::Cards;
pub use deal::{Seed, Shuffler};
pub use deck::{CardList, Deck};
pub use error::{Detail, Error, ErrorKind, Result};
pub use event::{CaptureKind, Event};
pub use game_match::{FinishedRound, Match};
pub use recorded_match::RecordedMatch;
pub use round::{GameRound, MAX_SEATS, View, ViewRef};
pub use rules::GameRules;
pub use sort::sort_short;
pub use standings::{MAX_ROUNDS, Outcome, Standings};
