//! Bots for Escoba and Chinchón.
//! A bot is given one seat's view of a round and nothing else, so it cannot see a hidden card.
//!
//! ```
//! use naipes_bots::{Bot, Level};
//! use naipes_core::escoba::{Round, Rules};
//! use naipes_core::{GameRound, Match, Seed};
//!
//! let mut game = Match::<Round>::new(Rules::default(), Seed::new("example"));
//! let bot = Bot::new(Level::Hard, 1);
//! let view = game.round().view(0);
//!
//! // A search stops early if the closure returns false, say because time is up.
//! let chosen = bot.choose(view, &mut || true);
//! let best = bot.analyse(view, &mut || true)[0];
//! assert_eq!(best.candidate, chosen);
//! println!("{chosen} wins the match {:.0}% of the time", 100.0 * best.value);
//!
//! game.apply(chosen, &mut |_| ());
//! ```
//!
//! To find your way around, start at [`decision`]. It solves an ending exactly where it can, runs
//! a [`search`] if the level has one, and otherwise asks the [`network`] (see [`policy`]). The
//! `escoba` and `chinchon` modules tell those parts what they need to know of each game.
//!
//! Two words come up everywhere. A *lead* is the points that a side gains on its rivals in a
//! round, counted in ones at Escoba and in tens at Chinchón. An *afterstate* is the position just
//! after a move, before anyone replies or any card is drawn.

mod among;
#[cfg(feature = "built-in")]
mod bot;
#[cfg(feature = "built-in")]
mod built_in;
mod chinchon;
mod dealer;
pub mod decision;
mod dominance;
mod escoba;
mod features;
pub mod model;
pub mod network;
pub mod odds;
pub mod playout;
pub mod policy;
mod rng;
#[cfg(feature = "built-in")]
mod sampler;
pub mod search;
mod statistics;
mod traits;
pub mod weights;
mod worlds;

pub use among::Among;
#[cfg(feature = "built-in")]
pub use bot::{Bot, Level};
#[cfg(feature = "built-in")]
pub use built_in::Strategy;
pub use decision::Rated;
pub use dominance::{Dominance, Profile};
pub use features::{AFTERSTATE_INPUTS, Features, HAND_BELIEFS, INPUTS, Input};
pub use model::Model;
pub use odds::Odds;
pub use rng::Rng;
#[cfg(feature = "built-in")]
pub use sampler::Sampler;
pub use search::Budget;
pub use traits::{
    Afterstate, Baselines, Beliefs, Evaluation, Lookahead, MatchOdds, Scope, random_move,
};
pub use worlds::Worlds;
