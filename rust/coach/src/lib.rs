//! The coach: the facts behind a rating, and the review of a match, as data.

mod chinchon;
mod escoba;
mod fact;
mod reason;
mod review;

use fact::Aspect;
pub use fact::{Fact, Measure};
pub use reason::{Explained, Reason, Verdict, reasons};
pub use review::{Choice, Review, choices_made, review};
