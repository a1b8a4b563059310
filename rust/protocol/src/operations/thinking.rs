//! A bot, from the fields of a request, and the clock that bounds its search.

use naipes_bots::{Among, Bot, Level};
use naipes_core::{GameRound, Result, Seed, ViewRef};

use crate::input::{self, MoveText, SeedText};
pub use crate::input::{Playouts, Skill, TimeMs};
use crate::{Host, limits};

/// The moves of `view` that the field `among` allows.
pub fn allowed<G: GameRound>(
    view: ViewRef<'_, G>,
    among: &Option<Vec<MoveText>>,
) -> Result<Among<G::Move>> {
    let Some(texts) = among else { return Ok(Among::ALL) };
    let read = |(index, MoveText(text)): (usize, &MoveText)| {
        let legal = text.parse().and_then(|parsed| G::check(view, parsed).map(|()| parsed));
        legal.map_err(|error| error.at(format!("among[{index}]")))
    };
    Among::new(view, &texts.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?)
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
    /// Gives `think` the bot, and the test of whether its search may go on. Besides the result,
    /// tells whether the limit on every search, and no `time_ms`, cut this one short.
    pub fn think<T>(
        &self,
        host: &mut dyn Host,
        think: impl FnOnce(&Bot, &mut dyn FnMut() -> bool) -> T,
    ) -> (T, bool) {
        let level = self.level.unwrap_or(Level::Hard);
        let playouts = self.playouts.map(|count| count.0);
        let skill = self.skill.map_or(1.0, |skill| skill.0);
        // Entropy costs a system call, so it is not fetched for a bot that never uses chance.
        let uses_chance = skill < 1.0 || !matches!(level, Level::Greedy | Level::Normal);
        let seed = match self.seed {
            Some(SeedText(text)) => Seed::new(text).word(),
            None if uses_chance => host.entropy(),
            None => 0,
        };
        let bot = input::bot(level, seed, playouts, self.time_ms.is_some(), skill);
        if !level.searches() {
            return (think(&bot, &mut || true), false);
        }
        let (mut is_in_time, mut was_cut) = (until_deadline(host, self.time_ms), false);
        let found = think(&bot, &mut || {
            was_cut = was_cut || !is_in_time();
            !was_cut
        });
        (found, was_cut && self.time_ms.is_none())
    }
}

/// A function that says whether a search that starts now may go on. Every search needs a deadline,
/// because some positions make each playout very slow.
pub fn until_deadline(host: &mut dyn Host, time_ms: Option<TimeMs>) -> impl FnMut() -> bool {
    let deadline = host.now_ms() + time_ms.map_or(limits::TIME_MS as f64, |time| time.0);
    move || host.keep_going() && host.now_ms() < deadline
}
