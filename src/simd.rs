//! Chooses the instruction set at run time, since a plain build may not even use popcount.

use fearless_simd::Level;

#[cfg(test)]
thread_local! {
    static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

/// The best instruction set that this processor has.
#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED.get() {
        return level;
    }
    Level::new()
}

/// Runs `job` with only the instructions that every processor of this architecture has.
/// It must give the same with AVX2, which a processor with AVX-512 would otherwise never test.
#[cfg(test)]
pub(crate) fn portably<T: PartialEq + std::fmt::Debug>(job: impl Fn() -> T) -> T {
    let run_at = |level| {
        FORCED.set(Some(level));
        let result = job();
        FORCED.set(None);
        result
    };
    let result = run_at(Level::baseline());
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Level::new().as_avx2() {
        assert_eq!(run_at(Level::Avx2(avx2)), result, "AVX2 differs");
    }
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
