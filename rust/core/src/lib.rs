//! The rules of Escoba and Chinchón: what is legal, what it scores, and who has won.
//!
//! Every other crate, and every language binding, asks this one. It has no clock, thread or file,
//! so it runs anywhere.
//!
//! # Refereeing a match
//!
//! A [`Match`] deals the cards, takes one move at a time, and says what happened as [`Event`]s.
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
//! # Ok::<(), naipes_core::Error>(())
//! ```
//!
//! # Asking about a position of your own
//!
//! A [`View`] is what one seat can see: its own hand, and whatever is public. A program that keeps
//! its own game describes the position, and gets a view to ask, or to give to a bot.
//!
//! ```
//! use naipes_core::escoba::{Position, Rules};
//! use naipes_core::notation::cards;
//!
//! let position = Position { hand: cards("7o")?, table: cards("5e 3b")?, ..Position::default() };
//! let view = position.view(Rules::default())?;
//! assert_eq!(view.borrowed().legal_moves(), ["7o:5e+3b".parse()?, "7o".parse()?]);
//! # Ok::<(), naipes_core::Error>(())
//! ```
//!
//! # Where things are
//!
//! The modules [`escoba`] and [`chinchon`] have the same files, each with one job.
//!
//! | File | What it decides |
//! |---|---|
//! | `rules.rs` | Which options go together, and who wins the match |
//! | `public.rs` | What every seat knows, and which moves are legal |
//! | `round.rs` | What the deal and each move do |
//! | `scoring.rs` | How a round is scored |
//! | `position.rs` | How a description becomes a view |
//!
//! Code that plays either game is written against the traits [`GameRound`] and [`GameRules`].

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
pub use error::{Detail, Error, ErrorKind, Refusal, Result};
pub use event::{CaptureKind, Event};
pub use game_match::{FinishedRound, Match};
pub use recorded_match::RecordedMatch;
pub use round::{GameRound, MAX_SEATS, View, ViewRef};
pub use rules::GameRules;
pub use sort::sort_by;
pub use standings::{MAX_ROUNDS, Outcome, Standings};
