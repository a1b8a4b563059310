//! Escoba and Chinchón in the player's language.
//!
//! This crate turns cards, moves, events, errors, rules and the coach's facts into sentences. It
//! decides nothing about the game. The sentences are the Fluent files in `locales/`, which are
//! compiled in.
//!
//! ```
//! use naipes_core::chinchon::Move;
//! use naipes_words::{Language, WordedMove, Words};
//!
//! let discard: Move = "discard 10e".parse()?;
//! assert_eq!(discard.worded(&Words::new(Language::named("es")?)), "tirar la sota de espadas");
//! # Ok::<(), naipes_core::Error>(())
//! ```

mod catalogue;
mod coaching;
mod narration;
mod refusals;
mod rules_page;
mod value;
mod words;

pub use catalogue::Language;
pub use coaching::AdvisedMove;
pub use narration::{Aftermath, RoundSummary, Seats};
pub use rules_page::WordedRules;
pub use value::Value;
pub use words::{TERM_GROUPS, WordedMove, Words};
