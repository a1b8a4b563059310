//! The players that the tuner measures, each with weights from a file.

use std::cell::Cell;
use std::fmt;
use std::time::Instant;

use naipes_bots::Scope;
use naipes_bots::search::play_out;
use naipes_bots::{Among, Budget, Lookahead, Model, Odds, Rated, Rng, decision, policy};
use naipes_core::ViewRef;

use crate::hindsight::hidden;
use crate::parameters::Parameters;
use crate::tables::Game;
use crate::{Result, number};

/// How many orders of the stock `peek` plays each move out in.
const PEEK_WORLDS: u32 = 40;

#[derive(Clone, Copy)]
enum Level {
    Greedy,
    Normal,
    Search(Budget),
    Peek,
}

pub struct Player {
    name: String,
    level: Level,
    pub model: Model,
    /// The moves that it has made, and the seconds that they took.
    effort: Cell<(f64, f64)>,
}

impl Player {
    pub fn parse<G: Lookahead>(text: &str) -> Result<Player> {
        let (level, path) = text.split_once('@').ok_or(format!("'{text}' is not LEVEL@FILE"))?;
        let level = match level.split(',').collect::<Vec<_>>()[..] {
            ["greedy"] => Level::Greedy,
            ["normal"] => Level::Normal,
            ["hard"] => Level::Search(G::HARD),
            ["expert"] => Level::Search(G::EXPERT),
            ["peek"] => Level::Peek,
            [playouts, turns, prior_deviation, hopeless, greedy_rivals] => Level::Search(Budget {
                playouts: number(playouts)?,
                turns: number::<std::num::NonZero<u32>>(turns)?.get(),
                prior_deviation: number(prior_deviation)?,
                hopeless: number(hopeless)?,
                greedy_rivals: number(greedy_rivals)?,
            }),
            _ => return Err(format!("'{level}' is not a level")),
        };
        Ok(Player {
            name: text.into(),
            level,
            model: Parameters::load::<G>(path)?.model(),
            effort: Cell::default(),
        })
    }

    pub fn choose<G: Game>(&self, round: &G, seat: usize) -> G::Move {
        let (view, start) = (round.view(seat), Instant::now());
        let chosen = match self.level {
            Level::Greedy => G::greedy(view),
            Level::Peek => self.peek(round, seat),
            _ => decision::choose(&self.model, view, &Among::ALL, self.search(view), &mut || true),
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
        decision::analyse(&self.model, view, among, self.search(view), &mut || true)
    }

    fn search<G: Lookahead>(&self, view: ViewRef<'_, G>) -> Option<(Budget, Rng)> {
        let Level::Search(budget) = self.level else { return None };
        Some((budget.for_seats(G::seats(view.public)), Rng::for_view(0, view)))
    }

    /// The best move by playouts that know the other hands, though not the order of the stock.
    fn peek<G: Lookahead>(&self, round: &G, seat: usize) -> G::Move {
        let (model, view) = (&self.model, round.view(seat));
        let (odds, mut rng) = (Odds::of::<G>(model, view.public, seat), Rng::for_view(0, view));
        let priors = policy::priors(model, view, &Among::ALL).into_iter();
        let mut sums: Vec<_> =
            priors.filter(|prior| prior.is_sensible).map(|prior| (0.0, prior.candidate)).collect();
        let (mut cards, in_hands) = hidden(round, seat);
        for _ in 0..if sums.len() > 1 { PEEK_WORLDS } else { 0 } {
            rng.shuffle(&mut cards[in_hands..]);
            let world = G::determinize(view, &cards, rng.word());
            for (sum, candidate) in &mut sums {
                let mut round = world.clone();
                round.advance(*candidate);
                let choose = |view: ViewRef<'_, G>| policy::choose(model, view, Scope::Likely);
                *sum += play_out(model, &mut round, (seat, odds), G::EXPERT.turns, choose).chance;
            }
        }
        sums.into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a legal move").1
    }
}

/// Its name, and its time so far.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, seconds) = self.effort.get();
        write!(f, "{} ({:.4} ms a move)", self.name, 1e3 * seconds / moves.max(1.0))
    }
}
