//! The operations that teach: `rules` and `review`.

use naipes_bots::Level;
use naipes_core::{Error, ErrorKind, GameRound, RecordedMatch, Result};
use naipes_words::coach::{Choice, choices_made, review};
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
    fn of<G: Game>(choice: &Choice<G>, speech: Option<&Speech>) -> ReviewedChoice {
        let &Choice { number, round, ref view, ref analysis, played, is_slip: slip } = choice;
        let pair = [analysis[0], played];
        let mut moves = pair.map(|rated| RatedMove::of::<G>(&rated, speech));
        if let Some(speech) = speech.filter(|_| slip) {
            speech.explain(view.borrowed(), &pair, &mut moves);
        }
        let [best, played] = moves;
        let (loss, view) = (best.value - played.value, slip.then(|| G::any_view(view.borrowed())));
        ReviewedChoice { number, round, played, best, loss, slip, view }
    }
}

impl ReviewRequest {
    fn review<G: Game>(
        &self,
        game: &RecordedMatch<G>,
        context: &mut Context<'_>,
    ) -> Result<ReviewReply> {
        let seat = game.checked_seat(self.seat)?;
        if choices_made(game, seat)? > REVIEWED_CHOICES {
            let message =
                format!("the seat made over {} choices", grouped(REVIEWED_CHOICES as u64));
            return Err(Error::new(ErrorKind::Other, "too_large", message).at("record"));
        }
        let (level, speech) = (self.level.unwrap_or(Level::Hard), context.speech);
        let keep_going = &mut until_deadline(context.host, self.time_ms);
        let review = review(game, seat, level, keep_going, &mut |_| ())?;
        Ok(ReviewReply {
            chances: review.chances.into_iter().map(f64::from).collect(),
            complete: review.is_complete,
            choices: review.choices.iter().map(|it| ReviewedChoice::of(it, speech)).collect(),
        })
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
