//! The operation `say`: a frontend's own sentences, from the same files as the engine's.

use naipes_core::{CardList, ErrorKind, Result};
use naipes_words::{Language, Value, Words};
use schemars::{JsonSchema, Schema, json_schema};
use serde::Serialize;

use super::info::ByName;
use super::{Context, Operation, request};
use crate::input::{Data, Fields, Read, wrong_type};

request! {
    /// Messages from the files in `locales/`, in the language of `lang` or else in English.
    SayRequest {
        /// The messages to fill in.
        messages: Option<Vec<Message>>,
        /// Also gives each message whose id starts so, if it needs no values.
        prefix: Option<String>,
    }
}

/// The messages, in plain text.
#[derive(Serialize, JsonSchema)]
pub struct SayReply {
    /// One for each of `messages`.
    texts: Vec<String>,
    /// Those that `prefix` asked for, by id.
    labels: ByName<String>,
}

impl Operation for SayRequest {
    const NAME: &str = "say";
    type Reply = SayReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<SayReply> {
        let english = Words::new(Language::english());
        let words = context.speech.map_or(&english, |speech| &speech.words);
        let said = |(index, message): (usize, &Message)| {
            let text = say(words, &message.id, &message.values);
            text.map_err(|error| error.under(&format!("messages[{index}]")))
        };
        Ok(SayReply {
            texts: self.messages.iter().flatten().enumerate().map(said).collect::<Result<_>>()?,
            labels: ByName(self.prefix.iter().flat_map(|prefix| words.labels(prefix)).collect()),
        })
    }
}

struct Message {
    id: String,
    values: Data,
}

impl Read for Message {
    fn read(data: &Data) -> Result<Message> {
        let Data::Object(entries) = data else {
            return Err(wrong_type(ErrorKind::Other, data, "an object with an id"));
        };
        let fields = Fields::new(entries, &["id", "values"], "field", ErrorKind::Other)?;
        let id = String::read(fields.needed("id")?).map_err(|error| error.at("id"))?;
        Ok(Message { id, values: fields.get("values").cloned().unwrap_or(Data::Null) })
    }

    fn schema() -> Schema {
        let scalars =
            ["string", "number", "boolean", "null"].map(|name| json_schema!({"type": name}));
        let shapes = [&scalars[..], &[Vec::<naipes_core::Card>::schema()]].concat();
        json_schema!({
            "type": "object",
            "properties": {
                "id": {"type": "string"},
                "values": {"type": "object", "additionalProperties": {"anyOf": shapes}},
            },
            "required": ["id"],
        })
    }
}

/// The message `id`, filled in with the entries of `values`. A list is cards, and null is "you".
pub fn say(words: &Words, id: &str, values: &Data) -> Result<String> {
    let entries: &[(Data, Data)] = match values {
        Data::Object(entries) => entries,
        Data::Null => &[],
        _ => return Err(wrong_type(ErrorKind::Other, values, "an object").at("values")),
    };
    let value = |data: &Data| match data {
        Data::Null => Ok(Value::YOU),
        Data::Flag(flag) => Ok((*flag).into()),
        Data::Text(text) => Ok(Value::from(&**text)),
        Data::Whole(_) | Data::Real(_) => f64::read(data).map(Value::from),
        _ => CardList::read(data).map(|cards| words.all_of(cards)),
    };
    let mut read = Vec::new();
    for (name, data) in entries {
        let name = name.text().unwrap_or_default();
        read.push((name, value(data).map_err(|error| error.under("values"))?));
    }
    words.try_say(id, &read)
}
