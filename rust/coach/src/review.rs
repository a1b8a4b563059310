//! The review of a match. Each choice is judged only on what its player could see.
//!
//! Only finished rounds are reviewed. A choice shows its player's hand, and whoever reads the
//! review may be that player's rival.

use naipes_bots::{Bot, Level, Odds, Rated};
use naipes_core::{GameRound, GameRules, Match, RecordedMatch, Result, Seed, View, ViewRef};

use crate::Coached;
use crate::hint::{LEAST_LOSS, adviser, come_to_the_same, is_clearly_worse};

/// Passing up the tempting move deserves praise if it gains this much of the chance of winning.
const LEAST_INSIGHT: f32 = 0.03;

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
    /// Whether the move played was clearly worse than the best.
    pub is_slip: bool,
}

/// One seat's play in a match.
pub struct Review<G: GameRound> {
    pub choices: Vec<Choice<G>>,
    /// The chance of winning after each choice; then 1 or 0, if the match is over.
    pub chances: Vec<f32>,
    /// The place in `choices` of what the player did best.
    pub highlight: Option<usize>,
    /// The chance of winning that the rivals' slips gave, less what this side's slips cost.
    pub skill: f32,
    /// The rest of the change in the chance of winning since the match began: what the cards gave.
    pub luck: f32,
    /// False if the search was stopped. Later choices are then rated with no search, and none of
    /// them is a slip.
    pub is_complete: bool,
}

/// Reviews the play of `seat`, as a bot of `level` would judge it. After each of that seat's
/// choices, `progress` is told how many are done.
pub fn review<G: Coached>(
    game: &RecordedMatch<G>,
    seat: usize,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
    progress: &mut dyn FnMut(usize),
) -> Result<Review<G>> {
    let (mut choices, mut skill, mut is_complete) = (Vec::new(), 0.0, true);
    // The other seats' slips only feed `skill`, so a quicker judge will do for them.
    let others_level = if level == Level::Expert { Level::Hard } else { level };
    each_choice(game, |number, round, view, chosen| {
        let level = if view.seat == seat { level } else { others_level };
        let searched = keep_going().then(|| rate(view, chosen, level, keep_going));
        let searched = searched.filter(|_| keep_going());
        is_complete &= searched.is_some();
        let (analysis, played) =
            searched.unwrap_or_else(|| rate(view, chosen, Level::Normal, keep_going));
        let is_slip = is_complete && is_clearly_worse(&played, &analysis[0]);
        if is_slip {
            skill += (analysis[0].value - played.value) * share_of_slip(view, seat);
        }
        if view.seat == seat {
            choices.push(Choice { number, round, view: view.to_view(), analysis, played, is_slip });
            progress(choices.len());
        }
    })?;
    let side = G::side_of(game.rules(), seat);
    let outcome = game.standings().winner.map(|winner| f32::from(usize::from(winner) == side));
    let before_the_deal =
        |public: &G::Public| Odds::of::<G>(G::model(public), public, seat).chance(0.0);
    let is_out = game.standings().out[seat];
    let now = outcome
        .unwrap_or_else(|| if is_out { 0.0 } else { before_the_deal(game.round().public()) });
    let start = Match::<G>::new(*game.rules(), Seed::new(game.seed()));
    Ok(Review {
        chances: choices.iter().map(|choice| choice.played.value).chain(outcome).collect(),
        highlight: highlight(&choices),
        luck: now - before_the_deal(start.round().public()) - skill,
        choices,
        skill,
        is_complete,
    })
}

/// How many choices the review of `seat` will have. It runs no search.
pub fn choices_made<G: GameRound>(game: &RecordedMatch<G>, seat: usize) -> Result<usize> {
    let mut count = 0;
    each_choice(game, |_, _, view, _| count += usize::from(view.seat == seat))?;
    Ok(count)
}

/// The answers to a choice set as a puzzle: the moves that are as good as the best. `analysis` is
/// sorted best first.
pub fn accepted<G: Coached>(
    view: ViewRef<'_, G>,
    analysis: &[Rated<G::Move>],
) -> Vec<Rated<G::Move>> {
    let as_good = analysis.iter().take_while(|rated| !is_clearly_worse(rated, &analysis[0]));
    let is_flawed = |&candidate: &G::Move| {
        let is_beaten = |other: &Rated<G::Move>| G::dominates(view, other.candidate, candidate);
        G::is_oversight(view, candidate) || as_good.clone().any(is_beaten)
    };
    let is_sound = |it: &&Rated<G::Move>| **it == analysis[0] || !is_flawed(&it.candidate);
    as_good.clone().filter(is_sound).copied().collect()
}

/// Replays the finished rounds, and visits each move that had an alternative: with its number,
/// its round, and the view of the seat that made it.
fn each_choice<G: GameRound>(
    game: &RecordedMatch<G>,
    mut visit: impl FnMut(usize, usize, ViewRef<'_, G>, G::Move),
) -> Result<()> {
    let seed = Seed::new(game.seed());
    let mut replay = Match::<G>::with_decks(*game.rules(), seed, game.decks(), &mut |_| ())?;
    let finished = game.moves_by_round().take(game.finished().len());
    for (&played, number) in finished.flatten().zip(1..) {
        let view = replay.turn().map(|turn| replay.round().view(turn));
        if let Some(view) = view.filter(|view| view.legal_moves().len() > 1) {
            visit(number, usize::from(replay.standings().rounds) + 1, view, played);
        }
        replay.apply(played, &mut |_| ());
    }
    Ok(())
}

/// Every legal move rated, and the rating of the one `played`. To save time, a level that searches
/// first asks the level below it, and takes its word if that finds nothing wrong with the move.
fn rate<G: Coached>(
    view: ViewRef<'_, G>,
    played: G::Move,
    level: Level,
    keep_going: &mut dyn FnMut() -> bool,
) -> (Vec<Rated<G::Move>>, Rated<G::Move>) {
    let mut ask = |level| {
        let bot =
            if level == adviser().level { adviser() } else { Bot::new(level, adviser().seed) };
        let analysis = bot.analyse(view, keep_going);
        let played = *analysis.iter().find(|it| it.candidate == played).unwrap_or(&analysis[0]);
        (analysis, played)
    };
    let below = if level == Level::Expert { Level::Hard } else { Level::Normal };
    let quick = level.searches().then(|| ask(below));
    let cleared =
        quick.filter(|(analysis, played)| analysis[0].value - played.value < LEAST_LOSS / 2.0);
    cleared.unwrap_or_else(|| ask(level))
}

/// How much `seat` gains from each unit of chance that the seat of `view` gives up. A rival's loss
/// is shared equally among the other sides that are still in.
fn share_of_slip<G: Coached>(view: ViewRef<'_, G>, seat: usize) -> f32 {
    let out = G::standings(view.public).out;
    let sides_in = out[..G::rules(view.public).side_count()].iter().filter(|&&out| !out).count();
    match G::are_partners(view.public, view.seat, seat) {
        true => -1.0,
        false if out[seat] => 0.0,
        false => 1.0 / (sides_in - 1) as f32,
    }
}

/// Of the choices at which the best move was found, the one that gained most over the tempting
/// move. If the tempting move was never far wrong, the one that gained most over the next best.
fn highlight<G: Coached>(choices: &[Choice<G>]) -> Option<usize> {
    let gains = |Choice { view, analysis, played, .. }: &Choice<G>| {
        let view = view.borrowed();
        come_to_the_same(view, played, &analysis[0]).then(|| {
            let mut others = analysis.iter().filter(|other| {
                !come_to_the_same(view, played, other) && !G::is_oversight(view, other.candidate)
            });
            let greedy = G::greedy(view);
            let tempting = others.clone().find(|other| other.candidate == greedy);
            let tempting = tempting.filter(|it| played.value - it.value >= LEAST_INSIGHT);
            [tempting, others.next()].map(|other| other.map_or(0.0, |it| played.value - it.value))
        })
    };
    let found = choices.iter().enumerate().filter_map(|(place, it)| Some((place, gains(it)?)));
    found.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
}
