//! A view, from the fields that a caller knows.

use naipes_core::{Error, ErrorKind, Result, chinchon, escoba};
use schemars::Schema;

use super::{Data, Fields, OrderedCards, Read};
use crate::Game;

/// The core's `Position` of a game, which has a field for each field of a view.
pub trait Description: Sized {
    const FIELDS: &[&str];

    fn read(fields: &Fields<'_>) -> Result<Self>;

    /// The schema of each of `FIELDS`, apart from the rules.
    fn schemas() -> Vec<(&'static str, Schema)>;
}

fn nullable_schema<T: Read>(_: &T) -> Schema {
    if T::absent().is_some() { T::schema() } else { Option::<T>::schema() }
}

macro_rules! description {
    ($Position:ty: $($field:ident)*) => {
        impl Description for $Position {
            const FIELDS: &[&str] = &["rules", $(stringify!($field)),*];

            fn read(fields: &Fields<'_>) -> Result<Self> {
                let mut position = Self::default();
                for (name, data) in fields.iter().filter(|(_, data)| !matches!(data, Data::Null)) {
                    let read = match name {
                        $(stringify!($field) => Read::read(data).map(|read| position.$field = read),)*
                        _ => Ok(()), // The rules are for the caller to read.
                    };
                    read.map_err(|error| error.under(name))?;
                }
                position.phase = position.phase.map(|phase| phase.trim().to_lowercase());
                Ok(position)
            }

            fn schemas() -> Vec<(&'static str, Schema)> {
                let position = Self::default();
                vec![$((stringify!($field), nullable_schema(&position.$field))),*]
            }
        }
    };
}

description!(escoba::Position: hand seat turn scores round table piles escobas stock_size hand_sizes
    dealer phase last_capturer missed missed_by history);
description!(chinchon::Position: hand seat turn scores round discards stock_size hand_sizes dealer phase
    out reentries turns first_turn drawn taken known thrown passed reshuffles recycled);

pub fn view_fields<G: Game>(data: &Data) -> Result<Fields<'_>> {
    let Data::Object(entries) = data else {
        let message = format!("expected fields by name, not {}", data.shown());
        return Err(Error::new(ErrorKind::Position, "wrong_type", message));
    };
    let fields = Fields::new(entries, G::VIEW_FIELDS, "field", ErrorKind::Position)?;
    if let Some(pile @ Data::Set(_)) = fields.get("discards") {
        OrderedCards::read(pile).map_err(|error| error.at("discards"))?;
    }
    Ok(fields)
}
