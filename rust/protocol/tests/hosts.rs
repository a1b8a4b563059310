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

#[test]
fn a_fault_is_a_reply_that_keeps_the_id() {
    let reply = handle(br#"{"id": 7, "op": "start", "game": "escoba"}"#, &mut Ticking(0.0));
    assert!(reply.starts_with(r#"{"id":7,"error":{"code":"internal_error""#), "{reply}");
}
