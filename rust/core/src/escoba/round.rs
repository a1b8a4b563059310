//! A round of Escoba, from the deal to the last card.

use tinyvec::ArrayVec;

use super::{
    Fifteens, MAX_PLAYERS, Missed, MissedCapture, Move, MoveKind, OpeningThirty, Phase, Public,
    Rules, Score, score, total,
};
use crate::{
    CaptureKind, Card, CardSet, Cards, Event, GameRound, Outcome, Result, Shuffler, Standings,
    ViewRef,
};

/// Has no `Debug`, so that nothing prints the hands or the stock.
#[derive(Clone)]
pub struct Round {
    public: Public,
    hands: [CardSet; MAX_PLAYERS],
    /// The top card is last.
    stock: ArrayVec<[Card; 40]>,
}

#[inline]
fn stock_of(top_first: &[Card]) -> ArrayVec<[Card; 40]> {
    let mut stock = ArrayVec::new();
    stock.extend_from_slice(top_first);
    stock.reverse();
    stock
}

impl Round {
    /// The points of each side for the piles as they stand.
    pub fn scores(&self) -> ArrayVec<[Score; MAX_PLAYERS]> {
        let Public { rules, piles, escobas, .. } = &self.public;
        score(rules, &piles[..usize::from(rules.sides())], escobas)
    }

    fn take_opening_escobas(&mut self, observe: &mut impl FnMut(Event)) {
        let Public { table, dealer, rules, .. } = self.public;
        let splits = |card: Card| Fifteens::new(table.without(card)).can_capture(card);
        let escobas = match total(table) {
            15 => 1,
            30 if rules.opening_thirty == OpeningThirty::Any => 2,
            30 if table.lowest().is_some_and(splits) => 2,
            _ => return,
        };
        if escobas <= rules.opening_escobas {
            self.collect(dealer, table, escobas);
            observe(Event::Captured {
                seat: dealer,
                card: None,
                cards: table,
                escobas,
                how: CaptureKind::Opening,
            });
        }
    }

    #[inline]
    fn collect(&mut self, seat: u8, cards: CardSet, escobas: u8) {
        let public = &mut self.public;
        let side = public.rules.side_of(seat);
        public.table -= cards;
        public.piles[side] |= cards;
        public.escobas[side] += escobas;
        public.last_capturer = Some(seat);
    }

    #[inline]
    fn capture(
        &mut self,
        seat: u8,
        capture: Move,
        how: CaptureKind,
        observe: &mut impl FnMut(Event),
    ) {
        let cards = capture.captured().with(capture.card());
        let escobas = u8::from(self.public.table.is_subset(cards));
        self.collect(seat, cards, escobas);
        observe(Event::Captured {
            seat,
            card: Some(capture.card()),
            cards: capture.captured(),
            escobas,
            how,
        });
    }

    #[inline]
    fn take_from_hand(&mut self, seat: u8, card: Card) {
        self.hands[usize::from(seat)] -= CardSet::of(card);
        self.public.hand_sizes[usize::from(seat)] -= 1;
    }

    #[inline]
    fn lay(&mut self, seat: u8, card: Card, observe: &mut impl FnMut(Event)) {
        self.take_from_hand(seat, card);
        let public = &mut self.public;
        let missed = Fifteens::new(public.table).can_capture(card);
        public.table = public.table.with(card);
        observe(Event::Laid { seat, card, missed });
        if missed && public.rules.missed_capture == MissedCapture::Claim {
            public.missed = Some(Missed { card, by: seat });
            public.phase = if public.rules.desescoba { Phase::Give } else { Phase::Claim };
            public.turn = public.rules.seat_after(seat);
        } else {
            self.end_turn(seat, observe);
        }
    }

    /// Offers the claim to the offender's next opponent, if one has not passed yet.
    fn pass(&mut self, seat: u8, offender: u8, observe: &mut impl FnMut(Event)) {
        observe(Event::Passed { seat });
        let rules = &self.public.rules;
        let mut next = rules.seat_after(seat);
        while next != offender && rules.side_of(next) == rules.side_of(offender) {
            next = rules.seat_after(next);
        }
        if next == offender {
            self.end_turn(offender, observe);
        } else {
            self.public.turn = next;
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, seat: u8, observe: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        public.missed = None;
        public.phase = Phase::Play;
        public.turn = public.rules.seat_after(seat);
        if public.hand_sizes[usize::from(public.turn)] == 0 {
            self.end_deal(observe);
        }
    }

    #[inline(never)]
    fn end_deal(&mut self, observe: &mut impl FnMut(Event)) {
        self.public.history.clear();
        if self.stock.is_empty() {
            self.finish(observe);
        } else {
            self.deal_again(observe);
        }
    }

    fn deal_again(&mut self, observe: &mut impl FnMut(Event)) {
        let public = &mut self.public;
        let cards_each = public.rules.later_deal();
        let mut seat = public.dealer;
        for _ in 0..public.rules.players {
            seat = public.rules.seat_after(seat);
            let rest = self.stock.len() - usize::from(cards_each);
            self.hands[usize::from(seat)] = self.stock[rest..].iter().copied().collect();
            self.stock.set_len(rest);
            public.hand_sizes[usize::from(seat)] = cards_each;
        }
        public.stock_size = self.stock.len() as u8;
        observe(Event::Dealt { cards_each });
    }

    fn finish(&mut self, observe: &mut impl FnMut(Event)) {
        self.public.phase = Phase::Over;
        self.public.turn = 0;
        let cards = self.public.table;
        if let Some(seat) = self.public.last_capturer {
            self.collect(seat, cards, 0);
            observe(Event::Captured {
                seat,
                card: None,
                cards,
                escobas: 0,
                how: CaptureKind::Leftovers,
            });
        }
    }
}

impl GameRound for Round {
    type Rules = Rules;
    type Public = Public;
    type Hand = CardSet;
    type Move = Move;

    fn deal(
        rules: &Rules,
        standings: &Standings,
        order: &[Card],
        _: Shuffler,
        observe: &mut impl FnMut(Event),
    ) -> Round {
        let mut public = Public::blank(*rules, standings);
        let (dealt, rest) = order.split_at(3 * usize::from(rules.players));
        let mut hands = [CardSet::EMPTY; MAX_PLAYERS];
        let mut seat = standings.dealer;
        for &card in dealt {
            seat = rules.seat_after(seat);
            hands[usize::from(seat)] |= CardSet::of(card);
            public.hand_sizes[usize::from(seat)] += 1;
        }
        public.table = rest[..4].iter().copied().collect();
        public.stock_size = rules.full_stock();
        let mut round = Round { public, hands, stock: stock_of(&rest[4..]) };
        observe(Event::Dealt { cards_each: 3 });
        round.take_opening_escobas(observe);
        round
    }

    #[inline]
    fn rules(public: &Public) -> &Rules {
        &public.rules
    }

    #[inline]
    fn standings(public: &Public) -> Standings {
        let Public { rounds, dealer, .. } = *public;
        let mut standings = Standings { rounds, dealer, ..Standings::default() };
        standings.scores[..MAX_PLAYERS].copy_from_slice(&public.scores);
        standings
    }

    fn set_scores(&mut self, standings: &Standings) {
        self.public.scores.copy_from_slice(&standings.scores[..MAX_PLAYERS]);
    }

    #[inline]
    fn turn_of(public: &Public) -> Option<usize> {
        (public.phase != Phase::Over).then_some(usize::from(public.turn))
    }

    #[inline]
    fn each_move(view: ViewRef<'_, Round>, visit: impl FnMut(Move)) {
        view.public.each_move(view.hand, visit);
    }

    #[inline(always)]
    fn pick_move(view: ViewRef<'_, Round>, mut pick: impl FnMut(usize) -> usize) -> Move {
        let counted = view.public.pick_move(view.hand, &mut pick);
        counted.unwrap_or_else(|| view.pick_listed(pick))
    }

    fn check(view: ViewRef<'_, Round>, chosen: Move) -> Result<()> {
        view.public.check(view.hand, chosen)
    }

    #[inline]
    fn unseen(view: ViewRef<'_, Round>) -> Cards {
        Cards::distinct(view.public.unplayed() - view.hand)
    }

    fn hidden_in_hand(public: &Public, seat: usize) -> usize {
        usize::from(public.hand_sizes[seat])
    }

    fn determinize(view: ViewRef<'_, Round>, mut unseen: &[Card], _salt: u64) -> Round {
        let mut public = view.public.clone();
        let mut hands = [CardSet::EMPTY; MAX_PLAYERS];
        hands[view.seat] = view.hand;
        for seat in (0..Round::seats(&public)).filter(|&seat| seat != view.seat) {
            let (hand, rest) = unseen.split_at(Round::hidden_in_hand(&public, seat));
            hands[seat] = hand.iter().copied().collect();
            unseen = rest;
        }
        let (stock, captured) = unseen.split_at(usize::from(public.stock_size));
        for (index, &card) in captured.iter().enumerate() {
            public.piles[index % usize::from(public.rules.sides())] |= CardSet::of(card);
        }
        Round { public, hands, stock: stock_of(stock) }
    }

    #[inline]
    fn public(&self) -> &Public {
        &self.public
    }

    #[inline]
    fn view(&self, seat: usize) -> ViewRef<'_, Round> {
        ViewRef { public: &self.public, seat, hand: self.hands[seat] }
    }

    #[inline]
    fn apply(&mut self, legal: Move, observe: &mut impl FnMut(Event)) {
        let seat = self.public.turn;
        if legal.kind() != MoveKind::Pass {
            self.public.history.push((seat, legal));
        }
        match self.public.missed {
            None if legal.kind() == MoveKind::Lay => self.lay(seat, legal.card(), observe),
            None => {
                self.take_from_hand(seat, legal.card());
                self.capture(seat, legal, CaptureKind::Play, observe);
                self.end_turn(seat, observe);
            }
            Some(Missed { by, .. }) => {
                match legal.kind() {
                    MoveKind::Claim => self.capture(seat, legal, CaptureKind::Claim, observe),
                    MoveKind::Give => self.capture(by, legal, CaptureKind::Give, observe),
                    _ => return self.pass(seat, by, observe),
                }
                self.end_turn(by, observe);
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for (points, score) in outcome.points.iter_mut().zip(&self.scores()) {
            *points = score.total();
        }
        outcome
    }
}
