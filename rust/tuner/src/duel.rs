//! A quick comparison of two players, round by round, with a model that is not yet built in.

use std::time::Instant;

use naipes_bots::{Model, Plan, Rng, Search, Strategy, policy};
use naipes_core::Sight;

#[derive(Clone, Copy)]
pub enum Player {
    Greedy,
    Easy,
    Policy,
    Search(Plan),
}

impl Player {
    pub fn parse(text: &str) -> Option<Player> {
        let numbers: Option<Vec<f32>> = text.split(',').map(|number| number.parse().ok()).collect();
        match (text, numbers.as_deref()) {
            ("greedy", _) => Some(Player::Greedy),
            ("easy", _) => Some(Player::Easy),
            ("policy", _) => Some(Player::Policy),
            (_, Some(&[playouts, turns, doubt, greedy_rivals])) => {
                let (playouts, turns) = (playouts as u64, turns as u32);
                Some(Player::Search(Plan { playouts, turns, doubt, greedy_rivals }))
            }
            _ => None,
        }
    }

    fn choose<G: Strategy>(self, model: &Model, sight: Sight<'_, G>) -> G::Move {
        let rng = || Rng::keyed(0, &(sight.public, sight.hand));
        match self {
            Player::Greedy => G::greedy(sight),
            Player::Easy => G::easy(sight, &mut rng()),
            Player::Policy => policy::best(model, sight).0,
            Player::Search(plan) => G::solve(sight).map_or_else(
                || Search::new(model, sight, plan).choose(rng(), &mut || true),
                |rated| rated[0].candidate,
            ),
        }
    }
}

/// Prints how much chance of the match `player` gains in a round against `rival`.
pub fn compare<G: Strategy>(
    model: &Model,
    deal: impl Fn(&mut Rng) -> G,
    [player, rival]: [Player; 2],
    deals: u64,
    rng: &mut Rng,
) {
    let (mut sum, mut squares, mut moves, mut seconds) = (0.0, 0.0, 0u32, 0.0);
    for _ in 0..deals {
        let dealt = deal(rng);
        let (seats, mut gain) = (G::seats(dealt.public()), 0.0);
        for ours in 0..seats {
            let mut round = dealt.clone();
            while let Some(seat) = round.turn() {
                let (sight, start) = (round.sight(seat), Instant::now());
                let is_ours = G::are_partners(sight.public, ours, seat);
                let chosen = if is_ours { player } else { rival }.choose(model, sight);
                if is_ours {
                    (moves, seconds) = (moves + 1, seconds + start.elapsed().as_secs_f64());
                }
                round.apply(chosen, &mut |_| ());
            }
            let before = G::odds(dealt.public(), ours).chance(0.0);
            gain += 100.0 * f64::from(round.final_chance(ours) - before) / seats as f64;
        }
        (sum, squares) = (sum + gain, squares + gain * gain);
    }
    let (mean, count) = (sum / deals as f64, deals as f64);
    let error = ((squares / count - mean * mean) / count).sqrt();
    let micros = 1e6 * seconds / f64::from(moves);
    println!("{mean:+.2} ± {error:.2} percentage points a round, {micros:.1} µs a move");
}
