//! Names of fields, options, presets, games and levels, however they were typed.

use difflib::sequencematcher::SequenceMatcher;
use naipes_core::{Error, ErrorKind, Result};

use super::accents::unaccented;
use super::{Data, Read};

/// In bytes.
const LONGEST_NAME: usize = 200;

fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_idle = |c: char| matches!(c, '-' | '_') || c.is_whitespace();
    name.chars().flat_map(char::to_lowercase).filter_map(unaccented).filter(move |&c| !is_idle(c))
}

/// `name` with no case, accents, spaces, hyphens or underscores.
pub fn folded(name: &str) -> String {
    letters(name).collect()
}

/// Whether `given` is `name`, but for case, accents, spaces, hyphens and underscores.
#[inline(always)]
pub fn spells(given: &str, name: &str) -> bool {
    // Most pairs are told apart by their first two letters, with no need for Unicode's tables.
    let start = |text: &str| match *text.as_bytes() {
        [one, two, ..] if one.is_ascii_alphabetic() && two.is_ascii_alphabetic() => {
            Some([one | 0x20, two | 0x20])
        }
        _ => None,
    };
    match (start(given), start(name)) {
        (Some(one), Some(other)) if one != other => false,
        _ => given == name || spells_loosely(given, name),
    }
}

fn spells_loosely(given: &str, name: &str) -> bool {
    fn ascii_letters(name: &str) -> impl Iterator<Item = u8> {
        let counts = |byte: &u8| !matches!(byte, b'-' | b'_' | b' ' | b'\t'..=b'\r');
        name.bytes().filter(counts).map(|byte| byte.to_ascii_lowercase())
    }
    match given.len() {
        length if length > LONGEST_NAME => false,
        _ if given.is_ascii() && name.is_ascii() => ascii_letters(given).eq(ascii_letters(name)),
        _ => letters(given).eq(letters(name)),
    }
}

/// The place in `known` of the name that `given` spells.
pub fn find_name(given: &Data, known: &[impl AsRef<str>]) -> Option<usize> {
    let given = given.text()?;
    let exact = known.iter().position(|name| name.as_ref() == given);
    exact.or_else(|| known.iter().position(|name| spells(given, name.as_ref())))
}

/// The one of `known` that `given` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(given: &Data, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let given: Vec<char> = given.text()?.chars().take(40).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| {
        let name: Vec<char> = name.chars().collect();
        SequenceMatcher::new(&name, &given).ratio()
    };
    let rated = known.iter().map(|name| (likeness(name.as_ref()), name.as_ref()));
    let best = rated.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(b.1)));
    best.filter(|&(likeness, _)| likeness >= 0.6).map(|(_, name)| name)
}

/// `find_name`, or a refusal that offers the nearest. `what` is "field", "option" or the like.
pub fn known_name(
    given: &Data,
    known: &[impl AsRef<str>],
    what: &str,
    kind: ErrorKind,
) -> Result<usize> {
    find_name(given, known).ok_or_else(|| {
        let advice =
            nearest(given, known).map_or(". ".into(), |n| format!(": did you mean '{n}'? "));
        let all = known.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
        let message =
            format!("{} is not a known {what}{advice}The {what}s are {all}", given.shown());
        let code = match what {
            "game" => "unknown_game",
            "level" => "unknown_level",
            "operation" => "unknown_operation",
            "option" => "unknown_option",
            "preset" => "unknown_preset",
            _ => "unknown_field",
        };
        Error::new(kind, code, message)
    })
}

/// An object whose keys have been matched to known names, with none unknown and none given twice.
pub struct Fields<'a> {
    /// In the order given: the name, the key as it was written, and the value.
    entries: Vec<(&'static str, &'a Data, &'a Data)>,
}

impl<'a> Fields<'a> {
    /// `what` is "field" or "option". Of keys that are the same to the letter the last counts,
    /// as it does in most readers of JSON.
    pub fn new(
        object: &'a [(Data, Data)],
        known: &[&'static str],
        what: &str,
        kind: ErrorKind,
    ) -> Result<Fields<'a>> {
        let mut entries: Vec<(&str, &Data, &Data)> =
            Vec::with_capacity(known.len().min(object.len()));
        // Keys mostly come in the order of `known`. While they do, none is searched for twice.
        let mut next = 0;
        for (index, (key, value)) in object.iter().enumerate() {
            if let Some(skipped) =
                key.text().and_then(|text| known[next..].iter().position(|name| *name == text))
            {
                entries.push((known[next + skipped], key, value));
                next += skipped + 1;
                continue;
            }
            let place = known_name(key, known, what, kind)?;
            let name = known[place];
            next = next.max(place + 1);
            match entries.iter_mut().find(|(earlier, ..)| *earlier == name) {
                None => entries.push((name, key, value)),
                Some(entry) if entry.1 == key && index < crate::limits::OBJECT_FIELDS => {
                    entry.2 = value
                }
                Some(_) => {
                    let code =
                        if what == "option" { "duplicate_option" } else { "duplicate_field" };
                    return Err(Error::new(kind, code, "it is given twice").at(name));
                }
            }
        }
        Ok(Fields { entries })
    }

    /// The value of a field, which may be null.
    pub fn get(&self, name: &str) -> Option<&'a Data> {
        self.entries.iter().find(|(known, ..)| *known == name).map(|&(.., value)| value)
    }

    /// `get`, with null the same as leaving the field out.
    pub fn given(&self, name: &str) -> Option<&'a Data> {
        self.get(name).filter(|value| !matches!(value, Data::Null))
    }

    /// The value of a field that may be left out.
    pub fn optional<T: Read>(&self, name: &str) -> Result<Option<T>> {
        self.given(name).map(T::read).transpose().map_err(|error| error.under(name))
    }

    pub fn needed(&self, name: &'static str) -> Result<&'a Data> {
        self.get(name).ok_or_else(|| Fields::missing(name))
    }

    pub fn missing(name: &'static str) -> Error {
        Error::new(ErrorKind::Other, "missing_field", "it is missing").at(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &'a Data)> {
        self.entries.iter().map(|&(name, _, value)| (name, value))
    }
}
