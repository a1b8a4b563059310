//! Rules, converted once from the Python dataclass that has already checked them.

use naipes_core::chinchon::{self, Closing, FigurePoints, LayOff, Solver};
use naipes_core::escoba::{self, MissedCapture, Setenta, SetentaScale, Sevens};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

#[derive(Clone, Copy)]
pub enum Variant {
    Escoba(escoba::Rules),
    Chinchon(Solver),
}

#[pyclass(frozen, module = "naipes_fast._native")]
pub struct Rules(pub Variant);

#[pymethods]
impl Rules {
    #[new]
    fn new(rules: &Bound<'_, PyAny>) -> PyResult<Rules> {
        let options = Options(rules);
        Ok(Rules(match options.one_of("game", &[("escoba", true), ("chinchon", false)])? {
            true => Variant::Escoba(options.escoba()?),
            false => Variant::Chinchon(Solver::new(options.chinchon()?)),
        }))
    }
}

impl Rules {
    pub fn escoba(&self) -> PyResult<&escoba::Rules> {
        match &self.0 {
            Variant::Escoba(rules) => Ok(rules),
            Variant::Chinchon(_) => Err(PyTypeError::new_err("these are not Escoba's rules")),
        }
    }

    pub fn chinchon(&self) -> PyResult<&Solver> {
        match &self.0 {
            Variant::Chinchon(solver) => Ok(solver),
            Variant::Escoba(_) => Err(PyTypeError::new_err("these are not Chinchón's rules")),
        }
    }
}

struct Options<'a, 'py>(&'a Bound<'py, PyAny>);

impl<'py> Options<'_, 'py> {
    fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<T> {
        self.0.getattr(name)?.extract().map_err(Into::into)
    }

    fn one_of<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
        let text: String = self.get(name)?;
        let choice = choices.iter().find(|(word, _)| *word == text);
        choice
            .map(|&(_, value)| value)
            .ok_or_else(|| PyValueError::new_err(format!("{name}={text}")))
    }

    fn escoba(&self) -> PyResult<escoba::Rules> {
        let missed_captures = [
            ("claim", MissedCapture::Claim),
            ("forbidden", MissedCapture::Forbidden),
            ("allowed", MissedCapture::Allowed),
        ];
        let sevens = [("most", Sevens::Most), ("sixes", Sevens::Sixes), ("off", Sevens::Off)];
        let setentas = [("off", Setenta::Off), ("pile", Setenta::Pile), ("suits", Setenta::Suits)];
        let scales = [
            ("ace-high", SetentaScale::AceHigh),
            ("ace-low", SetentaScale::AceLow),
            ("primiera", SetentaScale::Primiera),
        ];
        Ok(escoba::Rules {
            players: self.get("players")?,
            sides: self.get("sides")?,
            target: self.get("target")?,
            missed_capture: self.one_of("missed_capture", &missed_captures)?,
            desescoba: self.get("desescoba")?,
            opening_escobas: self.get("opening_escobas")?,
            sevens: self.one_of("sevens", &sevens)?,
            ties_score_each: self.one_of("ties", &[("nobody", false), ("each", true)])?,
            setenta: self.one_of("setenta", &setentas)?,
            setenta_scale: self.one_of("setenta_scale", &scales)?,
            setenta_needs_seven: self.get("setenta_needs_seven")?,
            most_figures: self.get("most_figures")?,
            all_oros: self.get("all_oros")?,
            all_sevens: self.get("all_sevens")?,
            under_ten: self.get("under_ten")?,
        })
    }

    fn chinchon(&self) -> PyResult<chinchon::Rules> {
        let figure_points = [
            ("ten", FigurePoints::Ten),
            ("rank", FigurePoints::Rank),
            ("8-9-10", FigurePoints::EightNineTen),
        ];
        let lay_offs =
            [("loose", LayOff::Loose), ("always", LayOff::Always), ("never", LayOff::Never)];
        let seven_run: [Bound<'py, PyAny>; 3] = self.get("seven_run")?;
        Ok(chinchon::Rules {
            players: self.get("players")?,
            eights_and_nines: self.get::<u8>("deck")? == 48,
            two_packs: self.get::<u8>("pack_count")? == 2,
            jokers: self.get("jokers")?,
            wild_ace: self.get("wild_ace")?,
            figure_points: self.one_of("figure_points", &figure_points)?,
            wild_points: self.get("wild_points")?,
            wilds_per_meld: self.get("wilds_per_meld")?,
            max_set: self.get("max_set")?,
            close_max_loose: self.get("close_max_loose")?,
            close_max_points: self.get("close_max_points")?,
            // What is not a number is "win".
            seven_run: seven_run
                .map(|score| score.extract().map_or(Closing::Wins, Closing::Scores)),
            all_melded: self.get("all_melded")?,
            lay_off: self.one_of("lay_off", &lay_offs)?,
            rediscard: self.get("rediscard")?,
            reshuffles: self.get("reshuffles")?,
            limit: self.get("limit")?,
            reentries: self.get("reentries")?,
        })
    }
}
