//! How code chooses between the two games: one enum, and one macro that opens it.

use naipes_core::{ErrorKind, GameRules, RecordedMatch, Result, View, chinchon, escoba};

use crate::input::{Data, known_name};

/// A value whose type depends on the game. Open it with [`with_game!`](crate::with_game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PerGame<E, C> {
    Escoba(E),
    Chinchon(C),
}

/// A game, with nothing attached.
pub type GameName = PerGame<(), ()>;
pub type AnyRules = PerGame<escoba::Rules, chinchon::Rules>;
pub type AnyView = PerGame<View<escoba::Round>, View<chinchon::Round>>;
pub type AnyMatch = PerGame<RecordedMatch<escoba::Round>, RecordedMatch<chinchon::Round>>;

/// A `match` on a [`PerGame`] with one arm, which is compiled once for each game.
///
/// In the arm, the type `G` is the game's round, and `G(value)` makes a `PerGame` of that game.
///
/// ```
/// use naipes_core::RecordedMatch;
/// use naipes_protocol::{AnyMatch, AnyRules, with_game};
///
/// let rules = AnyRules::Chinchon(Default::default());
/// let game: AnyMatch = with_game!(rules, G(rules) => {
///     G(RecordedMatch::<G>::new(rules, "7", &[])?)
/// });
/// assert_eq!(game.name(), "chinchon");
/// # Ok::<(), naipes_core::Error>(())
/// ```
#[macro_export]
macro_rules! with_game {
    ($value:expr, $G:ident($held:pat) => $body:expr) => {
        match $value {
            $crate::PerGame::Escoba($held) => {
                #[allow(dead_code)]
                type $G = naipes_core::escoba::Round;
                #[allow(dead_code, non_snake_case)]
                fn $G<E, C>(held: E) -> $crate::PerGame<E, C> {
                    $crate::PerGame::Escoba(held)
                }
                $body
            }
            $crate::PerGame::Chinchon($held) => {
                #[allow(dead_code)]
                type $G = naipes_core::chinchon::Round;
                #[allow(dead_code, non_snake_case)]
                fn $G<E, C>(held: C) -> $crate::PerGame<E, C> {
                    $crate::PerGame::Chinchon(held)
                }
                $body
            }
        }
    };
}

impl<E, C> PerGame<E, C> {
    /// "escoba" or "chinchon".
    pub fn name(&self) -> &'static str {
        with_game!(self, G(_) => <G as naipes_core::GameRound>::Rules::GAME)
    }
}

impl GameName {
    pub const NAMES: [&str; 2] = [escoba::Rules::GAME, chinchon::Rules::GAME];

    /// The game that `given` names, in any spelling.
    pub fn spelt(given: &Data) -> Result<GameName> {
        let index = known_name(given, &GameName::NAMES, "game", ErrorKind::Rules)?;
        Ok([PerGame::Escoba(()), PerGame::Chinchon(())][index])
    }
}
