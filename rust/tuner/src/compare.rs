//! Measuring small differences in strength, which whole matches would take days to show.
//!
//! Rounds are played by the model alone. Wherever the players would choose differently, each
//! choice is played out many times in deals that fit the play so far. What a
//! player gains in a round is the sum of what its choices gain.

use std::time::Instant;

use naipes_bots::{Model, Rng, policy};

use crate::hindsight::Hindsight;
use crate::player::Player;
use crate::scored::Scored;

const PLAYOUTS: u32 = 400;

/// The chance of winning the match, in percent, and the lead in points.
type Worth = [f64; 2];

#[derive(Clone, Copy, Default)]
struct Record {
    sums: Worth,
    squares: Worth,
    seconds: f64,
}

/// Prints what each player gains in a round on the one listed before it.
pub fn compare<G: Scored>(
    model: &Model,
    deal: impl Fn(&mut Rng) -> G,
    players: &[Player],
    rounds: u32,
    rng: &mut Rng,
) {
    let (mut records, mut moves) = (vec![Record::default(); players.len()], 0.0);
    for _ in 0..rounds {
        let (mut game, salt) = (Hindsight::new(model, deal(rng), rng), rng.word());
        let round = &game.round;
        let mut gains = vec![Worth::default(); players.len()];
        let seats = 0..G::seats(round.public());
        let team = seats.clone().filter(|&seat| G::are_partners(round.public(), 0, seat)).count();
        let sides = (seats.len() / team) as f64;
        while let Some(seat) = game.round.turn() {
            let round = &game.round;
            let choices = players.iter().zip(&mut records).map(|(player, record)| {
                let start = Instant::now();
                let chosen = player.choose(model, round.view(seat));
                record.seconds += start.elapsed().as_secs_f64();
                chosen
            });
            let choices: Vec<G::Move> = choices.collect();
            moves += 1.0;
            if choices.iter().any(|&chosen| chosen != choices[0]) {
                let worths =
                    worths(model, game.clone(), &choices, Rng::keyed(salt, round.public()));
                for (gain, pair) in gains[1..].iter_mut().zip(worths.windows(2)) {
                    (0..2).for_each(|unit| gain[unit] += (pair[1][unit] - pair[0][unit]) / sides);
                }
            }
            game.advance(seat);
        }
        for (record, gain) in records.iter_mut().zip(gains) {
            for (unit, gain) in gain.into_iter().enumerate() {
                record.sums[unit] += gain;
                record.squares[unit] += gain * gain;
            }
        }
    }
    for (player, record) in players.iter().zip(records) {
        let count = f64::from(rounds);
        let [chance, points] = [0, 1].map(|unit| {
            let mean = record.sums[unit] / count;
            let error = ((record.squares[unit] / count - mean * mean) / count).sqrt();
            format!("{mean:+.3} ± {:.3}", 1.96 * error)
        });
        let milliseconds = 1e3 * record.seconds / moves;
        println!(
            "{player:?}: {chance} % of the match, {points} points, {milliseconds:.3} ms a move"
        );
    }
}

/// What each of `choices` is worth to the seat to move, all in the same rounds.
fn worths<G: Scored>(
    model: &Model,
    mut game: Hindsight<'_, G>,
    choices: &[G::Move],
    mut rng: Rng,
) -> Vec<Worth> {
    let seat = game.round.turn().expect("there is a choice to make");
    let worlds: Vec<G> = (0..PLAYOUTS).map(|_| game.sample(seat, &mut rng)).collect();
    let worth = |chosen: G::Move| {
        let mut sums = Worth::default();
        for mut round in worlds.iter().cloned() {
            round.apply(chosen, &mut |_| ());
            while let Some(turn) = round.turn() {
                round.apply(policy::choose(model, round.view(turn)), &mut |_| ());
            }
            sums[0] += 100.0 * f64::from(round.final_chance(seat));
            sums[1] += f64::from(round.lead(seat));
        }
        sums.map(|sum| sum / f64::from(PLAYOUTS))
    };
    let mut worths: Vec<Worth> = Vec::new();
    for (index, &chosen) in choices.iter().enumerate() {
        let earlier = choices[..index].iter().position(|&earlier| earlier == chosen);
        worths.push(earlier.map_or_else(|| worth(chosen), |earlier| worths[earlier]));
    }
    worths
}
