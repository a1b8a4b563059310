//! Playouts: trying a move in one world, with the network playing every seat from there on.
//!
//! A playout seldom runs to the end of the round, because every card that is dealt on the way adds
//! luck to the result. It stops at a *checkpoint*, where the network rates the position: the
//! player's next discard in Chinchón, or the last card of the deal in Escoba for two.

use naipes_core::ViewRef;

use crate::dealer::Dealer;
use crate::odds::Value;
use crate::{Lookahead, Model, Odds, Rng, policy};

/// How many decisions are remembered. Playouts meet the same few hundred again and again.
const REMEMBERED: usize = 2048;
/// A close that wins the match has a huge lead, which would swamp any average.
const LARGEST_LEAD: f32 = 10.0;

/// The best move of some position, and what it is worth to the seat that searches.
#[derive(Clone, Copy, Default)]
struct Decision<M> {
    key: u64,
    best: M,
    value: Value,
}

pub(crate) struct Playouts<'a, G: Lookahead> {
    model: &'a Model,
    seat: usize,
    odds: Odds,
    checkpoints: u32,
    remembered: Vec<Decision<G::Move>>,
    /// Goes into every key, so that changing it forgets all that is remembered.
    era: u64,
}

impl<'a, G: Lookahead> Playouts<'a, G> {
    /// Playouts for the seat of `view`, each worth the mean of its first `checkpoints` ratings.
    pub fn new(model: &'a Model, view: ViewRef<'_, G>, checkpoints: u32) -> Playouts<'a, G> {
        let odds = Odds::of::<G>(model, view.public, view.seat);
        let remembered = vec![Decision::default(); REMEMBERED];
        Playouts { model, seat: view.seat, odds, checkpoints, remembered, era: 0 }
    }

    pub fn forget(&mut self) {
        self.era += 1;
    }

    /// What `candidate` turns out to be worth in `world`.
    pub fn value(&mut self, world: &G, candidate: G::Move, rivals_are_greedy: bool) -> Value {
        let mut round = world.clone();
        // After a draw, the discard of the same turn is too soon to tell anything.
        let mut is_too_soon = !G::ends_turn(round.public());
        let (mut mean, mut to_go) = (Value::default(), self.checkpoints);
        let mut add = |value: Value, times: u32| {
            let share = times as f32 / self.checkpoints as f32;
            mean.chance += share * value.chance;
            mean.lead += share * value.lead;
        };
        let (model, seat) = (self.model, self.seat);
        let mut memory = Memory { decisions: &mut self.remembered, era: self.era };
        round.advance(candidate);
        while to_go > 0 {
            let Some(turn) = round.turn() else {
                add(Value::of_result(model, &round, seat), to_go);
                break;
            };
            let view = round.view(turn);
            if G::is_solvable(view.public) {
                let solve = || (G::Move::default(), round.solved_value(model, seat));
                add(memory.recall(view, solve).1, to_go);
                break;
            }
            let is_ours = G::are_partners(view.public, seat, turn);
            let rate = || {
                let (best, lead) = policy::best(model, view);
                let lead = if is_ours { lead } else { -lead }.clamp(-LARGEST_LEAD, LARGEST_LEAD);
                (best, Value { chance: self.odds.chance(lead), lead })
            };
            if G::is_checkpoint(view.public, seat) && !std::mem::take(&mut is_too_soon) {
                add(memory.recall(view, rate).1, 1);
                to_go -= 1;
            }
            if to_go > 0 {
                round.advance(if rivals_are_greedy && !is_ours {
                    G::greedy(view)
                } else {
                    G::obvious(view).unwrap_or_else(|| memory.recall(view, rate).0)
                });
            }
        }
        mean
    }
}

/// The chance of winning after each of `moves`, by playouts in so many `worlds`. This is what the
/// network is trained to imitate.
pub fn mean_chances<G: Lookahead>(
    model: &Model,
    view: ViewRef<'_, G>,
    moves: &[G::Move],
    worlds: u32,
    mut rng: Rng,
) -> Vec<f32> {
    let (budget, mut greed) = (G::hard(view.public), rng.fraction());
    let checkpoints = budget.checkpoints.midpoint(G::expert(view.public).checkpoints);
    let mut playouts = Playouts::new(model, view, checkpoints);
    let (mut dealer, mut means) = (Dealer::new(model, view, rng), vec![0.0; moves.len()]);
    for _ in 0..worlds {
        let world = dealer.deal();
        greed = greed.fract() + budget.greedy_rivals;
        for (mean, &candidate) in means.iter_mut().zip(moves) {
            *mean += playouts.value(&world, candidate, greed >= 1.0).chance / worlds as f32;
        }
    }
    means
}

/// A table of decisions by a hash of the position, in which a new one replaces an old one.
struct Memory<'a, M> {
    decisions: &'a mut [Decision<M>],
    era: u64,
}

impl<M: Copy> Memory<'_, M> {
    #[inline]
    fn recall<G: Lookahead<Move = M>>(
        &mut self,
        view: ViewRef<'_, G>,
        decide: impl FnOnce() -> (M, Value),
    ) -> (M, Value) {
        let mut hash = Rng::new(self.era);
        G::absorb_playout_key(view, &mut hash);
        let key = hash.word();
        let decision = &mut self.decisions[key as usize % REMEMBERED];
        if decision.key != key {
            let (best, value) = decide();
            *decision = Decision { key, best, value };
        }
        (decision.best, decision.value)
    }
}
