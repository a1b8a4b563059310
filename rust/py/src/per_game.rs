//! A value whose type depends on the game.

#[derive(Clone)]
pub enum PerGame<E, C> {
    Escoba(E),
    Chinchon(C),
}

/// Evaluates the same expression for either game.
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::per_game::PerGame::Escoba($inner) => $body,
            $crate::per_game::PerGame::Chinchon($inner) => $body,
        }
    };
}

pub(crate) use either;
