//! How the bots play Escoba.

mod afterstates;
mod beliefs;
mod easy;
mod endgame;
mod greedy;
mod odds;
mod pool;
mod replies;
mod setenta;
mod situation;
mod stakes;
mod suits;
mod threats;

use naipes_core::escoba::{Fifteens, MissedCapture, Move, MoveKind, Phase, Public, Round};
use naipes_core::{Card, Cards, ViewRef};

use crate::{
    Afterstate, Among, Baselines, Beliefs, Budget, Dominance, Evaluation, Features, Lookahead,
    Model, Profile, Rated, Rng, Scope,
};

impl Baselines for Round {
    #[inline]
    fn greedy(view: ViewRef<'_, Round>) -> Move {
        greedy::choose(view, |_| true)
    }

    fn greedy_among(view: ViewRef<'_, Round>, among: &Among<Move>) -> Move {
        greedy::choose_among(view, among)
    }

    fn easy(view: ViewRef<'_, Round>, among: &Among<Move>, rng: &mut Rng) -> Move {
        easy::choose(view, among, rng)
    }

    #[inline]
    fn absorb_key(view: ViewRef<'_, Round>, rng: &mut Rng) {
        let public = view.public;
        rng.absorb(view.hand.bits() | u64::from(public.stock_size) << 56);
        rng.absorb(public.table.bits() | u64::from(public.missed.is_some()) << 56);
        rng.absorb(public.unplayed().bits());
    }
}

impl Dominance for Round {
    fn profile(view: ViewRef<'_, Round>, candidate: Move) -> Profile {
        suits::profile(view.public, candidate)
    }
}

impl Evaluation for Round {
    type Situation = situation::Situation;

    #[inline]
    fn situation(view: ViewRef<'_, Round>, shared: &mut Features) -> Self::Situation {
        situation::situation(view, shared)
    }

    #[inline]
    fn each_afterstate(
        view: ViewRef<'_, Round>,
        situation: &Self::Situation,
        scope: Scope,
        visit: impl FnMut(Afterstate<'_, Move>),
    ) {
        afterstates::each_afterstate(view, situation, scope, visit);
    }

    /// The last card of a hand, when it has at most one capture worth making.
    #[inline]
    fn obvious(view: ViewRef<'_, Round>, _: Scope) -> Option<Move> {
        let public = view.public;
        let may_decline = public.rules.missed_capture == MissedCapture::Allowed;
        if view.hand.len() > 1 || public.phase != Phase::Play || may_decline {
            return None;
        }
        let card = view.hand.lowest()?;
        let (mut only, mut captures, plain) = (Move::lay(card), 0, suits::plain_cards(public));
        Fifteens::new(public.table).each_capture(card, |captured| {
            let capture = Move::new(MoveKind::Capture, card, captured);
            if !suits::is_needless(public, view.hand, plain, capture) {
                (only, captures) = (capture, captures + 1);
            }
        });
        (captures <= 1).then_some(only)
    }
}

impl Beliefs for Round {
    fn card_features(public: &Public, rival: usize, card: Card, features: &mut Features) {
        beliefs::card_features(public, rival, card, features);
    }

    fn hidden_from_others(view: ViewRef<'_, Round>) -> Cards {
        Cards::distinct(view.hand)
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }
}

impl Lookahead for Round {
    const HARD: Budget = Budget {
        playouts: 1600,
        turns: 3,
        prior_deviation: 0.2,
        hopeless: 2.5,
        greedy_rivals: 0.125,
    };
    const EXPERT: Budget =
        Budget { playouts: 12000, turns: 6, prior_deviation: 0.25, ..Self::HARD };

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Play
    }

    fn solve(
        model: &Model,
        view: ViewRef<'_, Round>,
        among: &Among<Move>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Rated<Move>>> {
        endgame::solve(model, view, among, keep_going)
    }
}
