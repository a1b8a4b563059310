//! What is given out: views, events, results and moves. JSON and Python are both made from these.

mod cards;
mod events;
mod json;
mod moves;
mod results;
mod rules;
mod views;

pub use cards::{CardText, InOrder, Listed};
pub use events::Event;
pub use json::{CardsAs, SUIT_NAMES, encode};
pub use moves::{Move, RatedMove};
pub use results::{
    Arrangement, ChinchonRoundResult, Closing, EscobaRoundResult, Group, RoundResult, Score, Tally,
};
pub use rules::{OptionValues, Options};
pub use views::{ChinchonFullView, Each, EscobaFullView, HandSizes, History};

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
