//! The checks that hold for a round of either game.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use naipes_core::{Card, CardSet, Cards, ErrorKind, Event, GameRound, Seed, Shuffler, ViewRef};

use crate::dice::Dice;

/// What the suite must be told about a game.
pub trait Subject: GameRound {
    /// The rules, the state of the match, and how the players behave.
    type Setup: Debug;
    const MOST_MOVES: usize;
    /// What a run must have met, lest it pass by never getting there.
    const LANDMARKS: &[&str];

    fn random_setup(dice: &mut Dice) -> Self::Setup;
    fn deck(setup: &Self::Setup) -> Cards;
    fn deal_for(
        setup: &Self::Setup,
        order: &[Card],
        later: Shuffler,
        events: &mut Vec<Event>,
    ) -> Self;
    fn held(hand: Self::Hand) -> Cards;
    fn face_up(public: &Self::Public) -> impl Iterator<Item = Card>;
    fn stock_size(public: &Self::Public) -> usize;
    /// The card that a move shows to everyone.
    fn card_shown(played: Self::Move) -> Option<Card>;
    /// A move that is legal or nearly so.
    fn plausible_move(view: ViewRef<'_, Self>, dice: &mut Dice) -> Self::Move;
    fn choose(
        setup: &Self::Setup,
        view: ViewRef<'_, Self>,
        legal: &[Self::Move],
        dice: &mut Dice,
    ) -> Self::Move;
    /// The game's own checks before a move.
    fn check_turn(&self, view: ViewRef<'_, Self>, legal: &[Self::Move]);
    /// The game's own checks of a finished round. Gives the landmarks that it met.
    fn check_end(&self, events: &[Event]) -> Vec<&'static str>;
}

pub fn run<G: Subject>(numbers: Range<u32>) {
    let mut met = BTreeMap::<&str, u32>::new();
    for number in numbers.clone() {
        let mut dice = Dice::new(number);
        let setup = G::random_setup(&mut dice);
        let checked =
            catch_unwind(AssertUnwindSafe(|| check_round::<G>(number, &setup, &mut dice)));
        for landmark in checked.unwrap_or_else(|_| panic!("round {number} failed: {setup:?}")) {
            *met.entry(landmark).or_default() += 1;
        }
    }
    println!("{} rounds conform; they met {met:?}", numbers.len());
    for landmark in G::LANDMARKS {
        assert!(met.contains_key(landmark), "no round met {landmark:?}");
    }
}

/// A round as it was played.
struct Played<'a, G: Subject> {
    setup: &'a G::Setup,
    order: Vec<Card>,
    shuffler: Shuffler,
    moves: Vec<G::Move>,
    events: Vec<Event>,
}

fn check_round<G: Subject>(number: u32, setup: &G::Setup, dice: &mut Dice) -> Vec<&'static str> {
    let (deck, shuffler) = (G::deck(setup), Seed::new("conformance").round(number));
    let mut order = if dice.one_in(3) { dice.crowded(deck) } else { shuffler.deal(deck).to_vec() };
    // Dealt one at a time to this many seats, the top seven cards all reach the leader.
    let stride = dice.below(5) + 1;
    (1..7).rev().for_each(|place| order.swap(place, place * stride));
    let mut played = Played::<G> { setup, order, shuffler, moves: Vec::new(), events: Vec::new() };
    let mut round = G::deal_for(setup, &played.order, shuffler, &mut played.events);
    let census = Census::of(deck);
    let watcher = dice.below(G::seats(round.public()));
    let mut seen: CardSet = G::face_up(round.public()).collect();
    while let Some(seat) = round.turn() {
        assert!(played.moves.len() < G::MOST_MOVES, "the round does not end");
        census.check(&round);
        seen |= G::held(round.view(watcher).hand).kinds();
        let legal = round.view(seat).legal_moves();
        check_listing(&mut round, &legal, dice);
        round.check_turn(round.view(seat), &legal);
        // Less often as the round grows, since each of these plays a round of its own.
        if dice.one_in(20 + 2 * played.moves.len()) {
            check_secrecy(&played, round.view(watcher), seen, dice);
            check_determinized(setup, round.view(watcher), &census, dice);
        }
        let chosen = G::choose(setup, round.view(seat), &legal, dice);
        if dice.one_in(16) {
            assert_eq!(chosen.to_string().parse(), Ok(chosen));
        }
        round.play(chosen, &mut |event| played.events.push(event)).expect("a listed move");
        played.moves.push(chosen);
        seen = G::card_shown(chosen).map_or(seen, |card| seen.with(card));
    }
    census.check(&round);
    assert!(round.play(G::Move::default(), &mut |_| {}).is_err(), "a move after the end");
    // This replay meets no refused move, so it shows that none touched even the stock.
    let (again, events) = replay(&played, &played.order);
    assert_eq!(events, played.events);
    for seat in 0..G::seats(round.public()) {
        assert_same(again.view(seat), round.view(seat));
    }
    round.check_end(&played.events)
}

fn replay<G: Subject>(played: &Played<G>, order: &[Card]) -> (G, Vec<Event>) {
    let mut events = Vec::with_capacity(played.events.len());
    let mut round = G::deal_for(played.setup, order, played.shuffler, &mut events);
    for &chosen in &played.moves {
        round.play(chosen, &mut |event| events.push(event)).expect("a move that was legal");
    }
    (round, events)
}

pub fn assert_same<G: GameRound>(one: ViewRef<'_, G>, other: ViewRef<'_, G>) {
    assert_eq!((one.public, one.seat, one.hand), (other.public, other.seat, other.hand));
}

/// How many of each card the deck has, counted without the engine's own arithmetic.
struct Census([u8; Card::KINDS]);

impl Census {
    fn of(deck: Cards) -> Census {
        let mut counts = [0; Card::KINDS];
        deck.iter().for_each(|card| counts[card.index()] += 1);
        Census(counts)
    }

    /// No card is lost or doubled.
    fn check<G: Subject>(&self, round: &G) {
        let (public, mut left) = (round.public(), self.0);
        let mut count = |card: Card| {
            assert!(left[card.index()] > 0, "{card} is there too often");
            left[card.index()] -= 1;
        };
        G::face_up(public).for_each(&mut count);
        for seat in 0..G::seats(public) {
            G::held(round.view(seat).hand).iter().for_each(&mut count);
        }
        assert_eq!(usize::from(left.iter().sum::<u8>()), G::stock_size(public), "a card is lost");
    }
}

/// The listed moves are the accepted ones, each once, and a refused move changes nothing.
fn check_listing<G: Subject>(round: &mut G, legal: &[G::Move], dice: &mut Dice) {
    let seat = round.turn().expect("a round in play");
    assert!(!legal.is_empty(), "there is no legal move");
    assert!(legal.windows(2).all(|pair| pair[0] != pair[1]), "a move is listed twice: {legal:?}");
    for &listed in legal {
        assert_eq!(G::check(round.view(seat), listed), Ok(()));
    }
    assert!(round.view((seat + 1) % G::seats(round.public())).legal_moves().is_empty());
    check_picking(round.view(seat));
    let tried = G::plausible_move(round.view(seat), dice);
    if !legal.contains(&tried) {
        let before = round.view(seat).to_view();
        let refusal = round.play(tried, &mut |event| panic!("unlisted {tried} caused {event:?}"));
        assert_eq!(refusal.map_err(|error| error.kind), Err(ErrorKind::IllegalMove));
        assert_same(round.view(seat), before.borrowed());
    }
}

/// `pick_move` counts the moves that `each_move` lists, and finds each at its place.
pub fn check_picking<G: GameRound>(view: ViewRef<'_, G>) {
    let mut legal = Vec::new();
    G::each_move(view, |listed| legal.push(listed));
    for (place, &listed) in legal.iter().enumerate().step_by(1 + legal.len() / 50) {
        let mut counts = Vec::new();
        let picked = G::pick_move(view, |count| {
            counts.push(count);
            place
        });
        assert_eq!((picked, counts), (listed, vec![legal.len()]), "{:?}", view.public);
    }
}

/// Had the cards that a seat has not `seen` been dealt otherwise, it would have seen the same.
fn check_secrecy<G: Subject>(
    played: &Played<G>,
    view: ViewRef<'_, G>,
    seen: CardSet,
    dice: &mut Dice,
) {
    let mut order = played.order.clone();
    let mut hidden: Vec<Card> = order.iter().copied().filter(|&c| !seen.contains(c)).collect();
    dice.shuffle(&mut hidden);
    let places = order.iter_mut().filter(|card| !seen.contains(**card));
    places.zip(hidden).for_each(|(place, card)| *place = card);
    let (other, events) = replay(played, &order);
    assert_same(other.view(view.seat), view);
    assert_eq!(events, played.events);
}

/// A round determinized from a view has that view, and can be played to its end.
fn check_determinized<G: Subject>(
    setup: &G::Setup,
    view: ViewRef<'_, G>,
    census: &Census,
    dice: &mut Dice,
) {
    let mut unseen: Vec<Card> = G::unseen(view).iter().collect();
    let others = (0..G::seats(view.public)).filter(|&seat| seat != view.seat);
    let in_hands: usize = others.map(|seat| G::hidden_in_hand(view.public, seat)).sum();
    assert_eq!(unseen.len(), in_hands + G::stock_size(view.public));
    dice.shuffle(&mut unseen);
    let mut round = G::determinize(view, &unseen, dice.below(1000) as u64);
    assert_same(round.view(view.seat), view);
    census.check(&round);
    let mut legal = Vec::new();
    for _ in 0..G::MOST_MOVES {
        let Some(seat) = round.turn() else { break };
        legal.clear();
        G::each_move(round.view(seat), |listed| legal.push(listed));
        round.apply(G::choose(setup, round.view(seat), &legal, dice), &mut |_| {});
    }
    assert_eq!(round.turn(), None, "a determinized round does not end");
    census.check(&round);
}
