//! Fitting the worth of clues: a real hand should outweigh the same hand with one card changed.

use naipes_bots::model::CLUES;
use naipes_bots::{Features, HAND_CLUES, INPUTS, Model, Rng, Strategy, policy};
use naipes_core::{Card, Cards};

use crate::adam::Adam;

const ROUNDS_A_STEP: u64 = 20;
const SWAPS_A_POSITION: usize = 4;

pub fn train<G: Strategy>(
    model: &mut Model,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rng: &mut Rng,
) {
    let mut adam = Adam::new(INPUTS);
    for played in 0..rounds {
        let mut round = deal(rng);
        // Rivals differ, so the clues are drawn from the play of three levels.
        let style = rng.below(10);
        while let Some(seat) = round.turn() {
            let rival = rng.below(G::seats(round.public()));
            if rival != seat {
                learn(model, &round, seat, rival, &mut adam.gradient, rng);
            }
            let view = round.view(seat);
            let chosen = match style {
                0 => G::easy(view, rng),
                1..5 => G::greedy(view),
                _ => policy::choose(model, view),
            };
            round.apply(chosen, &mut |_| ());
        }
        if played % ROUNDS_A_STEP == 0 {
            adam.step(&mut model.0[CLUES..], 0.03 * (1.0 - played as f32 / rounds as f32), 0.002);
        }
    }
}

fn learn<G: Strategy>(
    model: &Model,
    round: &G,
    seat: usize,
    rival: usize,
    gradient: &mut [f32],
    rng: &mut Rng,
) {
    let (public, unseen) = (round.public(), G::unseen(round.view(seat)));
    let hidden = G::hidden_from_others(round.view(rival));
    let held: Vec<Card> = (hidden - G::out_of_stock(public, unseen)).iter().collect();
    let others: Vec<Card> = (unseen - hidden).iter().collect();
    if held.is_empty() || others.is_empty() {
        return;
    }
    let describe = |card: Card, hand: Cards| {
        let mut clues = Features::default();
        G::card_clues(public, rival, card, &mut clues);
        clues.skip_to(HAND_CLUES);
        G::hand_clues(public, rival, hand, &mut clues);
        clues
    };
    for _ in 0..SWAPS_A_POSITION {
        let (card, other) = (held[rng.below(held.len())], others[rng.below(others.len())]);
        let (real, fake) =
            (describe(card, hidden), describe(other, hidden.without(card).with(other)));
        let error = 1.0 / (1.0 + (model.weigh_clues(&real) - model.weigh_clues(&fake)).exp());
        for (clues, sign) in [(real, -1.0), (fake, 1.0)] {
            for &(input, amount) in clues.active() {
                gradient[input as usize] += sign * error * amount;
            }
        }
    }
}
