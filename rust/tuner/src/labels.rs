//! Making training samples by searching (expert iteration).
//!
//! Wherever the network finds a choice close, each of the likely moves is played out in the same
//! worlds, as `hard` would. Its target is the mean result. Such a sample costs far more than one of
//! `self_play`, but has so little luck in it that it can be learned from many times.

use naipes_bots::{Lookahead, Model, Odds, Rng, Scope, playout};

use crate::samples::{MOST_CHOICES, Rating, Samples};

const WORLDS: u32 = 48;
/// Moves within this much lead of the best are played out.
const CLOSE: f32 = 0.3;
/// In this share of positions, one of the other moves is kept with the network's own rating, so
/// that training does not spoil what it knows of bad moves.
const ANCHORS: f32 = 0.2;

/// Plays `round` out by the network, and adds its samples.
pub fn play<G: Lookahead>(model: &Model, mut round: G, samples: &mut Samples, rng: &mut Rng) {
    let mut rating = Rating::default();
    while let Some(seat) = round.turn().filter(|_| !G::is_solvable(round.public())) {
        let (view, is_anchored) = (round.view(seat), rng.fraction() < ANCHORS);
        let scope = if is_anchored && rng.below(3) == 0 { Scope::Every } else { Scope::Sensible };
        rating.rate(model, view, scope);
        let (odds, rated) = (Odds::of::<G>(model, view.public, seat), &mut rating.candidates);
        let best = rated[0].candidate;
        let close = rated.iter().take(MOST_CHOICES);
        let close = close.take_while(|each| each.is_sensible && each.lead > rated[0].lead - CLOSE);
        let moves: Vec<G::Move> = close.map(|close| close.candidate).collect();
        rated.iter_mut().for_each(|each| each.choice.target = odds.chance(each.lead));
        if moves.len() > 1 {
            let chances = playout::mean_chances(model, view, &moves, WORLDS, Rng::new(rng.word()));
            // The moves that were not played out keep their distance from those that were.
            let errors =
                chances.iter().zip(&*rated).map(|(chance, each)| chance - each.choice.target);
            let shift = errors.sum::<f32>() / moves.len() as f32;
            for (place, each) in rated.iter_mut().enumerate() {
                each.choice.target =
                    chances.get(place).copied().unwrap_or(each.choice.target + shift);
            }
        }
        if is_anchored || moves.len() > 1 {
            let others = &mut rated[moves.len()..];
            rng.shuffle(others);
            rated.truncate((moves.len() + usize::from(is_anchored)).min(MOST_CHOICES));
            samples.add(&rating, odds, true);
        }
        round.apply(best, &mut |_| ());
    }
}
