//! Tells whether the processor has the instructions that this build uses.

/// Gives a message for the user if the processor is too old. Without this check the program would
/// die later of an illegal instruction, so call it before anything else.
pub fn check_processor() -> Result<(), &'static str> {
    if is_recent_enough() {
        return Ok(());
    }
    Err("this build of naipes-fast needs an x86-64-v2 processor (SSE4.2 and POPCNT), and this one \
         is older. In a virtual machine, choose a newer processor model; otherwise build from \
         source with RUSTFLAGS=\"-C target-cpu=x86-64\"")
}

#[cfg(target_arch = "x86_64")]
fn is_recent_enough() -> bool {
    use std::sync::LazyLock;

    // Bits of ECX in CPUID's leaf 1. `is_x86_feature_detected!` would not do: it is always true
    // for whatever the build enables.
    const NEEDED: u32 = cfg!(target_feature = "sse3") as u32
        | (cfg!(target_feature = "ssse3") as u32) << 9
        | (cfg!(target_feature = "cmpxchg16b") as u32) << 13
        | (cfg!(target_feature = "sse4.1") as u32) << 19
        | (cfg!(target_feature = "sse4.2") as u32) << 20
        | (cfg!(target_feature = "popcnt") as u32) << 23;
    // In a virtual machine CPUID can take longer than a whole request, so it is asked once.
    static PRESENT: LazyLock<u32> = LazyLock::new(|| std::arch::x86_64::__cpuid(1).ecx);

    *PRESENT & NEEDED == NEEDED
}

#[cfg(not(target_arch = "x86_64"))]
fn is_recent_enough() -> bool {
    true
}
