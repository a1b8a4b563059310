//! Training the belief weights, which say how likely a hidden hand is.
//!
//! We take a rival's real hand and the same hand with one card changed, and move the weights so
//! that the real one seems likelier.

use naipes_bots::model::{BELIEF_OUTPUT, BELIEF_UNITS, BELIEFS, TABLE};
use naipes_bots::{Among, Features, HAND_BELIEFS, INPUTS, Input, Lookahead, Model, Rng, policy};
use naipes_core::Card;

use crate::adam::Adam;
use crate::duel::Mean;
use crate::parameters::Parameters;

const ROUNDS_A_STEP: u64 = 20;
const SWAPS_A_POSITION: usize = 4;

/// Gives how much better than a guess the weights tell a real hand, in hundredths of a bit.
pub fn train<G: Lookahead>(
    parameters: &mut Parameters,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rng: &mut Rng,
) -> Mean {
    // A hidden layer cannot learn from all zeros, so every run starts from small random weights.
    parameters[BELIEFS..TABLE]
        .fill_with(|| f32::from(G::HAS_BELIEF_LAYER) * (rng.fraction() - 0.5));
    let (mut adam, mut gradient) = (Adam::new(INPUTS), [0.0; INPUTS]);
    let (mut model, mut gain) = (parameters.model(), Mean::default());
    for played in 0..rounds {
        let mut round = deal(rng);
        // Rivals differ, so the weights come from the play of three levels.
        let style = rng.below(25);
        while let Some(seat) = round.turn() {
            let rival = rng.below(G::seats(round.public()));
            if rival != seat {
                let weights = &parameters[BELIEFS..TABLE];
                learn((&model, weights), &round, (seat, rival), &mut gradient, &mut gain, rng);
            }
            let view = round.view(seat);
            let chosen = match style {
                0 => G::easy(view, &Among::ALL, rng),
                1..6 => G::greedy(view),
                _ => policy::choose(&model, view),
            };
            round.apply(chosen, &mut |_| ());
        }
        if played % ROUNDS_A_STEP == 0 {
            adam.step(
                &mut parameters[BELIEFS..TABLE],
                &mut gradient,
                0.02 * (1.0 - played as f32 / rounds as f32),
                0.002,
            );
            model = parameters.model();
        }
        if played == rounds / 2 {
            gain = Mean::default();
        }
    }
    gain
}

fn learn<G: Lookahead>(
    (model, weights): (&Model, &[f32]),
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
    let mut clues = Vec::new();
    G::each_clue(round.view(seat), rival, |cards, clue| clues.push((cards, clue.clone())));
    if clues.is_empty() {
        return;
    }
    let about = |card| clues.iter().filter(move |(cards, _)| cards.contains(card));
    for _ in 0..SWAPS_A_POSITION {
        let (card, other) = (held[rng.below(held.len())], others[rng.below(others.len())]);
        let hands =
            [(card, hidden), (other, hidden.without(card).with(other))].map(|(card, hand)| {
                let mut whole = Features::default();
                whole.restart(HAND_BELIEFS);
                G::hand_features(public, rival, hand, &mut whole);
                (card, whole)
            });
        let [real, fake] = hands.each_ref().map(|(card, whole)| {
            let by_clues = about(*card).map(|(_, clue)| G::weigh_clue(model, clue));
            by_clues.sum::<f32>() + model.log_likelihood(whole)
        });
        let error = 1.0 / (1.0 + (real - fake).exp());
        gain.add(100.0 * (1.0 + f64::from(1.0 - error).max(1e-6).log2()));
        for ((card, whole), error) in hands.iter().zip([-error, error]) {
            add_gradient(whole, error, gradient);
            for (_, clue) in about(*card) {
                if G::HAS_BELIEF_LAYER {
                    add_layered_gradient(weights, clue, error, gradient);
                } else {
                    add_gradient(clue, error, gradient);
                }
            }
        }
    }
}

/// Adds the gradient of `Model::log_likelihood`, times `error`.
fn add_gradient(features: &Features, error: f32, gradient: &mut [f32]) {
    for input in features.active() {
        gradient[input.index()] += error * f32::from(input.amount) / Input::ONE;
    }
}

/// The same for `Model::layered_log_likelihood`.
fn add_layered_gradient(weights: &[f32], clue: &Features, error: f32, gradient: &mut [f32]) {
    for unit in 0..BELIEF_UNITS {
        let inputs = clue.active().iter().map(|input| {
            (input.index() * BELIEF_UNITS + unit, f32::from(input.amount) / Input::ONE)
        });
        let sum: f32 = inputs.clone().map(|(place, amount)| weights[place] * amount).sum();
        if sum > 0.0 {
            gradient[BELIEF_OUTPUT + unit] += error * sum;
            let error = error * weights[BELIEF_OUTPUT + unit];
            inputs.for_each(|(place, amount)| gradient[place] += error * amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use naipes_core::escoba::{Round, Rules};

    use super::*;
    use crate::tables;

    #[test]
    fn a_hidden_layer_learns_which_cards_a_rival_holds() {
        let (mut parameters, rng) = (Parameters::untrained(), &mut Rng::new(1));
        let deal = |rng: &mut Rng| tables::deal::<Round>(&Rules::default(), rng);
        let gain = train(&mut parameters, deal, 4000, rng);
        assert!(gain.get() > 5.0, "{gain}");
    }
}
