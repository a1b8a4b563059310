//! The neural network that rates a position. It has two hidden layers, of 64 and 16 units.
//!
//! It computes in integers, so that every processor gets exactly the same result. A weight is a
//! count of 2⁻¹³, an input of 2⁻¹², a sum of the first layer of 2⁻¹⁰ and one of the second of 2⁻²³.
//!
//! Many inputs are the same for every move of a position. `accumulate` adds those up once, and
//! `output` adds the rest for each move.

use wide::bytemuck::cast;
use wide::{i16x16, i32x8};

use crate::{Features, INPUTS, Input};

/// The sizes of the two hidden layers.
pub const HIDDEN_1: usize = 64;
pub const HIDDEN_2: usize = 16;

/// Where each part starts among the stored weights. The first layer has no bias, since every
/// description has one-hot inputs.
pub const SECOND: usize = INPUTS * HIDDEN_1;
pub const SECOND_BIAS: usize = SECOND + HIDDEN_1 * HIDDEN_2;
pub const LAST: usize = SECOND_BIAS + HIDDEN_2;
pub const NETWORK_WEIGHTS: usize = LAST + HIDDEN_2;

/// The first layer's sums, before its activation.
pub type Accumulator = [i16x16; HIDDEN_1 / 16];
type SecondSums = [i32x8; HIDDEN_2 / 8];

pub struct Network {
    first: Box<[Accumulator; INPUTS]>,
    /// For each pair of units of the first layer, their two weights to each unit of the second.
    second: [[i16x16; HIDDEN_2 / 8]; HIDDEN_1 / 2],
    bias: SecondSums,
    last: [i16; HIDDEN_2],
}

impl Network {
    /// From `NETWORK_WEIGHTS` weights, each layer's listed by input and then by unit.
    pub fn new(weights: &[i16]) -> Network {
        use std::array::from_fn;
        let rows = weights[..SECOND].as_chunks::<HIDDEN_1>().0.iter().map(|&row| cast(row));
        let second = |pair: usize, place: usize| {
            weights[SECOND + (2 * pair + place % 2) * HIDDEN_2 + place / 2]
        };
        Network {
            first: rows.collect::<Vec<Accumulator>>().try_into().expect("a row for each input"),
            second: from_fn(|pair| {
                cast::<[i16; 2 * HIDDEN_2], _>(from_fn(|place| second(pair, place)))
            }),
            bias: cast::<[i32; HIDDEN_2], _>(from_fn(|unit| {
                i32::from(weights[SECOND_BIAS + unit]) << 10
            })),
            last: from_fn(|unit| weights[LAST + unit]),
        }
    }

    /// The sums for what all moves share.
    #[inline]
    pub fn accumulate(&self, situation: &Features) -> Accumulator {
        #[cfg(target_arch = "x86_64")]
        if let Some(sums) = avx2::accumulate(self, situation.active()) {
            return sums;
        }
        self.first_layer(Accumulator::default(), situation.active())
    }

    /// The output for `afterstate` on top of `situation`, in units of lead.
    #[inline]
    pub fn output(&self, situation: &Accumulator, afterstate: &Features) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(output) = avx2::output(self, situation, afterstate.active()) {
            return output;
        }
        self.upper_layers(self.first_layer(*situation, afterstate.active()))
    }

    fn first_layer(&self, mut sums: Accumulator, inputs: &[Input]) -> Accumulator {
        for input in inputs {
            let amount = i16x16::splat(input.amount);
            for (sum, weights) in sums.iter_mut().zip(&self.first[input.index()]) {
                *sum = sum.saturating_add(weights.mul_scale_round(amount));
            }
        }
        sums
    }

    fn upper_layers(&self, first: Accumulator) -> f32 {
        let pairs: [i32; HIDDEN_1 / 2] = cast(first.map(|sums| sums.max(i16x16::ZERO)));
        let mut sums = self.bias;
        for (&pair, row) in pairs.iter().zip(&self.second) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            sums.iter_mut().zip(row).for_each(|(sum, weights)| *sum += weights.dot(pair));
        }
        self.last_layer(cast(sums))
    }

    #[inline(always)]
    fn last_layer(&self, sums: [i32; HIDDEN_2]) -> f32 {
        let term = |(sum, weight): (i32, i16)| (sum.max(0) >> 12).wrapping_mul(weight.into());
        sums.into_iter().zip(self.last).map(term).fold(0, i32::wrapping_add) as f32
            / (1 << 24) as f32
    }
}

/// The same sums in vectors twice as wide, which `wide` cannot pick at run time.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    type Sums = [__m256i; HIDDEN_1 / 16];

    #[inline]
    pub fn accumulate(network: &Network, inputs: &[Input]) -> Option<Accumulator> {
        let zeros = cast(Accumulator::default());
        // SAFETY: the function needs nothing but AVX2.
        is_x86_feature_detected!("avx2")
            .then(|| cast(unsafe { first_layer(network, zeros, inputs) }))
    }

    #[inline]
    pub fn output(network: &Network, start: &Accumulator, inputs: &[Input]) -> Option<f32> {
        // SAFETY: the function needs nothing but AVX2.
        is_x86_feature_detected!("avx2").then(|| unsafe { all_layers(network, start, inputs) })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn first_layer(network: &Network, mut sums: Sums, inputs: &[Input]) -> Sums {
        for input in inputs {
            let amount = _mm256_set1_epi16(input.amount);
            for (sum, &weights) in sums.iter_mut().zip(&network.first[input.index()]) {
                *sum = _mm256_adds_epi16(*sum, _mm256_mulhrs_epi16(cast(weights), amount));
            }
        }
        sums
    }

    #[target_feature(enable = "avx2")]
    fn all_layers(network: &Network, start: &Accumulator, inputs: &[Input]) -> f32 {
        let mut first = first_layer(network, cast(*start), inputs);
        for sums in &mut first {
            *sums = _mm256_max_epi16(*sums, _mm256_setzero_si256());
        }
        // Broadcasts are quickest from memory.
        let pairs: &[i32; HIDDEN_1 / 2] = std::hint::black_box(wide::bytemuck::cast_ref(&first));
        let mut sums: [__m256i; HIDDEN_2 / 8] = cast(network.bias);
        for (&pair, row) in pairs.iter().zip(&network.second) {
            for (sum, &weights) in sums.iter_mut().zip(row) {
                *sum = _mm256_add_epi32(
                    *sum,
                    _mm256_madd_epi16(cast(weights), _mm256_set1_epi32(pair)),
                );
            }
        }
        network.last_layer(cast(sums))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn the_portable_code_agrees_with_the_code_that_this_processor_runs() {
        let mut rng = Rng::new(1);
        // The larger weights saturate and wrap the sums.
        for shift in [0, 3, 5] {
            let weights: Vec<i16> =
                (0..NETWORK_WEIGHTS).map(|_| rng.word() as i16 >> shift).collect();
            let (network, mut features) = (Network::new(&weights), Features::default());
            features.block(INPUTS);
            (0..60).for_each(|_| features.set(rng.below(INPUTS), 4.0 * rng.fraction() - 2.0));
            let shared = network.first_layer(Accumulator::default(), features.active());
            assert_eq!(network.accumulate(&features), shared);
            let output = network.upper_layers(network.first_layer(shared, features.active()));
            assert_eq!(network.output(&shared, &features), output);
        }
    }
}
