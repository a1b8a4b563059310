//! The languages in `locales/`, and the one place where a Fluent message is formatted.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use naipes_core::notation::quoted;
use naipes_core::{Error, ErrorKind, Result};

use crate::Value;

/// The languages' codes, and their text in pieces: one of each language in turn, with a zero byte
/// between them. `build.rs` writes it.
const SOURCES: (&[&str], &str) = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const CODES: &[&str] = SOURCES.0;

/// A language is parsed when it is first used.
static CATALOGUES: [OnceLock<Catalogue>; CODES.len()] = [const { OnceLock::new() }; _];

/// One of the folders of `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Every message's id, and `id.name` for every attribute, in the order of the files.
    ids: Vec<String>,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CODES.len()).map(Language)
    }

    /// The language of those who name none.
    pub fn english() -> Language {
        Language::named("en").expect("locales/en is there")
    }

    /// From a code, or a tag that starts with one: "es", "ES", "es-AR", "gl_ES.UTF-8".
    pub fn named(tag: &str) -> Result<Language> {
        let code = tag.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let found = Language::all().find(|known| known.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| {
            let known = Language::all().map(Language::code).collect::<Vec<_>>().join(", ");
            let message = format!("{} is not a known language: give one of {known}", quoted(tag));
            Error::new(ErrorKind::Other, "unknown_language", message)
        })
    }

    /// "es"
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// What its speakers call it: "Español". The line is found without parsing the files, since a
    /// menu lists every language and speaks only one.
    pub fn name(self) -> String {
        let mut lines = self.pieces().flat_map(str::lines);
        let name = lines.find_map(|line| line.strip_prefix("language-name ="));
        name.unwrap_or(self.code()).trim().into()
    }

    pub(crate) fn ids(self) -> impl Iterator<Item = &'static str> {
        self.catalogue().ids.iter().map(String::as_str)
    }

    pub(crate) fn pattern(self, id: &str) -> Option<&'static Pattern<&'static str>> {
        let bundle = &self.catalogue().bundle;
        match id.split_once('.') {
            Some((message, name)) => {
                Some(bundle.get_message(message)?.get_attribute(name)?.value())
            }
            None => bundle.get_message(id)?.value(),
        }
    }

    pub(crate) fn format(self, id: &str, values: &[(&str, Value)]) -> Result<String> {
        let refusal = |code, message| Error::new(ErrorKind::Other, code, message);
        let unknown = || refusal("invalid_value", format!("there is no message {}", quoted(id)));
        let pattern = self.pattern(id).ok_or_else(unknown)?;
        let (arguments, mut errors) = (self.arguments(values)?, Vec::new());
        let text = self.catalogue().bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        match errors.first() {
            Some(error) => Err(refusal("missing_field", format!("{id} lacks a value: {error}"))),
            None => Ok(text.into_owned()),
        }
    }

    fn arguments<'a>(self, values: &'a [(&str, Value)]) -> Result<FluentArgs<'a>> {
        let mut arguments = FluentArgs::with_capacity(2 * values.len());
        // The kinds come first, so that a caller can give `who-is` a value of its own.
        for (name, value) in values {
            if let Value::Text(_, kind) = value {
                arguments.set([name, "-is"].concat(), &**kind);
            }
        }
        for (name, value) in values {
            let argument: FluentValue<'_> = match value {
                Value::Text(text, _) => text.into(),
                Value::Number(number) if number.fract() == 0.0 => number.into(),
                // fluent-bundle writes a decimal point in every language.
                Value::Number(number) => {
                    number.to_string().replace('.', &self.format("decimal-mark", &[])?).into()
                }
            };
            arguments.set(*name, argument);
        }
        Ok(arguments)
    }

    fn pieces(self) -> impl Iterator<Item = &'static str> {
        SOURCES.1.split('\0').skip(self.0).step_by(CODES.len())
    }

    fn catalogue(self) -> &'static Catalogue {
        CATALOGUES[self.0].get_or_init(|| Catalogue::parse(self.code(), self.pieces().collect()))
    }
}

impl Catalogue {
    /// A message that cannot be parsed is left out. `tests/locales.rs` reports any such.
    fn parse(code: &str, source: String) -> Catalogue {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
        let mut ids = Vec::new();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let (id, attributes) = (message.id.name, message.attributes.iter());
                ids.push(id.to_owned());
                ids.extend(attributes.map(|attribute| [id, attribute.id.name].join(".")));
            }
        }
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Fluent would put marks of text direction around each value, which terminals show.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle.add_function("ABS", absolute).expect("no message is called ABS");
        Catalogue { bundle, ids }
    }
}

/// `{ ABS($n) }` in a message: the number without its sign.
fn absolute<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.value.abs().into(),
        _ => FluentValue::Error,
    }
}
