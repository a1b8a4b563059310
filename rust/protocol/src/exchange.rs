//! From JSON to a request, and from its answer or refusal back to JSON.

use std::panic::{AssertUnwindSafe, catch_unwind};

use naipes_core::options::OptionSet;
use naipes_core::{Detail, Error, ErrorKind, Result, chinchon, escoba};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use crate::input::{Data, Fields, JsonError, find_name, known_name, parse_json, place_of, spells};
use crate::limits::{OBJECT_FIELDS, REQUEST_BYTES, TEXT_LENGTH};
use crate::operations::{self, AnyOperation, Context, numbering};
use crate::output::{CardsAs, encode};
use crate::speech::Speech;

/// The clock and the random bits, which the caller supplies.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now_ms(&mut self) -> f64;

    /// Unpredictable bits, for a request that gives no seed.
    fn entropy(&mut self) -> u64;

    /// Asked often during a search, which answers with what it has once this is false.
    fn keep_going(&mut self) -> bool {
        true
    }
}

/// The reply to a request in JSON: one line of ASCII, a refusal included.
pub fn handle(request: &[u8], host: &mut dyn Host) -> String {
    Request::from_json(request, None).answer(host).json
}

pub struct Reply {
    pub json: String,
    /// The error's code, if this is a refusal.
    pub refused: Option<&'static str>,
}

/// A request that has been read, or refused, and is still to be answered.
pub struct Request {
    data: Data,
    id: Option<Json>,
    speech: Option<Speech>,
    operation: Result<Box<dyn AnyOperation>>,
}

/// A refusal.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ErrorReply<'a> {
    error: Problem<'a>,
}

/// Why a request was refused: a stable `code`, the `field` at fault if one is, and words.
#[derive(Serialize, JsonSchema)]
struct Problem<'a> {
    code: &'a str,
    field: Option<&'a str>,
    message: &'a str,
    /// For a player, in the request's `lang`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    text: Option<String>,
}

fn refused(code: &'static str, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Other, code, message)
}

impl Request {
    /// `route` is the operation that an HTTP path names. With one, "op" may be left out.
    pub fn from_json(text: &[u8], route: Option<&str>) -> Request {
        match decode(text) {
            Ok(data) => Request::from_data(&data, route),
            Err(error) => Request::refused(error),
        }
    }

    /// A request that could not be read at all, whose answer is `error`.
    pub fn refused(error: Error) -> Request {
        Request { data: Data::Null, id: None, speech: None, operation: Err(error) }
    }

    pub fn from_data(data: &Data, route: Option<&str>) -> Request {
        let (mut id, mut speech) = (None, None);
        let operation = read(data, route, &mut id, &mut speech);
        Request { data: data.clone(), id, speech, operation }
    }

    /// Whether a server should answer it away from its event loop.
    pub fn may_be_slow(&self) -> bool {
        self.operation.as_ref().is_ok_and(|operation| operation.may_be_slow())
    }

    pub fn answer(&self, host: &mut dyn Host) -> Reply {
        let answer = |operation: &dyn AnyOperation| {
            // One fault must not cost every other caller of an engine or a server its reply.
            let context = &mut Context { host, speech: self.speech.as_ref() };
            let answer = || operation.answer(context, numbering::checked(&self.data)?);
            catch_unwind(AssertUnwindSafe(answer)).unwrap_or_else(|_| {
                let message = "naipes-fast has a fault; its standard error has the details";
                Err(refused("internal_error", message))
            })
        };
        match self.operation.as_deref().map_err(Error::clone).and_then(answer) {
            Ok(json) => Reply { json: self.with_id(json), refused: None },
            Err(error) => {
                let error = self.located(error);
                let (field, detail) = (error.field.as_deref(), error.detail.as_deref());
                let json = self.worded_refusal(error.code, field, &error.message, detail);
                Reply { json, refused: Some(error.code) }
            }
        }
    }

    /// Adds the place in its list to the refusal of a card that is not in the deck.
    fn located(&self, error: Error) -> Error {
        let path = || {
            let (field, card) = (error.field.as_ref()?, *error.detail.as_ref()?.cards.first()?);
            let list = field.split('.').try_fold(&self.data, Data::get)?;
            Some(format!("{field}{}", place_of(card, list)?))
        };
        match (error.code == "card_not_in_deck").then(path).flatten() {
            Some(path) => error.at(path),
            None => error,
        }
    }

    /// A refusal with this request's id and language, for a server that is too busy to answer it.
    pub fn refusal(&self, code: &str, field: Option<&str>, message: &str) -> String {
        self.worded_refusal(code, field, message, None)
    }

    fn worded_refusal(
        &self,
        code: &str,
        field: Option<&str>,
        message: &str,
        detail: Option<&Detail>,
    ) -> String {
        let text =
            self.speech.as_ref().map(|speech| speech.words.error(code, field, message, detail));
        self.with_id(encode(
            &ErrorReply { error: Problem { code, field, message, text } },
            CardsAs::Text,
        ))
    }

    fn with_id(&self, json: String) -> String {
        match &self.id {
            Some(id) => format!("{{\"id\":{},{}", encode(id, CardsAs::Text), &json[1..]),
            None => json,
        }
    }
}

/// A refusal with no `id`.
pub fn refusal(code: &str, field: Option<&str>, message: &str) -> String {
    encode(&ErrorReply { error: Problem { code, field, message, text: None } }, CardsAs::Text)
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

fn decode(text: &[u8]) -> Result<Data> {
    if text.len() > REQUEST_BYTES {
        let limit = grouped(REQUEST_BYTES as u64);
        return Err(refused(
            "too_large",
            format!("the request is too large: the limit is {limit} bytes"),
        ));
    }
    parse_json(text).map_err(|error| match error {
        JsonError::TooDeep => refused("too_large", "the request is nested too deeply"),
        JsonError::NotUtf8 => refused("invalid_json", "the request is not in UTF-8"),
        JsonError::Malformed(cause) => {
            let advice = r#"Send one object, such as {"op": "info"}"#;
            refused("invalid_json", format!("JSON is malformed: {cause}. {advice}"))
        }
    })
}

/// Sets `id` and `speech` as soon as they are known, so that a refusal has them.
fn read(
    data: &Data,
    route: Option<&str>,
    id: &mut Option<Json>,
    speech: &mut Option<Speech>,
) -> Result<Box<dyn AnyOperation>> {
    let Data::Object(entries) = data else {
        return Err(refused("wrong_type", format!("expected a JSON object, not {}", data.shown())));
    };
    let value_of = |name| data.get(name);
    *id = value_of("id").map(checked_id).transpose()?;
    if entries.len() > OBJECT_FIELDS {
        return Err(refused(
            "too_large",
            format!("the request has more than {OBJECT_FIELDS} fields"),
        ));
    }
    Speech::read(value_of, speech)?;
    let (fields, read) = operations::READERS[operation(value_of("op"), route)?];
    let known = [&["op", "id"], fields, &Speech::FIELDS, &["cards_as"]].concat();
    let named = Fields::new(entries, &known, "field", ErrorKind::Other);
    read(&named.map_err(|error| misplaced(entries, &known).unwrap_or(error))?)
}

fn checked_id(given: &Data) -> Result<Json> {
    let id = match given {
        Data::Null => Some(Json::Null),
        Data::Whole(number) => Some((*number).into()),
        Data::Huge(digits) if digits.len() <= TEXT_LENGTH => digits.parse().ok().map(Json::Number),
        Data::Real(number) if number.is_finite() => Some((*number).into()),
        Data::Text(text) if text.chars().nth(TEXT_LENGTH).is_none() => Some(text.as_str().into()),
        _ => None,
    };
    id.ok_or_else(|| {
        let advice =
            format!("give a number, or text of up to {} characters", grouped(TEXT_LENGTH as u64));
        refused("invalid_value", format!("{} will not do: {advice}", given.shown())).at("id")
    })
}

/// The place in `operations::NAMES` of the one that "op" and the route agree on.
fn operation(given: Option<&Data>, route: Option<&str>) -> Result<usize> {
    let place = |name: &Data| {
        let known = |name| known_name(name, operations::NAMES, "operation", ErrorKind::Other);
        let analyse = Data::from("analyse");
        known(if name.text().is_some_and(|name| spells(name, "analyze")) { &analyse } else { name })
    };
    let choose = || match (given, route.map(Data::from)) {
        (Some(given), None) => place(given),
        (None, Some(route)) => place(&route),
        (Some(given), Some(route)) if place(given)? == place(&route)? => place(given),
        (Some(given), Some(_)) => {
            let message =
                format!("{} is not the operation of this route; leave it out", given.shown());
            Err(refused("conflicting_fields", message))
        }
        (None, None) => {
            let message =
                format!("it is missing. The operations are {}", operations::NAMES.join(", "));
            Err(refused("missing_field", message))
        }
    };
    choose().map_err(|error| error.at("op"))
}

/// A helpful refusal for a field that belongs inside "view" or "rules", such as a stray "hand".
fn misplaced(entries: &[(Data, Data)], known: &[&str]) -> Option<Error> {
    let (key, _) = entries.iter().find(|(key, _)| find_name(key, known).is_none())?;
    let options = escoba::Options::SPECS.iter().chain(chinchon::Options::SPECS);
    let options = ["preset"].into_iter().chain(options.map(|spec| spec.name)).collect();
    [("view", vec!["hand", "table", "discards"]), ("rules", options)].iter().find_map(
        |(holder, held)| {
            let name = held[find_name(key, held).filter(|_| known.contains(holder))?];
            let message =
                format!(r#"{} goes inside "{holder}": "{holder}": {{"{name}": ...}}"#, key.shown());
            Some(refused("unknown_field", message))
        },
    )
}
