//! Almost locked sets: n cells of a component with n + 1 digits, which leave out only one of them.

mod aligned;

pub(crate) use aligned::AlignedExclusion;
