//! Turning a lead in points into a chance of winning the match.

/// Close to the exponential, in plain arithmetic, which is the same on every platform.
#[inline]
pub fn exp(power: f32) -> f32 {
    let small = power.clamp(-30.0, 30.0) / 64.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(root, |value, _| value * value)
}

/// How the match stands for one side as a round begins.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// The rivals' combined chance divided by this side's.
    pub against: f32,
    /// How fast the logarithm of the odds moves with each unit of lead.
    pub steepness: f32,
}

impl Odds {
    /// The odds of a side that is behind each of its rivals by `deficits`.
    #[inline]
    pub fn new(deficits: impl Iterator<Item = f32>, steepness: f32) -> Odds {
        let against = deficits.map(|deficit| exp(deficit * steepness)).sum::<f32>();
        // A match is never so safe or so lost that the round stops mattering.
        Odds { against: against.clamp(1e-3, 1e3), steepness }
    }

    /// The chance of winning the match after gaining `lead` on every rival.
    #[inline]
    pub fn chance(self, lead: f32) -> f32 {
        1.0 / (1.0 + self.against * exp(-lead * self.steepness))
    }

    /// About how much chance a unit of lead is worth, at `chance`.
    #[inline]
    pub fn slope(self, chance: f32) -> f32 {
        self.steepness * (chance * (1.0 - chance)).max(0.002)
    }
}
