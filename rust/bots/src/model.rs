//! A model is everything that training produces for one family of rules. It has three parts:
//!
//! - the network, which rates positions;
//! - the belief weights, which say how likely a rival is to hold some cards, given its play;
//! - a table that corrects the chance of winning a match from given totals.

use wide::bytemuck::cast;
use wide::i16x16;

use crate::network::{NETWORK_WEIGHTS, Network};
use crate::odds::TABLE_CELLS;
use crate::weights::UNIT;
use crate::{Features, INPUTS, Input};

/// Where the other two parts start among the stored weights, after the network.
pub const BELIEFS: usize = NETWORK_WEIGHTS;
pub const TABLE: usize = BELIEFS + INPUTS;
pub const WEIGHTS: usize = TABLE + TABLE_CELLS;

/// Belief weights with a hidden layer are rows of this many units: a row for each input, and the
/// weights of the output last.
pub const BELIEF_UNITS: usize = 16;
pub const BELIEF_OUTPUT: usize = INPUTS - BELIEF_UNITS;

pub struct Model {
    pub network: Network,
    beliefs: [i16; INPUTS],
    pub odds_table: [f32; TABLE_CELLS],
}

impl Model {
    /// From `WEIGHTS` stored weights.
    pub fn new(weights: &[i16]) -> Model {
        Model {
            network: Network::new(&weights[..BELIEFS]),
            beliefs: std::array::from_fn(|input| weights[BELIEFS + input]),
            odds_table: std::array::from_fn(|cell| f32::from(weights[TABLE + cell]) * UNIT),
        }
    }

    /// How much likelier its belief features make a holding, as a logarithm.
    #[inline]
    pub fn log_likelihood(&self, features: &Features) -> f32 {
        let terms = features.active().iter();
        let terms =
            terms.map(|input| i64::from(input.amount) * i64::from(self.beliefs[input.index()]));
        terms.sum::<i64>() as f32 * (UNIT / Input::ONE)
    }

    /// The same, for belief weights that are a network with one hidden layer. Like `Network`, it
    /// computes in integers: a sum of that layer is a count of 2⁻¹⁰.
    #[inline]
    pub fn layered_log_likelihood(&self, features: &Features) -> f32 {
        let (rows, mut sums) = (self.beliefs.as_chunks::<BELIEF_UNITS>().0, i16x16::ZERO);
        for input in features.active() {
            let weights: i16x16 = cast(rows[input.index()]);
            sums = sums.saturating_add(weights.mul_scale_round(i16x16::splat(input.amount)));
        }
        let output = sums.max(i16x16::ZERO).dot(cast(rows[BELIEF_OUTPUT / BELIEF_UNITS]));
        (output >> 3_i32).reduce_add() as f32 * (UNIT / 128.0)
    }
}
