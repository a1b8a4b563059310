//! Answers the JSON requests of docs/protocol.md. It keeps nothing between one and the next.
//!
//! The caller lends it a clock and random bits, since WebAssembly has neither.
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
//! A request is parsed to [`input::Data`], read into one of the structs of `operations/`, and
//! answered with the types of [`output`]. The Python binding uses the same `input` and `output`, so
//! both accept the same spellings and give the same fields.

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
