//! The review of a match. Each choice is judged only on what its player could see.

use naipes_bots::{Bot, Level, Rated, Strategy};
use naipes_core::{GameRound, Match, RecordedMatch, Result, Seed, View, ViewRef};

/// A slip loses more than this much of the chance of winning, and this many standard errors.
const LEAST_LOSS: f32 = 0.01;
const STANDARD_ERRORS: f32 = 2.0;

/// A move that had an alternative.
pub struct Choice<G: GameRound> {
    /// Its place among all the moves of the match, from 1.
    pub number: usize,
    /// From 1.
    pub round: usize,
    pub view: View<G>,
    /// Every legal move, best first.
    pub analysis: Vec<Rated<G::Move>>,
    pub played: Rated<G::Move>,
    pub is_slip: bool,
}

/// One seat's play in a match.
pub struct Review<G: GameRound> {
    pub choices: Vec<Choice<G>>,
    /// The chance of winning after each choice; then 1 or 0, if the match is over.
    pub chances: Vec<f32>,
    /// False if the search was stopped. Later choices are then rated with no search.
    pub is_complete: bool,
}

/// Reviews the play of `seat`. After each choice, `progress` is told how many are done.
pub fn review<G: Strategy>(
    game: &RecordedMatch<G>,
    seat: usize,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
    progress: &mut dyn FnMut(usize),
) -> Result<Review<G>> {
    let (mut choices, mut is_complete) = (Vec::new(), true);
    each_choice(game, seat, |number, round, view, chosen| {
        let searched = keep_going().then(|| rate(view, chosen, level, keep_going));
        let searched = searched.filter(|_| keep_going());
        is_complete &= searched.is_some();
        let (analysis, played) =
            searched.unwrap_or_else(|| rate(view, chosen, Level::Normal, keep_going));
        let error = (played.error * played.error + analysis[0].error * analysis[0].error).sqrt();
        let least = LEAST_LOSS.max(STANDARD_ERRORS * error);
        let is_slip = is_complete && analysis[0].value - played.value > least;
        choices.push(Choice { number, round, view: view.to_view(), analysis, played, is_slip });
        progress(choices.len());
    })?;
    let side = G::side_of(game.rules(), seat);
    let outcome = game.standings().winner.map(|winner| f32::from(usize::from(winner) == side));
    let chances = choices.iter().map(|choice| choice.played.value).chain(outcome).collect();
    Ok(Review { choices, chances, is_complete })
}

/// How many choices the review of `seat` will have. It runs no search.
pub fn choices_made<G: GameRound>(game: &RecordedMatch<G>, seat: usize) -> Result<usize> {
    let mut count = 0;
    each_choice(game, seat, |_, _, _, _| count += 1).map(|()| count)
}

/// Visits each move of `seat` that had an alternative, with its number, its round and its view.
fn each_choice<G: GameRound>(
    game: &RecordedMatch<G>,
    seat: usize,
    mut visit: impl FnMut(usize, usize, ViewRef<'_, G>, G::Move),
) -> Result<()> {
    let seed = Seed::new(game.seed());
    let mut replay = Match::<G>::with_decks(*game.rules(), seed, game.decks(), &mut |_| ())?;
    for (&played, number) in game.moves().iter().zip(1..) {
        let view = replay.round().view(seat);
        if view.legal_moves().len() > 1 {
            visit(number, usize::from(replay.standings().rounds) + 1, view, played);
        }
        replay.apply(played, &mut |_| ());
    }
    Ok(())
}

/// Every legal move rated, and the rating of the one `played`. To save time, a level that searches
/// first asks the level below it, and takes its word if that finds nothing wrong with the move.
fn rate<G: Strategy>(
    view: ViewRef<'_, G>,
    played: G::Move,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
) -> (Vec<Rated<G::Move>>, Rated<G::Move>) {
    let mut ask = |level| {
        let analysis = Bot::new(level, 0).analyse(view, keep_going);
        let played = *analysis.iter().find(|it| it.candidate == played).unwrap_or(&analysis[0]);
        (analysis, played)
    };
    let below = if level == Level::Expert { Level::Hard } else { Level::Normal };
    let quick = level.searches().then(|| ask(below));
    let cleared =
        quick.filter(|(analysis, played)| analysis[0].value - played.value < LEAST_LOSS / 2.0);
    cleared.unwrap_or_else(|| ask(level))
}
