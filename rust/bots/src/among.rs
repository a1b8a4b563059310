//! Holding a bot to some of the legal moves, for a game with a rule that no option covers.

use naipes_core::{Error, ErrorKind, GameRound, Result, ViewRef};

/// The moves that a bot may choose from: either every legal move, or a list of at least one.
#[derive(Clone, Debug)]
pub struct Among<M>(Option<Vec<M>>);

impl<M: Copy + Ord> Among<M> {
    pub const ALL: Among<M> = Among(None);

    /// Refuses an empty list and illegal moves. It must be the turn of `view`.
    pub fn new<G: GameRound<Move = M>>(view: ViewRef<'_, G>, moves: &[M]) -> Result<Among<M>> {
        if moves.is_empty() {
            let message = "give at least one move to choose among";
            return Err(Error::new(ErrorKind::Other, "invalid_value", message).at("among"));
        }
        for &candidate in moves {
            G::check(view, candidate).map_err(|error| error.at("among"))?;
        }
        let mut moves = moves.to_vec();
        naipes_core::sort_by(&mut moves, Ord::cmp);
        moves.dedup();
        Ok(Among(Some(moves)))
    }

    #[inline]
    pub fn allows(&self, candidate: M) -> bool {
        self.0.as_ref().is_none_or(|moves| moves.binary_search(&candidate).is_ok())
    }

    /// `None` if every legal move is allowed.
    #[inline]
    pub fn listed(&self) -> Option<&[M]> {
        self.0.as_deref()
    }
}
