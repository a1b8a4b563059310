//! A model's weights in floating point, as training needs them, and their files.

use std::ops::{Deref, DerefMut};

use naipes_bots::model::{BELIEFS, WEIGHTS};
use naipes_bots::network::{LAST, SECOND};
use naipes_bots::weights::{UNIT, Weights, feature_hash};
use naipes_bots::{Lookahead, Model, Rng};
use wide::bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x8;

use crate::Result;

/// In the order of the file. It dereferences to the single weights.
pub struct Parameters(pub Vec<f32x8>);

impl Deref for Parameters {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        cast_slice(&self.0)
    }
}

impl DerefMut for Parameters {
    fn deref_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.0)
    }
}

impl Parameters {
    pub fn zeros() -> Parameters {
        Parameters(vec![f32x8::ZERO; WEIGHTS / 8])
    }

    pub fn untrained() -> Parameters {
        let (mut parameters, mut rng) = (Parameters::zeros(), Rng::new(0));
        for (part, size) in [(0..SECOND, 0.08), (SECOND..LAST, 0.25), (LAST..BELIEFS, 0.3)] {
            parameters[part].fill_with(|| size * (2.0 * rng.fraction() - 1.0));
        }
        parameters
    }

    pub fn load<G: Lookahead>(path: &str) -> Result<Parameters> {
        let (parameters, features) = Parameters::load_unchecked(path)?;
        if features != feature_hash::<G>() {
            return Err(format!(
                "{path} was trained on other features; to start from it, adopt it"
            ));
        }
        Ok(parameters)
    }

    /// With the hash of the features that they were trained on.
    pub fn load_unchecked(path: &str) -> Result<(Parameters, u64)> {
        let bytes = std::fs::read(path).map_err(|error| error.to_string());
        let weights = bytes.and_then(|bytes| Weights::from_bytes(&bytes));
        let Weights { features, values } = weights.map_err(|why| format!("{path}: {why}"))?;
        let mut parameters = Parameters::zeros();
        parameters
            .iter_mut()
            .zip(values)
            .for_each(|(weight, value)| *weight = f32::from(value) * UNIT);
        Ok((parameters, features))
    }

    pub fn save<G: Lookahead>(&self, path: &str) -> Result<()> {
        let bytes = Weights { features: feature_hash::<G>(), values: self.rounded() }.to_bytes();
        std::fs::write(path, bytes).map_err(|error| format!("{path}: {error}"))
    }

    /// Averages this network with the one that its training began from, which often beats both.
    pub fn average_network(&mut self, earlier: &Parameters) {
        let weights = self[..BELIEFS].iter_mut().zip(earlier.iter());
        weights.for_each(|(weight, earlier)| *weight = weight.midpoint(*earlier));
    }

    /// The model that plays by these weights, rounded as a file would round them.
    pub fn model(&self) -> Model {
        Model::new(&self.rounded())
    }

    /// Seeded by the weights, so that a run repeats, yet the next one sees new deals.
    pub fn generator(&self) -> Rng {
        let mut rng = Rng::new(0);
        self.iter().for_each(|weight| rng.absorb(weight.to_bits().into()));
        rng
    }

    fn rounded(&self) -> Vec<i16> {
        self.iter().map(|weight| (weight / UNIT).round() as i16).collect()
    }
}
