//! Whole matches under random rules: the standings against naive ones, and every seat's view
//! followed with `after` against the referee's.

use std::collections::BTreeSet;

use naipes_core::chinchon::Closing;
use naipes_core::{
    Card, Event, Follow, GameRules, Match, Outcome, Seed, Standings, View, ViewRef, chinchon,
    escoba,
};

use crate::dice::Dice;
use crate::suite::{Subject, assert_same};
use crate::{chinchon_rounds, escoba_rounds};

type Landmarks = BTreeSet<&'static str>;

/// The rules of winning, read word by word. The points are already in `standings`.
type Decide<R> = fn(&R, &mut Standings, &Outcome, &mut Landmarks);

fn decide_escoba(
    rules: &escoba::Rules,
    standings: &mut Standings,
    _: &Outcome,
    met: &mut Landmarks,
) {
    let mut ranked: Vec<(i32, u8)> = standings.scores.into_iter().zip(0..rules.sides()).collect();
    if ranked.iter().all(|&(total, _)| total < rules.target) {
        if rules.rounds.is_none_or(|last| standings.rounds < last) {
            return;
        }
        met.insert("last round");
    }
    ranked.sort_unstable();
    if !rules.desescoba {
        ranked.reverse();
    }
    let lead = ranked[0].0.abs_diff(ranked[1].0);
    standings.winner = (lead >= rules.win_by.into()).then_some(ranked[0].1);
    met.insert(match (standings.winner, lead) {
        (Some(_), _) => "win",
        (None, 0) => "shared lead",
        (None, _) => "lead too short",
    });
}

fn decide_chinchon(
    rules: &chinchon::Rules,
    standings: &mut Standings,
    outcome: &Outcome,
    met: &mut Landmarks,
) {
    let (totals, played) = (standings.scores, seats_in(standings, rules.seats()));
    let (over, within): (Vec<usize>, Vec<usize>) =
        played.iter().partition(|&&seat| totals[seat] > rules.limit);
    let (winner, landmark) = match (outcome.outright_winner, &within[..]) {
        (Some(seat), _) => (Some(seat), "chinchón"),
        (None, &[last]) => (Some(last), "last one in"),
        (None, []) => {
            let is_lowest =
                |seat: &usize| played.iter().all(|&other| totals[other] >= totals[*seat]);
            (played.iter().copied().find(is_lowest), "all out together")
        }
        _ if rules.rounds.is_some_and(|last| standings.rounds >= last) => {
            let beats_all = |&seat: &usize| {
                within.iter().all(|&other| other == seat || totals[other] > totals[seat])
            };
            let winner = within.iter().copied().find(beats_all);
            (winner, if winner.is_some() { "last round" } else { "shared lead" })
        }
        _ => (None, "play on"),
    };
    met.insert(landmark);
    standings.winner = winner.map(|seat| seat as u8);
    for seat in over {
        let may_return = outcome.outright_winner.is_none() && within.len() >= 2;
        if may_return && standings.reentries[seat] > 0 {
            standings.reentries[seat] -= 1;
            standings.scores[seat] = within.iter().map(|&other| totals[other]).max().unwrap();
            met.insert("re-entry");
        } else {
            standings.out[seat] = true;
            met.extend(winner.is_none().then_some("elimination"));
        }
    }
}

/// From the leader round to the dealer.
fn seats_in(standings: &Standings, seats: usize) -> Vec<usize> {
    let all = (1..=seats).map(|step| (usize::from(standings.dealer) + step) % seats);
    all.filter(|&seat| !standings.out[seat]).collect()
}

/// The cards that a move brought to the seat of `view`, which held `before`.
fn brought<G: Subject>(view: ViewRef<'_, G>, before: G::Hand, events: &[Event]) -> Vec<Card> {
    let held = G::held(view.hand);
    let has = |is: &dyn Fn(&Event) -> bool| events.iter().any(is);
    if has(&|event| matches!(event, Event::RoundStarted { .. })) {
        held.iter().chain(G::face_up(view.public)).collect()
    } else if has(&|event| matches!(event, Event::Dealt { .. } | Event::Drew { .. })) {
        (held - G::held(before)).iter().collect()
    } else {
        Vec::new()
    }
}

fn check_match<G: Subject + Follow>(
    rules: G::Rules,
    decide: Decide<G::Rules>,
    choose: impl Fn(ViewRef<'_, G>, &mut Dice) -> G::Move,
    dice: &mut Dice,
    met: &mut Landmarks,
) {
    let mut game = Match::<G>::new(rules, Seed::new(&dice.below(1 << 30).to_string()));
    let mut expected = *game.standings();
    let mut views: Vec<View<G>> =
        (0..rules.seats()).map(|seat| game.round().view(seat).to_view()).collect();
    while let Some(seat) = game.turn() {
        let (chosen, mut events) = (choose(game.round().view(seat), dice), Vec::new());
        let finished = game.play(chosen, &mut |event| events.push(event)).expect("a legal move");
        let outcome = finished.map(|finished| finished.outcome);
        if let Some(outcome) = &outcome {
            expected.scores.iter_mut().zip(outcome.points).for_each(|(total, won)| *total += won);
            expected.rounds += 1;
            decide(&rules, &mut expected, outcome, met);
            if expected.winner.is_none() {
                expected.dealer = seats_in(&expected, rules.seats())[0] as u8;
            }
        }
        assert_eq!(game.standings(), &expected, "{rules:?}");
        // At Escoba a seat counts for itself.
        let told = outcome.filter(|_| G::Rules::GAME == "chinchon");
        let points = told.map(|outcome| outcome.points.map(i64::from));
        let points = points.as_ref().map(|points| &points[..rules.side_count()]);
        for (seat, view) in views.iter_mut().enumerate() {
            let (before, truth) = (view.borrowed(), game.round().view(seat));
            let followed = before.after(chosen, &brought(truth, before.hand, &events), points);
            *view = followed.unwrap_or_else(|error| panic!("{error}: {:?}", before.public));
            assert_same(view.borrowed(), truth);
        }
    }
}

#[test]
fn escoba_matches_conform() {
    let mut met = Landmarks::new();
    for number in 0..400 {
        let mut dice = Dice::new(number);
        let options = *escoba_rounds::random_rules(&mut dice);
        let (target, rounds) = (dice.within(1..=12), dice.pick(&[None, None, Some(1), Some(3)]));
        let rules = escoba::Rules::new(escoba::Options { target, rounds, ..options });
        let choose =
            |view: ViewRef<'_, escoba::Round>, dice: &mut Dice| dice.pick(&view.legal_moves());
        check_match(rules.unwrap(), decide_escoba, choose, &mut dice, &mut met);
    }
    assert_eq!(met, ["win", "shared lead", "lead too short", "last round"].into());
}

#[test]
fn chinchon_matches_conform() {
    let mut met = Landmarks::new();
    for number in 0..400 {
        let mut dice = Dice::new(number);
        let options = *chinchon_rounds::random_rules(&mut dice);
        let (limit, reentries) = (dice.within(1..=60), dice.pick(&[0, 1, 2]));
        // Large bonuses can sink the totals, so that a match takes a thousand rounds.
        let shrunk = |score, by| match score {
            Closing::Wins => score,
            Closing::Scores(points) => Closing::Scores(points / by),
        };
        let seven_run = options.seven_run.map(|score| shrunk(score, 10));
        let all_melded = shrunk(options.all_melded, 50);
        // When the last round is closed for 0 points, a rival cannot tell from the points whether
        // that was a chinchón, and so whether anyone came back.
        let zero = Closing::Scores(0);
        let may_score_zero = seven_run.contains(&zero) || all_melded == zero;
        let is_clear = reentries == 0 || !(may_score_zero || options.wild_points == 0);
        let rounds = dice.pick(&[None, None, Some(1), Some(3)]).filter(|_| is_clear);
        let options =
            chinchon::Options { limit, reentries, seven_run, all_melded, rounds, ..options };
        let rules = chinchon::Rules::new(options);
        let choose = |view: ViewRef<'_, chinchon::Round>, dice: &mut Dice| {
            chinchon_rounds::keen_move(view, &view.legal_moves(), dice)
        };
        check_match(rules.unwrap(), decide_chinchon, choose, &mut dice, &mut met);
    }
    let endings = ["chinchón", "last one in", "all out together", "last round"];
    let others = ["play on", "re-entry", "elimination", "shared lead"];
    assert_eq!(met, endings.into_iter().chain(others).collect());
}
