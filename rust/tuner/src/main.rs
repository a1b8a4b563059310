//! Trains the bots' models by self-play. docs/bots.md has the recipe.

mod adam;
mod clues;
mod compare;
mod hindsight;
mod player;
mod scored;
mod tables;
mod tree;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use naipes_bots::model::{CLUES, LAST, SECOND, STORED_UNIT, WEIGHTS};
use naipes_bots::{Model, Rng};
use player::Player;
use scored::Scored;
use tables::Rounds;

const USAGE: &str = "\
usage: naipes-tuner MODEL reset
       naipes-tuner MODEL values ROUNDS RATE
       naipes-tuner MODEL clues ROUNDS
       naipes-tuner MODEL compare ROUNDS PLAYER PLAYER...
MODEL is escoba-duel, escoba-table, desescoba, chinchon-duel or chinchon-table. Its file, in
rust/bots/models, is changed in place. A PLAYER is a level from easy to expert, quick (the policy
of playouts), a search written
PLAYOUTS,TURNS,DOUBT,GREEDY_RIVALS, or a tree search written as its number of descents.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let done = match words.first() {
        Some(&"escoba-duel") => run(&words, tables::escoba_duel),
        Some(&"escoba-table") => run(&words, tables::escoba_table),
        Some(&"desescoba") => run(&words, tables::desescoba),
        Some(&"chinchon-duel") => run(&words, tables::chinchon_duel),
        Some(&"chinchon-table") => run(&words, tables::chinchon_table),
        _ => None,
    };
    done.unwrap_or_else(|| {
        eprintln!("{USAGE}");
        ExitCode::FAILURE
    })
}

fn run<G: Scored>(words: &[&str], deal: fn(&mut Rng, Rounds) -> G) -> Option<ExitCode> {
    let path =
        PathBuf::from(format!("{}/../bots/models/{}.bin", env!("CARGO_MANIFEST_DIR"), words[0]));
    let bytes = std::fs::read(&path).expect("the model's file is in the repository");
    let mut model = match bytes[..].try_into() {
        Ok(bytes) if words.get(1) != Some(&"reset") => Model::from_bytes(bytes),
        _ => untrained(),
    };
    // Seeded by the weights, so that a run repeats, yet a second one sees new deals.
    let rng = &mut Rng::keyed(0, &stored(&model));
    let varied = |rng: &mut Rng| deal(rng, Rounds::Varied);
    match words[1..] {
        ["reset"] => {}
        ["values", rounds, rate] => {
            values::train(&mut model, varied, rounds.parse().ok()?, rate.parse().ok()?, rng);
        }
        ["clues", rounds] => clues::train(&mut model, varied, rounds.parse().ok()?, rng),
        ["compare", rounds, ref players @ ..] if players.len() > 1 => {
            let players: Option<Vec<_>> =
                players.iter().map(|text| Player::parse::<G>(text)).collect();
            let (plain, rounds) =
                (|rng: &mut Rng| deal(rng, Rounds::Typical), rounds.parse().ok()?);
            compare::compare(&model, plain, &players?, rounds, &mut Rng::new(1));
            return Some(ExitCode::SUCCESS);
        }
        _ => return None,
    }
    std::fs::write(&path, stored(&model)).expect("the model's file can be written");
    Some(ExitCode::SUCCESS)
}

fn untrained() -> Model {
    let (mut model, mut rng) = (Model([0.0; WEIGHTS]), Rng::new(0));
    for (part, size) in [(0..SECOND, 0.08), (SECOND..LAST, 0.25), (LAST..CLUES, 0.3)] {
        model.0[part].fill_with(|| size * (2.0 * rng.fraction() - 1.0));
    }
    model
}

fn stored(model: &Model) -> Vec<u8> {
    model
        .0
        .iter()
        .flat_map(|weight| ((weight / STORED_UNIT).round() as i16).to_le_bytes())
        .collect()
}
