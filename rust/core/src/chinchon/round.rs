//! A round of Chinchón, from the deal to a close or the end of the stock.

use super::{MAX_TURNS, Move, Phase, Public, Rules, Showing, Solver};
use crate::{
    Card, CardList, CardSet, Cards, Event, GameRound, MAX_SEATS, Outcome, Result, Shuffler,
    Standings, ViewRef,
};

/// What only its seat knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    pub cards: Cards,
    /// The card just drawn from the stock, until the turn ends.
    pub drawn: Option<Card>,
}

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Closed,
    /// The stock ran out for the last time.
    Stock,
    /// `MAX_TURNS` went by.
    Turns,
}

impl Ending {
    pub fn name(self) -> &'static str {
        ["closed", "stock", "turns"][self as usize]
    }
}

/// Has no `Debug`, so that nothing prints the hands or the stock.
#[derive(Clone)]
pub struct Round {
    public: Public,
    hands: [Cards; MAX_SEATS],
    drawn: Option<Card>,
    /// The top card is last.
    stock: CardList,
    shuffler: Shuffler,
    closer: Option<u8>,
}

impl Round {
    fn assemble(
        public: Public,
        hands: [Cards; MAX_SEATS],
        top_first: &[Card],
        shuffler: Shuffler,
    ) -> Round {
        let mut stock = CardList::new();
        stock.extend_from_slice(top_first);
        stock.reverse();
        Round { public, hands, drawn: None, stock, shuffler, closer: None }
    }

    pub(super) fn closer(&self) -> Option<usize> {
        self.closer.map(usize::from)
    }

    pub fn ending(&self) -> Ending {
        match self.closer {
            Some(_) => Ending::Closed,
            None if self.public.turns >= MAX_TURNS => Ending::Turns,
            None => Ending::Stock,
        }
    }

    /// Everyone's melds and points, once the round is over.
    pub fn showing(&self) -> Showing {
        Showing::new(&self.public, &self.hands, self.closer)
    }

    /// Puts the top card of the stock at the bottom. No move does this: it is for sampled rounds.
    #[inline]
    pub fn skip_card(&mut self) {
        if let Some(top) = self.stock.pop() {
            self.stock.insert(0, top);
        }
    }

    #[inline]
    fn pick_up(&mut self, seat: usize, card: Card) {
        self.hands[seat] = self.hands[seat].with(card);
        self.public.phase = Phase::Discard;
    }

    #[inline(always)]
    fn throw(&mut self, seat: usize, card: Card) {
        let public = &mut self.public;
        self.hands[seat] = self.hands[seat].without(card);
        self.drawn = None;
        public.taken = None;
        public.known[seat] = public.known[seat].without(card);
        public.thrown[seat] |= CardSet::of(card);
        public.discards.push(card);
        public.discarded = public.discarded.with(card);
        public.turns += 1;
    }

    #[inline]
    fn end_turn(&mut self, observe: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        let is_spent = self.stock.is_empty() && public.reshuffles == public.rules().reshuffles;
        if is_spent || public.turns >= MAX_TURNS {
            return self.finish();
        }
        public.turn = public.seat_after(public.turn);
        public.phase = Phase::Draw;
        if self.stock.is_empty() {
            self.reshuffle(observe);
        }
    }

    #[cold]
    fn reshuffle(&mut self, observe: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        self.stock = public.recycle_discards();
        self.shuffler.shuffle(&mut self.stock, public.reshuffles);
        observe(Event::Reshuffled { stock_size: public.stock_size });
    }

    fn finish(&mut self) {
        self.public.phase = Phase::Over;
        self.public.turn = 0;
    }
}

impl GameRound for Round {
    type Rules = Rules;
    type Public = Public;
    type Hand = Hand;
    type Move = Move;

    fn deal(
        rules: &Rules,
        standings: &Standings,
        order: &[Card],
        shuffler: Shuffler,
        observe: &mut impl FnMut(Event),
    ) -> Round {
        let (mut public, dealer) =
            (Public::blank(Solver::new(*rules), standings), standings.dealer);
        let (dealt, rest) = order.split_at(7 * usize::from(public.seats_in));
        let mut hands = [Cards::EMPTY; MAX_SEATS];
        let mut seat = dealer;
        for &card in dealt {
            seat = public.seat_after(seat);
            hands[usize::from(seat)] = hands[usize::from(seat)].with(card);
        }
        public.turn = public.seat_after(dealer);
        public.discards.push(rest[0]);
        public.discarded = Cards::EMPTY.with(rest[0]);
        public.stock_size = rest.len() as u8 - 1;
        observe(Event::Dealt { cards_each: 7 });
        Round::assemble(public, hands, &rest[1..], shuffler)
    }

    #[inline]
    fn rules(public: &Public) -> &Rules {
        public.rules()
    }

    #[inline]
    fn standings(public: &Public) -> Standings {
        let Public { scores, out, reentries, rounds, dealer, .. } = *public;
        Standings { scores, out, reentries, rounds, dealer, winner: None }
    }

    fn set_scores(&mut self, standings: &Standings) {
        self.public.scores = standings.scores;
    }

    #[inline]
    fn turn_of(public: &Public) -> Option<usize> {
        (public.phase != Phase::Over).then_some(usize::from(public.turn))
    }

    #[inline]
    fn each_move(view: ViewRef<'_, Round>, visit: impl FnMut(Move)) {
        view.public.each_move(view.hand.cards, visit);
    }

    fn check(view: ViewRef<'_, Round>, chosen: Move) -> Result<()> {
        view.public.check(view.hand.cards, chosen)
    }

    #[inline]
    fn unseen(view: ViewRef<'_, Round>) -> Cards {
        let public = view.public;
        let others = (0..Round::seats(public)).filter(|&seat| seat != view.seat);
        let unseen = public.rules().deck() - view.hand.cards - public.discarded;
        others.fold(unseen, |unseen, seat| unseen - public.known[seat])
    }

    #[inline]
    fn hidden_in_hand(public: &Public, seat: usize) -> usize {
        public.hand_size(seat) - public.known[seat].len()
    }

    fn determinize(view: ViewRef<'_, Round>, mut unseen: &[Card], salt: u64) -> Round {
        let mut public = view.public.clone();
        let mut hands = public.known;
        hands[view.seat] = view.hand.cards;
        for seat in (0..Round::seats(&public)).filter(|&seat| seat != view.seat) {
            let (hidden, rest) = unseen.split_at(Round::hidden_in_hand(&public, seat));
            hands[seat] = hidden.iter().fold(hands[seat], |hand, &card| hand.with(card));
            unseen = rest;
        }
        let (stock, buried) = unseen.split_at(usize::from(public.stock_size));
        if !buried.is_empty() {
            public.discards = buried.iter().chain(&public.discards).copied().collect();
            public.discarded = public.discards.iter().copied().collect();
        }
        Round {
            drawn: view.hand.drawn,
            ..Round::assemble(public, hands, stock, Shuffler::salted(salt))
        }
    }

    #[inline]
    fn public(&self) -> &Public {
        &self.public
    }

    #[inline]
    fn view(&self, seat: usize) -> ViewRef<'_, Round> {
        let hand = Hand {
            cards: self.hands[seat],
            drawn: self.drawn.filter(|_| seat == usize::from(self.public.turn)),
        };
        ViewRef { public: &self.public, seat, hand }
    }

    #[inline]
    fn apply(&mut self, legal: Move, observe: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        let (seat, index) = (public.turn, usize::from(public.turn));
        match legal {
            Move::Draw => {
                let card = self.stock.pop().expect("a turn starts with a stock");
                public.stock_size -= 1;
                if let Some(&top) = public.discards.last() {
                    public.passed[index] |= CardSet::of(top);
                }
                self.drawn = Some(card);
                self.pick_up(index, card);
                observe(Event::Drew { seat });
            }
            Move::Take => {
                let card = public.discards.pop().expect("a turn starts with a discard");
                public.discarded = public.discarded.without(card);
                public.known[index] = public.known[index].with(card);
                public.taken = Some(card);
                self.pick_up(index, card);
                observe(Event::Took { seat, card });
            }
            Move::Discard(card) => {
                self.throw(index, card);
                observe(Event::Discarded { seat, card });
                self.end_turn(observe);
            }
            Move::Close(card) => {
                self.throw(index, card);
                observe(Event::Closed { seat, card });
                self.closer = Some(seat);
                self.finish();
            }
        }
    }

    fn outcome(&self) -> Outcome {
        self.showing().outcome()
    }
}
