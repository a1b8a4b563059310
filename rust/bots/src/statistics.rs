//! Combining the results of playouts with the network's opinion of the same moves.
//!
//! After a few playouts the network is the better guide, and after many the playouts are. Each is
//! weighed by how precise it is. All moves are played out in the same worlds, so the difference
//! between two moves is known much better than the value of either.

use crate::odds::exp;

/// The first few results may agree by luck. So the spread is reckoned as if there had been this
/// many more worlds, with `ASSUMED_SPREAD`.
const ASSUMED_WORLDS: f64 = 3.0;
/// The assumed spread of a difference in one world, in prior deviations.
const ASSUMED_SPREAD: f64 = 5.0;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

impl Estimate {
    /// What is gained on average by learning the truth about an advantage that now seems negative,
    /// and switching moves if it is positive. This is a close fit to the normal loss function.
    pub fn expected_gain(self) -> f32 {
        let errors = self.mean.abs() / self.error;
        0.4 * self.error * exp(-errors * (1.25 + 0.3 * errors))
    }
}

pub struct Statistics {
    priors: Vec<f32>,
    /// The network's usual error in the difference between two moves.
    deviation: f64,
    worlds: f64,
    sums: Vec<f64>,
    /// For each pair of moves, the sum of the products of their results.
    products: Vec<f64>,
}

impl Statistics {
    pub fn new(priors: Vec<f32>, deviation: f32) -> Statistics {
        let (sums, products) = (vec![0.0; priors.len()], vec![0.0; priors.len() * priors.len()]);
        Statistics { priors, deviation: deviation.into(), worlds: 0.0, sums, products }
    }

    /// Adds one world. A move that is left out of one can no longer be compared.
    pub fn add(&mut self, results: &[(usize, f32)]) {
        self.worlds += 1.0;
        for &(index, result) in results {
            self.sums[index] += f64::from(result);
            for &(other, other_result) in results {
                let product = f64::from(result) * f64::from(other_result);
                self.products[index * self.priors.len() + other] += product;
            }
        }
    }

    /// The worth of move `index`, from its playouts; before any, from the model.
    pub fn mean(&self, index: usize) -> Estimate {
        if self.worlds == 0.0 {
            return Estimate { mean: self.priors[index], error: self.deviation as f32 };
        }
        let variance = self.variance(self.sums[index], self.product(index, index));
        Estimate { mean: (self.sums[index] / self.worlds) as f32, error: variance.sqrt() as f32 }
    }

    /// How much better move `index` is than `other`: the model's view, moved towards the
    /// playouts' as far as their noise allows.
    pub fn advantage(&self, index: usize, other: usize) -> Estimate {
        let prior = f64::from(self.priors[index] - self.priors[other]);
        if self.worlds == 0.0 {
            return Estimate { mean: prior as f32, error: self.deviation as f32 };
        }
        let sum = self.sums[index] - self.sums[other];
        let squares = self.product(index, index) + self.product(other, other)
            - 2.0 * self.product(index, other);
        let (noise, deviation) = (self.variance(sum, squares), self.deviation * self.deviation);
        let trust = deviation / (deviation + noise);
        let mean = prior + trust * (sum / self.worlds - prior);
        Estimate { mean: mean as f32, error: (trust * noise).sqrt() as f32 }
    }

    fn product(&self, index: usize, other: usize) -> f64 {
        self.products[index * self.priors.len() + other]
    }

    /// The variance of the mean of results with this `sum` and sum of `squares`.
    fn variance(&self, sum: f64, squares: f64) -> f64 {
        let assumed =
            ASSUMED_WORLDS * (ASSUMED_SPREAD * self.deviation) * (ASSUMED_SPREAD * self.deviation);
        let deviations = (squares - sum * sum / self.worlds).max(0.0);
        (deviations + assumed) / (self.worlds + ASSUMED_WORLDS - 1.0) / self.worlds
    }
}
