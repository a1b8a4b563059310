//! One player against a rival in every other seat, with each deal played from every side.

use std::fmt;

use naipes_bots::Rng;
use naipes_bots::odds::Value;
use naipes_core::{GameRules, Match};

use crate::player::Player;
use crate::tables::{self, Game};

/// A mean, which prints with its 95% interval.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        (self.count, self.sum, self.squares) =
            (self.count + 1.0, self.sum + value, self.squares + value * value);
    }

    pub fn get(&self) -> f64 {
        self.sum / self.count
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.get();
        let error = ((self.squares / self.count - mean * mean) / (self.count - 1.0)).sqrt();
        write!(f, "{mean:+.3} ± {:.3}", 1.96 * error)
    }
}

fn choose<G: Game>([player, rival]: [&Player; 2], side: usize, round: &G, seat: usize) -> G::Move {
    if G::side_of(G::rules(round.public()), seat) == side { player } else { rival }
        .choose(round, seat)
}

/// Prints what the first player gains in a round, from random totals.
pub fn rounds<G: Game>(rules: &G::Rules, players: [&Player; 2], count: u32, rng: &mut Rng) {
    let (mut chances, mut points, sides) = (Mean::default(), Mean::default(), rules.side_count());
    for _ in 0..count {
        let (dealt, mut chance, mut lead) = (tables::deal::<G>(rules, rng), 0.0, 0.0);
        for side in 0..sides {
            let mut round = dealt.clone();
            while let Some(seat) = round.turn() {
                round.apply(choose(players, side, &round, seat), &mut |_| ());
            }
            let value =
                |side| Value::of_result(players[0].model::<G>(round.public()), &round, side);
            chance += value(side).chance / (0..sides).map(|side| value(side).chance).sum::<f32>();
            lead += value(side).lead;
        }
        chances.add(f64::from(100.0 * (chance - 1.0) / sides as f32));
        points.add(f64::from(G::UNIT * lead / sides as f32));
    }
    println!("{} against {}: {chances} % of the match, {points} points", players[0], players[1]);
}

/// Prints how many matches the first player wins.
pub fn matches<G: Game>(rules: &G::Rules, players: [&Player; 2], count: u32, rng: &mut Rng) {
    let (mut won, mut points, sides) = (Mean::default(), Mean::default(), rules.side_count());
    for _ in 0..count as usize / sides {
        let (seed, mut wins, mut lead, mut rounds) = (tables::seed(rng), 0.0, 0.0, 0.0);
        for side in 0..sides {
            let mut game = Match::<G>::new(*rules, seed);
            while let Some(seat) = game.turn() {
                let chosen = choose(players, side, game.round(), seat);
                if let Some(end) =
                    game.apply(chosen, &mut |_| ()).filter(|end| !end.before.out[side])
                {
                    lead += G::UNIT * G::lead(end.round.public(), &end.outcome, side);
                    rounds += 1.0;
                }
            }
            wins += f64::from(game.standings().winner == Some(side as u8));
        }
        won.add(100.0 * wins / sides as f64);
        points.add(f64::from(lead) / rounds);
    }
    println!("{} against {}: {won} % of matches, {points} points a round", players[0], players[1]);
}
