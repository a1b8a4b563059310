//! Greedy is the yardstick of every published figure, so no speed-up may change one of its moves.

use std::fmt::Write;

use naipes_bots::Baselines;
use naipes_core::chinchon::{self, FigurePoints, LayOff};
use naipes_core::escoba::{self, MissedCapture};
use naipes_core::{GameRules, Seed, Standings};

const ROUNDS: u32 = 1000;

/// Writes down greedy's choice at each move. Now and then another move is played instead, so
/// that greedy also meets claims, crowded tables and closes that were passed up.
fn transcribe<G: Baselines>(mut round: G, number: u32, transcript: &mut String) {
    let mut step = number as usize;
    while let Some(seat) = round.turn() {
        let view = round.view(seat);
        let mut chosen = G::greedy(view);
        write!(transcript, "{chosen},").unwrap();
        step += 1;
        if number % 2 == 1 && step.is_multiple_of(5) {
            let legal = view.legal_moves();
            chosen = legal[step / 5 % legal.len()];
        }
        round.play(chosen, &mut |_| ()).unwrap();
    }
    writeln!(transcript, "{:?}", round.outcome().points).unwrap();
}

fn signature<G: Baselines>(options: <G::Rules as GameRules>::Options) -> u64 {
    let rules = G::Rules::new(options).unwrap();
    let deal = |number| {
        let shuffler = Seed::new("greedy").round(number);
        G::deal(&rules, &Standings::default(), &shuffler.deal(rules.cards()), shuffler, &mut |_| ())
    };
    let mut transcript = String::new();
    (0..ROUNDS).for_each(|number| transcribe(deal(number), number, &mut transcript));
    Seed::new(&transcript).word()
}

#[test]
fn greedy_plays_chinchon_as_ever() {
    let classic = chinchon::Options::default();
    let jokers = chinchon::Options { deck: 48, jokers: 2, ..classic };
    let variants = [
        classic,
        chinchon::Options { players: 4, rediscard: false, lay_off: LayOff::Always, ..classic },
        chinchon::Options { wild_ace: true, figure_points: FigurePoints::EightNineTen, ..classic },
        chinchon::Options { players: 6, packs: Some(2), max_set: Some(4), ..classic },
        jokers,
        chinchon::Options {
            figure_points: FigurePoints::Rank,
            wilds_per_meld: Some(1),
            max_set: Some(4),
            close_max_loose: 4,
            close_max_points: 5,
            ..jokers
        },
        chinchon::Options { packs: Some(2), jokers: 4, wild_ace: true, wild_points: 0, ..jokers },
    ];
    let signatures = variants.map(signature::<chinchon::Round>);
    let pinned = [
        0x78f63ffb2ade2953,
        0x166f0661b4b6663f,
        0x4704066f4c814ef7,
        0xf4d763c1b416cb82,
        0x06354fc717485c97,
        0x54e86cb39862d6c9,
        0x28ed60360e6248b4,
    ];
    assert_eq!(signatures, pinned);
}

#[test]
fn greedy_plays_escoba_as_ever() {
    let classic = escoba::Options::default();
    let variants = [
        classic,
        escoba::Options { desescoba: true, ..classic },
        escoba::Options {
            players: 4,
            teams: Some(2),
            missed_capture: MissedCapture::Allowed,
            ..classic
        },
        escoba::Options { players: 5, missed_capture: MissedCapture::Forbidden, ..classic },
    ];
    let signatures = variants.map(signature::<escoba::Round>);
    let pinned = [0x90b8bb927e22c0c5, 0x8eb8b729ad999b29, 0xda730c448bf182b6, 0x89d35f58c7bedc3b];
    assert_eq!(signatures, pinned);
}
