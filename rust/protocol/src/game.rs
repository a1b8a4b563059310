//! What the protocol needs of each game.

use naipes_coach::Coached;
use naipes_core::{Card, CardSet, FinishedRound, Result, View, ViewRef, chinchon, escoba};
use naipes_words::{AdvisedMove, WordedRules};

use crate::input::{self, Fields};
use crate::output::{ChinchonRoundResult, EscobaRoundResult, RoundResult};
use crate::{AnyRules, AnyView};

pub trait Game: Coached<Move: AdvisedMove, Rules: WordedRules> {
    /// The fields that describe a view, "rules" first.
    const VIEW_FIELDS: &[&str];

    /// The view that `fields` describe. Their own "rules" are for the caller to read.
    fn described(rules: Self::Rules, fields: &Fields<'_>) -> Result<View<Self>>;

    /// A move's kind, its card, and the cards that it captures if the game has captures.
    fn move_parts(played: Self::Move) -> (&'static str, Option<Card>, Option<CardSet>);

    fn result(finished: &FinishedRound<Self>) -> RoundResult;

    /// Whether the hands in play are the last that the round will deal, after earlier ones.
    fn is_last_deal(_public: &Self::Public) -> bool {
        false
    }

    fn any_rules(rules: Self::Rules) -> AnyRules;

    fn any_view(view: ViewRef<'_, Self>) -> AnyView;
}

impl Game for escoba::Round {
    const VIEW_FIELDS: &[&str] = <escoba::Position as input::Description>::FIELDS;

    fn described(rules: escoba::Rules, fields: &Fields<'_>) -> Result<View<Self>> {
        <escoba::Position as input::Description>::read(fields)?.view(rules)
    }

    fn move_parts(played: escoba::Move) -> (&'static str, Option<Card>, Option<CardSet>) {
        let card = (played != escoba::Move::PASS).then(|| played.card());
        (played.kind().name(), card, Some(played.captured()))
    }

    fn result(finished: &FinishedRound<Self>) -> RoundResult {
        RoundResult::Escoba(EscobaRoundResult::of(finished))
    }

    fn is_last_deal(public: &escoba::Public) -> bool {
        public.stock_size == 0
    }

    fn any_rules(rules: Self::Rules) -> AnyRules {
        AnyRules::Escoba(rules)
    }

    #[inline]
    fn any_view(view: ViewRef<'_, Self>) -> AnyView {
        AnyView::Escoba(view.to_view())
    }
}

impl Game for chinchon::Round {
    const VIEW_FIELDS: &[&str] = <chinchon::Position as input::Description>::FIELDS;

    fn described(rules: chinchon::Rules, fields: &Fields<'_>) -> Result<View<Self>> {
        <chinchon::Position as input::Description>::read(fields)?.view(rules)
    }

    fn move_parts(played: chinchon::Move) -> (&'static str, Option<Card>, Option<CardSet>) {
        (played.name(), played.card(), None)
    }

    fn result(finished: &FinishedRound<Self>) -> RoundResult {
        RoundResult::Chinchon(ChinchonRoundResult::of(finished))
    }

    fn any_rules(rules: Self::Rules) -> AnyRules {
        AnyRules::Chinchon(rules)
    }

    #[inline]
    fn any_view(view: ViewRef<'_, Self>) -> AnyView {
        AnyView::Chinchon(view.to_view())
    }
}
