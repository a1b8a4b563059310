//! A race between the likely moves, each played out in the same sampled worlds.

use naipes_core::ViewRef;

use crate::decision::ranked;
use crate::odds::Value;
use crate::policy::{self, Prior};
use crate::statistics::Statistics;
use crate::{Among, Lookahead, Model, Odds, Rated, Rng, Scope, Worlds};

/// The network alone rates any further moves, which only a crowded table has.
const MOST_PLAYED_OUT: usize = 24;
/// The chance that a unit of lead is worth for its own sake. It is too little to cost a match,
/// and keeps the play sensible once the match is as good as settled.
const TIE_BREAK: f32 = 0.002;

/// How a level searches.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most playouts for one move.
    pub playouts: u64,
    /// How many more of its own turns a playout looks at, before the network rates it.
    pub turns: u32,
    /// How far off the network may be about the difference between two moves, in units of lead.
    pub prior_deviation: f32,
    /// A move leaves the race when it is this many standard errors behind.
    pub hopeless: f32,
    /// The share of worlds in which the rivals play greedily, and not as the network would.
    pub greedy_rivals: f32,
}

impl Budget {
    /// A budget is sized for two seats. With more, playouts are longer, so there are fewer.
    #[must_use]
    pub fn for_seats(self, seats: usize) -> Budget {
        Budget { playouts: 2 * self.playouts / seats as u64, ..self }
    }
}

/// Plays `round` on by `choose`, until the network rates the move that ends turn number `turns`
/// of `seat`, whose `odds` these are; or until the round is over.
#[inline]
pub fn play_out<G: Lookahead>(
    model: &Model,
    round: &mut G,
    (seat, odds): (usize, Odds),
    mut turns: u32,
    mut choose: impl FnMut(ViewRef<'_, G>) -> G::Move,
) -> Value {
    while let Some(turn) = round.turn() {
        let view = round.view(turn);
        turns -= u32::from(turn == seat && G::ends_turn(view.public));
        if turns == 0 {
            let (_, lead) = policy::best(model, view, Scope::Likely);
            return Value { chance: odds.chance(lead), lead };
        }
        round.advance(choose(view));
    }
    Value::of_result(model, round, seat)
}

/// What the race maximises. The clamp is for a chinchón, whose lead has no bound.
fn utility(value: Value) -> f32 {
    value.chance + TIE_BREAK * value.lead.clamp(-10.0, 10.0)
}

fn played_out<M>(priors: &[Prior<M>]) -> usize {
    priors.iter().take(MOST_PLAYED_OUT).filter(|prior| prior.gives_way_to.is_none()).count()
}

pub struct Search<'a, G: Lookahead> {
    model: &'a Model,
    view: ViewRef<'a, G>,
    budget: Budget,
    odds: Odds,
    priors: Vec<Prior<G::Move>>,
    utilities: Statistics,
    /// The moves that may still be the best, as indices of `priors`; the leader first.
    racing: Vec<usize>,
}

impl<'a, G: Lookahead> Search<'a, G> {
    pub fn new(
        model: &'a Model,
        view: ViewRef<'a, G>,
        among: &Among<G::Move>,
        budget: Budget,
    ) -> Search<'a, G> {
        let priors = policy::priors(model, view, among);
        let odds = Odds::of::<G>(model, view.public, view.seat);
        let played_out = priors[..played_out(&priors)].iter();
        let racing = (0..played_out.clone().filter(|prior| prior.is_sensible).count()).collect();
        let slope = odds.slope(odds.chance(priors[0].lead)) + TIE_BREAK;
        let values =
            played_out.map(|&Prior { lead, .. }| Value { chance: odds.chance(lead), lead });
        let utilities =
            Statistics::new(values.map(utility).collect(), budget.prior_deviation * slope);
        let mut search = Search { model, view, budget, odds, priors, utilities, racing };
        search.drop_hopeless();
        search
    }

    /// Stops as soon as one move is left.
    pub fn choose(mut self, rng: Rng, keep_going: &mut dyn FnMut() -> bool) -> G::Move {
        if self.racing.len() > 1 {
            self.run(rng, None, keep_going);
        }
        self.priors[self.racing[0]].candidate
    }

    /// Runs the same race, but goes on playing out the moves that leave it, to rate them.
    pub fn analyse(
        mut self,
        rng: Rng,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        let priors: Vec<f32> =
            self.priors.iter().map(|prior| self.odds.chance(prior.lead)).collect();
        let deviation = self.budget.prior_deviation * (self.odds.slope(priors[0]) + TIE_BREAK);
        let played_out = played_out(&self.priors);
        let mut chances = Statistics::new(priors[..played_out].to_vec(), deviation);
        self.run(rng, Some(&mut chances), keep_going);
        let winner = self.racing[0];
        let rate = |index: usize| {
            let candidate = self.priors[index].gives_way_to.unwrap_or(self.priors[index].candidate);
            let played = self.priors[..played_out].iter().position(|p| p.candidate == candidate);
            let (value, error) = if let Some(played) = played {
                let advantage =
                    chances.advantage(played, winner).mean + priors[index] - priors[played];
                (chances.mean(winner).mean + advantage, chances.mean(played).error)
            } else {
                (priors[index], deviation)
            };
            Rated { candidate: self.priors[index].candidate, value: value.clamp(0.0, 1.0), error }
        };
        let others = (0..priors.len()).filter(|&index| index != winner);
        ranked(self.view, [winner].into_iter().chain(others).map(rate).collect())
    }

    /// With `chances` to fill in, every move is played out in every world.
    fn run(
        &mut self,
        mut rng: Rng,
        mut chances: Option<&mut Statistics>,
        keep_going: &mut dyn FnMut() -> bool,
    ) {
        let mut worlds = Worlds::new(self.model, self.view, Rng::new(rng.word()));
        let all: Vec<usize> = (0..played_out(&self.priors)).collect();
        let (mut utilities, mut plain) = (Vec::new(), Vec::new());
        let (mut raced, mut played, mut greed) = (0, 0, rng.fraction());
        loop {
            let is_racing = self.racing.len() > 1 && raced < self.budget.playouts;
            if !(is_racing || (chances.is_some() && played < self.budget.playouts)) {
                return;
            }
            let world = worlds.sample(self.view);
            greed = greed.fract() + self.budget.greedy_rivals;
            utilities.clear();
            plain.clear();
            for &index in if chances.is_some() { &all } else { &self.racing } {
                if !keep_going() {
                    return;
                }
                let value = self.try_move(&world, self.priors[index].candidate, greed >= 1.0);
                utilities.push((index, utility(value)));
                plain.push((index, value.chance));
            }
            self.utilities.add(&utilities);
            if let Some(chances) = &mut chances {
                chances.add(&plain);
            }
            played += utilities.len() as u64;
            if is_racing {
                raced += self.racing.len() as u64;
                self.drop_hopeless();
            }
        }
    }

    fn drop_hopeless(&mut self) {
        let (utilities, racing) = (&self.utilities, &mut self.racing);
        for place in 1..racing.len() {
            if utilities.advantage(racing[place], racing[0]).mean > 0.0 {
                racing.swap(0, place);
            }
        }
        let leader = racing[0];
        racing.retain(|&index| {
            let advantage = utilities.advantage(index, leader);
            index == leader || advantage.mean + self.budget.hopeless * advantage.error > 0.0
        });
    }

    fn try_move(&self, world: &G, candidate: G::Move, rivals_are_greedy: bool) -> Value {
        let (seat, mut round) = (self.view.seat, world.clone());
        let turns = self.budget.turns + u32::from(!G::ends_turn(round.public()));
        round.advance(candidate);
        play_out(self.model, &mut round, (seat, self.odds), turns, |view| {
            if rivals_are_greedy && !G::are_partners(view.public, seat, view.seat) {
                G::greedy(view)
            } else {
                policy::choose(self.model, view, Scope::Likely)
            }
        })
    }
}
