//! The Adam optimiser.

pub struct Adam {
    mean: Vec<f32>,
    mean_square: Vec<f32>,
    steps: i32,
}

/// What a file of weights can hold.
const LARGEST: f32 = 3.99;
const MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;

impl Adam {
    pub fn new(size: usize) -> Adam {
        let zeros = vec![0.0; size];
        Adam { mean: zeros.clone(), mean_square: zeros, steps: 0 }
    }

    /// Clears `gradient`, the sum over a batch. `decay` pulls weights towards zero, so that those
    /// of rare inputs don't wander.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32, decay: f32) {
        self.steps = self.steps.saturating_add(1);
        let warm_up =
            (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MEMORY.powi(self.steps));
        let moments = self.mean.iter_mut().zip(&mut self.mean_square);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep unused inputs clear of subnormal numbers, which are slow.
            *mean = MEMORY * *mean + (1.0 - MEMORY) * *gradient + 1e-20;
            *square =
                SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * *gradient * *gradient + 1e-12;
            let change = rate * (warm_up * *mean / (square.sqrt() + 1e-2) + decay * *weight);
            *weight = (*weight - change).clamp(-LARGEST, LARGEST);
            *gradient = 0.0;
        }
    }
}
