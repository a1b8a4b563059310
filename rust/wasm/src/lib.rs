//! The protocol for any WebAssembly runtime. The host writes a request's JSON at
//! `request_buffer(length)`, calls `handle()`, and reads `reply_length()` bytes where that points.
//! The module owns both buffers, so the host frees nothing.

#![allow(unsafe_code, reason = "imports and exports must be marked; no pointer is dereferenced")]

use std::cell::RefCell;

use naipes_protocol::limits::REQUEST_BYTES;

#[link(wasm_import_module = "naipes")]
unsafe extern "C" {
    /// Milliseconds since any fixed moment.
    safe fn now_ms() -> f64;
    /// Unpredictable bits. They deal the cards when a request gives no seed.
    safe fn random_u32() -> u32;
}

struct Imports;

impl naipes_protocol::Host for Imports {
    fn now_ms(&mut self) -> f64 {
        now_ms()
    }

    fn entropy(&mut self) -> u64 {
        u64::from(random_u32()) << 32 | u64::from(random_u32())
    }
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Room for a request. Null if it is over the limit: write nothing, and `handle` refuses it.
#[unsafe(no_mangle)]
pub extern "C" fn request_buffer(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length.min(REQUEST_BYTES + 1)];
        if length > REQUEST_BYTES { std::ptr::null_mut() } else { request.as_mut_ptr() }
    })
}

/// Answers the request. The reply, in ASCII, stays until the next call.
#[unsafe(no_mangle)]
pub extern "C" fn handle() -> *const u8 {
    REPLY.set(naipes_protocol::handle(&REQUEST.take(), &mut Imports));
    REPLY.with_borrow(|reply| reply.as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(String::len)
}
