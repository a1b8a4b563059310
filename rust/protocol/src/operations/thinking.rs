//! A bot, from the fields of a request, and the clock that bounds its search.

use naipes_bots::{Among, Bot, Level};
use naipes_core::{Error, ErrorKind, GameRound, Result, Seed, ViewRef};
use schemars::{Schema, json_schema};

use crate::exchange::grouped;
use crate::input::{Data, MoveText, Read, SeedText, known_name};
use crate::{Host, limits};

impl Read for Level {
    fn read(data: &Data) -> Result<Level> {
        String::read(data)?;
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

#[derive(Clone, Copy)]
pub struct Playouts(u64);

impl Read for Playouts {
    fn read(data: &Data) -> Result<Playouts> {
        let count =
            if let Data::Huge(_) = data { f64::read(data)? } else { i64::read(data)? as f64 };
        check_budget(data, count, limits::PLAYOUTS).map(|()| Playouts(count as u64))
    }

    fn schema() -> Schema {
        json_schema!({"type": "integer", "minimum": 1, "maximum": limits::PLAYOUTS})
    }
}

#[derive(Clone, Copy)]
pub struct TimeMs(f64);

impl Read for TimeMs {
    fn read(data: &Data) -> Result<TimeMs> {
        let time = f64::read(data)?;
        check_budget(&Data::Real(time), time, limits::TIME_MS).map(|()| TimeMs(time))
    }

    fn schema() -> Schema {
        json_schema!({"type": "number", "exclusiveMinimum": 0, "maximum": limits::TIME_MS})
    }
}

#[derive(Clone, Copy)]
pub struct Skill(f32);

impl Read for Skill {
    fn read(data: &Data) -> Result<Skill> {
        let skill = f64::read(data)?;
        if (0.0..=1.0).contains(&skill) {
            return Ok(Skill(skill as f32));
        }
        let message = format!("{} will not do: give a number from 0 to 1", data.shown());
        Err(Error::new(ErrorKind::Other, "invalid_value", message))
    }

    fn schema() -> Schema {
        json_schema!({"type": "number", "minimum": 0, "maximum": 1})
    }
}

/// The moves of `view` that the field `among` allows.
pub fn allowed<G: GameRound>(
    view: ViewRef<'_, G>,
    among: &Option<Vec<MoveText>>,
) -> Result<Among<G::Move>> {
    let Some(texts) = among else { return Ok(Among::ALL) };
    let moves: Result<Vec<G::Move>> = texts.iter().map(|MoveText(text)| text.parse()).collect();
    Among::new(view, &moves.map_err(|error| error.at("among"))?)
}

/// `seed`, or 128 bits from the host.
pub fn seed_or_any(seed: &Option<SeedText>, host: &mut dyn Host) -> String {
    match seed {
        Some(seed) => seed.0.clone(),
        None => format!("{:016x}{:016x}", host.entropy(), host.entropy()),
    }
}

/// The fields of a request that make a bot.
pub struct BotFields<'a> {
    pub level: Option<Level>,
    pub seed: &'a Option<SeedText>,
    pub playouts: Option<Playouts>,
    pub time_ms: Option<TimeMs>,
    pub skill: Option<Skill>,
}

impl BotFields<'_> {
    /// Gives `think` the bot, and the test of whether its search may go on.
    pub fn think<T>(
        &self,
        host: &mut dyn Host,
        think: impl FnOnce(&Bot, &mut dyn FnMut() -> bool) -> T,
    ) -> T {
        let bot = Bot {
            level: self.level.unwrap_or(Level::Hard),
            seed: Seed::new(&seed_or_any(self.seed, host)).word(),
            playouts: self.playouts.map(|count| count.0).or(self.time_ms.map(|_| u64::MAX)),
            skill: self.skill.map_or(1.0, |skill| skill.0),
        };
        think(&bot, &mut until_deadline(host, self.time_ms))
    }
}

/// The test of whether a search that starts now may go on. What a playout costs depends on the
/// position, so no number of them bounds the wait.
pub fn until_deadline(host: &mut dyn Host, time_ms: Option<TimeMs>) -> impl FnMut() -> bool {
    let deadline = host.now_ms() + time_ms.map_or(limits::TIME_MS as f64, |time| time.0);
    move || host.keep_going() && host.now_ms() < deadline
}
