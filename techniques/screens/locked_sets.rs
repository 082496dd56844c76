//! Where there may be a naked subset, a hidden subset or a basic fish: one search for all three.
//!
//! Each has nine *members* that take different *options*: cells take digits, digits take cells, or
//! the rows of one digit take columns. If n members have only n options between them, they use
//! those up, and the other members lose them. Every component, or every digit, is searched at once
//! in a lane of its own.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::board::packed::Lanes;
use crate::board::{Board, ComponentKind, ComponentSet, DigitSet, subsets};
use crate::simd::vectorised;

/// The components that a naked subset of this size may remove something from.
pub(crate) fn naked_subsets(board: &Board, size: usize) -> ComponentSet {
    // On a variant, its cells may have peers in common that share no component with them all.
    if !super::fit(board.layout()) {
        return ComponentSet::ALL;
    }
    ComponentSet(lanes_with_locked_set(&transposed(board.options().by_digit()), size))
}

/// The components in which a hidden subset of this size may remove something.
pub(crate) fn hidden_subsets(board: &Board, size: usize) -> ComponentSet {
    if !super::is_on() {
        return ComponentSet::ALL;
    }
    ComponentSet(lanes_with_locked_set(board.options().by_digit(), size)) | super::unseen()
}

/// The digits that a basic fish of this size may remove.
pub(crate) fn basic_fish(board: &Board, size: usize) -> DigitSet {
    if !super::is_on() {
        return board.layout().digits();
    }
    // Lanes 0-8 are the digits as the columns see them, and 9-17 as the rows do.
    let [columns, rows] = [ComponentKind::Column, ComponentKind::Row].map(|k| k.first_index());
    let mut lines = [Lanes::ZERO; 9];
    for (digit, slots) in board.options().by_digit().iter().enumerate() {
        for (n, line) in lines.iter_mut().enumerate() {
            (line.0[digit], line.0[9 + digit]) = (slots.0[columns + n], slots.0[rows + n]);
        }
    }
    let lanes = lanes_with_locked_set(&lines, size);
    DigitSet((lanes | lanes >> 9) as u16 & 0x1ff)
}

/// The lanes in which `size` members, each with at least two options, take some from the others.
fn lanes_with_locked_set(members: &[Lanes; 9], size: usize) -> u64 {
    vectorised!(simd => search(simd, members, size))
}

/// Swaps members and options in every lane.
pub(super) fn transposed(members: &[Lanes; 9]) -> [Lanes; 9] {
    vectorised!(simd => {
        let mut options = [Lanes::ZERO; 9];
        for (option, takers) in options.iter_mut().enumerate() {
            let mut all = u16x32::splat(simd, 0);
            for (member, lanes) in members.iter().enumerate() {
                all = (lanes.vector(simd) & (1 << option)).simd_eq(0).select(all, all | (1 << member));
            }
            all.store_array(&mut takers.0);
        }
        options
    })
}

#[inline(always)]
fn search<S: Simd>(simd: S, members: &[Lanes; 9], size: usize) -> u64 {
    let zero = u16x32::splat(simd, 0);
    let (mut plain, mut eligible) = ([zero; 9], [zero; 9]);
    for (n, member) in members.iter().enumerate() {
        plain[n] = member.vector(simd);
        // A member with fewer than two options counts as having all, which spoils any set with it.
        eligible[n] = (plain[n] & (plain[n] - 1)).simd_eq(0).select(!zero, plain[n]);
    }
    let (plain, eligible) = (Unions::new(simd, &plain), Unions::new(simd, &eligible));
    let mut taken = zero;
    // Written out for each number taken from the last three, so that those stay in registers.
    taken |= sets(&plain, &eligible, size, [0]);
    taken |= sets(&plain, &eligible, size, [1, 2, 4]);
    taken |= sets(&plain, &eligible, size, [3, 5, 6]);
    taken |= sets(&plain, &eligible, size, [7]);
    (!taken.simd_eq(0)).to_bitmask()
}

/// What is taken from other members by the sets that have one of these choices of the last three.
#[inline(always)]
fn sets<S: Simd, const N: usize>(
    plain: &Unions<S>,
    eligible: &Unions<S>,
    size: usize,
    lasts: [usize; N],
) -> u16x32<S> {
    let zero = plain.0[0][0];
    let Some(of_six) = size.checked_sub(lasts[0].count_ones() as usize) else { return zero };
    let mut taken = zero;
    for &first_six in subsets(6, of_six) {
        let (options, others) = (eligible.of_six(first_six), plain.of_six(!first_six));
        for last in lasts {
            let (options, others) = (options | eligible.0[2][last], others | plain.0[2][7 - last]);
            taken |= options.count_ones().simd_eq(size as u16).select(options & others, zero);
        }
    }
    taken
}

/// The options of any set of members, looked up three members at a time.
struct Unions<S: Simd>([[u16x32<S>; 8]; 3]);

impl<S: Simd> Unions<S> {
    #[inline(always)]
    fn new(simd: S, &[a, b, c, d, e, f, g, h, i]: &[u16x32<S>; 9]) -> Self {
        Self([
            Self::of_three(simd, a, b, c),
            Self::of_three(simd, d, e, f),
            Self::of_three(simd, g, h, i),
        ])
    }

    #[inline(always)]
    fn of_three(simd: S, a: u16x32<S>, b: u16x32<S>, c: u16x32<S>) -> [u16x32<S>; 8] {
        [u16x32::splat(simd, 0), a, b, a | b, c, a | c, b | c, a | b | c]
    }

    #[inline(always)]
    fn of_six(&self, members: u16) -> u16x32<S> {
        let members = usize::from(members);
        self.0[0][members & 7] | self.0[1][members >> 3 & 7]
    }
}
