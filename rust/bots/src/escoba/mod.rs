//! How the bots play Escoba.

mod afterstates;
mod beliefs;
mod easy;
mod endgame;
mod greedy;
mod hands;
mod odds;
mod pool;
mod replies;
mod setenta;
mod situation;
mod stakes;
mod suits;
mod threats;

use naipes_core::escoba::{
    Fifteens, MissedCapture, Move, MoveKind, Phase, Public, Round, Setenta, of_value,
};
use naipes_core::{CardSet, Cards, GameRules, ViewRef};

use crate::odds::Value;
use crate::{
    Afterstate, Among, Baselines, Beliefs, Budget, Dominance, Evaluation, Features, Lookahead,
    Model, Profile, Rated, Rng, Scope,
};

/// On a bigger table, which play hardly ever leaves, there are too many captures to try them all.
const LARGEST_TABLE: usize = 12;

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
    fn model_name(public: &Public) -> &'static str {
        let rules = &public.rules;
        match (rules.players, rules.setenta) {
            _ if rules.desescoba => "desescoba",
            (2, Setenta::Off) => "escoba-duel",
            (2, _) => "escoba-setenta",
            _ => "escoba-table",
        }
    }

    #[inline]
    fn situation(
        model: &Model,
        view: ViewRef<'_, Round>,
        shared: &mut Features,
    ) -> Self::Situation {
        situation::situation(model, view, shared)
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
    fn obvious(view: ViewRef<'_, Round>) -> Option<Move> {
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
    const HAS_BELIEF_LAYER: bool = true;

    fn each_clue(
        view: ViewRef<'_, Round>,
        rival: usize,
        mut visit: impl FnMut(CardSet, &Features),
    ) {
        let public = view.public;
        let contests = stakes::contests(public, public.rules.side_of(view.seat as u8));
        let (worths, _) = situation::worths(view, &contests);
        beliefs::each_clue(public, rival as u8, &worths, &mut |value, clue| {
            visit(of_value(value), clue)
        });
    }

    fn hidden_from_others(view: ViewRef<'_, Round>) -> Cards {
        Cards::distinct(view.hand)
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }
}

impl Lookahead for Round {
    const WORLDS_REMEMBERED: u64 = u64::MAX;

    fn hard(public: &Public) -> Budget {
        let (playouts, checkpoints) = match public.rules.players {
            2 => (1400, 1),
            players => (4000 / u64::from(players), 2),
        };
        Budget {
            playouts,
            checkpoints,
            prior_deviation: 0.2,
            impatience: 7.0,
            greedy_rivals: 0.125,
        }
    }

    fn expert(public: &Public) -> Budget {
        let (playouts, checkpoints) = match public.rules.players {
            2 => (40_000, 2),
            players => (28_000 / u64::from(players), 5),
        };
        Budget {
            playouts,
            checkpoints,
            prior_deviation: 0.22,
            impatience: 3.0,
            ..Self::hard(public)
        }
    }

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Play
    }

    /// Between two players it is the last card of a deal, when nothing is hidden but the stock.
    /// Before the last deal there is none, since that deal is solved.
    #[inline]
    fn is_checkpoint(public: &Public, seat: usize) -> bool {
        public.phase == Phase::Play
            && match public.rules.players {
                2 => public.hand_sizes[0] + public.hand_sizes[1] == 1 && public.stock_size > 6,
                _ => usize::from(public.turn) == seat,
            }
    }

    #[inline]
    fn absorb_playout_key(view: ViewRef<'_, Round>, hash: &mut Rng) {
        let public = view.public;
        let missed = public.missed.map_or(0, |missed| missed.card.index() as u64 + 1);
        let last_capturer = public.last_capturer.map_or(0, |seat| u64::from(seat) + 1);
        hash.absorb(view.hand.bits() | missed << 48 | (view.seat as u64) << 56);
        hash.absorb(public.table.bits() | last_capturer << 48);
        for (pile, &escobas) in
            public.piles.iter().zip(&public.escobas[..public.rules.side_count()])
        {
            hash.absorb(pile.bits() | u64::from(escobas) << 48);
        }
    }

    fn rival_hands(model: &Model, view: ViewRef<'_, Round>) -> Option<Vec<(Cards, f32)>> {
        hands::rival_hands(model, view)
    }

    #[inline]
    fn is_solvable(public: &Public) -> bool {
        public.stock_size == 0 && public.rules.players == 2 && public.table.len() <= LARGEST_TABLE
    }

    fn solved_value(&self, model: &Model, seat: usize) -> Value {
        endgame::solved_value(model, self, seat)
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
