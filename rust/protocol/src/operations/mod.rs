//! Every operation: the fields of its request, and its answer.
//!
//! To add one, declare its request with `request!`, implement `Operation`, and list it below.

mod after;
mod arguments;
mod coaching;
mod info;
mod matches;
pub mod numbering;
mod say;
mod solving;
mod thinking;
mod views;

use naipes_core::Result;
use schemars::{JsonSchema, Schema};
use serde::Serialize;

use crate::Host;
use crate::input::Fields;
use crate::output::{CardsAs, encode};
use crate::schema::Definitions;
use crate::speech::Speech;

pub use say::say;

/// What an operation may use besides its own fields.
pub struct Context<'a> {
    pub host: &'a mut dyn Host,
    /// If the request has a language.
    pub speech: Option<&'a Speech>,
}

/// A request's own fields. `request!` implements this.
pub trait RequestFields: Sized {
    const TITLE: &str;
    const DOC: &str;
    const FIELDS: &[&str];

    fn read(fields: &Fields<'_>) -> Result<Self>;

    /// Each field's name, description and schema, and whether it is needed.
    fn schemas() -> Vec<(&'static str, &'static str, Schema, bool)>;
}

pub trait Operation: RequestFields + Send + Sync + 'static {
    const NAME: &str;
    type Reply: Serialize + JsonSchema;

    fn answer(&self, context: &mut Context<'_>) -> Result<Self::Reply>;

    fn may_be_slow(&self) -> bool {
        false
    }
}

/// An `Operation` of any type, whose reply is JSON.
pub trait AnyOperation: Send + Sync {
    fn answer(&self, context: &mut Context<'_>, cards_as: CardsAs) -> Result<String>;

    fn may_be_slow(&self) -> bool;
}

impl<T: Operation> AnyOperation for T {
    fn answer(&self, context: &mut Context<'_>, cards_as: CardsAs) -> Result<String> {
        Operation::answer(self, context).map(|reply| encode(&reply, cards_as))
    }

    fn may_be_slow(&self) -> bool {
        Operation::may_be_slow(self)
    }
}

/// Declares a request. A field whose type is an `Option` may be left out, or null.
macro_rules! request {
    (
        $(#[doc = $doc:literal])+
        $Request:ident { $($(#[doc = $field_doc:literal])* $field:ident: $Type:ty,)* }
    ) => {
        $(#[doc = $doc])+
        pub struct $Request { $($field: $Type,)* }

        impl $crate::operations::RequestFields for $Request {
            const TITLE: &str = stringify!($Request);
            const DOC: &str = concat!($($doc),+);
            const FIELDS: &[&str] = &[$($crate::operations::field_name(stringify!($field))),*];

            fn read(_fields: &$crate::input::Fields<'_>) -> naipes_core::Result<Self> {
                // What is there and wrong is reported before what is missing.
                $(let $field = $crate::operations::read_field::<$Type>(_fields, stringify!($field))?;)*
                Ok($Request { $($field: $field.ok_or_else(|| {
                    $crate::input::Fields::missing($crate::operations::field_name(stringify!($field)))
                })?,)* })
            }

            fn schemas() -> Vec<(&'static str, &'static str, schemars::Schema, bool)> {
                vec![$((
                    $crate::operations::field_name(stringify!($field)),
                    concat!($($field_doc),*),
                    <$Type as $crate::input::Read>::schema(),
                    <$Type as $crate::input::Read>::absent().is_none(),
                )),*]
            }
        }
    };
}

pub(crate) use request;

/// `move` is a keyword, so its field is `r#move`.
const fn field_name(identifier: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = identifier.as_bytes() { identifier.split_at(2).1 } else { identifier }
}

#[inline(never)] // Many requests have fields of the same type.
fn read_field<T: crate::input::Read>(
    fields: &Fields<'_>,
    identifier: &'static str,
) -> Result<Option<T>> {
    let name = field_name(identifier);
    match fields.get(name) {
        Some(data) => T::read(data).map(Some).map_err(|error| error.under(name)),
        None => Ok(T::absent()),
    }
}

/// The fields of a request, and what reads them.
type Reader = (&'static [&'static str], fn(&Fields<'_>) -> Result<Box<dyn AnyOperation>>);

macro_rules! operations {
    ($($Request:ty,)*) => {
        pub const NAMES: &[&str] = &[$(<$Request>::NAME),*];

        pub const READERS: &[Reader] =
            &[$((<$Request>::FIELDS, |fields| Ok(Box::new(<$Request>::read(fields)?)))),*];

        /// Apart from `READERS`, so that a build that only answers leaves the schema out.
        pub fn define_all(definitions: &mut Definitions) {
            $(definitions.operation::<$Request>();)*
        }
    };
}

operations![
    info::InfoRequest,
    views::LegalRequest,
    views::ChooseRequest,
    views::AnalyseRequest,
    solving::CapturesRequest,
    solving::ScoreRequest,
    solving::DeadwoodRequest,
    solving::ArrangeRequest,
    solving::ClosingRequest,
    solving::SortRequest,
    matches::StartRequest,
    matches::PlayRequest,
    matches::ShowRequest,
    matches::UndoRequest,
    after::AfterRequest,
    say::SayRequest,
    coaching::RulesRequest,
    coaching::HintRequest,
    coaching::ReviewRequest,
];
