//! The protocol: one JSON object in, one out, and nothing kept between them.
//!
//! ```
//! struct Host;
//!
//! impl naipes_protocol::Host for Host {
//!     fn now_ms(&mut self) -> f64 { 0.0 }
//!     fn entropy(&mut self) -> u64 { 4 }
//! }
//!
//! let request = br#"{"id": 1, "op": "deadwood", "hand": "1o 2o 3o, sota de copas"}"#;
//! assert_eq!(naipes_protocol::handle(request, &mut Host), r#"{"id":1,"points":10}"#);
//! ```
//!
//! `input` reads what callers write, forgivingly; `output` is the one shape of each answer. A
//! binding converts its own values to and from those, so every door takes and gives the same.

mod exchange;
mod game;
pub mod input;
pub mod limits;
mod operations;
pub mod output;
mod per_game;
pub mod record;
mod schema;
pub mod solvers;
mod speech;

pub use exchange::{Host, Reply, Request, handle, refusal};
pub use game::Game;
pub use operations::say;
pub use per_game::{AnyMatch, AnyRules, AnyView, GameName, PerGame};
pub use schema::schema;
