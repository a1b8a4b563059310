//! The one shape of each thing that is given out. serde makes JSON of it, or a binding's objects.

mod cards;
mod events;
mod json;
mod moves;
mod results;
mod rules;
mod views;

pub use cards::{CardText, InOrder, Listed, MoveText};
pub use events::Event;
pub use json::{CardsAs, SUIT_NAMES, encode};
pub use moves::{Move, RatedMove};
pub use results::{
    Arrangement, ChinchonRoundResult, Closing, EscobaRoundResult, Group, RoundResult, Score,
};
pub use rules::{OptionValues, Options};
pub use views::{ChinchonFullView, EscobaFullView};

/// Gives a type the schema of another, with no definition of its own.
macro_rules! schema_as {
    ($Type:ty, |$generator:ident| $schema:expr) => {
        impl schemars::JsonSchema for $Type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($Type).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $schema
            }
        }
    };
}

pub(crate) use schema_as;
