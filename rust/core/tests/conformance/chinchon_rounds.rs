//! Chinchón's part in the suite.

use naipes_core::chinchon::{
    Closing, FigurePoints, Hand, LayOff, MAX_TURNS, Move, Options, Phase, Public, Round, Rules,
};
use naipes_core::{
    Card, CardSet, Cards, Event, GameRound, GameRules, Shuffler, Standings, ViewRef,
};

use crate::dice::Dice;
use crate::naive;
use crate::suite::Subject;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Random,
    /// Mostly keeps its melds: random players would hardly ever close.
    Keen,
    /// Never draws and never closes.
    Stubborn,
}

#[derive(Debug)]
pub struct Setup {
    rules: Rules,
    standings: Standings,
    style: Style,
}

pub fn random_rules(dice: &mut Dice) -> Rules {
    use FigurePoints::{EightNineTen, Rank, Ten};
    let players = dice.within(2..=8) as u8;
    let (two_packs, eights_and_nines) = (players > 5 || dice.one_in(3), dice.one_in(2));
    let any_wild_points = dice.within(0..=100) as u8;
    let any_limit = dice.within(1..=1000);
    let options = Options {
        players,
        deck: if eights_and_nines { 48 } else { 40 },
        packs: Some(1 + u8::from(two_packs)),
        jokers: dice.within(0..=if two_packs { 4 } else { 2 }) as u8,
        wild_ace: dice.one_in(3),
        figure_points: dice.pick(&[Ten, Rank, if eights_and_nines { Ten } else { EightNineTen }]),
        wild_points: dice.pick(&[0, 1, 3, 25, any_wild_points]),
        wilds_per_meld: dice.one_in(3).then_some(1),
        max_set: dice.one_in(3).then_some(4),
        close_max_loose: dice.within(0..=4) as u8,
        close_max_points: dice.within(0..=20) as u8,
        close_max_wilds: dice.one_in(3).then_some(1),
        close_first_turn: dice.one_in(3),
        close_over_limit: dice.one_in(3),
        seven_run: [(); 3].map(|()| match dice.one_in(3) {
            true => Closing::Wins,
            false => Closing::Scores(dice.within(-100..=0) as i8),
        }),
        all_melded: match dice.one_in(5) {
            true => Closing::Wins,
            false => Closing::Scores(dice.within(-100..=0) as i8),
        },
        lay_off: dice.pick(&[LayOff::Loose, LayOff::Always, LayOff::Never]),
        rediscard: dice.one_in(2),
        discard_wild: !dice.one_in(3),
        reshuffles: dice.pick(&[0, 0, 1, 1, 2, 3, 10]),
        limit: dice.pick(&[5, 100, any_limit]),
        reentries: dice.within(0..=10) as u8,
        ..Options::default()
    };
    Rules::new(options).expect("rules that can be played")
}

fn listed(cards: Cards) -> Vec<Card> {
    cards.listed().collect()
}

pub fn keen_move(view: ViewRef<'_, Round>, legal: &[Move], dice: &mut Dice) -> Move {
    let (solver, hand) = (&view.public.solver, view.hand.cards);
    if dice.one_in(10) {
        return dice.pick(legal);
    }
    if view.public.phase == Phase::Draw {
        let top = *view.public.discards.last().expect("a discard");
        let melds = solver.loose(hand.with(top)).points <= solver.loose(hand).points;
        return if melds && dice.below(4) > 0 { Move::Take } else { Move::Draw };
    }
    let left = |thrown: &&Move| match **thrown {
        Move::Discard(card) => 1 + solver.loose(hand.without(card)).points,
        _ => 0,
    };
    *legal.iter().min_by_key(left).expect("a move")
}

impl Subject for Round {
    type Setup = Setup;
    const MOST_MOVES: usize = 2 * MAX_TURNS as usize;
    const LANDMARKS: &[&str] = &[
        "chinchón",
        "bonus",
        "loose close",
        "lay-off",
        "reshuffle",
        "no stock",
        "400 turns",
        "first-turn close",
        "close over the limit",
    ];

    fn random_setup(dice: &mut Dice) -> Setup {
        let rules = random_rules(dice);
        let mut seats: Vec<usize> = (0..rules.players.into()).collect();
        dice.shuffle(&mut seats);
        let mut standings = Standings { dealer: seats[0] as u8, ..Standings::default() };
        // The first two stay in, and the first of them deals.
        for (index, &seat) in seats.iter().enumerate() {
            standings.out[seat] = index >= 2 && dice.one_in(5);
            let room = if standings.out[seat] { -1 } else { dice.pick(&[0, 3, 50, 50, 200]) };
            standings.scores[seat] = rules.limit - room;
        }
        let style = match dice.below(100) {
            0 => Style::Stubborn,
            1..25 => Style::Random,
            _ => Style::Keen,
        };
        Setup { rules, standings, style }
    }

    fn deck(setup: &Setup) -> Cards {
        setup.rules.deck()
    }

    fn deal_for(setup: &Setup, order: &[Card], later: Shuffler, events: &mut Vec<Event>) -> Round {
        Round::deal(&setup.rules, &setup.standings, order, later, &mut |e| events.push(e))
    }

    fn held(hand: Hand) -> Cards {
        hand.cards
    }

    fn face_up(public: &Public) -> impl Iterator<Item = Card> {
        public.discards.iter().copied()
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }

    fn card_shown(played: Move) -> Option<Card> {
        played.card()
    }

    fn plausible_move(view: ViewRef<'_, Round>, dice: &mut Dice) -> Move {
        let any_card = CardSet::SUITED.with(Card::JOKER);
        let cards = if dice.one_in(8) { any_card } else { view.hand.cards.kinds() };
        let card = cards.into_iter().nth(dice.below(cards.len())).expect("a card");
        let close = Move::Close(card);
        dice.pick(&[Move::Draw, Move::Take, Move::Discard(card), close, close, close])
    }

    fn choose(setup: &Setup, view: ViewRef<'_, Round>, legal: &[Move], dice: &mut Dice) -> Move {
        match setup.style {
            Style::Stubborn if view.public.phase == Phase::Draw => Move::Take,
            Style::Stubborn => *legal.iter().min().expect("a discard"),
            Style::Random => dice.pick(legal),
            Style::Keen => keen_move(view, legal, dice),
        }
    }

    fn check_turn(&self, view: ViewRef<'_, Round>, legal: &[Move]) {
        let public = view.public;
        assert!(!public.out[view.seat], "a seat that is out moves");
        assert_eq!(public.discarded, public.discards.iter().copied().collect());
        for seat in 0..Round::seats(public) {
            let hand = self.view(seat).hand;
            assert_eq!(hand.cards.len(), public.hand_size(seat));
            assert!((public.known[seat] - hand.cards).is_empty(), "a known card is not held");
            assert!(hand.drawn.is_none_or(|card| seat == view.seat && hand.cards.contains(card)));
        }
        if public.phase == Phase::Draw {
            assert_eq!(legal, [Move::Draw, Move::Take]);
            assert!(public.stock_size > 0 && !public.discards.is_empty());
            return;
        }
        let (rules, kinds) = (public.rules(), view.hand.cards.kinds());
        let is_barred = |card| !rules.rediscard && public.taken == Some(card);
        let has_natural = kinds.into_iter().any(|c| !is_barred(c) && !naive::is_wild(rules, c));
        let is_in_time = rules.close_first_turn || !public.thrown[view.seat].is_empty();
        let fits = |closing: Closing| {
            rules.close_over_limit || public.scores[view.seat] + closing.points() <= rules.limit
        };
        for card in kinds {
            let is_kept_wild = !rules.discard_wild && naive::is_wild(rules, card) && has_natural;
            let must_keep = is_barred(card) || is_kept_wild;
            assert_eq!(legal.contains(&Move::Discard(card)), !must_keep);
            let kept = view.hand.cards.without(card);
            let closing = public.solver.closing(kept, public.solver.loose(kept));
            let may_close = is_in_time && closing.is_some_and(fits);
            assert_eq!(legal.contains(&Move::Close(card)), may_close && !must_keep);
        }
    }

    fn check_end(&self, events: &[Event]) -> Vec<&'static str> {
        let (public, showing, outcome) = (self.public(), self.showing(), self.outcome());
        let (rules, mut met) = (public.rules(), Vec::new());
        let reshuffles = events.iter().filter(|e| matches!(e, Event::Reshuffled { .. })).count();
        assert!(reshuffles <= rules.reshuffles.into());
        met.extend((reshuffles > 0).then_some("reshuffle"));

        let mut may_lay_off = false;
        let mut points = [0; 8];
        if let Some(&Event::Closed { seat, .. }) = events.last() {
            let seat = usize::from(seat);
            let closing = naive::Hand::new(rules, &listed(self.view(seat).hand.cards)).closing();
            assert_eq!((showing.closer(), showing.closing), (Some(seat), closing));
            let closing = closing.expect("a hand that may close");
            if public.turns <= public.seats_in.into() {
                assert!(rules.close_first_turn);
                met.push("first-turn close");
            }
            if public.scores[seat] + closing.points() > rules.limit {
                assert!(rules.close_over_limit);
                met.push("close over the limit");
            }
            assert_eq!(outcome.outright_winner, (closing == Closing::Wins).then_some(seat));
            points[seat] = closing.points();
            let is_loose = !showing.hands[0].arrangement.loose.is_empty();
            may_lay_off =
                rules.lay_off == LayOff::Always || (rules.lay_off == LayOff::Loose && is_loose);
            met.push(match closing {
                Closing::Wins => "chinchón",
                _ if is_loose => "loose close",
                _ => "bonus",
            });
        } else {
            let is_spent = public.stock_size == 0 && reshuffles == rules.reshuffles.into();
            assert!(is_spent || public.turns == 400, "the round ended for no reason");
            assert_eq!((showing.closing, outcome.outright_winner), (None, None));
            met.push(if is_spent { "no stock" } else { "400 turns" });
        }

        assert_eq!(showing.hands.len(), public.seats_in.into());
        let mut table: Vec<Cards> = Vec::new();
        for shown in &showing.hands {
            let (seat, arranged) = (usize::from(shown.seat), shown.arrangement);
            let hand = listed(self.view(seat).hand.cards);
            let loose_cost = arranged.loose.iter().map(|card| naive::cost(rules, card)).sum();
            assert_eq!(arranged.points, loose_cost);
            if showing.closer() != Some(seat) {
                let unaided = naive::Hand::new(rules, &hand).deadwood();
                assert!(loose_cost == unaided || (may_lay_off && loose_cost < unaided));
                points[seat] = loose_cost as i32;
            }
            let mut parts = arranged.melds.iter().fold(arranged.loose, |all, &meld| all + meld);
            for (card, meld) in arranged.laid_off {
                assert!(may_lay_off, "{card} is laid off");
                table[usize::from(meld)] = table[usize::from(meld)].with(card);
                parts = parts.with(card);
                met.push("lay-off");
            }
            assert_eq!(listed(parts), hand);
            table.extend(arranged.melds);
            assert!(table.iter().all(|&meld| naive::is_meld(rules, &listed(meld))), "{table:?}");
        }
        assert_eq!((&showing.table[..], outcome.points), (&table[..], points));
        met
    }
}
