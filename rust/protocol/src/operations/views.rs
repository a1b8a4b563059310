//! The operations on a view: `legal`, `choose` and `analyse`.

use naipes_bots::Level;
use naipes_core::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::arguments::{GivenRules, GivenView};
use super::coaching::explain;
use super::thinking::{BotFields, Playouts, Skill, TimeMs, allowed};
use super::{Context, Operation, request};
use crate::input::{MoveText, SeedText};
use crate::output::{Move, RatedMove};
use crate::{GameName, with_game};

request! {
    /// Every move that the seat of a view may make.
    LegalRequest {
        game: GameName,
        view: GivenView,
        rules: Option<GivenRules>,
    }
}

/// Every move that the seat may make; none if it is not to move.
#[derive(Serialize, JsonSchema)]
pub struct LegalReply {
    moves: Vec<Move>,
}

impl Operation for LegalRequest {
    const NAME: &str = "legal";
    type Reply = LegalReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<LegalReply> {
        with_game!(self.game, G(_) => {
            let view = self.view.view::<G>(&self.rules)?;
            Ok(LegalReply { moves: Move::legal(view.borrowed(), context.speech) })
        })
    }
}

/// Declares a request that asks a bot about a view.
macro_rules! bot_request {
    ($(#[doc = $doc:literal])+ $Request:ident) => {
        request! {
            $(#[doc = $doc])+
            $Request {
                game: GameName,
                view: GivenView,
                rules: Option<GivenRules>,
                /// `hard` if it is left out.
                level: Option<Level>,
                /// With one, and no `time_ms`, a version always answers the same.
                seed: Option<SeedText>,
                /// The budget of a search, in place of the level's own.
                playouts: Option<Playouts>,
                /// How long a search may take.
                time_ms: Option<TimeMs>,
                /// From 0, where the bot plays as `easy` does, to 1, the level itself.
                skill: Option<Skill>,
                /// The legal moves that the bot is held to; by default, all.
                among: Option<Vec<MoveText>>,
            }
        }

        impl $Request {
            fn bot(&self) -> BotFields<'_> {
                let $Request { level, ref seed, playouts, time_ms, skill, .. } = *self;
                BotFields { level, seed, playouts, time_ms, skill }
            }
        }
    };
}

bot_request! {
    /// The move that a bot plays, given what one seat sees.
    ChooseRequest
}

/// The move that the bot plays, with the fields of a `Move`.
#[derive(Serialize, JsonSchema)]
pub struct ChooseReply {
    #[serde(flatten)]
    chosen: Move,
    /// Present if the ten-second limit cut the search short, so that its seed may not repeat it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

impl Operation for ChooseRequest {
    const NAME: &str = "choose";
    type Reply = ChooseReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<ChooseReply> {
        with_game!(self.game, G(_) => {
            let view = self.view.view::<G>(&self.rules)?;
            let view = view.borrowed().to_move().map_err(|error| error.under("view"))?;
            let among = allowed(view, &self.among)?;
            let (chosen, timed_out) = self.bot().think(context.host, |bot, keep_going| bot.choose_among(view, &among, keep_going));
            Ok(ChooseReply { chosen: Move::of::<G>(chosen, context.speech), timed_out })
        })
    }

    fn may_be_slow(&self) -> bool {
        self.level.is_none_or(Level::searches)
    }
}

bot_request! {
    /// Every legal move, best first, with the chance of winning the match after it.
    AnalyseRequest
}

/// Every legal move, best first.
#[derive(Serialize, JsonSchema)]
pub struct AnalyseReply {
    moves: Vec<RatedMove>,
    /// Present if the ten-second limit cut the search short, so that its seed may not repeat it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

impl Operation for AnalyseRequest {
    const NAME: &str = "analyse";
    type Reply = AnalyseReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<AnalyseReply> {
        with_game!(self.game, G(_) => {
            let view = self.view.view::<G>(&self.rules)?;
            let view = view.borrowed().to_move().map_err(|error| error.under("view"))?;
            let among = allowed(view, &self.among)?;
            let (rated, timed_out) = self.bot().think(context.host, |bot, keep_going| bot.analyse_among(view, &among, keep_going));
            let explained = explain(view, &rated, context.speech);
            let moves = rated.iter().map(|each| explained(each, None)).collect();
            Ok(AnalyseReply { moves, timed_out })
        })
    }

    fn may_be_slow(&self) -> bool {
        true
    }
}
