//! How the bots play Chinchón.

mod afterstates;
mod beliefs;
mod candidates;
mod closes;
mod discard;
mod draws;
mod easy;
mod greedy;
mod hand;
mod odds;
mod shapes;
mod situation;

use naipes_core::chinchon::{Move, Phase, Public, Round};
use naipes_core::{Card, Cards, GameRound, ViewRef};

use crate::{
    Afterstate, Among, Baselines, Beliefs, Budget, Dominance, Evaluation, Features, Lookahead,
    Profile, Rng, Scope,
};

impl Baselines for Round {
    #[inline]
    fn greedy(view: ViewRef<'_, Round>) -> Move {
        greedy::choose(view)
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
        rng.absorb_cards(view.hand.cards);
        rng.absorb_cards(public.discarded);
        rng.absorb(u64::from(public.turns) << 8 | u64::from(public.stock_size));
    }
}

impl Dominance for Round {
    fn profile(view: ViewRef<'_, Round>, candidate: Move) -> Profile {
        closes::profile(view.public, view.hand.cards, candidate)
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

    #[inline]
    fn obvious(view: ViewRef<'_, Round>, scope: Scope) -> Option<Move> {
        let top = view.public.discards.last().filter(|_| view.public.phase == Phase::Draw)?;
        (!candidates::is_of_use(view.public, view.hand.cards, *top, scope)).then_some(Move::Draw)
    }
}

impl Beliefs for Round {
    fn card_features(public: &Public, rival: usize, card: Card, features: &mut Features) {
        beliefs::card_features(public, rival, card, features);
    }

    #[inline]
    fn hand_features(public: &Public, rival: usize, hidden: Cards, features: &mut Features) {
        beliefs::hand_features(public, rival, hidden, features);
    }

    fn hidden_from_others(view: ViewRef<'_, Round>) -> Cards {
        view.hand.cards - view.public.known[view.seat]
    }

    /// After a reshuffle, the stock holds nothing but what was shuffled into it.
    #[inline]
    fn out_of_stock(public: &Public, unseen: Cards) -> Cards {
        if public.recycled.is_empty() { Cards::EMPTY } else { unseen - public.recycled }
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }
}

impl Lookahead for Round {
    const HARD: Budget = Budget {
        playouts: 500,
        turns: 2,
        prior_deviation: 0.13,
        hopeless: 2.5,
        greedy_rivals: 0.125,
    };
    const EXPERT: Budget = Budget { playouts: 4000, turns: 4, prior_deviation: 0.17, ..Self::HARD };

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Discard
    }

    /// Each turn has its own card of the stock, so that taking a discard changes no later draw.
    #[inline]
    fn advance(&mut self, legal: Move) {
        self.apply(legal, &mut |_| ());
        if legal == Move::Take {
            self.skip_card();
        }
    }
}
