//! Benchmarks of the solvers and of whole rounds. `benches/speed.py` turns them into tables.
//!
//! `naipes-benches time [WORD]` prints the nanoseconds that one operation takes, for each case
//! whose name holds WORD. `naipes-benches once [WORD]` makes one short pass over each case, for
//! callgrind to count, and prints the number of operations in it.

mod chinchon;
mod escoba;
#[cfg(feature = "peers")]
mod peers;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use naipes_bots::Rng;
use naipes_core::{CardList, GameRound, Outcome, ViewRef};

const PASSES: usize = 15;
/// A pass is timed in parts so short that most run with no interruption, even on a busy machine.
const PARTS: usize = 100;

/// Some work to repeat on a list of inputs.
pub struct Case {
    name: &'static str,
    inputs: usize,
    run_part: Box<dyn Fn(usize)>,
}

impl Case {
    pub fn new<Input: 'static, Output>(
        name: &'static str,
        inputs: Vec<Input>,
        work: impl Fn(&Input) -> Output + 'static,
    ) -> Case {
        let each = inputs.len() / PARTS;
        let run_part = move |part| {
            for input in &inputs[part * each..][..each] {
                black_box(work(black_box(input)));
            }
        };
        Case { name, inputs: each * PARTS, run_part: Box::new(run_part) }
    }

    /// Lowers the best time of each part. Callgrind finds this function by its name.
    #[inline(never)]
    fn measured_pass(&self, best: &mut [Duration; PARTS]) {
        for (part, best) in best.iter_mut().enumerate() {
            let start = Instant::now();
            (self.run_part)(part);
            *best = start.elapsed().min(*best);
        }
    }
}

pub fn play_out<G: GameRound>(
    round: &mut G,
    mut choose: impl FnMut(ViewRef<'_, G>) -> G::Move,
) -> Outcome {
    while let Some(seat) = round.turn() {
        round.apply(choose(round.view(seat)), &mut |_| ());
    }
    round.outcome()
}

/// What a searching bot does before each playout.
pub fn determinized<G: GameRound>(view: ViewRef<'_, G>, rng: &mut Rng) -> G {
    let mut unseen = CardList::new();
    G::unseen(view).iter().for_each(|card| unseen.push(card));
    rng.shuffle(&mut unseen);
    G::determinize(view, &unseen, rng.word())
}

/// `size` inputs for the quickest cases, and fewer for whole rounds.
fn cases(size: usize, word: &str) -> Vec<Case> {
    let mut cases = chinchon::cases(size);
    cases.extend(escoba::cases(size));
    #[cfg(feature = "peers")]
    cases.extend(peers::cases(size));
    cases.retain(|case| case.name.contains(word));
    cases
}

/// The cases take turns, and each part keeps its best time, so that a busy spell skews no ratio.
fn time(word: &str) {
    // With fewer inputs the processor learns their branches by heart.
    let cases = cases(100_000, word);
    let mut best = vec![[Duration::MAX; PARTS]; cases.len()];
    for _ in 0..PASSES {
        for (best, case) in best.iter_mut().zip(&cases) {
            case.measured_pass(best);
        }
    }
    for (best, case) in best.iter().zip(&cases) {
        let nanoseconds = best.iter().sum::<Duration>().as_secs_f64() * 1e9 / case.inputs as f64;
        println!("{}\t{nanoseconds:.2}", case.name);
    }
}

fn once(word: &str) {
    for case in cases(50_000, word) {
        case.measured_pass(black_box(&mut [Duration::MAX; PARTS]));
        println!("{}\t{}", case.name, case.inputs);
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let word = arguments.get(1).map_or("", String::as_str);
    match arguments.first().map(String::as_str) {
        Some("time") => time(word),
        Some("once") => once(word),
        _ => {
            eprintln!("usage: naipes-benches time|once [WORD]");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
