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
mod holdings;
mod odds;
mod shapes;
mod situation;

use naipes_core::chinchon::{Move, Phase, Public, Round};
use naipes_core::{CardSet, Cards, GameRound, ViewRef};

use crate::{
    Afterstate, Among, Baselines, Beliefs, Budget, Dominance, Evaluation, Features, HAND_BELIEFS,
    Lookahead, Model, Profile, Rng, Scope,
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
    fn model_name(public: &Public) -> &'static str {
        let rules = public.rules();
        let is_plain = rules.jokers == 0 && !rules.wild_ace && !rules.two_packs();
        match (public.seats_in, odds::is_last_round(public)) {
            (2, true) if is_plain && !odds::melding_all_wins(rules) => "chinchon-duel-last",
            (_, true) => "chinchon-last",
            _ if odds::melding_all_wins(rules) => "chinchon-outright",
            (2, _) if is_plain => "chinchon-duel",
            (2, _) => "chinchon-wild",
            _ => "chinchon-table",
        }
    }

    #[inline]
    fn situation(_: &Model, view: ViewRef<'_, Round>, shared: &mut Features) -> Self::Situation {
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
    fn obvious(view: ViewRef<'_, Round>) -> Option<Move> {
        let top = view.public.discards.last().filter(|_| view.public.phase == Phase::Draw)?;
        (!candidates::is_of_use(view.public, view.hand.cards, *top)).then_some(Move::Draw)
    }
}

impl Beliefs for Round {
    const HAS_BELIEF_LAYER: bool = false;

    fn each_clue(
        view: ViewRef<'_, Round>,
        rival: usize,
        mut visit: impl FnMut(CardSet, &Features),
    ) {
        let mut clue = Features::default();
        for card in Round::unseen(view).kinds() {
            clue.restart(0);
            beliefs::card_features(view.public, rival, card, &mut clue);
            clue.finish(HAND_BELIEFS);
            visit(CardSet::of(card), &clue);
        }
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
    /// The key of a decision leaves things out, so one that is kept too long would bias the search.
    const WORLDS_REMEMBERED: u64 = 96;

    fn hard(public: &Public) -> Budget {
        Budget {
            playouts: 1900 / u64::from(public.seats_in),
            checkpoints: 2,
            prior_deviation: 0.12,
            impatience: 3.0,
            greedy_rivals: 0.125,
        }
    }

    fn expert(public: &Public) -> Budget {
        let playouts = 15_000 / u64::from(public.seats_in);
        Budget {
            playouts,
            checkpoints: 3,
            prior_deviation: 0.14,
            impatience: 4.0,
            ..Self::hard(public)
        }
    }

    fn ends_turn(public: &Public) -> bool {
        public.phase == Phase::Discard
    }

    #[inline]
    fn is_checkpoint(public: &Public, seat: usize) -> bool {
        public.phase == Phase::Discard && usize::from(public.turn) == seat
    }

    /// The discards that nobody took are left out: they seldom change a decision, and without them
    /// the playouts of different moves share the rivals' turns.
    #[inline]
    fn absorb_playout_key(view: ViewRef<'_, Round>, hash: &mut Rng) {
        let public = view.public;
        let offered = public.discards.last().copied().filter(|_| public.phase == Phase::Draw);
        let card = offered.or(public.taken).map_or(0, |card| card.index() as u64 + 1);
        hash.absorb(u64::from(public.turns) << 8 | card);
        hash.absorb_cards(view.hand.cards);
        for known in &public.known[..Round::seats(public)] {
            hash.absorb(known.kinds().bits());
        }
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
