//! Sampled worlds agree with the view, vary in every phase, and lean towards the truth.

use std::collections::{BTreeSet, HashSet};

use naipes_bots::{Baselines, Bot, Level, Lookahead, Rng, Strategy, Worlds, random_move};
use naipes_core::{
    Card, CardSet, Cards, GameRound, GameRules, Seed, Standings, Suit, ViewRef, chinchon, escoba,
};

fn dealt<G: GameRound>(options: <G::Rules as GameRules>::Options, number: u32) -> G {
    let (rules, shuffler) = (G::Rules::new(options).unwrap(), Seed::new("worlds").round(number));
    G::deal(&rules, &Standings::default(), &shuffler.deal(rules.cards()), shuffler, &mut |_| ())
}

fn worlds<G: Strategy>(view: ViewRef<'_, G>, count: usize) -> Vec<G> {
    let mut worlds = Worlds::new(G::model(view.public), view, Rng::new(1));
    (0..count).map(|_| worlds.sample(view)).collect()
}

fn rivals<G: GameRound>(view: ViewRef<'_, G>) -> impl Iterator<Item = usize> {
    (0..G::seats(view.public)).filter(move |&other| other != view.seat)
}

/// Checks the worlds of each position of a random round. Gives the `phase` of those that varied.
fn check_round<G: Strategy>(
    mut round: G,
    rng: &mut Rng,
    phase: impl Fn(&G::Public) -> String,
) -> BTreeSet<String> {
    let mut varied = BTreeSet::new();
    while let Some(seat) = round.turn() {
        let view = round.view(seat);
        let (unseen, mut hands) = (G::unseen(view), HashSet::new());
        for world in worlds(view, 12) {
            assert_eq!((world.public(), world.view(seat).hand), (view.public, view.hand));
            let mut stock = unseen;
            for rival in rivals(view) {
                let hidden = G::hidden_from_others(world.view(rival));
                assert_eq!(hidden.len(), G::hidden_in_hand(view.public, rival));
                assert!((hidden - stock).is_empty(), "{hidden:?} are not all among {stock:?}");
                stock = stock - hidden;
            }
            assert_eq!(stock.len(), G::stock_size(view.public));
            assert_eq!(G::out_of_stock(view.public, stock), Cards::EMPTY);
            hands.insert(rivals(view).map(|rival| world.view(rival).hand).collect::<Vec<_>>());
        }
        if hands.len() > 1 {
            varied.insert(phase(view.public));
        }
        round.apply(random_move(view, rng), &mut |_| ());
    }
    varied
}

#[test]
fn escoba_worlds_fit_the_view_and_vary_in_every_phase() {
    let (classic, mut rng) = (escoba::Options::default(), Rng::new(1));
    let variants = [
        classic,
        escoba::Options { desescoba: true, ..classic },
        escoba::Options { players: 4, teams: Some(2), ..classic },
        escoba::Options { players: 5, ..classic },
    ];
    let mut varied = BTreeSet::new();
    for number in 0..20 {
        let round = dealt::<escoba::Round>(variants[number as usize % 4], number);
        varied.extend(check_round(round, &mut rng, |public| public.phase.name().into()));
    }
    assert_eq!(Vec::from_iter(varied), ["claim", "give", "play"]);
}

#[test]
fn chinchon_worlds_fit_the_view_and_vary_in_every_phase() {
    let (classic, mut rng) = (chinchon::Options::default(), Rng::new(1));
    let variants = [
        classic,
        chinchon::Options { players: 4, deck: 48, jokers: 2, ..classic },
        chinchon::Options { players: 8, packs: Some(2), jokers: 4, wild_ace: true, ..classic },
    ];
    let phase =
        |public: &chinchon::Public| format!("{} {}", public.phase.name(), public.reshuffles.min(1));
    let mut varied = BTreeSet::new();
    for number in 0..6 {
        varied.extend(check_round(
            dealt::<chinchon::Round>(variants[number as usize % 3], number),
            &mut rng,
            phase,
        ));
    }
    assert_eq!(Vec::from_iter(varied), ["discard 0", "discard 1", "draw 0", "draw 1"]);
}

#[test]
fn a_rival_who_left_a_capture_is_unlikely_to_hold_its_card() {
    // A five would have taken a rey; a three could take nothing. Nobody passes up an escoba, but
    // `normal` does keep a five back from two reyes, about half as often as it holds a three.
    for (table, laid, share) in [("12e 7c", "7c", 0.0..0.05), ("12e 12c 11b 1c", "1c", 0.35..0.7)] {
        let cards = |text| naipes_core::notation::cards(text).unwrap();
        let position = escoba::Position {
            hand: cards("2c 2e 4b"),
            table: cards(table),
            history: vec![(1, laid.parse().unwrap())],
            dealer: Some(0),
            ..Default::default()
        };
        let view = position.view(escoba::Rules::default()).unwrap();
        let worlds = worlds(view.borrowed(), 20_000);
        let [five, three] = ["5o", "3o"].map(|text| {
            let card: Card = text.parse().unwrap();
            worlds.iter().filter(|world| world.view(1).hand.contains(card)).count()
        });
        assert!(share.contains(&(five as f32 / three as f32)), "{five} against {three} on {table}");
    }
}

#[test]
fn listed_hands_hold_the_rank_just_played_as_often_as_real_ones() {
    let (mut real, mut stated, normal) = ([0.0; 2], [0.0; 2], Bot::new(Level::Normal, 0));
    for number in 0..2500 {
        let mut round = dealt::<escoba::Round>(escoba::Options::default(), number);
        let rival = round.turn().unwrap();
        let played = normal.choose(round.view(rival), &mut || true);
        round.apply(played, &mut |_| ());
        let view = round.view(1 - rival);
        let hands = escoba::Round::rival_hands(escoba::Round::model(view.public), view).unwrap();
        let all: f32 = hands.iter().map(|(_, weight)| weight).sum();
        let (rank, oros) = (CardSet::rank(played.card().rank()), CardSet::suit(Suit::Oros));
        for (place, cards) in [rank & oros, rank - oros].into_iter().enumerate() {
            let holding = hands.iter().filter(|(hand, _)| hand.suited().overlaps(cards));
            stated[place] += holding.map(|(_, weight)| weight).sum::<f32>() / all;
            real[place] += f32::from(round.view(rival).hand.overlaps(cards));
        }
    }
    for (real, stated) in real.into_iter().zip(stated) {
        assert!((real - stated).abs() < 3.0 * stated.sqrt(), "{real} really, {stated} by the list");
    }
}

#[test]
fn a_sampled_chinchon_hand_is_as_far_along_as_a_real_one() {
    let (mut real, mut sampled, mut positions) = (0, 0, 0);
    for number in 0..300 {
        let mut round = dealt::<chinchon::Round>(chinchon::Options::default(), number);
        while let Some(seat) = round.turn().filter(|_| round.public().turns < 8) {
            round.apply(chinchon::Round::greedy(round.view(seat)), &mut |_| ());
        }
        let Some(seat) = round.turn() else { continue };
        let points = |round: &chinchon::Round| {
            round.public().solver.loose(round.view(1 - seat).hand.cards).points
        };
        real += 10 * points(&round);
        sampled += worlds(round.view(seat), 10).iter().map(points).sum::<u32>();
        positions += 10;
    }
    // Seven cards at random leave about 35 points; these hands, under half of that.
    let (real, sampled) = (real / positions, sampled / positions);
    assert!(real.abs_diff(sampled) <= 4, "{real} points really, {sampled} in the samples");
}
