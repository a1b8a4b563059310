//! Training the belief weights, which say how likely a hidden hand is.
//!
//! We take a rival's real hand and the same hand with one card changed, and move the weights so
//! that the real one seems likelier.

use naipes_bots::model::{BELIEFS, TABLE};
use naipes_bots::{
    Among, Features, HAND_BELIEFS, INPUTS, Input, Lookahead, Model, Rng, Scope, policy,
};
use naipes_core::{Card, Cards};

use crate::adam::Adam;
use crate::duel::Mean;
use crate::parameters::Parameters;

const ROUNDS_A_STEP: u64 = 20;
const SWAPS_A_POSITION: usize = 4;

pub fn train<G: Lookahead>(
    parameters: &mut Parameters,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rng: &mut Rng,
) {
    let (mut adam, mut gradient) = (Adam::new(INPUTS), [0.0; INPUTS]);
    let (mut model, mut gain) = (parameters.model(), Mean::default());
    for played in 0..rounds {
        let mut round = deal(rng);
        // Rivals differ, so the weights come from the play of three levels.
        let style = rng.below(25);
        while let Some(seat) = round.turn() {
            let rival = rng.below(G::seats(round.public()));
            if rival != seat {
                learn(&model, &round, (seat, rival), &mut gradient, &mut gain, rng);
            }
            let view = round.view(seat);
            let chosen = match style {
                0 => G::easy(view, &Among::ALL, rng),
                1..6 => G::greedy(view),
                _ => policy::choose(&model, view, Scope::Sensible),
            };
            round.apply(chosen, &mut |_| ());
        }
        if played % ROUNDS_A_STEP == 0 {
            adam.step(
                &mut parameters[BELIEFS..TABLE],
                &mut gradient,
                0.03 * (1.0 - played as f32 / rounds as f32),
                0.002,
            );
            model = parameters.model();
        }
        if played == rounds / 2 {
            gain = Mean::default();
        }
    }
    println!("{gain} hundredths of a bit gained on a guess, for each swap");
}

fn learn<G: Lookahead>(
    model: &Model,
    round: &G,
    (seat, rival): (usize, usize),
    gradient: &mut [f32],
    gain: &mut Mean,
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
        let mut features = Features::default();
        G::card_features(public, rival, card, &mut features);
        features.finish(HAND_BELIEFS);
        G::hand_features(public, rival, hand, &mut features);
        features
    };
    for _ in 0..SWAPS_A_POSITION {
        let (card, other) = (held[rng.below(held.len())], others[rng.below(others.len())]);
        let (real, fake) =
            (describe(card, hidden), describe(other, hidden.without(card).with(other)));
        let error = 1.0 / (1.0 + (model.log_likelihood(&real) - model.log_likelihood(&fake)).exp());
        gain.add(100.0 * (1.0 + f64::from(1.0 - error).log2()));
        for (features, sign) in [(real, -1.0), (fake, 1.0)] {
            for input in features.active() {
                gradient[input.index()] += sign * error * f32::from(input.amount) / Input::ONE;
            }
        }
    }
}
