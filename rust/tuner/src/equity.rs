//! Training the table that corrects the chance of winning from given totals.
//!
//! The chance before a round should be the mean of the chances after it. Each step moves the table
//! towards that, on the rounds played so far. This is fitted value iteration.

use naipes_bots::odds::{TABLE_CELLS, equity, exp};
use naipes_bots::{MatchOdds, Rng};
use naipes_core::{GameRules, Standings};

use crate::adam::Adam;

const BATCH: usize = 500;

pub struct Equities<G: MatchOdds> {
    /// The rules of each round played, with the standings before and after it.
    rounds: Vec<(G::Rules, Standings, Standings)>,
    adam: Adam,
}

impl<G: MatchOdds> Equities<G> {
    pub fn new() -> Equities<G> {
        Equities { rounds: Vec::new(), adam: Adam::new(TABLE_CELLS) }
    }

    pub fn add(&mut self, finished: &G) {
        let public = finished.public();
        let after = G::settle(public, &finished.outcome());
        self.rounds.push((*G::rules(public), G::standings(public), after));
    }

    /// One step on a batch of the rounds so far.
    pub fn improve(&mut self, table: &mut [f32], rate: f32, rng: &mut Rng) {
        let mut gradient = [0.0; TABLE_CELLS];
        for _ in 0..BATCH.min(self.rounds.len()) {
            let (rules, before, after) = &self.rounds[rng.below(self.rounds.len())];
            let (race, side) = (G::race(rules, before), rng.below(rules.side_count()));
            let target = equity::<G>(table, rules, after, side);
            let odds = race.odds(table, side);
            for rival in race.rivals(side) {
                let share = (exp(-race.log_odds(table, side, rival)) / odds.against).min(1.0);
                for (cell, weight) in race.cells(side, rival) {
                    gradient[cell] += (odds.chance(0.0) - target) * share * weight;
                }
            }
        }
        self.adam.step(table, &mut gradient, rate, 0.002);
    }
}
