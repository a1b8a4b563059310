//! The players that the tuner measures, each with weights from a file.

use std::cell::Cell;
use std::fmt;
use std::path::Path;
use std::time::Instant;

use naipes_bots::{Among, Budget, Lookahead, Model, Rated, Rng, decision};
use naipes_core::ViewRef;

use crate::parameters::Parameters;
use crate::tables::Game;
use crate::{Result, number};

/// The `limit` level has this many times the playouts of `expert`, and looks twice as far.
const LIMIT_PLAYOUTS: u64 = 3;

#[derive(Clone, Copy)]
enum Level {
    Greedy,
    Normal,
    Hard,
    Expert,
    Limit,
    Search(Budget),
}

pub struct Player {
    name: String,
    level: Level,
    /// By name. A player with one file has it under every name.
    models: Vec<(&'static str, Model)>,
    /// The moves that it has made, and the seconds that they took.
    effort: Cell<(f64, f64)>,
}

impl Player {
    pub fn parse<G: Game>(text: &str) -> Result<Player> {
        let (level, path) = text.split_once('@').ok_or(format!("'{text}' is not LEVEL@FILE"))?;
        let level = match level.split(',').collect::<Vec<_>>()[..] {
            ["greedy"] => Level::Greedy,
            ["normal"] => Level::Normal,
            ["hard"] => Level::Hard,
            ["expert"] => Level::Expert,
            ["limit"] => Level::Limit,
            [playouts, checkpoints, prior_deviation, impatience, greedy_rivals] => {
                Level::Search(Budget {
                    playouts: number(playouts)?,
                    checkpoints: number::<std::num::NonZero<u32>>(checkpoints)?.get(),
                    prior_deviation: number(prior_deviation)?,
                    impatience: number(impatience)?,
                    greedy_rivals: number(greedy_rivals)?,
                })
            }
            _ => return Err(format!("'{level}' is not a level")),
        };
        let load = |&name: &&'static str| {
            let is_folder = Path::new(path).is_dir();
            let file = if is_folder { format!("{path}/{name}.bin") } else { path.into() };
            Ok((name, Parameters::load::<G>(&file)?.model()))
        };
        let models = G::MODELS.iter().map(load).collect::<Result<_>>()?;
        Ok(Player { name: text.into(), level, models, effort: Cell::default() })
    }

    pub fn model<G: Lookahead>(&self, public: &G::Public) -> &Model {
        let found = self.models.iter().find(|(name, _)| *name == G::model_name(public));
        &found.expect("MODELS has every name").1
    }

    pub fn choose<G: Game>(&self, round: &G, seat: usize) -> G::Move {
        let (view, start) = (round.view(seat), Instant::now());
        let chosen = match self.level {
            Level::Greedy => G::greedy(view),
            _ => decision::choose(
                self.model::<G>(view.public),
                view,
                &Among::ALL,
                self.search(view),
                &mut || true,
            ),
        };
        let (moves, seconds) = self.effort.get();
        self.effort.set((moves + 1.0, seconds + start.elapsed().as_secs_f64()));
        chosen
    }

    pub fn analyse<G: Game>(
        &self,
        view: ViewRef<'_, G>,
        among: &Among<G::Move>,
    ) -> Vec<Rated<G::Move>> {
        decision::analyse(self.model::<G>(view.public), view, among, self.search(view), &mut || {
            true
        })
    }

    fn search<G: Lookahead>(&self, view: ViewRef<'_, G>) -> Option<(Budget, Rng)> {
        let expert = G::expert(view.public);
        let budget = match self.level {
            Level::Greedy | Level::Normal => return None,
            Level::Hard => G::hard(view.public),
            Level::Expert => expert,
            Level::Limit => Budget {
                playouts: LIMIT_PLAYOUTS * expert.playouts,
                checkpoints: 2 * expert.checkpoints,
                greedy_rivals: 0.0,
                ..expert
            },
            Level::Search(budget) => budget,
        };
        Some((budget, Rng::for_view(0, view)))
    }
}

/// Its name, and its time so far.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, seconds) = self.effort.get();
        write!(f, "{} ({:.4} ms a move)", self.name, 1e3 * seconds / moves.max(1.0))
    }
}
