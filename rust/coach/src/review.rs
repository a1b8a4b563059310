//! Going over a match: each choice is judged only on what its player could see.

use naipes_bots::{Bot, Level, Rated, Strategy};
use naipes_core::{GameRound, Match, RecordedMatch, Result, Seed, View, ViewRef};

/// A slip loses at least this much of the chance of winning, and this many standard errors.
const LEAST_LOSS: f32 = 0.01;
const STANDARD_ERRORS: f32 = 2.0;

/// A move that had an alternative.
pub struct Choice<G: GameRound> {
    /// Its place among all the moves of the match, from 1.
    pub number: usize,
    /// From 1.
    pub round: usize,
    pub view: View<G>,
    pub played: G::Move,
}

pub struct Judgement<M> {
    /// Every legal move, best first.
    pub analysis: Vec<Rated<M>>,
    /// The place in `analysis` of the move played.
    pub played: usize,
    pub is_slip: bool,
}

impl<M> Judgement<M> {
    pub fn loss(&self) -> f32 {
        self.analysis[0].value - self.analysis[self.played].value
    }
}

/// The choices that `seat` has made, in order.
pub fn choices<G: GameRound>(
    game: &RecordedMatch<G>,
    seat: usize,
) -> Result<impl Iterator<Item = Choice<G>>> {
    let seed = Seed::new(game.seed());
    let mut replay = Match::<G>::with_decks(*game.rules(), seed, game.decks(), &mut |_| ())?;
    Ok(game.moves().iter().zip(1..).filter_map(move |(&played, number)| {
        let (view, round) = (replay.round().view(seat), usize::from(replay.standings().rounds) + 1);
        let has_choice = view.legal_moves().len() > 1;
        let choice = has_choice.then(|| Choice { number, round, view: view.to_view(), played });
        replay.apply(played, &mut |_| ());
        choice
    }))
}

/// Rates the legal move `played`. A level that searches looks only at what the level below it,
/// which is many times quicker, has doubts about.
pub fn judge<G: Strategy>(
    view: ViewRef<'_, G>,
    played: G::Move,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
) -> Judgement<G::Move> {
    let scout = if level == Level::Expert { Level::Hard } else { Level::Normal };
    let scouted = level.searches().then(|| rate(view, played, scout, keep_going));
    let cleared = scouted.filter(|scouted| scouted.loss() < LEAST_LOSS / 2.0);
    cleared.unwrap_or_else(|| rate(view, played, level, keep_going))
}

fn rate<G: Strategy>(
    view: ViewRef<'_, G>,
    played: G::Move,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
) -> Judgement<G::Move> {
    let analysis = Bot::new(level, 0).analyse(view, keep_going);
    let played = analysis.iter().position(|rated| rated.candidate == played).unwrap_or_default();
    let variance: f32 = [0, played].map(|at| analysis[at].error * analysis[at].error).iter().sum();
    let least = LEAST_LOSS.max(STANDARD_ERRORS * variance.sqrt());
    let is_slip = analysis[0].value - analysis[played].value > least;
    Judgement { analysis, played, is_slip }
}
