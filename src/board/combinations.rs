//! Combinations without allocation.

use std::sync::LazyLock;

use itertools::Itertools;

/// Some of a component's open cells or missing digits, with their complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination<Set> {
    /// The members of the combination.
    pub chosen: Set,
    /// The component's other open cells, or other missing digits.
    pub rest: Set,
}

/// For each size, the subsets of nine things as bit masks in rising order.
static SUBSETS: LazyLock<[Vec<u16>; 10]> = LazyLock::new(|| {
    let mask = |members: Vec<u16>| members.iter().map(|member| 1 << member).sum();
    std::array::from_fn(|size| (0..9).combinations(size).map(mask).sorted().collect())
});

/// The ways to choose `size` of the first `pool` things, as bit masks.
///
/// In mask order the subsets of a smaller pool come first, so one table serves every pool.
#[inline]
pub(crate) fn subsets(pool: usize, size: usize) -> &'static [u16] {
    let all = SUBSETS.get(size).map_or(&[][..], Vec::as_slice);
    &all[..all.partition_point(|&mask| usize::from(mask) < 1 << pool)]
}

#[cfg(test)]
mod tests {
    use super::subsets;

    #[test]
    fn subsets_come_in_mask_order() {
        assert_eq!(subsets(4, 2), [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100]);
        assert_eq!(subsets(9, 4).len(), 126);
        assert!(subsets(2, 3).is_empty());
    }
}
