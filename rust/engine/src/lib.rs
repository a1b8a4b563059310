//! The protocol, ready to call on an ordinary operating system.
//!
//! `naipes_protocol` leaves the clock and random seeds to its host. This crate supplies the
//! system's, and reads JSON Lines. The C library, the program `naipes-engine` and the command
//! `naipes-fast engine` are all built on it.
//!
//! ```
//! let reply = naipes_engine::handle(br#"{"op": "deadwood", "hand": "1o 2o 3o 10c"}"#);
//! assert_eq!(reply, r#"{"points":10}"#);
//! ```

mod lines;
mod processor;

use std::panic::catch_unwind;
use std::time::Instant;

pub use lines::answer_lines;
pub use processor::check_processor;

/// The reply to one JSON request, as one line of ASCII. A refusal is a reply too.
///
/// It never panics, and any number of threads may call it at once.
pub fn handle(request: &[u8]) -> String {
    if let Err(message) = check_processor() {
        return naipes_protocol::refusal("unsupported_runtime", None, message);
    }
    catch_unwind(|| naipes_protocol::handle(request, &mut System { started: Instant::now() }))
        .unwrap_or_else(|_| {
            let message = "naipes-fast has a fault; its standard error has the details";
            naipes_protocol::refusal("internal_error", None, message)
        })
}

struct System {
    started: Instant,
}

impl naipes_protocol::Host for System {
    fn now_ms(&mut self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn entropy(&mut self) -> u64 {
        getrandom::u64().expect("the system's source of randomness")
    }
}
