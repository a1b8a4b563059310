//! Loads a record by playing its moves again, and checks its points against theirs.

use naipes_core::options::OptionSet;
use naipes_core::{CardList, Error, ErrorKind, GameRules, MAX_ROUNDS, RecordedMatch, Result};

use super::FORMAT;
use crate::input::{
    Data, Fields, JsonError, Read, SeedText, Strictness, find_name, parse_json, with_options,
};
use crate::limits::{OBJECT_FIELDS, RECORD_BYTES};
use crate::{AnyMatch, Game, GameName, with_game};

const RECORD_FIELDS: [&str; 7] = ["format", "game", "rules", "seed", "decks", "rounds", "scores"];
const ROUND_FIELDS: [&str; 2] = ["moves", "points"];

fn refusal(code: &'static str, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Record, code, message)
}

/// The match that is saved in a record's text.
pub fn from_json(text: &str) -> Result<AnyMatch> {
    if text.len() > RECORD_BYTES {
        let message = format!("the record is too large: the limit is {} MiB", RECORD_BYTES >> 20);
        return Err(refusal("too_large", message));
    }
    let not_json =
        |cause| refusal("invalid_json", format!("the record is not valid JSON: {cause}"));
    let data = parse_json(text.as_bytes()).map_err(|error| match error {
        JsonError::TooDeep => refusal("too_large", "the record is nested too deeply"),
        JsonError::NotUtf8 => not_json("it is not UTF-8"),
        _ if text.trim_start_matches('\u{feff}').trim().is_empty() => not_json("it is empty"),
        _ if text.to_lowercase().ends_with(".json") && !text.starts_with('{') => {
            not_json("give the file's contents, not its name")
        }
        JsonError::Malformed(cause) => {
            refusal("invalid_json", format!("the record is not valid JSON: {cause}"))
        }
    })?;
    match repeated_key(&data) {
        Some(key) => Err(refusal("duplicate_field", format!("{} is given twice", key.shown()))),
        None => from_data(&data),
    }
}

/// A key that one object has twice. In an edited file, there is no telling which was meant.
fn repeated_key(data: &Data) -> Option<&Data> {
    match data {
        Data::List(items) => items.iter().find_map(repeated_key),
        Data::Object(entries) if entries.len() <= OBJECT_FIELDS => {
            entries.iter().enumerate().find_map(|(index, (key, value))| {
                let is_repeated = entries[..index].iter().any(|(earlier, _)| earlier == key);
                if is_repeated { Some(key) } else { repeated_key(value) }
            })
        }
        _ => None,
    }
}

/// The match that is saved in a parsed record.
pub fn from_data(data: &Data) -> Result<AnyMatch> {
    let read = || {
        let entries = object(data, "a match record, which is ")?;
        check_format(entries)?;
        let fields = all_of(entries, &RECORD_FIELDS)?;
        let game = GameName::spelt(fields.needed("game")?).map_err(|error| error.at("game"))?;
        with_game!(game, G(_) => replay::<G>(&fields).map(G))
    };
    read().map_err(|mut error| {
        error.kind = ErrorKind::Record;
        error
    })
}

fn object<'a>(data: &'a Data, whole: &str) -> Result<&'a [(Data, Data)]> {
    match data {
        Data::Object(entries) if entries.len() <= OBJECT_FIELDS => Ok(entries),
        Data::Object(_) => {
            Err(refusal("too_large", format!("the object has more than {OBJECT_FIELDS} fields")))
        }
        _ => Err(refusal(
            "wrong_type",
            format!("expected {whole}a JSON object, not {}", data.shown()),
        )),
    }
}

fn all_of<'a>(entries: &'a [(Data, Data)], names: &[&'static str]) -> Result<Fields<'a>> {
    let fields = Fields::new(entries, names, "field", ErrorKind::Record)?;
    names.iter().try_for_each(|name| fields.needed(name).map(drop))?;
    Ok(fields)
}

fn field<T: Read>(fields: &Fields<'_>, name: &'static str) -> Result<T> {
    T::read(fields.needed(name)?).map_err(|error| error.under(name))
}

/// A whole number, which a spreadsheet or a database may have turned into text.
struct Count(i64);

impl Read for Count {
    fn read(data: &Data) -> Result<Count> {
        let from_text = data.text().and_then(|text| Data::Real(text.parse().ok()?).whole());
        from_text.map_or_else(|| i64::read(data), Ok).map(Count)
    }

    fn schema() -> schemars::Schema {
        i64::schema()
    }
}

/// Checks `format` before any other field, since a newer format may have changed the rest.
fn check_format(entries: &[(Data, Data)]) -> Result<()> {
    let value_of = |name| entries.iter().find(|(key, _)| find_name(key, &[name]).is_some());
    let Some((_, version)) = value_of("format") else {
        let advice = match value_of("save_format") {
            Some(_) => "this is a save of the terminal game; load its field \"record\"",
            None => "is this a match record?",
        };
        return Err(refusal("missing_field", format!("it is missing: {advice}")).at("format"));
    };
    let fault = match Count::read(version).map_err(|error| error.at("format"))?.0 {
        1..=FORMAT => return Ok(()),
        version @ ..1 => refusal("invalid_value", format!("there is no format {version}")),
        version => {
            let message = format!(
                "the record is in format {version}, and this version of naipes-fast reads only \
                 format {FORMAT}: upgrade it"
            );
            refusal("newer_format", message)
        }
    };
    Err(fault.at("format"))
}

/// An option that the record lacks is newer than the record, and gets its default.
fn rules<R: GameRules>(data: &Data) -> Result<R> {
    let names: Vec<&str> = R::Options::SPECS.iter().map(|spec| spec.name).collect();
    let fields = Fields::new(object(data, "")?, &names, "field", ErrorKind::Record)?;
    R::new(with_options(R::Options::default(), fields.iter(), Strictness::Forgiving)?)
}

fn replay<G: Game>(fields: &Fields<'_>) -> Result<RecordedMatch<G>> {
    let rules = rules::<G::Rules>(fields.needed("rules")?).map_err(|error| error.under("rules"))?;
    let seed: SeedText = field(fields, "seed")?;
    let decks = field::<Vec<CardList>>(fields, "decks")?;
    let mut game = RecordedMatch::<G>::new(rules, &seed.0, &decks)?;
    if matches!(fields.needed("rounds")?, Data::List(rounds) if rounds.len() > MAX_ROUNDS.into()) {
        let message = format!("no match has more than {MAX_ROUNDS} rounds");
        return Err(refusal("too_large", message).at("rounds"));
    }
    for (index, round) in field::<Vec<Data>>(fields, "rounds")?.iter().enumerate() {
        replay_round(&mut game, index, round).map_err(|e| e.under(&format!("rounds[{index}]")))?;
    }
    let scores = &game.standings().scores[..rules.side_count()];
    check_agrees(Some(field(fields, "scores")?), Some(scores), "scores")?;
    Ok(game)
}

fn replay_round<G: Game>(game: &mut RecordedMatch<G>, index: usize, data: &Data) -> Result<()> {
    let number = index + 1;
    if game.turn().is_none() || game.finished().len() < index {
        let why = match game.turn() {
            None => "the match is over".into(),
            Some(_) => format!("round {index} is not finished"),
        };
        return Err(refusal("record_mismatch", format!("there can be no round {number}: {why}")));
    }
    let fields = all_of(object(data, "")?, &ROUND_FIELDS)?;
    for (place, text) in field::<Vec<String>>(&fields, "moves")?.iter().enumerate() {
        let is_over = game.finished().len() > index;
        let played = match is_over {
            true => Err(refusal("illegal_move", "the round is already over")),
            false => text.parse().and_then(|chosen| game.play(chosen)),
        };
        played.map_err(|error| {
            let mut message = format!("move {} of round {number}: {}", place + 1, error.message);
            if matches!(error.code, "not_in_hand" | "not_on_table") {
                message += ". Was this move changed, or an earlier one, the seed or the decks?";
            }
            refusal("illegal_move", message).at(format!("moves[{place}]"))
        })?;
    }
    let sides = game.rules().side_count();
    let points = game.finished().nth(index).map(|round| &round.outcome.points[..sides]);
    check_agrees(field(&fields, "points")?, points, "points")
}

fn check_agrees(
    recorded: Option<Vec<Count>>,
    replayed: Option<&[i32]>,
    name: &'static str,
) -> Result<()> {
    let recorded: Option<Vec<i64>> = recorded.map(|all| all.iter().map(|count| count.0).collect());
    if recorded == replayed.map(|all| all.iter().map(|&points| points.into()).collect()) {
        return Ok(());
    }
    let claimed = recorded.map_or("null".into(), |all| format!("{:?}", &all[..all.len().min(9)]));
    let found = replayed.map_or("leave the round unfinished".into(), |all| format!("give {all:?}"));
    let message = format!("the record says {claimed}, but the moves {found}");
    Err(refusal("record_mismatch", message).at(name))
}
