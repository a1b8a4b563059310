//! What the protocol needs of each game, and values that are of either.

use naipes_core::{
    Card, CardSet, ErrorKind, FinishedRound, GameRules, RecordedMatch, Result, View, ViewRef,
    chinchon, escoba,
};
use naipes_words::Explained;

use crate::input::{self, Data, Fields};
use crate::output::{ChinchonRoundResult, EscobaRoundResult, RoundResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameName {
    Escoba,
    Chinchon,
}

impl GameName {
    pub const NAMES: [&str; 2] = [escoba::Rules::GAME, chinchon::Rules::GAME];

    pub fn name(self) -> &'static str {
        GameName::NAMES[self as usize]
    }

    pub fn spelt(given: &Data) -> Result<GameName> {
        let index = input::known_name(given, &GameName::NAMES, "game", ErrorKind::Rules)?;
        Ok([GameName::Escoba, GameName::Chinchon][index])
    }
}

/// Evaluates `$body` with `$G` standing for the round type of the game named.
#[macro_export]
macro_rules! for_game {
    ($name:expr, $G:ident => $body:expr) => {
        match $name {
            $crate::GameName::Escoba => {
                type $G = naipes_core::escoba::Round;
                $body
            }
            $crate::GameName::Chinchon => {
                type $G = naipes_core::chinchon::Round;
                $body
            }
        }
    };
}

/// Evaluates `$body` for what an `AnyRules`, `AnyView` or `AnyMatch` holds, whichever its game.
#[macro_export]
macro_rules! either {
    ($Any:ident, $value:expr, $held:ident => $body:expr) => {
        match $value {
            $crate::$Any::Escoba($held) => $body,
            $crate::$Any::Chinchon($held) => $body,
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnyRules {
    Escoba(escoba::Rules),
    Chinchon(chinchon::Rules),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum AnyView {
    Escoba(View<escoba::Round>),
    Chinchon(View<chinchon::Round>),
}

#[derive(Clone)]
pub enum AnyMatch {
    Escoba(RecordedMatch<escoba::Round>),
    Chinchon(RecordedMatch<chinchon::Round>),
}

pub trait Game: Explained {
    const NAME: GameName;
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

    fn any_match(game: RecordedMatch<Self>) -> AnyMatch;

    /// The match, if it is of this game.
    fn of_match(game: &mut AnyMatch) -> Option<&mut RecordedMatch<Self>>;
}

/// The part of `Game` that differs only in the variant.
macro_rules! as_variant {
    ($Variant:ident) => {
        const NAME: GameName = GameName::$Variant;

        fn any_rules(rules: Self::Rules) -> AnyRules {
            AnyRules::$Variant(rules)
        }

        #[inline]
        fn any_view(view: ViewRef<'_, Self>) -> AnyView {
            AnyView::$Variant(view.to_view())
        }

        fn any_match(game: RecordedMatch<Self>) -> AnyMatch {
            AnyMatch::$Variant(game)
        }

        #[inline]
        fn of_match(game: &mut AnyMatch) -> Option<&mut RecordedMatch<Self>> {
            if let AnyMatch::$Variant(game) = game { Some(game) } else { None }
        }
    };
}

impl Game for escoba::Round {
    as_variant!(Escoba);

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
}

impl Game for chinchon::Round {
    as_variant!(Chinchon);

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
}
