//! How a message is filled in.
//!
//! `{n}` puts in a value. `{n:# punto|# puntos}` picks the form that agrees with the value, and
//! puts the value at the `#`: singular or plural for a number, masculine or feminine for a card,
//! "you" or somebody else for a player. `{card:the}` takes its forms from the group `forms`.
//! Values are never read as templates.

use crate::Language;

/// A value in a sentence; `form` says which of a message's forms agrees with it.
#[derive(Clone, Debug, Default)]
pub struct Value {
    pub text: String,
    pub form: usize,
}

impl Value {
    pub fn number(number: impl Into<i64>) -> Value {
        let number = number.into();
        Value { text: number.to_string(), form: usize::from(number.abs() != 1) }
    }

    /// A value that only picks a form.
    pub fn form(form: usize) -> Value {
        Value { text: String::new(), form }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value { text, form: 0 }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        text.to_owned().into()
    }
}

pub enum Piece<'a> {
    Text(&'a str),
    Value { name: &'a str, forms: &'a str },
}

pub fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    template.split(['{', '}']).enumerate().map(|(index, piece)| {
        let (name, forms) = piece.split_once(':').unwrap_or((piece, "#"));
        if index % 2 == 0 { Piece::Text(piece) } else { Piece::Value { name, forms } }
    })
}

pub fn fill(language: Language, template: &str, values: &[(&str, Value)]) -> String {
    let filled = pieces(template).map(|piece| match piece {
        Piece::Text(text) => text.to_owned(),
        Piece::Value { name, forms } => {
            let value = values.iter().find(|value| value.0 == name);
            debug_assert!(value.is_some(), "{template:?} was not given {name}");
            value.map(|value| agreeing(language, &value.1, forms)).unwrap_or_default()
        }
    });
    filled.collect()
}

/// `value` within the one of `forms` that agrees with it, or else the last.
pub fn agreeing(language: Language, value: &Value, forms: &str) -> String {
    let forms = language.message("forms", forms).unwrap_or(forms);
    let form = forms.split('|').take(value.form + 1).last().unwrap_or_default();
    form.replacen('#', &value.text, 1)
}
