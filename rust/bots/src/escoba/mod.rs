//! How the bots play Escoba.

mod clues;
mod easy;
mod endgame;
mod greedy;
mod odds;
mod prospects;
mod stakes;
mod threats;

use naipes_core::escoba::{Fifteens, MissedCapture, Move, MoveKind, Phase, Public, Round};
use naipes_core::{Card, Cards, ViewRef};

use crate::{Features, Model, Odds, Plan, Prospect, Rated, Rng, Scope, Strategy};

static DUEL: Model = Model::from_bytes(include_bytes!("../../models/escoba-duel.bin"));
static TABLE: Model = Model::from_bytes(include_bytes!("../../models/escoba-table.bin"));
static DESESCOBA: Model = Model::from_bytes(include_bytes!("../../models/desescoba.bin"));

impl Strategy for Round {
    type Situation = prospects::Situation;

    const HARD: Plan = Plan { playouts: 2500, turns: 3, doubt: 0.2, greedy_rivals: 0.25 };
    const EXPERT: Plan = Plan { playouts: 18000, turns: 6, doubt: 0.25, greedy_rivals: 0.25 };

    #[inline]
    fn greedy(view: ViewRef<'_, Round>) -> Move {
        greedy::choose(view)
    }

    fn easy(view: ViewRef<'_, Round>, rng: &mut Rng) -> Move {
        easy::choose(view, rng)
    }

    fn model(public: &Public) -> &'static Model {
        match public.rules.players {
            _ if public.rules.desescoba => &DESESCOBA,
            2 => &DUEL,
            _ => &TABLE,
        }
    }

    fn odds(public: &Public, seat: usize) -> Odds {
        odds::odds(&public.rules, &public.scores, public.rules.side_of(seat as u8))
    }

    fn final_chance(&self, seat: usize) -> f32 {
        odds::final_chance(self, seat)
    }

    #[inline]
    fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Self::Situation {
        prospects::situation(view, shared)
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

    /// The last card of a hand, when it has one capture or none.
    #[inline]
    fn obvious(view: ViewRef<'_, Round>) -> Option<Move> {
        let public = view.public;
        let may_decline = public.rules.missed_capture == MissedCapture::Allowed;
        if view.hand.len() > 1 || public.phase != Phase::Play || may_decline {
            return None;
        }
        let card = view.hand.lowest()?;
        let (mut only, mut captures) = (Move::lay(card), 0);
        Fifteens::new(public.table).each_capture(card, |captured| {
            (only, captures) = (Move::new(MoveKind::Capture, card, captured), captures + 1);
        });
        (captures <= 1).then_some(only)
    }

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Play
    }

    fn card_clues(public: &Public, rival: usize, card: Card, clues: &mut Features) {
        clues::card_clues(public, rival, card, clues);
    }

    fn hidden_from_others(view: ViewRef<'_, Round>) -> Cards {
        Cards::distinct(view.hand)
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }

    fn are_partners(public: &Public, seat: usize, other: usize) -> bool {
        public.rules.side_of(seat as u8) == public.rules.side_of(other as u8)
    }

    fn solve(
        view: ViewRef<'_, Round>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Rated<Move>>> {
        endgame::solve(view, keep_going)
    }
}
