//! Measuring small differences in strength, which whole matches would take days to show.
//!
//! Rounds are played by the first player's network alone. Wherever the players would choose
//! differently, each choice is played out many times in deals that fit the play so far. What a
//! player gains in a round is the sum of what its choices gain.

use naipes_bots::odds::Value;
use naipes_bots::{Model, Rng, policy};
use naipes_core::GameRules;

use crate::duel::Mean;
use crate::hindsight::Hindsight;
use crate::player::Player;
use crate::tables::{self, Game};

const PLAYOUTS: u32 = 100;

/// The chance of winning the match, in percent, and the lead in points.
type Worth = [f64; 2];

/// What a player gains in a round, in the units of `Worth`.
#[derive(Clone, Copy, Default)]
struct Gains {
    on_first: [Mean; 2],
    on_previous: [Mean; 2],
}

/// Prints what each player gains in a round on the first, and on the one listed before it.
/// Gives the points gained on the first.
pub fn compare<G: Game>(
    rules: &G::Rules,
    players: &[Player],
    rounds: u32,
    rng: &mut Rng,
) -> Vec<f64> {
    let sides = rules.side_count() as f64;
    let mut means = vec![Gains::default(); players.len()];
    for _ in 0..rounds {
        let dealt = tables::deal::<G>(rules, rng);
        let model = players[0].model::<G>(dealt.public());
        let (mut game, salt) = (Hindsight::new(model, dealt, rng), rng.word());
        let mut gains = vec![Worth::default(); players.len()];
        // Every player solves an ending alike.
        while let Some(seat) = game.round.turn().filter(|_| !G::is_solvable(game.round.public())) {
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
        for (place, means) in means.iter_mut().enumerate().skip(1) {
            for (unit, gain) in gains[place].into_iter().enumerate() {
                means.on_first[unit].add(gain);
                means.on_previous[unit].add(gain - gains[place - 1][unit]);
            }
        }
    }
    println!("{}", players[0]);
    for (player, Gains { on_first, on_previous }) in players.iter().zip(&means).skip(1) {
        println!("{player}");
        for (name, [chance, points]) in [("first", on_first), ("previous", on_previous)] {
            println!("  on the {name}: {chance} % of the match, {points} points");
        }
    }
    means.iter().map(|gains| gains.on_first[1].get()).collect()
}

/// `compare`, where the last player is the heaviest search. It also prints each player's gain as
/// a share of that one's, which is about all that a search can add to the first player.
pub fn limit<G: Game>(rules: &G::Rules, players: &[Player], rounds: u32, rng: &mut Rng) {
    let gains = compare::<G>(rules, players, rounds, rng);
    let limit = gains[gains.len() - 1];
    for (player, gain) in players.iter().zip(gains).skip(1) {
        println!("{player}: {:.0}% of the limit", 100.0 * gain / limit);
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
            let Value { chance, lead } = finish(model, round, seat);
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

/// What `round` is worth to `seat` once `normal` has played it to the end.
fn finish<G: Game>(model: &Model, mut round: G, seat: usize) -> Value {
    while let Some(turn) = round.turn() {
        if G::is_solvable(round.public()) {
            return round.solved_value(model, seat);
        }
        round.advance(policy::choose(model, round.view(turn)));
    }
    Value::of_result(model, &round, seat)
}
