//! The operation that brings a view up to date.

use naipes_core::{ErrorKind, Follow, Result, View};
use schemars::{JsonSchema, Schema, json_schema};
use serde::Serialize;

use super::arguments::{GivenRules, GivenView};
use super::{Context, Operation, request};
use crate::input::{Data, Fields, MoveText, NewCards, Read};
use crate::output::Move;
use crate::schema::reference;
use crate::{AnyView, Game, GameName, with_game};

request! {
    /// A seat's view after the moves made since, its own and the others'.
    AfterRequest {
        game: GameName,
        view: GivenView,
        rules: Option<GivenRules>,
        /// Oldest first.
        moves: Vec<Played>,
    }
}

/// The view, in full, and the moves that its seat may now make.
#[derive(Serialize, JsonSchema)]
pub struct AfterReply {
    view: AnyView,
    moves: Vec<Move>,
}

/// A move, perhaps with what else it showed the seat. It is read as it is played, so that a
/// refusal has its place in the list.
struct Played(Data);

impl Read for Played {
    fn read(data: &Data) -> Result<Played> {
        Ok(Played(data.clone()))
    }

    fn schema() -> Schema {
        json_schema!({"anyOf": [{"type": "string"}, reference("PlayedMove")]})
    }
}

impl Played {
    fn follow<G: Follow>(&self, view: &View<G>) -> Result<View<G>> {
        let Data::Object(object) = &self.0 else {
            return view.borrowed().after(MoveText::read(&self.0)?.0.parse()?, &[], None);
        };
        let fields = Fields::new(object, &["move", "cards", "points"], "field", ErrorKind::Other)?;
        let MoveText(text) = fields.optional("move")?.ok_or_else(|| Fields::missing("move"))?;
        let NewCards(cards) = fields.optional("cards")?.unwrap_or_default();
        let points: Option<Vec<i64>> = fields.optional("points")?;
        view.borrowed().after(text.parse()?, &cards, points.as_deref())
    }
}

impl Operation for AfterRequest {
    const NAME: &str = "after";
    type Reply = AfterReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<AfterReply> {
        with_game!(self.game, G(_) => {
            let mut view = self.view.view::<G>(&self.rules)?;
            for (index, played) in self.moves.iter().enumerate() {
                view = played.follow(&view).map_err(|error| error.under(&format!("moves[{index}]")))?;
            }
            let view = view.borrowed();
            Ok(AfterReply { view: G::any_view(view), moves: Move::legal(view, context.speech) })
        })
    }
}
