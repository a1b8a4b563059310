//! Escoba and Chinchón in the player's language, and the reasons behind a bot's ratings.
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
mod narration;
mod reasons;
mod refusals;
mod review;
mod rules_page;
mod value;
mod words;

pub use catalogue::Language;
pub use narration::{Aftermath, Ending, RoundSummary, Seats};
pub use reasons::{Explained, Fact, Reason, Verdict, reasons};
pub use review::{Choice, Judgement, choices, judge};
pub use rules_page::WordedRules;
pub use value::Value;
pub use words::{TERM_GROUPS, WordedMove, Words};
