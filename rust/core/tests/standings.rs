//! Who wins, goes out, comes back and deals, after rounds that no deal need be found for.

use naipes_core::options::{OptionSet, Value};
use naipes_core::{GameRules, Outcome, Standings, chinchon, escoba};

fn settled<R: GameRules>(options: R::Options, rounds: &[&[i32]]) -> Standings {
    let rules = R::new(options).unwrap();
    rounds.iter().fold(rules.first_standings(), |standings, points| {
        assert_eq!(standings.winner, None);
        let mut outcome = Outcome::default();
        outcome.points[..points.len()].copy_from_slice(points);
        rules.settle(standings, &outcome)
    })
}

fn escoba_winner(desescoba: bool, win_by: u8, rounds: &[&[i32]]) -> Option<u8> {
    let players = rounds[0].len() as u8;
    let options = escoba::Options { players, desescoba, win_by, ..Default::default() };
    settled::<escoba::Rules>(options, rounds).winner
}

fn chinchon_standings(reentries: u8, rounds: &[&[i32]]) -> Standings {
    let players = rounds[0].len() as u8;
    settled::<chinchon::Rules>(
        chinchon::Options { players, reentries, ..Default::default() },
        rounds,
    )
}

#[test]
fn who_wins_escoba() {
    let cases: &[(bool, u8, &[i32], Option<u8>)] = &[
        (false, 1, &[14, 3], None),
        (false, 1, &[3, 15], Some(1)),
        (false, 1, &[15, 15], None),
        (false, 1, &[16, 15], Some(0)),
        (false, 1, &[16, 16, 15], None),
        (false, 1, &[15, 15, 16], Some(2)),
        (false, 2, &[15, 14], None),
        (false, 2, &[15, 13], Some(0)),
        (false, 2, &[3, 17, 16], None),
        (true, 1, &[14, 3], None),
        (true, 1, &[15, 3], Some(1)),
        (true, 1, &[15, 3, 3], None),
        (true, 1, &[15, 15, 3], Some(2)),
        (true, 2, &[15, 4, 3], None),
        (true, 2, &[15, 5, 3], Some(2)),
    ];
    for &(desescoba, win_by, totals, winner) in cases {
        assert_eq!(escoba_winner(desescoba, win_by, &[totals]), winner, "{totals:?}");
    }
}

#[test]
fn after_a_shared_total_everyone_plays_on() {
    assert_eq!(escoba_winner(false, 1, &[&[15, 15, 14], &[0, 1, 3]]), Some(2));
}

#[test]
fn going_out_and_coming_back() {
    let check = |reentries, rounds: &[&[i32]], scores: &[i32], out: &[usize], winner| {
        let standings = chinchon_standings(reentries, rounds);
        let gone: Vec<usize> = (0..scores.len()).filter(|&seat| standings.out[seat]).collect();
        let found = (&standings.scores[..scores.len()], &gone[..], standings.winner);
        assert_eq!(found, (scores, out, winner), "{rounds:?}");
    };
    check(0, &[&[100, 0, 0]], &[100, 0, 0], &[], None);
    check(0, &[&[101, 0, 0]], &[101, 0, 0], &[0], None);
    check(0, &[&[101, 0, 5], &[0, 101, 0]], &[101, 101, 5], &[0, 1], Some(2));
    check(0, &[&[103, 101, 102]], &[103, 101, 102], &[0, 1, 2], Some(1));
    // Only those who went out together compete, and a tie goes to the first from the leader.
    check(0, &[&[101, 0, 0], &[0, 120, 110]], &[101, 120, 110], &[0, 1, 2], Some(2));
    check(0, &[&[0, 0, 0], &[101, 102, 101]], &[101, 102, 101], &[0, 1, 2], Some(2));
    check(1, &[&[101, 30, 80]], &[80, 30, 80], &[], None);
    check(1, &[&[101, 30, 80], &[21, 0, 0]], &[101, 30, 80], &[0], None);
    check(1, &[&[101, 130, 80]], &[101, 130, 80], &[0, 1], Some(2));
    check(1, &[&[101, 130, 80, -10]], &[80, 80, 80, -10], &[], None);
    check(1, &[&[101, 9, 8, 7], &[95, 95, 0, 0]], &[104, 8, 8, 7], &[0], None);
}

#[test]
fn after_the_last_round_the_best_total_wins_unless_it_is_shared() {
    let escoba = |desescoba, win_by, played: &[&[i32]]| {
        let options = escoba::Options { rounds: Some(1), desescoba, win_by, ..Default::default() };
        settled::<escoba::Rules>(options, played).winner
    };
    assert_eq!(escoba(false, 1, &[&[3, 1]]), Some(0));
    assert_eq!(escoba(true, 1, &[&[3, 1]]), Some(1));
    assert_eq!(escoba(false, 1, &[&[2, 2], &[1, 1], &[1, 2]]), Some(1));
    assert_eq!(escoba(false, 2, &[&[2, 1], &[2, 1]]), Some(0));
    let chinchon = |played: &[&[i32]]| {
        let options = chinchon::Options { players: 3, rounds: Some(2), ..Default::default() };
        settled::<chinchon::Rules>(options, played).winner
    };
    assert_eq!(chinchon(&[&[9, 3, 20], &[0, 7, 0]]), Some(0));
    assert_eq!(chinchon(&[&[9, 3, 20], &[0, 6, 0], &[30, 30, 0]]), Some(2));
    assert_eq!(chinchon(&[&[101, 101, 20]]), Some(2));
}

#[test]
fn a_seat_that_is_out_does_not_deal() {
    assert_eq!(chinchon_standings(0, &[&[101, 101, 0, 0]]).dealer, 2);
}

#[test]
fn after_a_thousand_rounds_the_best_total_wins() {
    let then_nothing = |first: &'static [i32]| [vec![first], vec![&[][..]; 999]].concat();
    assert_eq!(escoba_winner(false, 1, &then_nothing(&[1, 2, 2])), Some(1));
    assert_eq!(escoba_winner(true, 1, &then_nothing(&[2, 1, 1])), Some(1));
    assert_eq!(chinchon_standings(0, &then_nothing(&[101, 5, 4, 4])).winner, Some(2));
}

fn check_declarations<R: GameRules>() {
    for (name, _) in R::Options::PRESETS {
        assert!(R::preset(name).is_some(), "{name}");
    }
    for (option, spec) in R::Options::SPECS.iter().enumerate() {
        assert!(R::default().values(option).eq(spec.default.iter().copied()), "{}", spec.name);
        let Some((low, high)) = spec.span else { continue };
        for number in [low - 1, high + 1] {
            let mut options = R::Options::default();
            if options.set(option, 0, Value::Number(number)).is_some() {
                assert_eq!(R::new(options).unwrap_err().field.as_deref(), Some(spec.name));
            }
        }
    }
}

#[test]
fn presets_are_playable_and_numbers_out_of_range_are_refused() {
    check_declarations::<escoba::Rules>();
    check_declarations::<chinchon::Rules>();
}
