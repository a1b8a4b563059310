//! The coach: hints, the facts that explain them, and the review of a match.
//!
//! Everything here is data. `naipes-words` turns it into sentences.
//!
//! ```
//! use naipes_coach::{Explainer, adviser, hint};
//! use naipes_core::escoba::{Round, Rules};
//! use naipes_core::{GameRound, Match, Seed};
//!
//! let game = Match::<Round>::new(Rules::default(), Seed::new("7"));
//! let view = game.round().view(0);
//! let analysis = adviser().analyse(view, &mut || true);
//!
//! let best = hint(view, &analysis)[0].rated.candidate;
//! assert!(view.legal_moves().contains(&best));
//! let reason = Explainer::new(view, &analysis).reason(best, None);
//! println!("{best}: {}", reason.first.kind); // such as "escoba" or "safe"
//! ```

mod chinchon;
mod escoba;
mod fact;
mod hint;
mod reason;
mod review;

use naipes_bots::Strategy;
use naipes_core::ViewRef;

pub use fact::Fact;
pub use hint::{Advice, adviser, hint};
pub use reason::{Explainer, Reason, Sequel};
pub use review::{Choice, Review, accepted, choices_made, review};

/// What the coach needs to know about a game.
pub trait Coached: Strategy {
    /// All that the coach has found out about one move.
    type Study<'a>;

    /// Studies `candidate`. The `worlds` are rounds that `view` could belong to.
    fn study<'a>(
        view: ViewRef<'a, Self>,
        candidate: Self::Move,
        worlds: &[Self],
    ) -> Self::Study<'a>;

    /// What can be said for and against the move of `study`, when it is set beside `other`.
    fn remarks(study: &Self::Study<'_>, other: &Self::Study<'_>) -> Vec<fact::Remark>;

    /// Whether a player would see no difference between two moves that are not exact twins.
    fn look_alike(_: ViewRef<'_, Self>, _: Self::Move, _: Self::Move) -> bool {
        false
    }

    /// Whether a move hands a rival something for nothing. Such a move is never advised.
    fn is_oversight(_: ViewRef<'_, Self>, _: Self::Move) -> bool {
        false
    }
}
