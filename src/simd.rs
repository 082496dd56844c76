//! Chooses the instruction set at run time, since a plain build may not even use popcount.

use fearless_simd::Level;

#[cfg(test)]
thread_local! {
    static PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// The best instruction set that this processor has.
#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if PORTABLE.get() {
        return Level::baseline();
    }
    Level::new()
}

/// Runs `job` with only the instructions that every processor of this architecture has.
#[cfg(test)]
pub(crate) fn portably<T>(job: impl FnOnce() -> T) -> T {
    PORTABLE.set(true);
    let result = job();
    PORTABLE.set(false);
    result
}

/// Compiles an expression once for each instruction set, and runs the best.
///
/// Only code that is inlined into the expression gains, so what it calls is `#[inline(always)]`.
macro_rules! vectorised {
    ($simd:pat => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
}
pub(crate) use vectorised;
