//! The operations that teach: `rules` and `review`.

use naipes_bots::Level;
use naipes_core::{Error, ErrorKind, GameRound, GameRules, RecordedMatch, Result};
use naipes_words::coach::{Choice, choices, judge};
use naipes_words::{Language, WordedRules, Words};
use schemars::JsonSchema;
use serde::Serialize;

use super::arguments::{self, GivenRecord, GivenRules};
use super::thinking::{TimeMs, until_deadline};
use super::{Context, Operation, request};
use crate::exchange::grouped;
use crate::limits::REVIEWED_CHOICES;
use crate::output::RatedMove;
use crate::speech::Speech;
use crate::{AnyView, Game, GameName, with_game};

request! {
    /// How to play under some rules, in the language of `lang` or else in English.
    RulesRequest {
        game: GameName,
        rules: Option<GivenRules>,
    }
}

/// The rules page, in plain text.
#[derive(Serialize, JsonSchema)]
pub struct RulesReply {
    title: String,
    sections: Vec<Section>,
}

/// One paragraph of the rules.
#[derive(Serialize, JsonSchema)]
struct Section {
    heading: String,
    text: String,
}

impl Operation for RulesRequest {
    const NAME: &str = "rules";
    type Reply = RulesReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<RulesReply> {
        let english = Words::new(Language::english());
        let words = context.speech.map_or(&english, |speech| &speech.words);
        with_game!(self.game, G(_) => {
            let rules: <G as GameRound>::Rules = arguments::rules(&self.rules)?;
            let page = words.rules(&rules).into_iter();
            let sections = page.map(|(heading, text)| Section { heading, text }).collect();
            Ok(RulesReply { title: rules.title(words), sections })
        })
    }
}

request! {
    /// Rates each choice that one seat has made in a recorded match, on what it could see.
    ReviewRequest {
        record: GivenRecord,
        seat: i64,
        /// The judge; `hard` if it is left out.
        level: Option<Level>,
        /// How long all the searches together may take.
        time_ms: Option<TimeMs>,
    }
}

/// One seat's play in a match.
#[derive(Serialize, JsonSchema)]
pub struct ReviewReply {
    /// The chance of winning after each choice; then 1 or 0, if the match is over.
    chances: Vec<f64>,
    /// False if time ran out. The later choices are then rated with no search, and none is a slip.
    complete: bool,
    choices: Vec<ReviewedChoice>,
}

/// A move that had an alternative.
#[derive(Serialize, JsonSchema)]
struct ReviewedChoice {
    /// Its place among all the moves of the match, from 1.
    number: usize,
    /// From 1.
    round: usize,
    played: RatedMove,
    best: RatedMove,
    /// How much of the chance of winning the match it gave up.
    loss: f64,
    /// Whether it lost over 0.01, and more than sampling can account for. Only slips have reasons.
    slip: bool,
    /// What the seat saw, for a slip.
    view: Option<AnyView>,
}

impl ReviewedChoice {
    /// Unless `level` finishes in time, the choice is rated with no search and blamed for nothing.
    fn of<G: Game>(
        choice: &Choice<G>,
        level: Level,
        speech: Option<&Speech>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> (ReviewedChoice, bool) {
        let view = choice.view.borrowed();
        let searched = keep_going().then(|| judge(view, choice.played, level, keep_going));
        let searched = searched.filter(|_| keep_going());
        let (is_timely, slip) = (searched.is_some(), searched.as_ref().is_some_and(|j| j.is_slip));
        let judged =
            searched.unwrap_or_else(|| judge(view, choice.played, Level::Normal, keep_going));
        let pair = [judged.analysis[0], judged.analysis[judged.played]];
        let mut moves = pair.map(|rated| RatedMove::of::<G>(&rated, speech));
        if let Some(speech) = speech.filter(|_| slip) {
            speech.explain(view, &pair, &mut moves);
        }
        let ([best, played], number, round) = (moves, choice.number, choice.round);
        let (loss, view) = (best.value - played.value, slip.then(|| G::any_view(view)));
        (ReviewedChoice { number, round, played, best, loss, slip, view }, is_timely)
    }
}

impl ReviewRequest {
    fn review<G: Game>(
        &self,
        game: &RecordedMatch<G>,
        context: &mut Context<'_>,
    ) -> Result<ReviewReply> {
        let seat = game.checked_seat(self.seat)?;
        let made: Vec<Choice<G>> = choices(game, seat)?.take(REVIEWED_CHOICES + 1).collect();
        if made.len() > REVIEWED_CHOICES {
            let message =
                format!("the seat made over {} choices", grouped(REVIEWED_CHOICES as u64));
            return Err(Error::new(ErrorKind::Other, "too_large", message).at("record"));
        }
        let (level, speech) = (self.level.unwrap_or(Level::Hard), context.speech);
        let keep_going = &mut until_deadline(context.host, self.time_ms);
        let reviewed =
            made.iter().map(|choice| ReviewedChoice::of(choice, level, speech, keep_going));
        let (choices, timely): (Vec<_>, Vec<_>) = reviewed.unzip();
        let side = seat % game.rules().side_count();
        let outcome = game.standings().winner.map(|winner| f64::from(usize::from(winner) == side));
        let chances = choices.iter().map(|choice| choice.played.value).chain(outcome).collect();
        Ok(ReviewReply { chances, complete: !timely.contains(&false), choices })
    }
}

impl Operation for ReviewRequest {
    const NAME: &str = "review";
    type Reply = ReviewReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<ReviewReply> {
        with_game!(self.record.replay()?, G(game) => self.review(&game, context))
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}
