//! Making a file of weights small once it is zipped, by rounding each weight of the first layer as
//! coarsely as play allows.
//!
//! Rounding a weight by a step of s shifts the difference between two moves by about s times the
//! gradient of that difference. So a weight that seldom matters gets a large step, and one that
//! often does gets a small one. Zip tools then find few different values to encode.

use naipes_bots::Lookahead;
use naipes_bots::Rng;
use naipes_bots::network::SECOND;

use crate::gradient;
use crate::parameters::Parameters;
use crate::self_play::{self, Samples};

const ROUNDS: usize = 4000;
/// The gradients of this many samples are added before squaring. Their signs are as good as
/// random, so that gives the same mean square, and is quicker.
const SAMPLES_A_SUM: usize = 16;
/// The most that the step of one weight may shift a difference, in units of lead.
const LARGEST_SHIFT: f32 = 2e-4;
/// Even a weight that no sample used may matter under some rare rule.
const LARGEST_STEP: f32 = 1.0 / 32.0;

pub fn compress<G: Lookahead>(parameters: &mut Parameters, deal: impl Fn(&mut Rng) -> G) {
    let (model, mut rng) = (parameters.model(), parameters.generator());
    let mut all = Samples::default();
    for _ in 0..ROUNDS {
        self_play::play(&model, &mut deal(&mut rng), &mut all, &mut rng);
    }
    all.samples.retain(|sample| sample.count > 1);
    rng.shuffle(&mut all.samples);
    let (mut squares, mut sum) = (vec![0.0; SECOND], Parameters::zeros());
    for samples in all.samples.chunks(SAMPLES_A_SUM) {
        for sample in samples {
            gradient::of_difference(parameters, sample, &all.inputs, &mut sum);
        }
        squares.iter_mut().zip(sum.iter()).for_each(|(square, slope)| *square += slope * slope);
        sum.fill(0.0);
    }
    let mut noise = 0.0;
    for (weight, square) in parameters.iter_mut().zip(squares) {
        let slope = (square / all.samples.len() as f32).sqrt();
        let step = (LARGEST_SHIFT / slope).log2().floor().exp2().min(LARGEST_STEP);
        let rounded = (*weight / step).round() * step;
        noise += (slope * (rounded - *weight)).powi(2);
        *weight = rounded;
    }
    println!("rounding shifts a difference by about {:.4} units of lead", noise.sqrt());
}
