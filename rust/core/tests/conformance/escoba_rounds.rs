//! Escoba's part in the suite.

use naipes_core::escoba::{
    MissedCapture, Move, MoveKind, OpeningThirty, Options, Phase, PointOros, Position, Public,
    Round, Rules, Setenta, SetentaScale, Sevens, Ties,
};
use naipes_core::{
    CaptureKind, Card, CardSet, Cards, Event, GameRound, GameRules, Shuffler, Standings, ViewRef,
};

use crate::dice::Dice;
use crate::naive;
use crate::suite::{Subject, check_picking};

#[derive(Debug)]
pub struct Setup {
    rules: Rules,
    dealer: u8,
    /// The players seldom capture, so that the table grows.
    idle: bool,
}

pub fn random_rules(dice: &mut Dice) -> Rules {
    use MissedCapture::{Allowed, Claim, Forbidden};
    use PointOros::{OneSevenTenTwelve, OneSevenTwelve, Seven, SevenTwelve};
    use SetentaScale::{AceHigh, AceLow, Primiera};
    let seatings = [(2, 2), (3, 3), (4, 4), (4, 2), (5, 5), (6, 6), (6, 3), (6, 2)];
    let (players, sides) = dice.pick(&seatings);
    let missed_capture = dice.pick(&[Claim, Claim, Forbidden, Allowed]);
    let options = Options {
        players,
        teams: (sides < players).then_some(sides),
        target: dice.within(1..=1000),
        win_by: dice.pick(&[1, 2]),
        missed_capture,
        desescoba: missed_capture != Allowed && dice.one_in(3),
        opening_escobas: dice.pick(&[0, 1, 2]),
        opening_thirty: dice.pick(&[OpeningThirty::Split, OpeningThirty::Any]),
        point_oros: dice.pick(&[Seven, SevenTwelve, OneSevenTwelve, OneSevenTenTwelve]),
        sevens: dice.pick(&[Sevens::Most, Sevens::Sixes, Sevens::Cascade, Sevens::Off]),
        ties: dice.pick(&[Ties::Nobody, Ties::Each]),
        setenta: dice.pick(&[Setenta::Off, Setenta::Pile, Setenta::Suits]),
        setenta_scale: dice.pick(&[AceHigh, AceLow, Primiera]),
        setenta_needs_seven: dice.one_in(2),
        most_figures: dice.one_in(2),
        all_oros: dice.one_in(2),
        all_sevens: dice.one_in(2),
        under_ten: dice.one_in(2),
        ..Options::default()
    };
    Rules::new(options).expect("rules that can be played")
}

/// Whether some of `cards` total fifteen.
fn splits(cards: CardSet) -> bool {
    cards.into_iter().any(|card| naive::ways_to_capture(card, cards.without(card)) > 0)
}

impl Subject for Round {
    type Setup = Setup;
    /// 36 cards, each passed over by five opponents.
    const MOST_MOVES: usize = 36 * 6;
    const LANDMARKS: &[&str] =
        &["claim", "give", "opening", "double opening", "unsplit thirty", "escoba", "pass"];

    fn random_setup(dice: &mut Dice) -> Setup {
        let rules = random_rules(dice);
        Setup { rules, dealer: dice.below(rules.players.into()) as u8, idle: dice.one_in(8) }
    }

    fn deck(setup: &Setup) -> Cards {
        Cards::distinct(setup.rules.deck())
    }

    fn deal_for(setup: &Setup, order: &[Card], later: Shuffler, events: &mut Vec<Event>) -> Round {
        let standings = Standings { dealer: setup.dealer, ..Standings::default() };
        Round::deal(&setup.rules, &standings, order, later, &mut |event| events.push(event))
    }

    fn held(hand: CardSet) -> Cards {
        Cards::distinct(hand)
    }

    fn face_up(public: &Public) -> impl Iterator<Item = Card> {
        public.piles.into_iter().chain([public.table]).flatten()
    }

    fn stock_size(public: &Public) -> usize {
        public.stock_size.into()
    }

    fn card_shown(played: Move) -> Option<Card> {
        (played != Move::PASS).then(|| played.card())
    }

    fn plausible_move(view: ViewRef<'_, Round>, dice: &mut Dice) -> Move {
        let mut any_of = |cards: CardSet| {
            let cards = if cards.is_empty() || dice.one_in(8) { CardSet::FORTY } else { cards };
            cards.into_iter().nth(dice.below(cards.len())).expect("a card")
        };
        let card = any_of(view.public.missed.map_or(view.hand, |miss| CardSet::of(miss.card)));
        let mut captured = CardSet::EMPTY;
        while captured.is_empty() || naive::total(captured.with(card)) < 15 {
            captured = captured.with(any_of(view.public.table - captured)).without(card);
        }
        use MoveKind::{Capture, Claim, Give, Lay, Pass};
        match dice.pick(&[Lay, Capture, Capture, Claim, Give, Pass]) {
            Lay => Move::lay(card),
            Pass => Move::PASS,
            kind => Move::new(kind, card, captured),
        }
    }

    fn choose(setup: &Setup, view: ViewRef<'_, Round>, legal: &[Move], dice: &mut Dice) -> Move {
        let idle = legal.iter().find(|listed| listed.captured().is_empty());
        idle.filter(|_| setup.idle && view.public.table.len() < 14)
            .map_or_else(|| dice.pick(legal), |&listed| listed)
    }

    fn check_turn(&self, view: ViewRef<'_, Round>, legal: &[Move]) {
        let Public { rules, table, missed, phase, hand_sizes, .. } = view.public;
        for (seat, &size) in hand_sizes.iter().enumerate().take(rules.players.into()) {
            assert_eq!(self.view(seat).hand.len(), size.into());
        }
        for card in missed.map_or(view.hand, |missed| CardSet::of(missed.card)) {
            let captures = legal.iter().filter(|m| !m.captured().is_empty() && m.card() == card);
            let ways = naive::ways_to_capture(card, table.without(card));
            assert_eq!(captures.count(), ways, "{card} on {table:?}");
            let may_lay = ways == 0 || rules.missed_capture != MissedCapture::Forbidden;
            assert_eq!(legal.contains(&Move::lay(card)), may_lay && *phase == Phase::Play);
            assert!(ways > 0 || missed.is_none(), "{card} missed nothing");
        }
        if table.len() == 4 && view.public.unplayed().len() + 4 == rules.deck().len() {
            let is_thirty = rules.opening_thirty == OpeningThirty::Any || splits(*table);
            let escobas = match naive::total(*table) {
                15 => 1,
                30 if is_thirty => 2,
                _ => u8::MAX,
            };
            assert!(escobas > rules.opening_escobas, "the dealer left {table:?}");
        }
        if let Some(missed) = missed {
            assert_ne!(
                missed.by % rules.sides(),
                view.seat as u8 % rules.sides(),
                "a partner claims"
            );
        }
    }

    fn check_end(&self, events: &[Event]) -> Vec<&'static str> {
        let public = self.public();
        let (mut met, mut leftovers) = (Vec::new(), public.table);
        let (mut piles, mut escobas_told) = ([CardSet::EMPTY; 6], [0; 6]);
        for &event in events {
            if let Event::Captured { seat, card, cards, escobas, how } = event {
                let side = usize::from(seat % public.rules.sides());
                let cards = card.map_or(cards, |card| cards.with(card));
                piles[side] |= cards;
                escobas_told[side] += escobas;
                if how == CaptureKind::Leftovers {
                    assert_eq!((escobas, leftovers), (0, CardSet::EMPTY));
                    leftovers = cards;
                } else {
                    assert_eq!(naive::total(cards), 15 * u32::from(escobas.max(1)));
                }
                met.extend(match (how, escobas) {
                    (CaptureKind::Claim, _) => Some("claim"),
                    (CaptureKind::Give, _) => Some("give"),
                    (CaptureKind::Opening, 1) => Some("opening"),
                    (CaptureKind::Opening, _) if splits(cards) => Some("double opening"),
                    (CaptureKind::Opening, _) => {
                        assert_eq!(public.rules.opening_thirty, OpeningThirty::Any);
                        Some("unsplit thirty")
                    }
                    (_, 1) => Some("escoba"),
                    _ => None,
                });
            } else if let Event::Passed { .. } = event {
                met.push("pass");
            }
        }
        assert_eq!((piles, escobas_told), (public.piles, public.escobas), "events tell otherwise");
        assert_eq!(naive::total(leftovers) % 15, if public.rules.players == 5 { 8 } else { 10 });
        assert_eq!(Round::face_up(public).count(), public.rules.deck().len());
        let sides = usize::from(public.rules.sides());
        let points = naive::points(&public.rules, &piles[..sides], &escobas_told);
        assert_eq!(self.outcome().points[..sides], points);
        met
    }
}

/// Tables of like cards have the most ways to one sum, on both sides of what a count can hold.
#[test]
fn moves_are_counted_as_listed_on_crowded_tables() {
    for number in 0..20_000 {
        let mut dice = Dice::new(number);
        let order = dice.crowded(Cards::distinct(CardSet::FORTY));
        let (table, hand) = (
            order.iter().copied().take(dice.below(13)).collect(),
            order[37..].iter().copied().collect(),
        );
        let view = Position { hand, table, ..Position::default() }.view(Rules::default());
        check_picking(view.expect("any such position is possible").borrowed());
    }
}
