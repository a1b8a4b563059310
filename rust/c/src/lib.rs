//! The protocol as a C library, for any language that can call C.
//!
//! `include/naipes.h` declares these three functions. A caller writes:
//!
//! ```c
//! char *reply = naipes_handle("{\"op\": \"deadwood\", \"hand\": \"1o 2o 3o 10c\"}");
//! puts(reply); /* {"points":10} */
//! naipes_free(reply);
//! ```

#![allow(unsafe_code, reason = "C gives and takes raw pointers")]

use std::ffi::{CStr, CString, c_char};

/// Answers a request. The reply is never null, and the caller gives it to [`naipes_free`].
///
/// # Safety
///
/// `request` is null, or points to bytes that end in a zero and do not change during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn naipes_handle(request: *const c_char) -> *mut c_char {
    let reply = if request.is_null() {
        naipes_protocol::refusal("invalid_json", None, "the request is a null pointer")
    } else {
        // SAFETY: the caller promises a C string.
        naipes_engine::handle(unsafe { CStr::from_ptr(request) }.to_bytes())
    };
    // SAFETY: JSON writes a zero byte as \u0000, so the reply has none.
    unsafe { CString::from_vec_unchecked(reply.into_bytes()) }.into_raw()
}

/// Frees a reply. It does nothing with null.
///
/// # Safety
///
/// `reply` is null, or came from [`naipes_handle`] and has been neither changed nor freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn naipes_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: `naipes_handle` made this pointer with `CString::into_raw`.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// The library's version, such as "0.2.0". The caller does not free it.
#[unsafe(no_mangle)]
pub extern "C" fn naipes_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
