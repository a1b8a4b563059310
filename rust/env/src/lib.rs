//! Escoba and Chinchón for reinforcement learning.
//!
//! A learner wants numbers, not cards. [`Encoding`] numbers each game's actions and writes what a
//! seat sees as a row of bytes. A [`Table`] plays episodes one action at a time, and a [`Batch`]
//! steps many tables at once. Python's `naipes_fast.env` is a thin layer over these.
//!
//! This plays one round of Chinchón, always with the lowest action allowed, against a rival who
//! always makes the first legal move:
//!
//! ```
//! use naipes_core::chinchon::{Round, Rules};
//! use naipes_env::{Episode, Setup, Table};
//!
//! let (rules, seed) = (Rules::default(), "7".to_owned());
//! let setup = Setup::<Round> { rules, seed, episode: Episode::Round, has_rivals: true, tables: 1 };
//! let mut table = Table::new(&setup, 0);
//! table.reset(&setup, &mut |view| view.legal_moves()[0]);
//! let seat = table.seat();
//! while !table.is_over() {
//!     let lowest = table.decision(seat).mask.trailing_zeros();
//!     let action = table.check(lowest.into())?;
//!     table.step(&setup, action, &mut |view| view.legal_moves()[0]);
//! }
//! println!("seat {seat} gained {} points on its rival", table.reward(seat));
//! assert!(table.check(0).is_err());
//! # Ok::<(), naipes_core::Error>(())
//! ```
//!
//! An observation is written from a `ViewRef` alone, so it cannot show a hidden card.

mod batch;
mod chinchon;
mod encoding;
mod escoba;
mod fields;
mod table;

pub use batch::{Batch, Rows};
pub use encoding::{Decision, Encoding, Progress, VERSION};
pub use fields::{Fields, Layout};
pub use table::{Episode, Rival, Saved, Seats, Setup, Table};
