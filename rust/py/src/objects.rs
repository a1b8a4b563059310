//! The protocol's output as Python objects: a list becomes a tuple, and a struct a dataclass.
//!
//! Every field and variant is named here, so one that is added to the output does not compile
//! until it is added here too. Options and Escoba's score categories are data, and need nothing.

use naipes_core::escoba;
use naipes_core::options::Value;
use naipes_protocol::output::{
    Arrangement, CardText, ChinchonFullView, ChinchonRoundResult, Closing, Each, EscobaFullView,
    EscobaRoundResult, Event, Group, HandSizes, History, InOrder, Listed, OptionValues, Options,
    RoundResult, Score, Tally,
};
use naipes_protocol::{AnyView, with_game};
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::card;
use crate::moves::Moves;

type Made<'py> = PyResult<Bound<'py, PyAny>>;

pub trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>) -> Made<'py>;
}

fn tuple<T: ToPython>(py: Python<'_>, items: impl IntoIterator<Item = T>) -> Made<'_> {
    let items: PyResult<Vec<_>> = items.into_iter().map(|item| item.to_python(py)).collect();
    Ok(PyTuple::new(py, items?)?.into_any())
}

macro_rules! as_python_has_them {
    ($($Type:ty),*) => {$(
        impl ToPython for $Type {
            fn to_python<'py>(&self, py: Python<'py>) -> Made<'py> {
                self.into_bound_py_any(py)
            }
        }
    )*};
}

as_python_has_them!(bool, u8, u16, u32, usize, i32, f64, str);

/// `converts!(Type, |value, py| expression)` implements `ToPython` by that expression.
macro_rules! converts {
    ($Type:ty, |$value:ident, $py:ident| $made:expr) => {
        impl ToPython for $Type {
            fn to_python<'py>(&self, $py: Python<'py>) -> Made<'py> {
                let $value = self;
                $made
            }
        }
    };
}

impl<T: ToPython + ?Sized> ToPython for &T {
    fn to_python<'py>(&self, py: Python<'py>) -> Made<'py> {
        T::to_python(self, py)
    }
}

impl<T: ToPython> ToPython for [T] {
    fn to_python<'py>(&self, py: Python<'py>) -> Made<'py> {
        tuple(py, self)
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Made<'py> {
        self.as_ref().map(|value| value.to_python(py)).transpose()?.into_bound_py_any(py)
    }
}

impl<T: Copy + Into<Listed>> ToPython for Each<'_, T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Made<'py> {
        tuple(py, self.0.iter().copied().map(T::into))
    }
}

converts!(CardText, |card, py| Ok(card::to_python(py, card.0).into_any()));
converts!(Listed, |cards, py| Ok(card::tuple(py, cards.0.listed())?.into_any()));
converts!(InOrder<'_>, |cards, py| Ok(card::tuple(py, cards.0.iter().copied())?.into_any()));
converts!(HandSizes<'_>, |sizes, py| tuple(py, sizes.each()));
converts!(History<'_>, |history, py| tuple(py, history.0));
converts!((u8, escoba::Move), |entry, py| {
    (entry.0, escoba::Round::write_move(py, entry.1)?).into_bound_py_any(py)
});
converts!(RoundResult, |result, py| with_game!(result, G(result) => result.to_python(py)));
converts!(Value, |value, py| match *value {
    Value::Null => Ok(py.None().into_bound(py)),
    Value::Flag(flag) => flag.into_bound_py_any(py),
    Value::Number(number) => number.into_bound_py_any(py),
    Value::Word(word) => word.into_bound_py_any(py),
});
converts!(OptionValues<&[Value]>, |values, py| match values.0 {
    [only] => only.to_python(py),
    several => tuple(py, several),
});
converts!(Options, |options, py| {
    let by_name = PyDict::new(py);
    for (name, values) in options.each() {
        by_name.set_item(name, OptionValues(&values[..]).to_python(py)?)?;
    }
    Ok(by_name.into_any())
});

/// A dataclass of the package, imported when it is first needed.
struct Class(&'static str, &'static str, PyOnceLock<Py<PyAny>>);

impl Class {
    /// Makes an instance as pickle would, since a frozen dataclass's `__init__` is slow.
    fn instance<'py>(
        &self,
        py: Python<'py>,
        fields: &[(&Bound<'py, PyString>, Bound<'py, PyAny>)],
    ) -> Made<'py> {
        let Class(module, name, kept) = self;
        if kept.get(py).is_none() {
            // Import outside the cell's lock: if another thread forks, its child would hang.
            _ = kept.set(py, py.import(format!("naipes_fast.{module}"))?.getattr(name)?.unbind());
        }
        let class = kept.get(py).expect("just set").bind(py);
        let made = class.call_method1(intern!(py, "__new__"), (class,))?;
        let values = made.getattr(intern!(py, "__dict__"))?;
        fields.iter().try_for_each(|(name, value)| values.set_item(name, value))?;
        Ok(made)
    }
}

/// An instance of `module.class`, whose fields are the variables that are named.
macro_rules! instance {
    ($py:ident, $module:ident.$class:ident: $($field:ident)*) => {{
        static CLASS: Class = Class(stringify!($module), stringify!($class), PyOnceLock::new());
        CLASS.instance($py, &[$((intern!($py, stringify!($field)), $field.to_python($py)?)),*])
    }};
}

/// Converts a struct to the dataclass `module.class`, less any field after "except".
macro_rules! dataclass {
    ($Type:ident => $module:ident.$class:ident: $($field:ident)* $(, except $left_out:ident)?) => {
        converts!($Type, |value, py| {
            let $Type { $($field,)* $($left_out: _)? } = value;
            instance!(py, $module.$class: $($field)*)
        });
    };
}

dataclass!(Tally => escoba.Tally: cards oros sevens sixes figures setenta);
dataclass!(EscobaRoundResult => escoba.RoundResult: points totals dealer scores piles);
dataclass!(Arrangement => chinchon.Arrangement: melds laid_off laid_on loose points);
dataclass!(Closing => chinchon.Closing: points wins_match melds loose, except text);
dataclass!(Group => chinchon.Group: kind cards);
dataclass!(ChinchonRoundResult => chinchon.RoundResult: points totals dealer ending closer
    wins_match hands order table went_out reentered);

converts!(Score, |score, py| {
    let (total, tally) = (score.0.total(), score.tally());
    let made = instance!(py, escoba.Score: total tally)?;
    let values = made.getattr(intern!(py, "__dict__"))?;
    for (category, points) in score.0.categories() {
        values.set_item(PyString::intern(py, category), points)?;
    }
    Ok(made)
});

/// Converts each variant of `Event` to the dataclass of its name.
macro_rules! events {
    ($($Variant:ident: $($field:ident)*;)*) => {
        converts!(Event, |event, py| match event {
            $(Event::$Variant { $($field),* } => instance!(py, events.$Variant: $($field)*),)*
        });
    };
}

events! {
    RoundStarted: number dealer;
    Dealt: cards_each;
    Laid: seat card missed;
    Captured: seat card cards escobas how;
    Passed: seat;
    Drew: seat;
    Took: seat card;
    Discarded: seat card;
    Closed: seat card;
    Reshuffled: stock_size;
    RoundEnded: result;
    MatchEnded: winner;
}

/// Converts the field of a view that is called `name`, and no other.
macro_rules! field {
    ($py:ident, $name:ident, $View:ident::of($view:ident): $($field:ident)*) => {{
        let $View { $($field),* } = $View::of($view.borrowed());
        match $name {
            $(stringify!($field) => $field.to_python($py),)*
            _ => Err(PyAttributeError::new_err($name.to_owned())),
        }
    }};
}

pub fn view_field<'py>(py: Python<'py>, view: &AnyView, name: &str) -> Made<'py> {
    match view {
        AnyView::Escoba(view) => field!(py, name, EscobaFullView::of(view): rules hand seat turn
            scores round table piles escobas stock_size hand_sizes dealer phase last_capturer missed
            missed_by history),
        AnyView::Chinchon(view) => {
            field!(py, name, ChinchonFullView::of(view): rules hand seat turn
            scores round discards stock_size hand_sizes dealer phase out reentries turns first_turn
            drawn taken known thrown passed reshuffles recycled)
        }
    }
}
