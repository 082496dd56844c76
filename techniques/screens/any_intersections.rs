//! Locked digits on any layout, found by counting. `intersections` has a quicker way for the classic one.
//!
//! A word holds a count for every digit, in seven bits each, so one sum counts the places of them all.

use crate::board::packed::Crossing;
use crate::board::{Board, ComponentSet, Digit, DigitSet, ones};

/// A count of one for every digit.
const ONE_EACH: u64 = (u64::MAX >> 1) / 0x7f;

/// Those of `bases` that confine a digit which a component across has elsewhere too, and those digits.
pub(super) fn locked(board: &Board, bases: ComponentSet) -> (ComponentSet, DigitSet) {
    let (mut in_cell, mut in_component) = ([0; 81], [0; 64]);
    for cell in board.open() {
        let counts = counted(board.candidates(cell));
        in_cell[cell.index()] = counts;
        ones(board.layout().components_of(cell).0).for_each(|n| in_component[n % 64] += counts);
    }
    let (mut found, mut digits) = (ComponentSet::EMPTY, 0);
    for Crossing { components: [one, other], shared } in board.layout().crossings() {
        let inside: u64 = shared.iter().map(|cell| in_cell[cell.index()]).sum();
        let beyond = |n: usize| present(in_component[n % 64] - inside);
        let (in_one, in_other) = (beyond(one.index()), beyond(other.index()));
        let locked = present(inside) & (in_one ^ in_other);
        if locked != 0 {
            found |= [(*one, in_other), (*other, in_one)]
                .into_iter()
                .filter_map(|(base, in_cover)| (locked & in_cover != 0).then_some(base))
                .collect::<ComponentSet>();
            digits |= locked;
        }
    }
    (bases & found, ones(digits).map(|bit| Digit::from_index(bit / 7)).collect())
}

/// A count of one for each of these digits.
#[inline(always)]
fn counted(DigitSet(digits): DigitSet) -> u64 {
    // Of six copies of six bits in a row, every seventh bit is the next digit's.
    let spread = |six: u16| (u64::from(six) * 0o01_01_01_01_01_01) & ONE_EACH;
    spread(digits & 0o77) | spread(digits >> 6) << 42
}

/// Turns each count that isn't zero into one.
#[inline(always)]
fn present(counts: u64) -> u64 {
    (counts + 0x3f * ONE_EACH) >> 6 & ONE_EACH
}
