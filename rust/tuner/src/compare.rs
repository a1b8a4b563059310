//! Measuring small differences in strength, which whole matches would take days to show.
//!
//! Rounds are played by the first player's network alone. Wherever the players would choose
//! differently, each choice is played out many times in deals that fit the play so far. What a
//! player gains in a round is the sum of what its choices gain.

use naipes_bots::odds::Value;
use naipes_bots::{Model, Rng, Scope, policy};
use naipes_core::GameRules;

use crate::duel::Mean;
use crate::hindsight::Hindsight;
use crate::player::Player;
use crate::tables::{self, Game};

const PLAYOUTS: u32 = 100;

/// The chance of winning the match, in percent, and the lead in points.
type Worth = [f64; 2];

/// Prints what each player gains in a round on the first.
pub fn compare<G: Game>(rules: &G::Rules, players: &[Player], rounds: u32, rng: &mut Rng) {
    let (model, sides) = (&players[0].model, rules.side_count() as f64);
    let mut means = vec![[Mean::default(); 2]; players.len()];
    for _ in 0..rounds {
        let (mut game, salt) =
            (Hindsight::new(model, tables::deal::<G>(rules, rng), rng), rng.word());
        let mut gains = vec![Worth::default(); players.len()];
        while let Some(seat) = game.round.turn() {
            let choices: Vec<G::Move> =
                players.iter().map(|player| player.choose(&game.round, seat)).collect();
            if choices.iter().any(|&chosen| chosen != choices[0]) {
                let rng = Rng::for_view(salt, game.round.view(seat));
                let worths = worths(model, game.clone(), &choices, rng);
                for (gain, worth) in gains.iter_mut().zip(&worths) {
                    (0..2).for_each(|unit| gain[unit] += (worth[unit] - worths[0][unit]) / sides);
                }
            }
            game.advance(seat);
        }
        for (means, gain) in means.iter_mut().zip(gains) {
            (0..2).for_each(|unit| means[unit].add(gain[unit]));
        }
    }
    for (player, [chance, points]) in players.iter().zip(means) {
        println!("{player}: {chance} % of the match, {points} points");
    }
}

/// What each of `choices` is worth to the seat to move, all in the same rounds.
fn worths<G: Game>(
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
            round.advance(chosen);
            while let Some(turn) = round.turn() {
                round.advance(policy::choose(model, round.view(turn), Scope::Sensible));
            }
            let Value { chance, lead } = Value::of_result(model, &round, seat);
            sums[0] += f64::from(100.0 * chance);
            sums[1] += f64::from(G::UNIT * lead);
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
