//! A race between the likely moves, each played out in the same sampled worlds.

use naipes_core::ViewRef;

use crate::policy::{self, Prior};
use crate::tally::Tally;
use crate::{Model, Odds, Rated, Rng, Scope, Strategy, Worlds};

/// The model alone rates any further moves, which only a crowded table has.
const MOST_PLAYED_OUT: usize = 24;
/// A move leaves the race when it is this many standard errors behind.
const HOPELESS: f32 = 2.5;

/// How a level searches.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The most playouts for one move.
    pub playouts: u64,
    /// How many more of its own turns a playout looks at, before the model rates it.
    pub turns: u32,
    /// How far off the model may be about the difference between two moves, in units of lead.
    pub doubt: f32,
    /// The share of worlds in which the rivals play greedily, and not as the model would.
    pub greedy_rivals: f32,
}

impl Plan {
    /// A plan is sized for two seats. With more, playouts are longer, so there are fewer.
    #[must_use]
    pub fn for_seats(self, seats: usize) -> Plan {
        Plan { playouts: 2 * self.playouts / seats as u64, ..self }
    }
}

pub struct Search<'a, G: Strategy> {
    model: &'a Model,
    view: ViewRef<'a, G>,
    plan: Plan,
    odds: Odds,
    priors: Vec<Prior<G::Move>>,
    tally: Tally,
    /// The moves that may still be the best, as indices of `priors`; the leader first.
    racing: Vec<usize>,
}

impl<'a, G: Strategy> Search<'a, G> {
    pub fn new(model: &'a Model, view: ViewRef<'a, G>, plan: Plan) -> Search<'a, G> {
        let (priors, odds) = (policy::priors(model, view), G::odds(view.public, view.seat));
        let played_out = priors.iter().take(MOST_PLAYED_OUT);
        let chances: Vec<f32> = played_out.clone().map(|prior| odds.chance(prior.lead)).collect();
        let racing = (0..played_out.filter(|prior| prior.is_sensible).count()).collect();
        let doubt = plan.doubt * odds.slope(chances[0]);
        let tally = Tally::new(chances, doubt);
        let mut search = Search { model, view, plan, odds, priors, tally, racing };
        search.drop_hopeless();
        search
    }

    /// Stops as soon as one move is left.
    pub fn choose(mut self, rng: Rng, keep_going: &mut dyn FnMut() -> bool) -> G::Move {
        if self.racing.len() > 1 {
            self.run(rng, false, keep_going);
        }
        self.priors[self.racing[0]].candidate
    }

    /// Runs the same race, but goes on playing out the moves that leave it, to rate them.
    pub fn analyse(
        mut self,
        rng: Rng,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        self.run(rng, true, keep_going);
        let winner = self.racing[0];
        let best = self.tally.chance(winner);
        let others = (0..self.priors.len()).filter(|&index| index != winner);
        let rate = |index: usize| {
            let Prior { candidate, lead, .. } = self.priors[index];
            let (value, error) = if index < MOST_PLAYED_OUT {
                (
                    best.mean + self.tally.advantage(index, winner).mean,
                    self.tally.chance(index).error,
                )
            } else {
                (self.odds.chance(lead), self.plan.doubt * self.odds.slope(best.mean))
            };
            Rated { candidate, value: value.clamp(0.0, 1.0), error }
        };
        Rated::ranked([winner].into_iter().chain(others).map(rate).collect())
    }

    fn run(&mut self, mut rng: Rng, rates_all: bool, keep_going: &mut dyn FnMut() -> bool) {
        let mut worlds = Worlds::new(self.model, self.view, Rng::new(rng.word()));
        let all: Vec<usize> = (0..self.priors.len().min(MOST_PLAYED_OUT)).collect();
        let mut results = Vec::with_capacity(all.len());
        let (mut raced, mut played, mut greed) = (0, 0, rng.fraction());
        loop {
            let is_racing = self.racing.len() > 1 && raced < self.plan.playouts;
            if !(is_racing || (rates_all && played < self.plan.playouts)) {
                return;
            }
            let world = worlds.sample();
            greed = greed.fract() + self.plan.greedy_rivals;
            results.clear();
            for &index in if rates_all { &all } else { &self.racing } {
                if !keep_going() {
                    return;
                }
                let chance =
                    self.play_out(world.clone(), self.priors[index].candidate, greed >= 1.0);
                results.push((index, chance));
            }
            self.tally.add(&results);
            played += results.len() as u64;
            if is_racing {
                raced += self.racing.len() as u64;
                self.drop_hopeless();
            }
        }
    }

    fn drop_hopeless(&mut self) {
        let (tally, racing) = (&self.tally, &mut self.racing);
        for place in 1..racing.len() {
            if tally.advantage(racing[place], racing[0]).mean > 0.0 {
                racing.swap(0, place);
            }
        }
        let leader = racing[0];
        racing.retain(|&index| {
            let advantage = tally.advantage(index, leader);
            index == leader || advantage.mean + HOPELESS * advantage.error > 0.0
        });
    }

    fn play_out(&self, mut round: G, candidate: G::Move, rivals_are_greedy: bool) -> f32 {
        let seat = self.view.seat;
        let mut turns_left = self.plan.turns + u32::from(!G::ends_turn(round.public()));
        round.apply(candidate, &mut |_| ());
        while let Some(turn) = round.turn() {
            let view = round.view(turn);
            turns_left -= u32::from(turn == seat && G::ends_turn(view.public));
            if turns_left == 0 {
                return self.odds.chance(policy::best(self.model, view, Scope::Likely).1);
            }
            let chosen = if rivals_are_greedy && !G::are_partners(view.public, seat, turn) {
                G::greedy(view)
            } else {
                policy::choose_quickly(self.model, view)
            };
            round.apply(chosen, &mut |_| ());
        }
        round.final_chance(seat)
    }
}
