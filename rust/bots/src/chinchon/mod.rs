//! How the bots play Chinchón.

mod candidates;
mod clues;
mod discard;
mod easy;
mod greedy;
mod hand;
mod odds;
mod prospects;
mod shapes;
mod situation;

use naipes_core::chinchon::{Move, Phase, Public, Round};
use naipes_core::{Card, Cards, GameRound, ViewRef};

use crate::{Features, Model, Odds, Plan, Prospect, Rng, Scope, Strategy};

static DUEL: Model = Model::from_bytes(include_bytes!("../../models/chinchon-duel.bin"));
static TABLE: Model = Model::from_bytes(include_bytes!("../../models/chinchon-table.bin"));

/// After a reshuffle, the stock holds nothing but what was shuffled into it.
#[inline]
fn out_of_stock(public: &Public, unseen: Cards) -> Cards {
    if public.recycled.is_empty() { Cards::EMPTY } else { unseen - public.recycled }
}

impl Strategy for Round {
    type Situation = situation::Situation;

    const HARD: Plan = Plan { playouts: 500, turns: 2, doubt: 0.13, greedy_rivals: 0.25 };
    const EXPERT: Plan = Plan { playouts: 4000, turns: 4, doubt: 0.17, greedy_rivals: 0.25 };

    #[inline]
    fn greedy(view: ViewRef<'_, Round>) -> Move {
        greedy::choose(view)
    }

    fn easy(view: ViewRef<'_, Round>, rng: &mut Rng) -> Move {
        easy::choose(view, rng)
    }

    fn model(public: &Public) -> &'static Model {
        let rules = public.rules();
        let is_plain = rules.jokers == 0 && !rules.wild_ace && !rules.two_packs();
        if public.seats_in == 2 && is_plain { &DUEL } else { &TABLE }
    }

    fn odds(public: &Public, seat: usize) -> Odds {
        odds::odds(public, &Round::standings(public), seat)
    }

    fn final_chance(&self, seat: usize) -> f32 {
        odds::final_chance(self, seat)
    }

    #[inline]
    fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Self::Situation {
        situation::situation(view, shared)
    }

    #[inline]
    fn each_prospect(
        view: ViewRef<'_, Round>,
        situation: &Self::Situation,
        first: usize,
        scope: Scope,
        visit: impl FnMut(Prospect<'_, Move>),
    ) {
        prospects::each_prospect(view, situation, first, scope, visit);
    }

    #[inline]
    fn obvious(view: ViewRef<'_, Round>) -> Option<Move> {
        let top = view.public.discards.last().filter(|_| view.public.phase == Phase::Draw)?;
        (!candidates::is_of_use(view.public, view.hand.cards, *top, Scope::Likely))
            .then_some(Move::Draw)
    }

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Discard
    }

    fn card_clues(public: &Public, rival: usize, card: Card, clues: &mut Features) {
        clues::card_clues(public, rival, card, clues);
    }

    #[inline]
    fn hand_clues(public: &Public, rival: usize, hidden: Cards, clues: &mut Features) {
        clues::hand_clues(public, rival, hidden, clues);
    }

    fn hidden_from_others(view: ViewRef<'_, Round>) -> Cards {
        view.hand.cards - view.public.known[view.seat]
    }

    fn out_of_stock(public: &Public, unseen: Cards) -> Cards {
        out_of_stock(public, unseen)
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }
}
