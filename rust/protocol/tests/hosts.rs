//! What the protocol asks of its host, and what it does when the host stops it or fails.

use naipes_protocol::{Host, handle};

/// A clock that moves on a second each time it is read.
struct Ticking(f64);

impl Host for Ticking {
    fn now_ms(&mut self) -> f64 {
        self.0 += 1000.0;
        self.0
    }

    fn entropy(&mut self) -> u64 {
        panic!("this host has no entropy")
    }
}

#[test]
fn a_search_with_no_budget_still_stops_after_ten_seconds() {
    let request = br#"{"op": "analyse", "game": "escoba", "level": "expert", "seed": 1,
        "view": {"hand": "7o 3c 12b", "table": "5e 3b 1o"}}"#;
    let mut host = Ticking(0.0);
    assert!(handle(request, &mut host).starts_with(r#"{"moves":[{"move":"#));
    assert!((11_000.0..15_000.0).contains(&host.0), "it stopped at {}", host.0);
}

/// A clock that stands still for its first reading, and is then past every limit.
struct Leaping(f64);

impl Host for Leaping {
    fn now_ms(&mut self) -> f64 {
        std::mem::replace(&mut self.0, 60_000.0)
    }

    fn entropy(&mut self) -> u64 {
        4
    }
}

/// A request for a `hard` move in one of several positions, by `number` from 1 to 7.
fn search(op: &str, number: u8, budget: &str) -> String {
    let position = match op {
        "play" => format!(
            r#""record": {{"format": 1, "game": "escoba", "rules": {{}}, "seed": "{number}",
            "decks": [], "rounds": [], "scores": [0, 0]}}"#
        ),
        _ => format!(r#""game": "escoba", "view": {{"hand": "{number}c 11e 12b", "table": "1b"}}"#),
    };
    format!(r#"{{"op": "{op}", "level": "hard", "seed": 1, {budget}, {position}}}"#)
}

#[test]
fn a_search_that_the_limit_cuts_short_says_so() {
    for op in ["choose", "analyse", "play"] {
        // A bot does not search where one move is plainly best, so several positions are tried.
        let says_so = |budget: &str, start_ms: f64| {
            (1..=7).any(|number| {
                let reply = handle(search(op, number, budget).as_bytes(), &mut Leaping(start_ms));
                assert!(!reply.starts_with(r#"{"error""#), "{reply}");
                reply.contains(r#""timed_out":true"#)
            })
        };
        assert!(says_so(r#""playouts": 200"#, 0.0), "{op}");
        assert!(!says_so(r#""playouts": 200"#, 60_000.0), "{op} was in time");
        assert!(!says_so(r#""time_ms": 5"#, 0.0), "{op} set its own limit");
    }
}

#[test]
fn a_fault_is_a_reply_that_keeps_the_id() {
    let reply = handle(br#"{"id": 7, "op": "start", "game": "escoba"}"#, &mut Ticking(0.0));
    assert!(reply.starts_with(r#"{"id":7,"error":{"code":"internal_error""#), "{reply}");
}
