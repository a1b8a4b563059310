//! Reads what callers write. Names may be in any case or spacing, and a refusal names its field.

mod accents;
mod bot;
mod cards;
mod data;
mod json;
mod moves;
mod names;
mod read;
mod rules;
mod seed;
mod view;

pub use bot::{Playouts, Skill, TimeMs, bot};
pub use cards::{NewCards, OrderedCards, has_twelve_ranks, is_card, place_of, refuse_values};
pub use data::Data;
pub use json::{JsonError, parse_json};
pub use moves::MoveText;
pub use names::{Fields, find_name, folded, known_name, nearest, spells};
pub use read::{Read, text, wrong_type};
pub use rules::{Strictness, read_option, read_options, read_rules, with_options};
pub use seed::SeedText;
pub use view::{Description, view_fields};
