//! Options as data. Python declares them, and each game's `options.rs` is generated from that.

use std::fmt;

use crate::{Error, ErrorKind, Result};

/// A value of an option, or one entry of an option that is a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Flag(bool),
    Number(i64),
    Word(&'static str),
}

/// In JSON's words, which the Python binding turns into its own.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::Number(number) => write!(f, "{number}"),
            Value::Word(word) => write!(f, "'{word}'"),
        }
    }
}

/// The declaration of one option.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub doc: &'static str,
    /// One value; or several, if the option is a list.
    pub default: &'static [Value],
    pub choices: &'static [Value],
    /// The lowest and highest of the numbers that it takes besides `choices`.
    pub span: Option<(i64, i64)>,
}

impl OptionSpec {
    /// How many values it has, if it is a list.
    pub fn entries(&self) -> Option<usize> {
        Some(self.default.len()).filter(|&entries| entries > 1)
    }

    pub fn takes(&self, value: Value) -> bool {
        match (value, self.span) {
            (Value::Number(number), Some((low, high))) if (low..=high).contains(&number) => true,
            _ => self.choices.contains(&value),
        }
    }

    /// The values that it takes, in words.
    pub fn allowed(&self) -> String {
        let mut words: Vec<String> = self.choices.iter().map(Value::to_string).collect();
        words.extend(self.span.map(|(low, high)| format!("{low} to {high}")));
        let last = words.pop().unwrap_or_default();
        let either =
            if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) };
        match self.entries() {
            Some(entries) => format!("{entries} values, each {either}"),
            None => either,
        }
    }

    /// Refuses the value that reads `given`, perhaps with the `nearest` that would do.
    pub fn refusal(&self, given: &str, nearest: Option<&str>) -> Error {
        let advice = nearest.map_or(". ".into(), |word| format!(": did you mean '{word}'? "));
        let message = format!("{given} will not do{advice}It takes {}", self.allowed());
        Error::new(ErrorKind::Rules, "invalid_value", message).at(self.name)
    }
}

/// A preset's name, and the options that it changes.
pub type Preset = (&'static str, &'static [(&'static str, &'static [Value])]);

/// The options of one game, by their place in `SPECS`.
pub trait OptionSet: Copy + Default + 'static {
    const SPECS: &[OptionSpec];
    const PRESETS: &[Preset];

    /// `entry` is 0 for an option that is no list.
    fn get(&self, option: usize, entry: usize) -> Value;

    /// `None` if the option's type cannot hold `value`.
    fn set(&mut self, option: usize, entry: usize, value: Value) -> Option<()>;

    fn values(&self, option: usize) -> impl Iterator<Item = Value> {
        (0..Self::SPECS[option].default.len()).map(move |entry| self.get(option, entry))
    }

    /// Sets an option to `values`, of which it has one unless it is a list.
    fn assign(&mut self, option: usize, values: &[Value]) -> Result<()> {
        let spec = &Self::SPECS[option];
        if values.len() != spec.default.len() {
            return Err(spec.refusal(&format!("a list of {}", values.len()), None));
        }
        values.iter().enumerate().try_for_each(|(entry, &value)| {
            let done = spec.takes(value).then(|| self.set(option, entry, value)).flatten();
            done.ok_or_else(|| spec.refusal(&value.to_string(), None))
        })
    }

    fn preset(name: &str) -> Option<Self> {
        let (_, changes) = Self::PRESETS.iter().find(|(known, _)| *known == name)?;
        let mut options = Self::default();
        for (name, values) in *changes {
            let option = Self::SPECS.iter().position(|spec| spec.name == *name)?;
            options.assign(option, values).ok()?;
        }
        Some(options)
    }

    #[doc(hidden)]
    fn with_defaults(mut self) -> Self {
        for (option, spec) in Self::SPECS.iter().enumerate() {
            for (entry, &value) in spec.default.iter().enumerate() {
                self.set(option, entry, value);
            }
        }
        self
    }
}

/// Refuses the first option that is out of its range.
pub(crate) fn check_ranges<O: OptionSet>(options: &O) -> Result<()> {
    for (option, spec) in O::SPECS.iter().enumerate() {
        if let Some(value) = options.values(option).find(|&value| !spec.takes(value)) {
            return Err(spec.refusal(&value.to_string(), None));
        }
    }
    Ok(())
}

/// Refuses two options that cannot go together.
pub(crate) fn conflict<O: OptionSet>(options: &O, names: [&str; 2], reason: &str) -> Error {
    let [first, second] = names.map(|name| {
        let option = O::SPECS.iter().position(|spec| spec.name == name);
        format!("{name}={}", option.map_or(Value::Null, |option| options.get(option, 0)))
    });
    let message = format!("{first} and {second} cannot go together: {reason}");
    Error::new(ErrorKind::Rules, "conflicting_options", message).detailed(
        names.join("-"),
        &[],
        [0, 0],
    )
}

/// The type of a field of `Options`.
pub(crate) trait OptionType: Copy {
    /// Any value, to stand until the default is set.
    const BLANK: Self;

    fn to_value(self) -> Value;

    fn from_value(value: Value) -> Option<Self>;
}

impl OptionType for bool {
    const BLANK: bool = false;

    fn to_value(self) -> Value {
        Value::Flag(self)
    }

    fn from_value(value: Value) -> Option<bool> {
        if let Value::Flag(flag) = value { Some(flag) } else { None }
    }
}

impl<T: OptionType> OptionType for Option<T> {
    const BLANK: Self = None;

    fn to_value(self) -> Value {
        self.map_or(Value::Null, T::to_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::from_value(value).map(Some) }
    }
}

macro_rules! number_option {
    ($($Number:ty),*) => {$(
        impl OptionType for $Number {
            const BLANK: Self = 0;

            fn to_value(self) -> Value {
                Value::Number(self.into())
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::Number(number) = value { number.try_into().ok() } else { None }
            }
        }
    )*};
}

number_option!(u8, i8, u16, i32);

/// Declares the enum of an option whose values are words.
macro_rules! word_option {
    ($Enum:ident: $($Variant:ident = $word:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Enum { $($Variant),* }

        impl OptionType for $Enum {
            const BLANK: Self = [$($Enum::$Variant),*][0];

            fn to_value(self) -> Value {
                Value::Word([$($word),*][self as usize])
            }

            fn from_value(value: Value) -> Option<Self> {
                [$($Enum::$Variant),*].into_iter().find(|variant| variant.to_value() == value)
            }
        }
    };
}

pub(crate) use word_option;
