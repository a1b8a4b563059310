//! Making a file of weights small, by rounding them as coarsely as play allows.
//!
//! The weights of an input that seldom matters are rounded coarsely, and those of one that often
//! does, finely. The inputs are rounded a few at a time. In between, the weights that are not yet
//! rounded learn to make up for the change, by imitating the original network.

use naipes_bots::model::BELIEFS;
use naipes_bots::network::{SECOND, SECOND_BIAS};
use naipes_bots::weights::{ROW, UNIT};
use naipes_bots::{INPUTS, Lookahead, Rng};

use crate::adam::Adam;
use crate::gradient;
use crate::parameters::Parameters;
use crate::samples::Samples;
use crate::self_play;

const ROUNDS: usize = 12_000;
/// Even an input that no sample used may matter under some rare rule.
const LARGEST_STEP: f32 = 1.0 / 16.0;
/// The steps for the second layer, and for the belief weights and the table of odds.
const SECOND_STEP: f32 = 1.0 / 512.0;
const LAST_STEP: f32 = 1.0 / 128.0;
const INPUTS_A_STAGE: usize = 32;
const BATCHES_A_STAGE: usize = 400;
const BATCH: usize = 256;
const RATE: f32 = 3e-4;

/// One step of one weight may `shift` the difference between two moves by about that much lead.
/// Halving it adds about 3 KB to the file.
pub fn compress<G: Lookahead>(
    parameters: &mut Parameters,
    deal: impl Fn(&mut Rng) -> G,
    shift: f32,
) {
    let (model, mut rng) = (parameters.model(), parameters.generator());
    let mut all = Samples::default();
    for _ in 0..ROUNDS {
        self_play::play(&model, &mut deal(&mut rng), &mut all, &mut rng);
    }
    all.samples.iter_mut().for_each(|sample| gradient::label(parameters, sample, &all.inputs));
    let mut steps: Vec<(usize, f32)> =
        steps(parameters, &all, shift).into_iter().enumerate().collect();
    steps.sort_by(|(_, first), (_, second)| second.total_cmp(first));

    round(&mut parameters[BELIEFS..], LAST_STEP);
    let (mut adam, mut gradient) = (Adam::new(BELIEFS), Parameters::zeros());
    for stage in 1..=INPUTS / INPUTS_A_STAGE {
        let rounded = &steps[..stage * INPUTS_A_STAGE];
        for batch in 0..=BATCHES_A_STAGE {
            let rate = RATE * (1.0 - batch as f32 / BATCHES_A_STAGE as f32);
            for _ in 0..BATCH {
                let sample = &all.samples[rng.below(all.samples.len())];
                gradient::learn(parameters, sample, &all.inputs, &mut gradient);
            }
            adam.step(&mut parameters[..BELIEFS], &mut gradient[..BELIEFS], rate, 0.0);
            // One step of learning is too small to move a rounded weight to another value.
            for &(input, step) in rounded {
                round(&mut parameters[input * ROW..][..ROW], step);
            }
        }
    }
    round(&mut parameters[SECOND..SECOND_BIAS], SECOND_STEP);

    let errors =
        all.samples.iter().map(|s| gradient::learn(parameters, s, &all.inputs, &mut gradient));
    let differences: usize = all.samples.iter().map(|sample| sample.count - 1).sum();
    let shift = (2.0 * errors.sum::<f32>() / differences as f32).sqrt();
    println!("the difference between two moves has shifted by about {shift:.4} units of lead");
}

fn round(weights: &mut [f32], step: f32) {
    let step = (step / UNIT).round().max(1.0) * UNIT;
    weights.iter_mut().for_each(|weight| *weight = (*weight / step).round_ties_even() * step);
}

/// The step to round to for each input, from how strongly its weights move the network's choices.
fn steps(parameters: &Parameters, all: &Samples, shift: f32) -> [f32; INPUTS] {
    let (mut squares, mut sum) = ([0.0; INPUTS], Parameters::zeros());
    let choices: Vec<_> = all.samples.iter().filter(|sample| sample.count > 1).collect();
    // The gradients' signs are as good as random, so adding some before squaring only saves time.
    for samples in choices.chunks(32) {
        for sample in samples {
            gradient::of_difference(parameters, sample, &all.inputs, &mut sum);
        }
        for (square, row) in squares.iter_mut().zip(sum.chunks(ROW)) {
            *square += row.iter().map(|slope| slope * slope).sum::<f32>();
        }
        sum.fill(0.0);
    }
    squares.map(|square| (shift / (square / (ROW * choices.len()) as f32).sqrt()).min(LARGEST_STEP))
}
