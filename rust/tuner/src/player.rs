//! The players that the tuner compares, all with a model that need not be built in yet.

use naipes_bots::{Model, Plan, Rng, Search, Strategy, policy};
use naipes_core::ViewRef;

use crate::tree;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Greedy,
    Easy,
    Normal,
    /// The policy of playouts.
    Quick,
    Search(Plan),
    Tree(u64),
}

impl Player {
    pub fn parse<G: Strategy>(text: &str) -> Option<Player> {
        let numbers: Option<Vec<f32>> = text.split(',').map(|number| number.parse().ok()).collect();
        match (text, numbers.as_deref()) {
            ("greedy", _) => Some(Player::Greedy),
            ("easy", _) => Some(Player::Easy),
            ("normal", _) => Some(Player::Normal),
            ("quick", _) => Some(Player::Quick),
            ("hard", _) => Some(Player::Search(G::HARD)),
            ("expert", _) => Some(Player::Search(G::EXPERT)),
            (_, Some(&[playouts, turns, doubt, greedy_rivals])) => {
                let (playouts, turns) = (playouts as u64, turns as u32);
                Some(Player::Search(Plan { playouts, turns, doubt, greedy_rivals }))
            }
            (_, Some(&[descents])) if descents >= 1.0 => Some(Player::Tree(descents as u64)),
            _ => None,
        }
    }

    pub fn choose<G: Strategy>(self, model: &Model, view: ViewRef<'_, G>) -> G::Move {
        let rng = || Rng::keyed(0, &(view.public, view.hand));
        let solved = || G::solve(view, &mut || true).map(|rated| rated[0].candidate);
        match self {
            Player::Greedy => G::greedy(view),
            Player::Easy => G::easy(view, &mut rng()),
            Player::Normal => policy::choose(model, view),
            Player::Quick => policy::choose_quickly(model, view),
            Player::Search(plan) => solved().unwrap_or_else(|| {
                Search::new(model, view, plan.for_seats(G::seats(view.public)))
                    .choose(rng(), &mut || true)
            }),
            Player::Tree(descents) => {
                solved().unwrap_or_else(|| tree::choose(model, view, descents, rng()))
            }
        }
    }
}
