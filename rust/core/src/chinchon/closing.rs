//! Whether seven cards may close, and for what score.

use super::{Arrangement, Loose, Solver};
use crate::Cards;

/// What closing earns. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Closing {
    /// The match is won at once, as with a chinchón.
    Wins,
    Scores(i8),
}

impl Closing {
    /// What the round records for the closer.
    pub fn points(self) -> i32 {
        match self {
            Closing::Wins => 0,
            Closing::Scores(points) => points.into(),
        }
    }
}

impl Solver {
    /// What closing with the seven cards `kept` earns, and how they are shown; `None` if they may not.
    ///
    /// ```
    /// use naipes_core::chinchon::{Closing, Rules, Solver};
    /// use naipes_core::notation::cards;
    ///
    /// let kept = cards("1o 2o 3o 7c 7e 7b 7o")?.into_iter().collect();
    /// let (closing, _) = Solver::new(Rules::default()).closing_arrangement(kept).unwrap();
    /// assert_eq!(closing, Closing::Scores(-10));
    /// # Ok::<(), naipes_core::Error>(())
    /// ```
    pub fn closing_arrangement(&self, kept: Cards) -> Option<(Closing, Arrangement)> {
        if self.has_too_many_wilds(kept) {
            return None;
        }
        let arrangement = self.arrange_leaving(kept, &[], self.rules.close_max_loose.into())?;
        let closing = if arrangement.loose.is_empty() {
            self.all_melded(kept)
        } else if arrangement.points <= self.rules.close_max_points.into() {
            Closing::Scores(arrangement.points as i8)
        } else {
            return None;
        };
        Some((closing, arrangement))
    }

    /// The same score as `closing_arrangement` gives, but quicker, if `self.loose(kept)` is known.
    #[inline]
    pub fn closing(&self, kept: Cards, loose: Loose) -> Option<Closing> {
        if loose.points > self.rules.close_max_points.into() || self.has_too_many_wilds(kept) {
            None
        } else if loose.cards.is_empty() {
            Some(self.all_melded(kept))
        } else if loose.points > 0 && loose.cards.len() <= self.rules.close_max_loose.into() {
            Some(Closing::Scores(loose.points as i8))
        } else {
            self.closing_arrangement(kept).map(|(closing, _)| closing)
        }
    }

    #[inline]
    pub(super) fn has_too_many_wilds(&self, kept: Cards) -> bool {
        self.rules.close_max_wilds.is_some_and(|most| self.wilds(kept) > most.into())
    }

    fn all_melded(&self, kept: Cards) -> Closing {
        let runs = self.readings(kept).filter(|&reading| self.is_run(reading));
        let scores = runs.filter_map(|run| self.rules.seven_run.get(run.wilds).copied());
        scores.min().unwrap_or(self.rules.all_melded)
    }
}
