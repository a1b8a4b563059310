//! The trained weights: a small network that rates positions, and the worth of clues.

use multiversion::multiversion;

use crate::{Features, INPUTS};

/// The widths of the two hidden layers.
pub const WIDE: usize = 64;
pub const NARROW: usize = 16;

/// Where each part starts among the weights. The first layer has no bias, since every
/// description has cases of which one always holds.
pub const SECOND: usize = INPUTS * WIDE;
pub const SECOND_BIAS: usize = SECOND + WIDE * NARROW;
pub const LAST: usize = SECOND_BIAS + NARROW;
pub const CLUES: usize = LAST + NARROW;
pub const WEIGHTS: usize = CLUES + INPUTS;

/// A file holds each weight as a little-endian 16-bit count of this.
pub const STORED_UNIT: f32 = 1.0 / 2048.0;

/// The first layer's sums, before its activation.
pub type Sums = [f32; WIDE];

#[derive(Clone)]
#[repr(align(64))]
pub struct Model(pub [f32; WEIGHTS]);

impl Model {
    pub const fn from_bytes(bytes: &[u8; 2 * WEIGHTS]) -> Model {
        let mut weights = [0.0; WEIGHTS];
        let mut index = 0;
        while index < WEIGHTS {
            let stored = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            weights[index] = stored as f32 * STORED_UNIT;
            index += 1;
        }
        Model(weights)
    }

    /// `start` with `features` added, so that what all moves share is summed once.
    #[inline]
    pub fn sums(&self, start: &Sums, features: &Features) -> Sums {
        dispatched_sums(self, start, features)
    }

    /// The network's output for `features` on top of `start`.
    #[inline]
    pub fn output(&self, start: &Sums, features: &Features) -> f32 {
        dispatched_output(self, start, features)
    }

    /// The second layer's sums, before its activation.
    #[inline(always)]
    pub fn second_layer(&self, sums: &Sums) -> [f32; NARROW] {
        let (rows, _) = self.0[SECOND..SECOND_BIAS].as_chunks::<NARROW>();
        // Two partial sums, so that each addition need not wait for the one before.
        let mut parts = [[0.0; NARROW]; 2];
        parts[0].copy_from_slice(&self.0[SECOND_BIAS..LAST]);
        let active = sums.map(rectified);
        for (rows, active) in rows.as_chunks::<2>().0.iter().zip(active.as_chunks::<2>().0) {
            add_scaled(&mut parts[0], &rows[0], active[0]);
            add_scaled(&mut parts[1], &rows[1], active[1]);
        }
        std::array::from_fn(|unit| parts[0][unit] + parts[1][unit])
    }

    #[inline(always)]
    pub fn last_layer(&self, second: &[f32; NARROW]) -> f32 {
        let mut lanes = [0.0; 4];
        for unit in 0..NARROW {
            lanes[unit % 4] += rectified(second[unit]) * self.0[LAST + unit];
        }
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    }

    /// How much likelier the clues make a holding, as a logarithm.
    #[inline]
    pub fn weigh_clues(&self, clues: &Features) -> f32 {
        let weight = |input: u32| self.0[CLUES + input as usize % INPUTS];
        clues.active().iter().map(|&(input, amount)| amount * weight(input)).sum()
    }

    #[inline(always)]
    fn first_layer(&self, start: &Sums, features: &Features) -> Sums {
        let (rows, _) = self.0[..SECOND].as_chunks::<WIDE>();
        let mut sums = *start;
        for &(input, amount) in features.active() {
            add_scaled(&mut sums, &rows[input as usize % INPUTS], amount);
        }
        sums
    }
}

#[inline(always)]
pub fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

// Wider vectors do the same sums in the same order, so every processor gets the same result.
#[multiversion(targets("x86_64+avx2"))]
fn dispatched_sums(model: &Model, start: &Sums, features: &Features) -> Sums {
    model.first_layer(start, features)
}

#[multiversion(targets("x86_64+avx2"))]
fn dispatched_output(model: &Model, start: &Sums, features: &Features) -> f32 {
    model.last_layer(&model.second_layer(&model.first_layer(start, features)))
}
