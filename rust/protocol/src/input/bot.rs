//! A bot's arguments. Python's `Bot` and the protocol's requests are both checked here.

use naipes_bots::{Bot, Level};
use naipes_core::{Error, ErrorKind, Result};
use schemars::{Schema, json_schema};

use super::{Data, Read, known_name, text, wrong_type};
use crate::exchange::grouped;
use crate::limits;

/// A bot with a time limit and no number of playouts searches until its time is up.
pub fn bot(level: Level, seed: u64, playouts: Option<u64>, is_timed: bool, skill: f64) -> Bot {
    Bot { level, seed, playouts: playouts.or(is_timed.then_some(u64::MAX)), skill: skill as f32 }
}

impl Read for Level {
    fn read(data: &Data) -> Result<Level> {
        text(data)?;
        Ok(Level::ALL[known_name(data, &Level::ALL.map(Level::name), "level", ErrorKind::Other)?])
    }

    fn schema() -> Schema {
        json_schema!({"type": "string", "enum": Level::ALL.map(Level::name)})
    }
}

fn check_budget(given: &Data, amount: f64, most: i64) -> Result<()> {
    if amount > 0.0 && amount <= most as f64 {
        return Ok(());
    }
    let code = if amount > most as f64 { "too_large" } else { "invalid_value" };
    let advice = format!("give a number above 0, up to {}", grouped(most as u64));
    Err(Error::new(ErrorKind::Other, code, format!("{} will not do: {advice}", given.shown())))
}

/// From 1 to `MOST`.
#[derive(Clone, Copy)]
pub struct Playouts<const MOST: i64 = { limits::PLAYOUTS }>(pub u64);

impl<const MOST: i64> Read for Playouts<MOST> {
    fn read(data: &Data) -> Result<Self> {
        let count =
            if let Data::Huge(_) = data { f64::read(data)? } else { i64::read(data)? as f64 };
        check_budget(data, count, MOST).map(|()| Playouts(count as u64))
    }

    fn schema() -> Schema {
        json_schema!({"type": "integer", "minimum": 1, "maximum": MOST})
    }
}

/// Above 0, and up to `MOST`.
#[derive(Clone, Copy)]
pub struct TimeMs<const MOST: i64 = { limits::TIME_MS }>(pub f64);

impl<const MOST: i64> Read for TimeMs<MOST> {
    fn read(data: &Data) -> Result<Self> {
        let time = f64::read(data)?;
        check_budget(&Data::Real(time), time, MOST).map(|()| TimeMs(time))
    }

    fn schema() -> Schema {
        json_schema!({"type": "number", "exclusiveMinimum": 0, "maximum": MOST})
    }
}

#[derive(Clone, Copy)]
pub struct Skill(pub f64);

impl Read for Skill {
    fn read(data: &Data) -> Result<Skill> {
        let skill = f64::read(data)
            .map_err(|_| wrong_type(ErrorKind::Other, data, "a number from 0 to 1"))?;
        if (0.0..=1.0).contains(&skill) {
            return Ok(Skill(skill));
        }
        let message = format!("{} will not do: give a number from 0 to 1", data.shown());
        Err(Error::new(ErrorKind::Other, "invalid_value", message))
    }

    fn schema() -> Schema {
        json_schema!({"type": "number", "minimum": 0, "maximum": 1})
    }
}
