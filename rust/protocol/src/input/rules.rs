//! Rules from options and presets, as programs and people write them.

use naipes_core::options::{OptionSet, OptionSpec, Value};
use naipes_core::{Error, ErrorKind, GameRules, Result};

use super::{Data, Fields, find_name, known_name, nearest};

/// How a value may be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// In its own type; only the spelling of a word is free.
    Typed,
    /// As a person might: "21", "yes", "none" or "win, -50, -25".
    Forgiving,
}

const YES: [&str; 4] = ["true", "yes", "on", "si"];
const NO: [&str; 4] = ["false", "no", "off", "non"];
const NOTHING: [&str; 2] = ["none", "null"];

fn words(spec: &OptionSpec) -> Vec<&'static str> {
    let word = |choice: &Value| if let Value::Word(word) = *choice { Some(word) } else { None };
    spec.choices.iter().filter_map(word).collect()
}

fn from_text(spec: &OptionSpec, text: &str) -> Data {
    let text = text.replace(['\u{2212}', '\u{2013}'], "-");
    let text = text.trim().trim_matches(['\'', '"']);
    let (data, number) = (Data::from(text), text.trim().replace('_', "").parse());
    let is_among = |known: &[&str]| find_name(&data, known).is_some();
    match () {
        () if is_among(&words(spec)) => data,
        () if is_among(&YES) => Data::Flag(true),
        () if is_among(&NO) => Data::Flag(false),
        () if is_among(&NOTHING) => Data::Null,
        () => number.map_or(data, Data::Whole),
    }
}

/// What a person means by `given`, in the option's own type.
fn meant(spec: &OptionSpec, given: &Data) -> Data {
    let given = given.text().map_or_else(|| given.clone(), |text| from_text(spec, text));
    match given.whole() {
        Some(number @ (0 | 1)) if matches!(spec.default, [Value::Flag(_)]) => {
            Data::Flag(number == 1)
        }
        // The "7" of `point_oros`, in a file that does not quote it.
        Some(number) if words(spec).contains(&&*number.to_string()) => (*number.to_string()).into(),
        // "No setenta" and "no teams": TOML has no null.
        _ if given == Data::Flag(false) && spec.takes(Value::Word("off")) => "off".into(),
        _ if given == Data::Flag(false) && spec.takes(Value::Null) => Data::Null,
        _ => given,
    }
}

/// `given`, if it is a value that the option takes, in its own type and spelling.
fn exact(spec: &OptionSpec, given: &Data) -> Option<Value> {
    let value = match given {
        Data::Null => Value::Null,
        Data::Flag(flag) => Value::Flag(*flag),
        Data::Text(text) => *spec
            .choices
            .iter()
            .find(|choice| matches!(choice, Value::Word(word) if word == text))?,
        _ => Value::Number(given.whole()?),
    };
    spec.takes(value).then_some(value)
}

/// One value of an option, or one entry of an option that is a list.
fn read_value(spec: &OptionSpec, given: &Data, strictness: Strictness) -> Result<Value> {
    if let Some(value) = exact(spec, given) {
        return Ok(value);
    }
    let given =
        &if strictness == Strictness::Forgiving { meant(spec, given) } else { given.clone() };
    let words = words(spec);
    let value = exact(spec, given)
        .or_else(|| find_name(given, &words).map(|index| Value::Word(words[index])));
    value.ok_or_else(|| spec.refusal(&given.shown(), nearest(given, &words)))
}

/// The value of one option; or its values, if it is a list.
pub fn read_option(spec: &OptionSpec, given: &Data, strictness: Strictness) -> Result<Vec<Value>> {
    let forgives = strictness == Strictness::Forgiving;
    let entries: Vec<Data> = match given {
        _ if spec.entries().is_none() => vec![given.clone()],
        Data::List(items) => items.to_vec(),
        Data::Text(text) if forgives => {
            let list = text.trim().trim_matches(['(', ')', '[', ']']);
            let parts = list.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
            parts.filter(|part| !part.is_empty()).map(Data::from).collect()
        }
        _ => return Err(spec.refusal(&given.shown(), None)),
    };
    if entries.len() != spec.default.len() {
        return Err(spec.refusal(&format!("a list of {}", entries.len()), None));
    }
    entries.iter().map(|entry| read_value(spec, entry, strictness)).collect()
}

/// `options` with the given ones changed. Other names are passed over.
pub fn with_options<'a, O: OptionSet>(
    mut options: O,
    given: impl IntoIterator<Item = (&'static str, &'a Data)>,
    strictness: Strictness,
) -> Result<O> {
    let mut next = 0;
    for (name, data) in given {
        // Options mostly come in their own order, so the search starts after the last one found.
        if let Some(option) =
            (next..O::SPECS.len()).chain(0..next).find(|&option| O::SPECS[option].name == name)
        {
            next = option + 1;
            match &O::SPECS[option] {
                list if list.entries().is_some() => {
                    options.assign(option, &read_option(list, data, strictness)?)?
                }
                spec => options.assign(option, &[read_value(spec, data, strictness)?])?,
            }
        }
    }
    Ok(options)
}

fn preset<O: OptionSet>(name: &Data) -> Result<O> {
    let names: Vec<&str> = O::PRESETS.iter().map(|(name, _)| *name).collect();
    let name = names[known_name(name, &names, "preset", ErrorKind::Rules)?];
    Ok(O::preset(name).expect("a test reads every preset"))
}

/// Options by name, perhaps with a "preset" to start from.
pub fn read_options<O: OptionSet>(data: &Data) -> Result<O> {
    let Data::Object(entries) = data else {
        let message = format!("expected options by name, not {}", data.shown());
        return Err(Error::new(ErrorKind::Rules, "wrong_type", message));
    };
    let names: Vec<&str> = ["preset"].into_iter().chain(O::SPECS.iter().map(|s| s.name)).collect();
    let fields = Fields::new(entries, &names, "option", ErrorKind::Rules)?;
    let start = fields.get("preset").map_or_else(|| Ok(O::default()), preset)?;
    with_options(start, fields.iter(), Strictness::Forgiving)
}

/// Rules from options, from the name of a preset, or from nothing.
pub fn read_rules<R: GameRules>(data: Option<&Data>) -> Result<R> {
    match data {
        None | Some(Data::Null) => Ok(R::default()),
        Some(name @ Data::Text(_)) => R::new(preset(name)?),
        Some(options) => R::new(read_options(options)?),
    }
}
