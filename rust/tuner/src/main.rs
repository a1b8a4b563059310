//! Trains the bots' models by self-play, and measures how well they play.
//!
//! Run it with no arguments to see its commands. docs/bots.md explains how to use them.

mod adam;
mod audit;
mod beliefs;
mod compare;
mod compress;
mod duel;
mod equity;
mod gradient;
mod hindsight;
mod labels;
mod parameters;
mod player;
mod samples;
mod self_play;
mod tables;
mod training;

use std::process::ExitCode;
use std::str::FromStr;

use naipes_bots::Rng;
use naipes_core::{chinchon, escoba};
use parameters::Parameters;
use player::Player;
use tables::Game;

const USAGE: &str = "\
usage: naipes-tuner GAME new TO
       naipes-tuner GAME adopt FROM TO
       naipes-tuner GAME average EARLIER LATER TO
       naipes-tuner GAME train MODEL FROM TO ROUNDS RATE
       naipes-tuner GAME refine MODEL FROM TO ROUNDS RATE
       naipes-tuner GAME beliefs MODEL FROM TO ROUNDS
       naipes-tuner GAME compress MODEL FROM TO SHIFT
       naipes-tuner GAME duel RULES ROUNDS PLAYER RIVAL
       naipes-tuner GAME matches RULES MATCHES PLAYER RIVAL
       naipes-tuner GAME compare RULES ROUNDS PLAYER PLAYER...
       naipes-tuner GAME limit RULES ROUNDS PLAYER [PLAYER...]
       naipes-tuner GAME chances RULES MATCHES PLAYER
       naipes-tuner GAME blunders RULES MATCHES PLAYER JUDGE
GAME is escoba or chinchon. FROM, EARLIER, LATER and TO are files of weights; adopt accepts weights
that were trained on other features.
MODEL is the name of a file in rust/bots/models, without .bin, and says which tables to train at.
RULES is a preset, perhaps with options: comodines,players=4,rounds=1.
A PLAYER is LEVEL@PATH, where PATH is a file of weights or a folder such as rust/bots/models.
LEVEL is greedy, normal, hard, expert, limit (a far heavier search), or a search written
PLAYOUTS,CHECKPOINTS,PRIOR_DEVIATION,IMPATIENCE,GREEDY_RIVALS.
To measure on other deals, set the environment variable SEED to a number.";

type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let done = match words[..] {
        ["escoba", ref rest @ ..] => run::<escoba::Round>(rest),
        ["chinchon", ref rest @ ..] => run::<chinchon::Round>(rest),
        _ => Err(USAGE.into()),
    };
    done.inspect_err(|message| eprintln!("{message}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| format!("'{text}' is not a number that will do"))
}

/// Measurements deal by the number in `SEED`, so that a result can be checked on fresh deals.
fn measuring_rng() -> Result<Rng> {
    std::env::var("SEED").map_or(Ok(1), |seed| number(&seed)).map(Rng::new)
}

fn run<G: Game>(words: &[&str]) -> Result<()> {
    let player = Player::parse::<G>;
    match *words {
        ["new", to] => Parameters::untrained().save::<G>(to)?,
        ["adopt", from, to] => Parameters::load_unchecked(from)?.0.save::<G>(to)?,
        ["average", earlier, later, to] => {
            let mut model = Parameters::load::<G>(later)?;
            model.average_network(&Parameters::load::<G>(earlier)?);
            model.save::<G>(to)?;
        }
        ["compress", name, from, to, shift] => {
            let (mut model, deal) =
                (Parameters::load::<G>(from)?, tables::for_training::<G>(name)?);
            compress::compress(&mut model, deal, number(shift)?);
            model.save::<G>(to)?;
        }
        [command @ ("train" | "refine"), name, from, to, rounds, rate] => {
            let (mut model, deal) =
                (Parameters::load::<G>(from)?, tables::for_training::<G>(name)?);
            let rng = &mut model.generator();
            let learn = if command == "train" { training::train } else { training::refine };
            learn(&mut model, deal, number(rounds)?, number(rate)?, rng);
            model.save::<G>(to)?;
        }
        ["beliefs", name, from, to, rounds] => {
            let (mut model, deal) =
                (Parameters::load::<G>(from)?, tables::for_training::<G>(name)?);
            let rng = &mut model.generator();
            let gain = beliefs::train(&mut model, deal, number(rounds)?, rng);
            println!("{gain} hundredths of a bit gained on a guess, for each swap");
            model.save::<G>(to)?;
        }
        ["limit", rules, rounds, first, ref others @ ..] => {
            let heaviest = format!("limit@{}", first.split_once('@').unwrap_or_default().1);
            let names = [&[first], others, &[&heaviest]].concat();
            let players = names.into_iter().map(player).collect::<Result<Vec<_>>>()?;
            let rules = tables::named::<G>(rules)?;
            compare::limit::<G>(&rules, &players, number(rounds)?, &mut measuring_rng()?);
        }
        [command, rules, count, ref players @ ..] if !players.is_empty() => {
            let (rules, count) = (tables::named::<G>(rules)?, number(count)?);
            let players = players.iter().map(|text| player(text)).collect::<Result<Vec<_>>>()?;
            let rng = &mut measuring_rng()?;
            match (command, &players[..]) {
                ("duel", [first, rival]) => duel::rounds::<G>(&rules, [first, rival], count, rng),
                ("matches", [first, rival]) => {
                    duel::matches::<G>(&rules, [first, rival], count, rng)
                }
                ("compare", [_, _, ..]) => {
                    drop(compare::compare::<G>(&rules, &players, count, rng))
                }
                ("chances", [only]) => audit::chances::<G>(&rules, only, count, rng),
                ("blunders", [first, judge]) => {
                    audit::blunders::<G>(&rules, first, judge, count, rng)
                }
                _ => return Err(USAGE.into()),
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
