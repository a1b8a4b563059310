//! The protocol's output as Python objects: a list is a tuple, and a struct the dataclass of its name.

use std::fmt;

use naipes_core::Card;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple};
use serde::ser::{self, Impossible, Serialize};

use crate::card;
use crate::moves::EscobaMove;

type Any<'py> = Bound<'py, PyAny>;
type Made<'py> = Result<Any<'py>, Raised>;

pub fn object<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Any<'py>> {
    value.serialize(Maker { py, only: None }).map_err(|raised| raised.0)
}

/// One field of a struct. No other is converted.
pub fn field<'py>(py: Python<'py>, value: &impl Serialize, name: &str) -> PyResult<Any<'py>> {
    value.serialize(Maker { py, only: Some(name) }).map_err(|raised| raised.0)
}

/// The dataclass for a struct's name, or for the "type" of an event.
fn class<'py>(name: &Bound<'py, PyString>) -> PyResult<Any<'py>> {
    static CLASSES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let py = name.py();
    let classes = CLASSES.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
    if let Some(class) = classes.get_item(name)? {
        return Ok(class);
    }
    let (module, class): (_, String) = match name.to_str()? {
        "EscobaRoundResult" => ("escoba", "RoundResult".into()),
        "ChinchonRoundResult" => ("chinchon", "RoundResult".into()),
        class @ ("Score" | "Tally") => ("escoba", class.into()),
        class @ ("Arrangement" | "Closing" | "Group") => ("chinchon", class.into()),
        event => ("events", event.split('_').map(|w| w[..1].to_uppercase() + &w[1..]).collect()),
    };
    let class = py.import(format!("naipes_fast.{module}"))?.getattr(class)?;
    classes.set_item(name, &class)?;
    Ok(class)
}

#[derive(Debug)]
struct Raised(PyErr);

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Raised {
        Raised(error)
    }
}

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Raised {}

impl ser::Error for Raised {
    fn custom<T: fmt::Display>(message: T) -> Raised {
        Raised(PyTypeError::new_err(message.to_string()))
    }
}

#[derive(Clone, Copy)]
struct Maker<'py, 'a> {
    py: Python<'py>,
    only: Option<&'a str>,
}

macro_rules! as_python_has_them {
    ($($method:ident($Type:ty))*) => {$(
        fn $method(self, value: $Type) -> Made<'py> {
            Ok(value.into_bound_py_any(self.py)?)
        }
    )*};
}

macro_rules! never_given {
    ($($method:ident($($Argument:ty),*) -> $Result:ty;)*) => {$(
        fn $method(self, $(_: $Argument),*) -> Result<$Result, Raised> {
            Err(ser::Error::custom(stringify!($method)))
        }
    )*};
}

impl<'py, 'a> ser::Serializer for Maker<'py, 'a> {
    type Ok = Any<'py>;
    type Error = Raised;
    type SerializeSeq = Items<'py>;
    type SerializeTuple = Items<'py>;
    type SerializeMap = Entries<'py>;
    type SerializeStruct = Attributes<'py, 'a>;
    type SerializeTupleStruct = Impossible<Any<'py>, Raised>;
    type SerializeTupleVariant = Impossible<Any<'py>, Raised>;
    type SerializeStructVariant = Impossible<Any<'py>, Raised>;

    as_python_has_them! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_f32(f32) serialize_f64(f64)
    }

    never_given! {
        serialize_unit() -> Any<'py>;
        serialize_unit_struct(&'static str) -> Any<'py>;
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_none(self) -> Made<'py> {
        Ok(self.py.None().into_bound(self.py))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made<'py> {
        value.serialize(self)
    }

    /// Only a card comes this way.
    fn serialize_unit_variant(self, _: &'static str, index: u32, _: &'static str) -> Made<'py> {
        Ok(card::to_python(self.py, Card::with_index(index).unwrap_or_default()).into_any())
    }

    /// Only a move of Escoba comes this way.
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        text: &T,
    ) -> Made<'py> {
        Ok(self.py.get_type::<EscobaMove>().call1((text.serialize(self)?,))?)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> Made<'py> {
        value.serialize(self)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Items<'py>, Raised> {
        Ok(Items(self.py, Vec::with_capacity(length.unwrap_or(8))))
    }

    fn serialize_tuple(self, length: usize) -> Result<Items<'py>, Raised> {
        self.serialize_seq(Some(length))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'py>, Raised> {
        Ok(Entries(PyDict::new(self.py), None))
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Attributes<'py, 'a>, Raised> {
        Ok(Attributes { maker: self, name, made: None, values: None })
    }
}

fn part<'py>(py: Python<'py>, value: &(impl Serialize + ?Sized)) -> Made<'py> {
    value.serialize(Maker { py, only: None })
}

struct Items<'py>(Python<'py>, Vec<Any<'py>>);

impl<'py> ser::SerializeSeq for Items<'py> {
    type Ok = Any<'py>;
    type Error = Raised;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Raised> {
        part(self.0, item).map(|item| self.1.push(item))
    }

    fn end(self) -> Made<'py> {
        Ok(PyTuple::new(self.0, self.1)?.into_any())
    }
}

impl<'py> ser::SerializeTuple for Items<'py> {
    type Ok = Any<'py>;
    type Error = Raised;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Raised> {
        ser::SerializeSeq::serialize_element(self, item)
    }

    fn end(self) -> Made<'py> {
        ser::SerializeSeq::end(self)
    }
}

/// A dict, and the key that waits for its value.
struct Entries<'py>(Bound<'py, PyDict>, Option<Any<'py>>);

impl<'py> ser::SerializeMap for Entries<'py> {
    type Ok = Any<'py>;
    type Error = Raised;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Raised> {
        part(self.0.py(), key).map(|key| self.1 = Some(key))
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Raised> {
        Ok(self.0.set_item(self.1.take(), part(self.0.py(), value)?)?)
    }

    fn end(self) -> Made<'py> {
        Ok(self.0.into_any())
    }
}

struct Attributes<'py, 'a> {
    maker: Maker<'py, 'a>,
    name: &'static str,
    /// The instance; or the one field that is wanted.
    made: Option<Any<'py>>,
    /// The instance's `__dict__`.
    values: Option<Any<'py>>,
}

impl<'py> Attributes<'py, '_> {
    /// Makes the instance as pickle would: a frozen dataclass's `__init__` is slow.
    fn start(&mut self, name: &Bound<'py, PyString>) -> PyResult<()> {
        let class = class(name)?;
        let made = class.call_method1(intern!(name.py(), "__new__"), (&class,))?;
        self.values = Some(made.getattr(intern!(name.py(), "__dict__"))?);
        self.made = Some(made);
        Ok(())
    }
}

impl<'py> ser::SerializeStruct for Attributes<'py, '_> {
    type Ok = Any<'py>;
    type Error = Raised;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<(), Raised> {
        let Maker { py, only } = self.maker;
        match only {
            Some(wanted) if wanted == key => self.made = Some(part(py, value)?),
            Some(_) => {}
            None => self.set(key, part(py, value)?)?,
        }
        Ok(())
    }

    fn end(self) -> Made<'py> {
        let missing = || PyAttributeError::new_err(self.maker.only.unwrap_or_default().to_owned());
        Ok(self.made.ok_or_else(missing)?)
    }
}

impl<'py> Attributes<'py, '_> {
    fn set(&mut self, key: &str, value: Any<'py>) -> PyResult<()> {
        let py = self.maker.py;
        if key == "type" {
            return self.start(value.cast()?);
        }
        if self.made.is_none() {
            self.start(&PyString::new(py, self.name))?;
        }
        self.values
            .as_ref()
            .map_or(Ok(()), |values| values.set_item(PyString::intern(py, key), value))
    }
}
