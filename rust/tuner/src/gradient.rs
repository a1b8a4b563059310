//! The network in floating point, and the gradient of its loss on a sample, by backpropagation.

use naipes_bots::Input;
use naipes_bots::network::{HIDDEN_1, HIDDEN_2, LAST, SECOND, SECOND_BIAS};
use wide::bytemuck::{cast, cast_ref};
use wide::f32x8;

use crate::parameters::Parameters;
use crate::samples::{MOST_CHOICES, Sample};

/// How much the error that a sample's choices share counts, beside their differences. Only the
/// differences decide a move, and they are far less noisy.
const SHARED_ERROR: f32 = 0.3;

type First = [f32x8; HIDDEN_1 / 8];
type Second = [f32x8; HIDDEN_2 / 8];

/// What each layer gives for one afterstate.
#[derive(Clone, Copy)]
struct Units {
    first: First,
    second: Second,
    output: f32,
    /// The units of the first layer that are on: few, and the only ones that matter.
    on: u128,
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32x8; N], row: &[f32x8; N], scale: f32) {
    let scale = f32x8::splat(scale);
    sums.iter_mut().zip(row).for_each(|(sum, weights)| *sum = weights.mul_add(scale, *sum));
}

#[inline(always)]
fn dot(left: &Second, right: &Second) -> f32 {
    left.iter().zip(right).fold(f32x8::ZERO, |sum, (a, b)| a.mul_add(*b, sum)).reduce_add()
}

/// The row of `N` vectors that starts at weight number `start`.
#[inline(always)]
fn row<const N: usize>(weights: &Parameters, start: usize) -> &[f32x8; N] {
    weights.0[start / 8..].first_chunk().expect("the row is among the weights")
}

#[inline(always)]
fn row_mut<const N: usize>(weights: &mut Parameters, start: usize) -> &mut [f32x8; N] {
    weights.0[start / 8..].first_chunk_mut().expect("the row is among the weights")
}

#[inline(always)]
fn each_unit(mut units: u128, mut visit: impl FnMut(usize)) {
    while units != 0 {
        visit(units.trailing_zeros() as usize % HIDDEN_1);
        units &= units - 1;
    }
}

#[inline(always)]
fn first_layer(weights: &Parameters, mut sums: First, inputs: &[Input]) -> First {
    for input in inputs {
        let amount = f32::from(input.amount) / Input::ONE;
        add_scaled(&mut sums, row(weights, input.index() * HIDDEN_1), amount);
    }
    sums
}

fn forward(weights: &Parameters, sample: &Sample, inputs: &[Input]) -> [Units; MOST_CHOICES] {
    let blank =
        Units { first: [f32x8::ZERO; _], second: *row(weights, SECOND_BIAS), output: 0.0, on: 0 };
    let shared = first_layer(weights, blank.first, &inputs[sample.situation.clone()]);
    let mut all = [blank; MOST_CHOICES];
    for (units, choice) in all.iter_mut().zip(&sample.choices[..sample.count]) {
        units.first = first_layer(weights, shared, &inputs[choice.features.clone()]);
        for (place, sums) in units.first.iter().enumerate() {
            units.on |= u128::from(sums.simd_gt(f32x8::ZERO).to_bitmask()) << (8 * place);
        }
        let (first, mut second): (&[f32; HIDDEN_1], _) = (cast_ref(&units.first), units.second);
        each_unit(units.on, |unit| {
            add_scaled(&mut second, row(weights, SECOND + unit * HIDDEN_2), first[unit])
        });
        units.second = second.map(|sums| sums.fast_max(f32x8::ZERO));
        units.output = dot(&units.second, row(weights, LAST));
    }
    all
}

/// Adds to `gradient` that of the sample's loss. Gives the sum of the squared errors in the
/// differences, in units of lead.
pub fn learn(
    weights: &Parameters,
    sample: &Sample,
    inputs: &[Input],
    gradient: &mut Parameters,
) -> f32 {
    let (units, odds) = (forward(weights, sample, inputs), sample.odds);
    // The gradient of cross-entropy, in units of lead, so that long and short matches teach alike.
    let scale = 1.0 / odds.slope(odds.chance(0.0).clamp(0.15, 0.85));
    let mut errors = [0.0; MOST_CHOICES];
    for (place, choice) in sample.choices[..sample.count].iter().enumerate() {
        let chance = odds.chance(choice.baseline + units[place].output);
        errors[place] = (chance - choice.target) * scale;
    }
    let mean = errors.iter().sum::<f32>() / sample.count as f32;
    let shared = if sample.is_even { SHARED_ERROR * mean / sample.count as f32 } else { 0.0 };
    let squares = errors[..sample.count].iter().map(|error| (error - mean) * (error - mean)).sum();
    backward(weights, sample, inputs, &units, errors.map(|error| error - mean + shared), gradient);
    squares
}

/// Sets the sample's targets to the chances that the network itself gives.
pub fn label(weights: &Parameters, sample: &mut Sample, inputs: &[Input]) {
    let all = forward(weights, sample, inputs);
    for (choice, units) in sample.choices.iter_mut().zip(all) {
        choice.target = sample.odds.chance(choice.baseline + units.output);
    }
    sample.is_even = true;
}

/// Adds to `gradient` that of the difference between the ratings of the sample's first two moves.
pub fn of_difference(
    weights: &Parameters,
    sample: &Sample,
    inputs: &[Input],
    gradient: &mut Parameters,
) {
    let units = forward(weights, sample, inputs);
    backward(weights, sample, inputs, &units, [1.0, -1.0, 0.0, 0.0], gradient);
}

/// Adds the gradient of the sum of the outputs, each times its entry of `errors`.
fn backward(
    weights: &Parameters,
    sample: &Sample,
    inputs: &[Input],
    all: &[Units; MOST_CHOICES],
    errors: [f32; MOST_CHOICES],
    gradient: &mut Parameters,
) {
    let spread = |gradient: &mut Parameters, errors: First, inputs: &[Input]| {
        for input in inputs {
            let amount = f32::from(input.amount) / Input::ONE;
            add_scaled(row_mut(gradient, input.index() * HIDDEN_1), &errors, amount);
        }
    };
    let mut shared_errors: First = [f32x8::ZERO; _];
    for ((choice, units), error) in sample.choices[..sample.count].iter().zip(all).zip(errors) {
        let last: &Second = row(weights, LAST);
        let second_errors: Second = std::array::from_fn(|part| {
            (last[part] * error) & units.second[part].simd_gt(f32x8::ZERO)
        });
        add_scaled(row_mut(gradient, LAST), &units.second, error);
        add_scaled(row_mut(gradient, SECOND_BIAS), &second_errors, 1.0);
        let (first, mut first_errors): (&[f32; HIDDEN_1], _) =
            (cast_ref(&units.first), [0.0; HIDDEN_1]);
        each_unit(units.on, |unit| {
            let start = SECOND + unit * HIDDEN_2;
            add_scaled(row_mut(gradient, start), &second_errors, first[unit]);
            first_errors[unit] = dot(row(weights, start), &second_errors);
        });
        add_scaled(&mut shared_errors, &cast(first_errors), 1.0);
        spread(gradient, cast(first_errors), &inputs[choice.features.clone()]);
    }
    spread(gradient, shared_errors, &inputs[sample.situation.clone()]);
}

#[cfg(test)]
mod tests {
    use naipes_bots::model::BELIEFS;
    use naipes_bots::{Rng, policy};
    use naipes_core::GameRound;
    use naipes_core::escoba::{Round, Rules};

    use super::*;
    use crate::samples::Samples;
    use crate::{self_play, tables};

    fn first_round(weights: &Parameters) -> (Round, Samples) {
        let (mut rng, mut samples) = (Rng::new(1), Samples::default());
        let round: Round = tables::deal(&Rules::default(), &mut rng);
        self_play::play(&weights.model(), &mut round.clone(), &mut samples, &mut rng);
        (round, samples)
    }

    #[test]
    fn the_network_that_learns_is_the_one_that_plays() {
        let weights = Parameters::untrained();
        let (model, (mut round, Samples { samples, inputs })) =
            (weights.model(), first_round(&weights));
        let mut largest = 0.0f32;
        for sample in &samples {
            let (chosen, lead) = policy::best(&model, round.view(round.turn().unwrap()));
            let output = forward(&weights, sample, &inputs)[0].output;
            let played = lead - sample.choices[0].baseline;
            assert!((output - played).abs() < 0.006, "{output} in training, {played} in play");
            largest = largest.max(output.abs());
            round.apply(chosen, &mut |_| ());
        }
        assert!(largest > 0.06, "{largest} is too small to tell");
    }

    #[test]
    fn backpropagation_agrees_with_finite_differences() {
        let (mut weights, mut gradient) = (Parameters::untrained(), Parameters::zeros());
        let (_, Samples { samples, inputs }) = &first_round(&weights);
        let sample = samples.iter().find(|sample| sample.count == 3).unwrap();
        let errors = [1.0, -0.7, 0.4, 0.0];
        backward(
            &weights,
            sample,
            inputs,
            &forward(&weights, sample, inputs),
            errors,
            &mut gradient,
        );
        for part in [0..SECOND, SECOND..SECOND_BIAS, SECOND_BIAS..LAST, LAST..BELIEFS] {
            let (mut wrong, mut size) = (0.0, 0.0);
            for index in part.clone().step_by(if part.start == 0 { 7 } else { 1 }) {
                let weight = weights[index];
                let [above, below] = [2e-4, -2e-4].map(|step| {
                    weights[index] = weight + step;
                    let all = forward(&weights, sample, inputs);
                    all.iter().zip(errors).map(|(units, error)| units.output * error).sum::<f32>()
                });
                weights[index] = weight;
                wrong += ((above - below) / 4e-4 - gradient[index]).abs();
                size += gradient[index].abs();
            }
            assert!(wrong < 0.02 * size, "off by {wrong} in {size}");
        }
    }
}
