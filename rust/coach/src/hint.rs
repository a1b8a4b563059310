//! A hint: the rated moves of a position, with those that come to the same thing on one line.

use naipes_bots::{Bot, Level, Rated};
use naipes_core::{Seed, ViewRef};

use crate::Coached;

/// A move is clearly worse than another if it loses more than this much of the chance of winning,
/// and more than this many standard errors.
pub(crate) const LEAST_LOSS: f32 = 0.01;
const STANDARD_ERRORS: f32 = 2.0;

/// The bot behind every hint. Its seed is fixed, so one position always gets the same hint. It has
/// fewer playouts than `expert` would choose, so that a hint is quick in a browser too.
pub fn adviser() -> Bot {
    Bot { playouts: Some(2500), ..Bot::new(Level::Expert, Seed::new("0").word()) }
}

/// One line of a hint.
pub struct Advice<M> {
    pub rated: Rated<M>,
    /// The other moves that come to the same thing.
    pub twins: Vec<M>,
}

/// The lines for `analysis`, which is sorted best first. Oversights come last.
pub fn hint<G: Coached>(view: ViewRef<'_, G>, analysis: &[Rated<G::Move>]) -> Vec<Advice<G::Move>> {
    let (oversights, sound): (Vec<_>, Vec<_>) =
        analysis.iter().partition(|rated| G::is_oversight(view, rated.candidate));
    let mut lines: Vec<Advice<G::Move>> = Vec::new();
    for rated in sound.into_iter().chain(oversights) {
        match lines.iter_mut().find(|line| come_to_the_same(view, &line.rated, rated)) {
            Some(line) => line.twins.push(rated.candidate),
            None => lines.push(Advice { rated: *rated, twins: Vec::new() }),
        }
    }
    lines
}

pub(crate) fn come_to_the_same<G: Coached>(
    view: ViewRef<'_, G>,
    one: &Rated<G::Move>,
    other: &Rated<G::Move>,
) -> bool {
    let (a, b) = (one.candidate, other.candidate);
    let are_near = (one.value - other.value).abs() <= LEAST_LOSS;
    a == b || G::are_twins(view, a, b) || (are_near && G::look_alike(view, a, b))
}

pub(crate) fn is_clearly_worse<M>(rated: &Rated<M>, best: &Rated<M>) -> bool {
    let error = (rated.error * rated.error + best.error * best.error).sqrt();
    best.value - rated.value > LEAST_LOSS.max(STANDARD_ERRORS * error)
}
