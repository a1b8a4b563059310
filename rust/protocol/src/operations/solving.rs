//! The operations that ask about cards alone.

use naipes_core::chinchon::{MAX_HAND, Solver};
use naipes_core::{Card, CardList, Error, ErrorKind, GameRules, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::arguments::{self, GivenRules};
use super::{Context, Operation, request};
use crate::output::{Arrangement, Closing, Group, Listed, Score};
use crate::{GameName, solvers};

/// The rules of a request that is for one game only, and need not name it.
fn rules<R: GameRules>(game: Option<GameName>, given: &Option<GivenRules>) -> Result<R> {
    match game.map(|game| game.name()) {
        Some(other) if other != R::GAME => {
            let message = format!("this operation is for {}, not {other}", R::GAME);
            Err(Error::new(ErrorKind::Other, "wrong_game", message).at("game"))
        }
        _ => arguments::rules(given),
    }
}

request! {
    /// Escoba: every choice of table cards that totals fifteen with a card.
    CapturesRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        card: Card,
        table: CardList,
    }
}

/// Every choice of table cards that totals fifteen with the card.
#[derive(Serialize, JsonSchema)]
pub struct CapturesReply {
    captures: Vec<Listed>,
}

impl Operation for CapturesRequest {
    const NAME: &str = "captures";
    type Reply = CapturesReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<CapturesReply> {
        let found = solvers::captures(&rules(self.game, &self.rules)?, self.card, &self.table)?;
        Ok(CapturesReply { captures: found.iter().map(|each| each.captured().into()).collect() })
    }
}

request! {
    /// Escoba: the points of each side, from its pile and its number of escobas.
    ScoreRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        piles: Vec<CardList>,
        escobas: Option<Vec<i64>>,
    }
}

/// The points of each side.
#[derive(Serialize, JsonSchema)]
pub struct ScoreReply {
    scores: Vec<Score>,
}

impl Operation for ScoreRequest {
    const NAME: &str = "score";
    type Reply = ScoreReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ScoreReply> {
        let rules = rules(self.game, &self.rules)?;
        Ok(ScoreReply { scores: solvers::score(&rules, &self.piles, self.escobas.as_deref())? })
    }
}

request! {
    /// Chinchón: the fewest loose points that up to eight cards can leave.
    DeadwoodRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        hand: CardList,
    }
}

/// The fewest loose points.
#[derive(Serialize, JsonSchema)]
pub struct DeadwoodReply {
    points: u32,
}

impl Operation for DeadwoodRequest {
    const NAME: &str = "deadwood";
    type Reply = DeadwoodReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<DeadwoodReply> {
        let solver = Solver::new(rules(self.game, &self.rules)?);
        Ok(DeadwoodReply { points: solvers::deadwood(&solver, &self.hand)? })
    }
}

request! {
    /// Chinchón: the best way to meld a hand, and to lay it off on the melds of the table.
    ArrangeRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        hand: CardList,
        table: Option<Vec<CardList>>,
    }
}

/// The best arrangement.
#[derive(Serialize, JsonSchema)]
pub struct ArrangeReply {
    arrangement: Arrangement,
}

impl Operation for ArrangeRequest {
    const NAME: &str = "arrange";
    type Reply = ArrangeReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<ArrangeReply> {
        let solver = Solver::new(rules(self.game, &self.rules)?);
        let table = self.table.as_deref().unwrap_or_default();
        Ok(ArrangeReply { arrangement: solvers::arrange(&solver, &self.hand, table)? })
    }
}

request! {
    /// Chinchón: what the seven cards kept earn by closing.
    ClosingRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        hand: CardList,
    }
}

/// What closing earns; null if these cards may not close.
#[derive(Serialize, JsonSchema)]
pub struct ClosingReply {
    closing: Option<Closing>,
}

impl Operation for ClosingRequest {
    const NAME: &str = "closing";
    type Reply = ClosingReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<ClosingReply> {
        let solver = Solver::new(rules(self.game, &self.rules)?);
        let mut closing = solvers::closing(&solver, &self.hand)?;
        if let (Some(closing), Some(speech)) = (&mut closing, context.speech) {
            closing.text = Some(speech.words.closing(closing.points, closing.wins_match));
        }
        Ok(ClosingReply { closing })
    }
}

request! {
    /// Chinchón: a hand in the order in which to show it. It also takes one whole meld.
    SortRequest {
        game: Option<GameName>,
        rules: Option<GivenRules>,
        hand: CardList,
    }
}

/// The melds, then the half-made melds, then the loose cards.
#[derive(Serialize, JsonSchema)]
pub struct SortReply {
    groups: Vec<Group>,
    /// What the cards that are in no whole meld cost.
    points: u32,
}

impl Operation for SortRequest {
    const NAME: &str = "sort";
    type Reply = SortReply;

    fn answer(&self, _: &mut Context<'_>) -> Result<SortReply> {
        let solver = Solver::new(rules(self.game, &self.rules)?);
        let groups = solvers::sort(&solver, &self.hand)?;
        // Only a whole meld can be longer than a hand, and it costs nothing.
        let is_hand = self.hand.len() <= MAX_HAND;
        let points = if is_hand { solvers::deadwood(&solver, &self.hand)? } else { 0 };
        Ok(SortReply { groups, points })
    }
}
