//! Measuring small differences in strength, which whole matches would take days to show.
//!
//! Rounds are played by the model alone. Wherever the players would choose differently, each
//! choice is played out many times from the real hands, with the stock shuffled anew. What a
//! player gains in a round is the sum of what its choices gain.

use std::time::Instant;

use naipes_bots::{Model, Rng, policy};
use naipes_core::CardList;

use crate::player::Player;
use crate::scored::Scored;

const PLAYOUTS: u32 = 48;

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
        let (mut round, salt) = (deal(rng), rng.word());
        let mut gains = vec![Worth::default(); players.len()];
        let seats = 0..G::seats(round.public());
        let team = seats.clone().filter(|&seat| G::are_partners(round.public(), 0, seat)).count();
        let sides = (seats.len() / team) as f64;
        while let Some(seat) = round.turn() {
            let choices = players.iter().zip(&mut records).map(|(player, record)| {
                let start = Instant::now();
                let chosen = player.choose(model, round.sight(seat));
                record.seconds += start.elapsed().as_secs_f64();
                chosen
            });
            let choices: Vec<G::Move> = choices.collect();
            moves += 1.0;
            if choices.iter().any(|&chosen| chosen != choices[0]) {
                let worths = worths(model, &round, &choices, Rng::keyed(salt, round.public()));
                for (gain, pair) in gains[1..].iter_mut().zip(worths.windows(2)) {
                    (0..2).for_each(|unit| gain[unit] += (pair[1][unit] - pair[0][unit]) / sides);
                }
            }
            round.apply(policy::best(model, round.sight(seat)).0, &mut |_| ());
        }
        for (record, gain) in records.iter_mut().zip(gains) {
            for unit in 0..2 {
                record.sums[unit] += gain[unit];
                record.squares[unit] += gain[unit] * gain[unit];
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

/// What each of `choices` is worth to the seat to move, all with the same shuffles.
fn worths<G: Scored>(model: &Model, round: &G, choices: &[G::Move], rng: Rng) -> Vec<Worth> {
    let seat = round.turn().expect("there is a choice to make");
    let (public, sight) = (round.public(), round.sight(seat));
    let (mut cards, mut stock) = (CardList::new(), G::unseen(sight));
    for other in (0..G::seats(public)).filter(|&other| other != seat) {
        let hidden = G::hidden_from_others(round.sight(other));
        cards.extend(hidden.iter());
        stock = stock - hidden;
    }
    let in_hands = cards.len();
    cards.extend(stock.iter());
    let worth = |chosen: G::Move| {
        let (mut rng, mut cards, mut sums) = (rng.clone(), cards, Worth::default());
        for _ in 0..PLAYOUTS {
            rng.shuffle(&mut cards[in_hands..]);
            let mut round = G::imagine(sight, &cards, rng.word());
            round.apply(chosen, &mut |_| ());
            while let Some(turn) = round.turn() {
                round.apply(policy::best(model, round.sight(turn)).0, &mut |_| ());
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
