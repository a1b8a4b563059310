//! The two ways to train a network: `train` teaches it the game, and `refine` polishes it.

use std::collections::VecDeque;

use naipes_bots::model::{BELIEFS, TABLE};
use naipes_bots::{Lookahead, Rng};

use crate::adam::Adam;
use crate::equity::Equities;
use crate::gradient;
use crate::parameters::Parameters;
use crate::samples::Samples;
use crate::{labels, self_play};

const ROUNDS_A_PASS: u64 = 250;
/// Samples are drawn from this many of the latest passes, each about `REPLAYS` times.
const PASSES_KEPT: usize = 60;
const REPLAYS: f32 = 1.5;
const BATCH: usize = 384;
const WEIGHT_DECAY: f32 = 0.01;
/// How many times the network's rate the table learns at, and its steps in each pass.
const TABLE_RATE: f32 = 8.0;
const TABLE_STEPS: usize = 6;

/// How many times `refine` learns from each sample.
const EPOCHS: usize = 8;

/// Learns from `self_play`. Each pass plays some rounds, and then learns from samples drawn at
/// random from the latest passes. The rate falls from `rate` to nothing over `rounds`.
pub fn train<G: Lookahead>(
    parameters: &mut Parameters,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rate: f32,
    rng: &mut Rng,
) {
    let (mut adam, mut equities) = (Adam::new(BELIEFS), Equities::<G>::new());
    let mut gradient = Parameters::zeros();
    let mut kept = VecDeque::<Samples>::new();
    let passes = rounds / ROUNDS_A_PASS;
    let (mut squares, mut differences) = (0.0, 0);
    for pass in 0..passes {
        let oldest = if kept.len() == PASSES_KEPT { kept.pop_front() } else { None };
        let mut fresh = oldest.unwrap_or_default();
        let model = parameters.model();
        fresh.samples.clear();
        fresh.inputs.clear();
        for _ in 0..ROUNDS_A_PASS {
            let mut round = deal(rng);
            if self_play::play(&model, &mut round, &mut fresh, rng) {
                equities.add(&round);
            }
        }
        let batches = (REPLAYS * fresh.samples.len() as f32) as usize / BATCH;
        kept.push_back(fresh);
        // It rises at first, so that trained weights survive Adam's first rough steps.
        let rate = rate * (1.0 - pass as f32 / passes as f32).min((pass + 1) as f32 / 20.0);
        for _ in 0..batches {
            for _ in 0..BATCH {
                let Samples { samples, inputs } = &kept[rng.below(kept.len())];
                let sample = &samples[rng.below(samples.len())];
                squares += f64::from(gradient::learn(parameters, sample, inputs, &mut gradient));
                differences += sample.count - 1;
            }
            adam.step(&mut parameters[..BELIEFS], &mut gradient[..BELIEFS], rate, WEIGHT_DECAY);
        }
        (0..TABLE_STEPS)
            .for_each(|_| equities.improve(&mut parameters[TABLE..], TABLE_RATE * rate, rng));
        if (pass + 1) % passes.div_ceil(5) == 0 {
            let error = (squares / differences as f64).sqrt();
            println!("{} rounds: error {error:.4}", (pass + 1) * ROUNDS_A_PASS);
            (squares, differences) = (0.0, 0);
        }
    }
}

/// Labels `rounds` by searching, and then fits the network to the labels.
pub fn refine<G: Lookahead>(
    parameters: &mut Parameters,
    deal: impl Fn(&mut Rng) -> G,
    rounds: u64,
    rate: f32,
    rng: &mut Rng,
) {
    let (model, mut all) = (parameters.model(), Samples::default());
    (0..rounds).for_each(|_| labels::play(&model, deal(rng), &mut all, rng));
    let (mut adam, mut gradient) = (Adam::new(BELIEFS), Parameters::zeros());
    let Samples { mut samples, inputs } = all;
    let differences: usize = samples.iter().map(|sample| sample.count - 1).sum();
    let (steps, mut step) = (EPOCHS * samples.len().div_ceil(BATCH), 0.0);
    for epoch in 1..=EPOCHS {
        let mut squares = 0.0;
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                squares += f64::from(gradient::learn(parameters, sample, &inputs, &mut gradient));
            }
            step += 1.0;
            let rate = rate * (1.0 - step / steps as f32).min(step / 100.0);
            adam.step(&mut parameters[..BELIEFS], &mut gradient[..BELIEFS], rate, WEIGHT_DECAY);
        }
        let error = (squares / differences as f64).sqrt();
        println!("pass {epoch} over {} samples: error {error:.4}", samples.len());
    }
}

#[cfg(test)]
mod tests {
    use naipes_core::chinchon::{Round, Rules};

    use super::*;
    use crate::tables;

    #[test]
    fn refining_brings_the_network_nearer_to_labels_that_it_has_not_seen() {
        let (mut parameters, rng) = (Parameters::untrained(), &mut Rng::new(1));
        let deal = |rng: &mut Rng| tables::deal::<Round>(&Rules::default(), rng);
        let mut unseen = Samples::default();
        (0..3).for_each(|_| labels::play(&parameters.model(), deal(rng), &mut unseen, rng));
        let error = |parameters: &Parameters| {
            let gradient = &mut Parameters::zeros();
            let learn = |sample| gradient::learn(parameters, sample, &unseen.inputs, gradient);
            unseen.samples.iter().map(learn).sum::<f32>()
        };
        let before = error(&parameters);
        refine(&mut parameters, deal, 6, 0.003, rng);
        assert!(error(&parameters) < 0.98 * before, "{} after {before}", error(&parameters));
    }
}
