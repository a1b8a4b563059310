//! Refuses a processor that lacks instructions which this build uses.

use pyo3::prelude::*;

/// An `ImportError` in place of an illegal instruction later. Call it before anything else.
#[cfg(target_arch = "x86_64")]
pub fn check() -> PyResult<()> {
    // Bits of ECX in CPUID's leaf 1. `is_x86_feature_detected!` would not do: it is constantly
    // true for whatever the build enables.
    const NEEDED: u32 = cfg!(target_feature = "sse3") as u32
        | (cfg!(target_feature = "ssse3") as u32) << 9
        | (cfg!(target_feature = "cmpxchg16b") as u32) << 13
        | (cfg!(target_feature = "sse4.1") as u32) << 19
        | (cfg!(target_feature = "sse4.2") as u32) << 20
        | (cfg!(target_feature = "popcnt") as u32) << 23;

    if std::arch::x86_64::__cpuid(1).ecx & NEEDED == NEEDED {
        return Ok(());
    }
    Err(pyo3::exceptions::PyImportError::new_err(
        "this build of naipes-fast needs an x86-64-v2 processor (SSE4.2 and POPCNT), and this one \
         is older. In a virtual machine, choose a newer processor model; otherwise install from \
         source with RUSTFLAGS=\"-C target-cpu=x86-64\"",
    ))
}

#[cfg(not(target_arch = "x86_64"))]
pub fn check() -> PyResult<()> {
    Ok(())
}
