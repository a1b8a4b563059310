//! Checking what a player says, and what it does, in matches against itself.

use naipes_bots::{Among, Rng};
use naipes_core::Match;

use crate::duel::Mean;
use crate::player::Player;
use crate::tables::{self, Game};

/// A move that loses more of the match than this is a blunder.
const BLUNDER: f32 = 0.03;

/// Prints, for each tenth, the chance that `player` states and how often it goes on to win.
pub fn chances<G: Game>(rules: &G::Rules, player: &Player, matches: u32, rng: &mut Rng) {
    let mut tenths = [[0.0; 3]; 10];
    for _ in 0..matches {
        let (mut game, mut claims) = (Match::<G>::new(*rules, tables::seed(rng)), Vec::new());
        while let Some(seat) = game.turn() {
            let best = player.analyse(game.round().view(seat), &Among::ALL)[0];
            claims.push((G::side_of(rules, seat), f64::from(best.value)));
            game.apply(best.candidate, &mut |_| ());
        }
        for (side, stated) in claims {
            let [count, said, won] = &mut tenths[((10.0 * stated) as usize).min(9)];
            *count += 1.0;
            *said += stated;
            *won += f64::from(game.standings().winner == Some(side as u8));
        }
    }
    for [count, said, won] in tenths {
        println!(
            "said {:4.1}%, won {:4.1}%, in {count} positions",
            100.0 * said / count,
            100.0 * won / count
        );
    }
}

/// Prints how many moves in a thousand of `player` are blunders, as `judge` rates them.
pub fn blunders<G: Game>(
    rules: &G::Rules,
    player: &Player,
    judge: &Player,
    matches: u32,
    rng: &mut Rng,
) {
    let mut rate = Mean::default();
    for _ in 0..matches {
        let mut game = Match::<G>::new(*rules, tables::seed(rng));
        while let Some(seat) = game.turn() {
            let (view, chosen) = (game.round().view(seat), player.choose(game.round(), seat));
            let better = judge.choose(game.round(), seat);
            let loss = || {
                let rated = judge
                    .analyse(view, &Among::new(view, &[chosen, better]).expect("both are legal"));
                if rated[0].candidate == chosen { 0.0 } else { rated[0].value - rated[1].value }
            };
            rate.add(if better != chosen && loss() > BLUNDER { 1000.0 } else { 0.0 });
            game.apply(chosen, &mut |_| ());
        }
    }
    println!("{player}: {rate} blunders in a thousand moves");
}
