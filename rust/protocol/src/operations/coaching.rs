//! The operations that teach: `rules`, `hint` and `review`.

use naipes_bots::{Level, Rated};
use naipes_coach::{Choice, Explainer, accepted, adviser, choices_made, hint, review};
use naipes_core::{CardSet, Error, ErrorKind, RecordedMatch, Result, ViewRef};
use naipes_words::{AdvisedMove, Language, WordedRules, Words};
use schemars::JsonSchema;
use serde::Serialize;

use super::arguments::{self, GivenRecord, GivenRules, GivenView};
use super::thinking::{TimeMs, allowed, until_deadline};
use super::{Context, Operation, request};
use crate::exchange::grouped;
use crate::input::MoveText;
use crate::limits::REVIEWED_CHOICES;
use crate::output::{Listed, Move, RatedMove};
use crate::speech::Speech;
use crate::{AnyRules, AnyView, Game, GameName, with_game};

const HINT_LINES: usize = 3;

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
    /// At Escoba, the fields of a score in which these rules award points.
    categories: Vec<&'static str>,
    /// At Chinchón, the kinds of card that may stand for any other.
    wild_cards: Listed,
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
        let rules: AnyRules = with_game!(self.game, G(_) => G(arguments::rules(&self.rules)?));
        let (title, page) =
            with_game!(&rules, G(rules) => (rules.title(words), words.rules(rules)));
        let sections = page.into_iter().map(|(heading, text)| Section { heading, text }).collect();
        let (categories, wild_cards) = match rules {
            AnyRules::Escoba(rules) => (rules.categories(), CardSet::default()),
            AnyRules::Chinchon(rules) => (Vec::new(), rules.wild_cards()),
        };
        Ok(RulesReply { title, sections, categories, wild_cards: wild_cards.into() })
    }
}

request! {
    /// The best moves of a view, with those that come to the same thing on one line. One position
    /// always gets the same hint.
    HintRequest {
        game: GameName,
        view: GivenView,
        rules: Option<GivenRules>,
        /// The legal moves that the hint is held to; by default, all.
        among: Option<Vec<MoveText>>,
    }
}

/// Up to three lines, best first.
#[derive(Serialize, JsonSchema)]
pub struct HintReply {
    moves: Vec<Advice>,
}

/// One line of a hint: the fields of a `RatedMove`, whose `text` also covers the `twins`.
#[derive(Serialize, JsonSchema)]
struct Advice {
    #[serde(flatten)]
    rated: RatedMove,
    /// The other moves that come to the same thing.
    twins: Vec<Move>,
}

impl HintRequest {
    fn hint<G: Game>(&self, context: &mut Context<'_>) -> Result<HintReply> {
        let (view, speech) = (self.view.view::<G>(&self.rules)?, context.speech);
        let view = view.borrowed().to_move().map_err(|error| error.under("view"))?;
        let among = allowed(view, &self.among)?;
        let keep_going = &mut until_deadline(context.host, None);
        let lines = hint(view, &adviser().analyse_among(view, &among, keep_going));
        let analysis: Vec<_> = lines.iter().map(|line| line.rated).collect();
        let explained = explain(view, &analysis, speech);
        let moves = lines.iter().take(HINT_LINES).map(|line| {
            let mut rated = explained(&line.rated, None);
            let first = line.rated.candidate;
            rated.played.text = speech.map(|speech| first.with_twins(&line.twins, &speech.words));
            let twins = line.twins.iter().map(|&twin| Move::of::<G>(twin, speech)).collect();
            Advice { rated, twins }
        });
        Ok(HintReply { moves: moves.collect() })
    }
}

impl Operation for HintRequest {
    const NAME: &str = "hint";
    type Reply = HintReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<HintReply> {
        with_game!(self.game, G(_) => self.hint::<G>(context))
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}

/// Gives a function that writes any move of `analysis`, with its reason if the request has a
/// language. Its second argument is the move to compare with, in place of the tempting one.
pub fn explain<'a, G: Game>(
    view: ViewRef<'a, G>,
    analysis: &'a [Rated<G::Move>],
    speech: Option<&'a Speech>,
) -> impl Fn(&Rated<G::Move>, Option<G::Move>) -> RatedMove {
    let speaker = speech.map(|speech| (&speech.words, Explainer::new(view, analysis)));
    move |rated, instead_of| {
        let reason = speaker.as_ref().map(|(words, explainer)| {
            words.reason(rated.candidate, &explainer.reason(rated.candidate, instead_of))
        });
        RatedMove { reason, ..RatedMove::of::<G>(rated, speech) }
    }
}

request! {
    /// Rates each choice that one seat made in the finished rounds of a match, on what it could
    /// see. The round in play is left out, since its hands are still secret.
    ReviewRequest {
        record: GivenRecord,
        seat: i64,
        /// The judge; `expert`, which also gives the hints, if it is left out.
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
    /// How much of the change in the chance of winning, since the match began, the cards gave.
    luck: f64,
    /// How much of it the choices gave: the rivals' slips, less this side's.
    skill: f64,
    /// With `lang`, once a round has ended: `luck` and `skill` in one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    summary: Option<String>,
    /// The index in `choices` of what the player did best.
    highlight: Option<usize>,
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
    /// For a slip, its reason says what was wrong with the move played.
    best: RatedMove,
    /// How much of the chance of winning the match it gave up.
    loss: f64,
    /// Whether it lost over 0.01, and more than sampling can account for.
    slip: bool,
    /// For a slip, the answers to its puzzle: every move that is as good as the best.
    accepted: Vec<RatedMove>,
    /// What the seat saw.
    view: AnyView,
}

impl ReviewedChoice {
    fn of<G: Game>(choice: &Choice<G>, speech: Option<&Speech>) -> ReviewedChoice {
        let &Choice { number, round, ref view, ref analysis, played, is_slip: slip } = choice;
        let explained = explain(view.borrowed(), analysis, speech);
        let answer = |rated: &Rated<G::Move>| explained(rated, slip.then_some(played.candidate));
        let answers = if slip { accepted(view.borrowed(), analysis) } else { Vec::new() };
        let (best, played) = (answer(&analysis[0]), explained(&played, None));
        let (loss, view) = (best.value - played.value, G::any_view(view.borrowed()));
        let accepted = answers.iter().map(answer).collect();
        ReviewedChoice { number, round, played, best, loss, slip, accepted, view }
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
        let (level, speech) = (self.level.unwrap_or(adviser().level), context.speech);
        let keep_going = &mut until_deadline(context.host, self.time_ms);
        let review = review(game, seat, level, keep_going, &mut |_| ())?;
        let summary = speech.map(|speech| speech.words.luck(review.luck, review.skill));
        Ok(ReviewReply {
            chances: review.chances.into_iter().map(f64::from).collect(),
            complete: review.is_complete,
            luck: review.luck.into(),
            skill: review.skill.into(),
            summary: summary.filter(|summary| !summary.is_empty()),
            highlight: review.highlight,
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
