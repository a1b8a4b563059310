//! The protocol's JSON Schema, from the definitions that read requests and write replies.
//!
//! It uses only the parts of JSON Schema that client generators understand. No option has a
//! `default`, because a generated client would send it and so undo a preset. Replies allow fields
//! that they do not name, so that a client survives an upgrade.

use naipes_core::options::{OptionSet, OptionSpec, Value};
use naipes_core::{chinchon, escoba};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value as Json, json};

use crate::exchange::ErrorReply;
use crate::input::{Description, Read};
use crate::operations::{self, Operation};
use crate::output::{CardsAs, OptionValues, SUIT_NAMES};
use crate::speech::Speech;

/// The schema (draft 2020-12) of a request. Its "$defs" has "Reply" and every part.
pub fn schema() -> String {
    // Rust's sizes of number mean nothing to other languages.
    let plain = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("format"));
    let generator = SchemaSettings::draft2020_12().for_serialize().with_transform(plain);
    let mut definitions = Definitions {
        generator: generator.into_generator(),
        requests: Map::new(),
        replies: Vec::new(),
    };
    operations::define_all(&mut definitions);
    definitions.reply::<ErrorReply<'_>>();
    let whole = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": concat!("naipes-fast ", env!("CARGO_PKG_VERSION")),
        "$ref": "#/$defs/Request",
        "$defs": definitions.finish(),
    });
    whole.to_string()
}

pub fn reference(name: &str) -> Schema {
    Schema::new_ref(format!("#/$defs/{name}"))
}

fn id() -> Json {
    let shapes = ["integer", "number", "string", "null"].map(|kind| json!({"type": kind}));
    json!({"description": "A request's id comes back in its reply.", "anyOf": shapes})
}

fn closed_object(properties: Map<String, Json>, required: &[&str]) -> Json {
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

pub struct Definitions {
    generator: SchemaGenerator,
    requests: Map<String, Json>,
    replies: Vec<String>,
}

impl Definitions {
    pub fn operation<T: Operation>(&mut self) {
        let mut properties = Map::new();
        properties.insert("op".into(), json!({"type": "string", "enum": [T::NAME]}));
        properties.insert("id".into(), id());
        let mut required = vec!["op"];
        for (name, doc, mut schema, is_needed) in T::schemas().into_iter().chain(Speech::schemas())
        {
            if !doc.is_empty() {
                schema.insert("description".into(), doc.trim().into());
            }
            properties.insert(name.into(), schema.to_value());
            required.extend(is_needed.then_some(name));
        }
        let mut cards_as = Option::<CardsAs>::schema();
        let description = "How the reply writes each card: as `text`, the default, or as an object \
            with its `rank` or its `value`.";
        cards_as.insert("description".into(), description.into());
        properties.insert("cards_as".into(), cards_as.to_value());
        let mut request = closed_object(properties, &required);
        request["description"] = T::DOC.trim().into();
        request["x-reply"] = self.reply::<T::Reply>().into();
        self.requests.insert(T::TITLE.into(), request);
    }

    fn reply<T: JsonSchema>(&mut self) -> String {
        let name = T::schema_name().into_owned();
        self.generator.subschema_for::<T>();
        if !self.replies.contains(&name) {
            self.replies.push(name.clone());
        }
        name
    }

    fn finish(mut self) -> Map<String, Json> {
        let mut parts = self.generator.take_definitions(true);
        for reply in &self.replies {
            parts[reply]["properties"]["id"] = id();
        }
        name_the_events(&mut parts);
        define_cards(&mut parts);
        define_game::<escoba::Options, escoba::Position>("Escoba", &mut parts);
        define_game::<chinchon::Options, chinchon::Position>("Chinchon", &mut parts);
        let requests: Vec<Schema> = self.requests.keys().map(|name| reference(name)).collect();
        let replies: Vec<Schema> = self.replies.iter().map(|name| reference(name)).collect();
        parts.insert("Request".into(), json!({"oneOf": requests}));
        parts.insert("Reply".into(), json!({"anyOf": replies}));
        self.requests.into_iter().chain(parts).collect()
    }
}

/// Gives each type of event a definition of its own, named as Python's class is.
fn name_the_events(parts: &mut Map<String, Json>) {
    let Json::Array(mut events) = parts["Event"]["oneOf"].take() else { return };
    for event in &mut events {
        let tag = event["properties"]["type"]["const"].as_str().unwrap_or_default().to_owned();
        event["properties"]["type"] = json!({"type": "string", "enum": [tag]});
        event["properties"]["text"] = json!({"description": "With `lang`.", "type": "string"});
        if tag == "round_ended" {
            let description =
                "With `lang`: the sentences of `text` that tell more than the points.";
            event["properties"]["notes"] =
                json!({"description": description, "type": "array", "items": {"type": "string"}});
        }
        let name: String = tag.split('_').map(|w| w[..1].to_uppercase() + &w[1..]).collect();
        parts.insert(name.clone(), std::mem::replace(event, reference(&name).to_value()));
    }
    parts["Event"]["oneOf"] = events.into();
}

fn define_cards(parts: &mut Map<String, Json>) {
    let (text, number) = (json!({"type": "string"}), json!({"type": "integer"}));
    let numbered = |key: &str, description: &str| {
        json!({
            "description": description,
            "type": "object",
            "properties": {"suit": {"type": "string", "enum": SUIT_NAMES}, key: number},
            "required": ["suit", key],
        })
    };
    let rank = json!({"anyOf": [number, text, {"type": "null"}]});
    let suit = json!({"anyOf": [text, {"type": "null"}]});
    let definitions = json!({
        "Card": {
            "description": "A card of a reply, in the form that the request's `cards_as` asks for.",
            "anyOf": [reference("CardText"), reference("CardByRank"), reference("CardByValue")],
        },
        "CardText": {"type": "string", "pattern": r"^(([1-9]|1[0-2])[oceb]|\*)$"},
        "CardByRank": numbered("rank", "The sota is 10, the caballo 11, the rey 12, a joker 0."),
        "CardByValue": numbered("value", "The sota is 8, the caballo 9, the rey 10, a joker 0."),
        "CardObject": {
            "description": "A card by its `suit` or `palo`, and its printed `rank`, `number` or \
                `numero` (the rey is 12). With 40 cards its `value` from 1 to 10 will do instead \
                (the rey is 10). A joker has the suit \"joker\". Other keys are ignored.",
            "type": "object",
            "properties": {
                "suit": suit,
                "palo": suit,
                "rank": rank,
                "number": rank,
                "numero": rank,
                "value": rank,
                "joker": {"type": "boolean"},
            },
        },
        "CardInput": {
            "description": "A card, as text such as \"7o\" or \"sota de copas\", or as an object.",
            "anyOf": [text, reference("CardObject")],
        },
        "CardsInput": {
            "description": "Cards, in a list or as one text such as \"7o, rey de bastos\".",
            "anyOf": [text, {"type": "array", "items": reference("CardInput")}],
        },
        "MoveObject": {
            "description": "A move by its fields. A lay or a capture needs no `kind`.",
            "type": "object",
            "properties": {
                "kind": text,
                "card": {"anyOf": [text, reference("CardObject"), {"type": "null"}]},
                "captured": reference("CardsInput"),
            },
            "additionalProperties": false,
        },
        "MoveInput": {
            "description": "A move, as text such as \"7o:3c+5e\" or \"draw\", or as an object.",
            "anyOf": [text, reference("MoveObject")],
        },
        "PlayedMove": {
            "description": "A move, with the `cards` that it brought this seat (one drawn, or a \
                new hand and then any dealt face up) and the `points` of a round that it ended.",
            "type": "object",
            "properties": {
                "move": reference("MoveInput"),
                "cards": {"anyOf": [reference("CardsInput"), reference("CardObject")]},
                "points": {"type": "array", "items": number},
            },
            "required": ["move"],
            "additionalProperties": false,
        },
        "SeatAndMove": {
            "description": "A seat, and the text of its move.",
            "type": "array",
            "items": {"anyOf": [number, text]},
            "minItems": 2,
            "maxItems": 2,
        },
    });
    parts.extend(definitions.as_object().cloned().unwrap_or_default());
}

fn option(spec: &OptionSpec) -> Json {
    let choices = |is_kind: fn(&Value) -> bool| -> Vec<Json> {
        let chosen = spec.choices.iter().filter(|choice| is_kind(choice));
        chosen.map(|&choice| json!(OptionValues([choice]))).collect()
    };
    let (words, numbers) =
        (choices(|c| matches!(c, Value::Word(_))), choices(|c| matches!(c, Value::Number(_))));
    let shapes = [
        spec.takes(Value::Flag(true)).then(|| json!({"type": "boolean"})),
        (!words.is_empty()).then(|| json!({"type": "string", "enum": words})),
        (!numbers.is_empty()).then(|| json!({"type": "integer", "enum": numbers})),
        spec.span.map(|(low, high)| json!({"type": "integer", "minimum": low, "maximum": high})),
        spec.takes(Value::Null).then(|| json!({"type": "null"})),
    ];
    let mut shape = match &shapes.into_iter().flatten().collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        several => json!({"anyOf": several}),
    };
    if let Some(count) = spec.entries() {
        shape = json!({"type": "array", "items": shape, "minItems": count, "maxItems": count});
    }
    let default = json!(OptionValues(spec.default));
    shape["description"] =
        format!("{} Unless a preset says otherwise: {default}.", spec.doc).into();
    shape
}

/// Defines a game's rules and view as a request gives them, and its rules as a reply does.
fn define_game<O: OptionSet, P: Description>(game: &str, parts: &mut Map<String, Json>) {
    let presets: Vec<&str> = O::PRESETS.iter().map(|(name, _)| *name).collect();
    let preset = json!({"type": "string", "enum": presets});
    let mut options: Map<_, _> =
        O::SPECS.iter().map(|spec| (spec.name.into(), option(spec))).collect();
    let names: Vec<&str> = O::SPECS.iter().map(|spec| spec.name).collect();
    let in_full = json!({"description": "Every option.", "type": "object", "properties": options, "required": names});
    parts.insert(format!("{game}FullRules"), in_full);
    options.shift_insert(0, "preset".into(), preset.clone());
    parts.insert(format!("{game}Options"), closed_object(options, &[]));
    let description = "The name of a preset; or options, perhaps with a preset to start from.";
    let shapes = [preset, reference(&format!("{game}Options")).to_value()];
    parts.insert(format!("{game}Rules"), json!({"description": description, "anyOf": shapes}));

    let full = &mut parts[&format!("{game}FullView")]["properties"];
    full["rules"] = reference(&format!("{game}FullRules")).to_value();
    let rules = json_schema!({"anyOf": [reference(&format!("{game}Rules")), {"type": "null"}]});
    let described = P::schemas().into_iter().map(|(name, mut schema)| {
        schema.insert("description".into(), full[name]["description"].clone());
        (name, schema)
    });
    let fields = [("rules", rules)].into_iter().chain(described);
    let fields = fields.map(|(name, schema)| (name.into(), schema.to_value())).collect();
    parts.insert(format!("{game}View"), closed_object(fields, &["hand"]));
}
