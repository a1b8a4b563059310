//! The search of `hard` and `expert`: a race between the likely moves.
//!
//! Every move in the race is played out in the same worlds, so luck mostly cancels from their
//! differences. A move leaves the race once more playouts of it are unlikely to pay: because it is
//! clearly behind, or because it is so like the leader that the choice hardly matters. So an
//! obvious move costs no playouts at all.

use naipes_core::ViewRef;

use crate::dealer::Dealer;
use crate::decision::ranked;
use crate::odds::Value;
use crate::playout::Playouts;
use crate::policy::{self, Prior};
use crate::statistics::Statistics;
use crate::{Among, Lookahead, Model, Odds, Rated, Rng};

/// Only a crowded table has more moves than this. The network alone rates the rest.
const MOST_PLAYED_OUT: usize = 24;
/// What a unit of lead is worth for its own sake, as a chance of winning. It is too little to cost
/// a match, and keeps the play sensible once the match is as good as settled.
const TIE_BREAK: f32 = 0.002;
/// The network's opinion of a move is about as good as this many playouts of it.
const WORLDS_IN_A_PRIOR: f32 = 20.0;
/// A move that is this many standard errors behind leaves the race, whatever the budget.
const HOPELESS: f32 = 3.5;

/// How a level searches.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most playouts for one move.
    pub playouts: u64,
    /// How many checkpoints a playout passes.
    pub checkpoints: u32,
    /// The network's usual error in the difference between two moves, in units of lead.
    pub prior_deviation: f32,
    /// The higher this is, the sooner a move leaves the race.
    pub impatience: f32,
    /// The share of worlds in which the rivals play as `greedy` does, and not as the network would.
    pub greedy_rivals: f32,
}

/// What the race maximises.
fn utility(value: Value) -> f32 {
    value.chance + TIE_BREAK * value.lead.clamp(-10.0, 10.0)
}

pub struct Search<'a, G: Lookahead> {
    model: &'a Model,
    view: ViewRef<'a, G>,
    budget: Budget,
    odds: Odds,
    priors: Vec<Prior<G::Move>>,
    /// How many moves, from the start of `priors`, may get playouts.
    played_out: usize,
    /// The budget's prior deviation, as a chance of winning.
    deviation: f32,
    utilities: Statistics,
    /// The moves that may still be the best, as indices of `priors`. The leader is first.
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
        let needed = priors.iter().take(MOST_PLAYED_OUT).filter(|p| p.gives_way_to.is_none());
        let racing = (0..needed.clone().filter(|prior| prior.is_sensible).count()).collect();
        let values = needed.map(|&Prior { lead, .. }| Value { chance: odds.chance(lead), lead });
        let expected: Vec<f32> = values.map(utility).collect();
        let played_out = expected.len();
        let slope = odds.slope(odds.chance(priors[0].lead)) + TIE_BREAK;
        let deviation = budget.prior_deviation * slope;
        let utilities = Statistics::new(expected, deviation);
        let mut search =
            Search { model, view, budget, odds, priors, played_out, deviation, utilities, racing };
        search.thin_out(0);
        search
    }

    /// Stops as soon as one move is left.
    pub fn choose(mut self, rng: Rng, keep_going: &mut dyn FnMut() -> bool) -> G::Move {
        if self.racing.len() > 1 {
            self.run(rng, None, keep_going);
        }
        self.priors[self.racing[0]].candidate
    }

    /// Runs the same race as `choose`, but goes on playing out the moves that leave it.
    pub fn analyse(
        mut self,
        rng: Rng,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Vec<Rated<G::Move>> {
        let expected: Vec<f32> = self.priors.iter().map(|p| self.odds.chance(p.lead)).collect();
        let mut chances = Statistics::new(expected[..self.played_out].to_vec(), self.deviation);
        self.run(rng, Some(&mut chances), keep_going);
        let winner = self.racing[0];
        let rate = |index: usize| {
            // A move that gives way to another borrows that one's playouts.
            let Prior { candidate, gives_way_to, .. } = self.priors[index];
            let is_played = |prior: &Prior<_>| prior.candidate == gives_way_to.unwrap_or(candidate);
            let (value, error) = match self.priors[..self.played_out].iter().position(is_played) {
                Some(played) => {
                    let value = chances.mean(winner).mean + chances.advantage(played, winner).mean;
                    (value + (expected[index] - expected[played]), chances.mean(played).error)
                }
                None => (expected[index], self.deviation),
            };
            Rated { candidate, value: value.clamp(0.0, 1.0), error }
        };
        let others = (0..expected.len()).filter(|&index| index != winner);
        ranked(self.view, [winner].into_iter().chain(others).map(rate).collect())
    }

    /// With `chances` to fill in, every move is played out in every world.
    fn run(
        &mut self,
        mut rng: Rng,
        mut chances: Option<&mut Statistics>,
        keep_going: &mut dyn FnMut() -> bool,
    ) {
        if !keep_going() {
            return;
        }
        let (mut raced, mut played, mut greed) = (0, 0, rng.fraction());
        let mut dealer = Dealer::new(self.model, self.view, rng);
        // The moves that are out of the race keep their own memory, so that they cannot sway it.
        let new_playouts = || Playouts::new(self.model, self.view, self.budget.checkpoints);
        let (mut racers, mut others) = (new_playouts(), chances.is_some().then(new_playouts));
        let (mut utilities, mut plain) = (Vec::new(), Vec::new());
        for worlds in 1.. {
            let is_racing = self.racing.len() > 1 && raced < self.budget.playouts;
            if !(is_racing || (chances.is_some() && played < self.budget.playouts)) {
                return;
            }
            let world = dealer.deal();
            greed = greed.fract() + self.budget.greedy_rivals;
            utilities.clear();
            plain.clear();
            for index in 0..self.played_out {
                let playouts = match &mut others {
                    _ if self.racing.contains(&index) => &mut racers,
                    Some(others) => others,
                    None => continue,
                };
                if !keep_going() {
                    return;
                }
                let value = playouts.value(&world, self.priors[index].candidate, greed >= 1.0);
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
                self.thin_out(worlds);
            }
            if worlds % G::WORLDS_REMEMBERED == 0 {
                others.iter_mut().chain([&mut racers]).for_each(Playouts::forget);
            }
        }
    }

    /// Puts the leader first, and drops the moves that are not worth more playouts.
    ///
    /// To learn much more about a move takes about as many worlds again as it has had, so the gain
    /// that it must promise grows with `worlds`. A larger budget settles for a smaller gain.
    fn thin_out(&mut self, worlds: u64) {
        let (utilities, racing) = (&self.utilities, &mut self.racing);
        for place in 1..racing.len() {
            if utilities.advantage(racing[place], racing[0]).mean > 0.0 {
                racing.swap(0, place);
            }
        }
        let playouts = self.budget.playouts as f32;
        let cost = (worlds as f32 + WORLDS_IN_A_PRIOR.min(playouts / 30.0)) / playouts;
        let least_gain = self.budget.impatience * self.deviation * cost / playouts.sqrt();
        let leader = racing[0];
        racing.retain(|&index| {
            let advantage = utilities.advantage(index, leader);
            let has_hope = advantage.mean + HOPELESS * advantage.error > 0.0;
            index == leader || (has_hope && advantage.expected_gain() > least_gain)
        });
    }
}
