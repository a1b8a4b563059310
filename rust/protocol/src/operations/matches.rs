//! The operations that referee a match, whose record the caller keeps.

use naipes_bots::Level;
use naipes_core::{CardList, Error, ErrorKind, GameRules, RecordedMatch, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::arguments::{self, GivenRecord, GivenRules};
use super::thinking::{BotFields, Playouts, Skill, TimeMs, allowed, seed_or_any};
use super::{Context, Operation, request};
use crate::input::{MoveText, OrderedCards, SeedText};
use crate::output::{Event, Move};
use crate::record::Record;
use crate::speech::{Speech, ToldEvent};
use crate::{AnyView, Game, GameName, with_game};

/// How a match stands. `record` reveals every card; the rest is fit for the seat of `view`.
#[derive(Serialize, JsonSchema)]
pub struct MatchReply {
    #[schemars(extend("enum" = GameName::NAMES))]
    game: &'static str,
    /// The round's number, from 1.
    round: u16,
    turn: Option<usize>,
    over: bool,
    winner: Option<u8>,
    scores: Vec<i32>,
    out: Vec<bool>,
    /// The finished rounds, for a score sheet.
    rounds: Vec<RoundPoints>,
    /// What the latest move, or the first deal, brought about.
    #[schemars(with = "Vec<Event>")]
    events: Vec<ToldEvent>,
    view: Option<AnyView>,
    moves: Vec<Move>,
    record: Record,
    /// Present if the ten-second limit cut the search short, so that its seed may not repeat it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

/// A line of the score sheet, by side.
#[derive(Serialize, JsonSchema)]
struct RoundPoints {
    points: Vec<i32>,
    /// The match totals after this round, and after any re-entry.
    totals: Vec<i32>,
}

impl MatchReply {
    fn of<G: Game>(
        game: &RecordedMatch<G>,
        seat: Option<i64>,
        speech: Option<&Speech>,
    ) -> Result<MatchReply> {
        let (standings, sides, turn) = (game.standings(), game.rules().side_count(), game.turn());
        let view = (turn.is_some() || seat.is_some()).then(|| game.view(seat)).transpose()?;
        let rounds = game.finished().map(|round| RoundPoints {
            points: round.outcome.points[..sides].to_vec(),
            totals: round.after.scores[..sides].to_vec(),
        });
        Ok(MatchReply {
            game: G::Rules::GAME,
            round: standings.rounds + u16::from(turn.is_some()),
            turn,
            over: turn.is_none(),
            winner: standings.winner,
            scores: standings.scores[..sides].to_vec(),
            out: standings.out[..sides].to_vec(),
            rounds: rounds.collect(),
            events: ToldEvent::latest(game, speech),
            view: view.map(G::any_view),
            moves: view.map(|view| Move::legal(view, speech)).unwrap_or_default(),
            record: Record::of(game),
            timed_out: false,
        })
    }
}

request! {
    /// Deals a new match. The record in the reply reveals every card: keep it from the players.
    StartRequest {
        /// Whose view the reply has; by default, that of the seat to move.
        seat: Option<i64>,
        game: GameName,
        rules: Option<GivenRules>,
        seed: Option<SeedText>,
        /// The cards of the first rounds: each is the whole deck, first dealt first.
        decks: Option<Vec<OrderedCards>>,
    }
}

impl Operation for StartRequest {
    const NAME: &str = "start";
    type Reply = MatchReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MatchReply> {
        let seed = seed_or_any(&self.seed, context.host);
        let decks: Vec<CardList> = self.decks.iter().flatten().map(|deck| deck.0).collect();
        with_game!(self.game, G(_) => {
            let game = RecordedMatch::<G>::new(arguments::rules(&self.rules)?, &seed, &decks)?;
            MatchReply::of(&game, self.seat, context.speech)
        })
    }
}

request! {
    /// Plays one move of a recorded match: the `move` given, or that of a bot of `level`.
    PlayRequest {
        /// Whose view the reply has; by default, that of `by`, or else of the seat to move.
        seat: Option<i64>,
        record: GivenRecord,
        r#move: Option<MoveText>,
        level: Option<Level>,
        seed: Option<SeedText>,
        playouts: Option<Playouts>,
        time_ms: Option<TimeMs>,
        /// The seat that plays. The move is refused if it is not that seat's turn.
        by: Option<i64>,
        /// From 0, where the bot plays as `easy` does, to 1, the level itself.
        skill: Option<Skill>,
        /// The legal moves that the bot is held to; by default, all.
        among: Option<Vec<MoveText>>,
    }
}

impl PlayRequest {
    fn play<G: Game>(
        &self,
        mut game: RecordedMatch<G>,
        context: &mut Context<'_>,
    ) -> Result<MatchReply> {
        let Some(turn) = game.turn() else {
            let message = "the match is over, so nobody is to move";
            return Err(Error::new(ErrorKind::Other, "match_over", message).at("record"));
        };
        self.by.map_or(Ok(()), |seat| game.check_turn(seat)).map_err(|error| error.at("by"))?;
        let PlayRequest { level, ref seed, playouts, time_ms, skill, .. } = *self;
        let (bot, view) =
            (BotFields { level, seed, playouts, time_ms, skill }, game.round().view(turn));
        let among = allowed(view, &self.among)?;
        let (chosen, timed_out) = match &self.r#move {
            Some(MoveText(text)) => {
                (text.parse().map_err(|error: Error| error.under("move"))?, false)
            }
            None => bot
                .think(context.host, |bot, keep_going| bot.choose_among(view, &among, keep_going)),
        };
        game.play(chosen).map_err(|error| error.under("move"))?;
        Ok(MatchReply {
            timed_out,
            ..MatchReply::of(&game, self.seat.or(self.by), context.speech)?
        })
    }
}

impl Operation for PlayRequest {
    const NAME: &str = "play";
    type Reply = MatchReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MatchReply> {
        if self.r#move.is_some() == self.level.is_some() {
            let message = "give either a move, or the level of the bot that is to choose one";
            let code = if self.level.is_some() { "conflicting_fields" } else { "missing_field" };
            return Err(Error::new(ErrorKind::Other, code, message).at("move"));
        }
        with_game!(self.record.replay()?, G(game) => self.play(game, context))
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}

request! {
    /// How a recorded match stands, as one seat sees it. It plays nothing.
    ShowRequest {
        /// Whose view the reply has; by default, that of the seat to move.
        seat: Option<i64>,
        record: GivenRecord,
        /// Shows the match as it stood after this many moves; 0 is the first deal.
        at: Option<i64>,
    }
}

/// `game` as it stood after its first `count` moves.
fn rewound<G: Game>(game: &RecordedMatch<G>, count: i64) -> Result<RecordedMatch<G>> {
    let Some(moves) = usize::try_from(count).ok().and_then(|count| game.moves().get(..count))
    else {
        let message = format!("{count} is out of range: give 0 to {}", game.moves().len());
        return Err(Error::new(ErrorKind::Other, "invalid_value", message).at("at"));
    };
    let mut earlier = RecordedMatch::new(*game.rules(), game.seed(), game.decks())?;
    moves.iter().try_for_each(|&played| earlier.play(played))?;
    Ok(earlier)
}

impl Operation for ShowRequest {
    const NAME: &str = "show";
    type Reply = MatchReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MatchReply> {
        with_game!(self.record.replay()?, G(game) => {
            let earlier = self.at.map(|count| rewound(&game, count)).transpose()?;
            MatchReply::of(&earlier.unwrap_or(game), self.seat, context.speech)
        })
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}

request! {
    /// Takes back the last move of a recorded match, across rounds too.
    UndoRequest {
        /// Whose view the reply has; by default, that of `by`, or else of the seat to move.
        seat: Option<i64>,
        record: GivenRecord,
        /// Takes back this seat's last move instead, and every move after it.
        by: Option<i64>,
    }
}

impl Operation for UndoRequest {
    const NAME: &str = "undo";
    type Reply = MatchReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MatchReply> {
        with_game!(&mut self.record.replay()?, G(game) => {
            let by = self.by.map(|seat| game.checked_seat(seat)).transpose();
            game.undo(by.map_err(|error| error.at("by"))?).map_err(|error| error.at("record"))?;
            MatchReply::of(game, self.seat.or(self.by), context.speech)
        })
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}
