//! One suite that rounds of both games pass under any rules; matches and solvers against naive ones.
//!
//! The ignored tests are the long runs: `cargo test --release -p naipes-core -- --ignored`.

mod chinchon_rounds;
mod dice;
mod escoba_rounds;
mod matches;
mod naive;
mod solvers;
mod suite;

use naipes_core::{chinchon, escoba};

#[test]
fn escoba_conforms_under_random_rules() {
    suite::run::<escoba::Round>(0..3_000);
}

#[test]
fn chinchon_conforms_under_random_rules() {
    suite::run::<chinchon::Round>(0..3_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_rounds_conform() {
    suite::run::<escoba::Round>(0..500_000);
    suite::run::<chinchon::Round>(0..500_000);
}
