//! Every sentence, once for each language.

use naipes_core::notation::quoted;
use naipes_core::{Error, ErrorKind, Result};

/// Named groups of messages, each message under a key.
type Catalogue = &'static [(&'static str, &'static [Message])];

/// A key and its template.
pub type Message = (&'static str, &'static str);

/// Spares the catalogues Rust's punctuation, and keeps rustfmt from folding their lines.
macro_rules! catalogue {
    ($($group:ident { $($key:literal: $text:literal,)* })*) => {
        pub const CATALOGUE: super::Catalogue = &[$((stringify!($group), &[$(($key, $text)),*])),*];
    };
}

mod en;
mod es;
mod gl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Spanish,
    Galician,
    English,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Spanish, Language::Galician, Language::English];

    pub fn code(self) -> &'static str {
        ["es", "gl", "en"][self as usize]
    }

    /// From a code, or a tag that starts with one: "es", "ES", "es-AR", "gl_ES.UTF-8".
    pub fn named(tag: &str) -> Result<Language> {
        let code = tag.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let found = Language::ALL.into_iter().find(|known| known.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| {
            let message = format!("{} is not a known language: give es, gl or en", quoted(tag));
            Error::new(ErrorKind::Other, "unknown_language", message)
        })
    }

    fn catalogue(self) -> Catalogue {
        [es::CATALOGUE, gl::CATALOGUE, en::CATALOGUE][self as usize]
    }

    /// The messages of a group, in order; none if there is no such group.
    pub(crate) fn group(self, name: &str) -> &'static [Message] {
        self.catalogue().iter().find(|group| group.0 == name).map_or(&[], |group| group.1)
    }

    pub(crate) fn message(self, group: &str, key: &str) -> Option<&'static str> {
        self.group(group).iter().find(|message| message.0 == key).map(|message| message.1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Language;
    use crate::template::{Piece, pieces};

    /// Each message's group and key, with the values that it shows. Values that only pick a form
    /// are left out, since languages agree with different things.
    fn outline(language: Language) -> Vec<(&'static str, &'static str, BTreeSet<&'static str>)> {
        let shown = |piece| match piece {
            Piece::Value { name, forms } => {
                let forms = language.message("forms", forms).unwrap_or(forms);
                assert!(forms.contains(['#', '|']), "{language:?} has no forms named {forms}");
                (!matches!(name, "count" | "mood")).then_some(name)
            }
            Piece::Text(_) => None,
        };
        let groups = language.catalogue().iter().filter(|group| group.0 != "forms");
        let messages = groups.flat_map(|group| group.1.iter().map(|message| (group.0, message)));
        messages
            .map(|(group, &(key, text))| (group, key, pieces(text).filter_map(shown).collect()))
            .collect()
    }

    #[test]
    fn every_language_has_the_same_messages_about_the_same_values() {
        let english = outline(Language::English);
        for language in [Language::Spanish, Language::Galician] {
            let translated = outline(language);
            translated.iter().zip(&english).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
            assert_eq!(translated.len(), english.len());
        }
    }
}
