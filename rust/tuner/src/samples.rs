//! What the network learns from: positions, each with a few moves and what they are worth.

use std::ops::Range;

use naipes_bots::{Input, Lookahead, Model, Odds, Scope, policy};
use naipes_core::ViewRef;

pub const MOST_CHOICES: usize = 4;

/// An afterstate, and the chance that it turned out to be worth.
#[derive(Clone, Default)]
pub struct Choice {
    pub features: Range<usize>,
    pub baseline: f32,
    pub target: f32,
}

pub struct Sample {
    pub odds: Odds,
    pub situation: Range<usize>,
    /// The move that was played comes first.
    pub choices: [Choice; MOST_CHOICES],
    pub count: usize,
    /// Whether the model had every seat. Against weaker rivals its chances are too rosy to learn,
    /// though the differences between them are still worth learning.
    pub is_even: bool,
}

/// Samples, whose features are ranges of `inputs`.
#[derive(Default)]
pub struct Samples {
    pub samples: Vec<Sample>,
    pub inputs: Vec<Input>,
}

impl Samples {
    /// Adds the position of `rating`, which must have no more than `MOST_CHOICES` candidates left.
    pub fn add<M>(&mut self, rating: &Rating<M>, odds: Odds, is_even: bool) {
        let mut copy =
            |range: &Range<usize>| store(&mut self.inputs, &rating.inputs[range.clone()]);
        let (situation, count) = (copy(&rating.situation), rating.candidates.len());
        let mut choices: [Choice; MOST_CHOICES] = Default::default();
        for (place, Candidate { choice, .. }) in rating.candidates.iter().enumerate() {
            choices[place] = Choice { features: copy(&choice.features), ..*choice };
        }
        self.samples.push(Sample { odds, situation, choices, count, is_even });
    }
}

fn store(inputs: &mut Vec<Input>, active: &[Input]) -> Range<usize> {
    inputs.extend_from_slice(active);
    inputs.len() - active.len()..inputs.len()
}

pub struct Candidate<M> {
    pub candidate: M,
    pub lead: f32,
    pub is_sensible: bool,
    pub choice: Choice,
}

/// The moves of one position as the network rates them, with their features.
#[derive(Default)]
pub struct Rating<M> {
    /// The sensible ones come first, from the best down.
    pub candidates: Vec<Candidate<M>>,
    situation: Range<usize>,
    inputs: Vec<Input>,
}

impl<M: Copy + PartialEq> Rating<M> {
    /// Replaces the position with that of `view`.
    pub fn rate<G: Lookahead<Move = M>>(
        &mut self,
        model: &Model,
        view: ViewRef<'_, G>,
        scope: Scope,
    ) {
        let Rating { candidates, situation, inputs } = self;
        candidates.clear();
        inputs.clear();
        policy::each_rated(model, view, scope, |shared, after, lead| {
            if inputs.is_empty() {
                *situation = store(inputs, shared.active());
            }
            let features = store(inputs, after.features.active());
            let choice = Choice { features, baseline: after.baseline, target: 0.0 };
            let new = Candidate {
                candidate: after.candidate,
                lead,
                is_sensible: after.is_sensible,
                choice,
            };
            match candidates.last_mut().filter(|last| last.candidate == new.candidate) {
                Some(last) if (new.is_sensible, lead) > (last.is_sensible, last.lead) => {
                    *last = new
                }
                Some(_) => {}
                None => candidates.push(new),
            }
        });
        candidates
            .sort_by(|a, b| b.is_sensible.cmp(&a.is_sensible).then(b.lead.total_cmp(&a.lead)));
    }
}
