//! Sue de Coq: a *core* where a box meets a line, with a *wing* of cells in each of the two.
//!
//! The wings share none of the core's digits, so no digit of the core can appear twice in the
//! pattern. Other digits can appear once in each wing. If that leaves only as many digits as there
//! are cells, every one of them is used, and leaves the rest of its box or line.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::board::{Board, CandidateSet, CellSet, Component, DigitSet, Lanes, ones};
use crate::simd::vectorised;
use crate::step::words::{and, number, or};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::chains::{Pattern, Shortlist};
use crate::techniques::{Collector, Flow, Technique, View};

/// With a core of two or three cells, and wings that may bring digits of their own.
pub(crate) struct SueDeCoq;

impl Technique for SueDeCoq {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let (layout, mut shortlist) = (view.layout(), Shortlist::new(view));
        let visit: &mut dyn FnMut(Coq) = &mut |coq| shortlist.add(coq.finding(view), coq);
        vectorised!(simd => {
            for (spare, promising) in screen(simd, view).into_iter().enumerate() {
                for intersection in ones(promising).map(|n| &layout.intersections[n]) {
                    let chosen = (0..3).filter(|&n| n != spare).map(|n| intersection.cells[n]);
                    let lanes = [intersection.box_lane, intersection.line_lane];
                    find_wings(view, Part::of(view, chosen.collect()), lanes.map(|lane| layout.in_lane(lane.into())), visit);
                }
            }
        });
        shortlist.offer(found)
    }
}

/// Some cells, and their digits.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

impl Part {
    #[inline(always)]
    fn of(board: &Board, cells: CellSet) -> Self {
        Self { cells, digits: cells.iter().map(|cell| board.candidates(cell)).collect() }
    }
}

#[derive(Clone, Copy)]
struct Coq {
    core: Part,
    /// The box and the line, and the wing in each.
    components: [Component; 2],
    wings: [Part; 2],
}

/// For the cores that leave out the first, second, third or none of an intersection's cells: the
/// intersections in which such a core has two digits to spare, and could have two wings.
///
/// Each wing needs two of the core's digits, in cells that share none with some cell of the other.
#[inline(always)]
fn screen<S: Simd>(simd: S, board: &Board) -> [u64; 4] {
    let (intersections, mut promising) = (&board.layout().intersections, [0; 4]);
    let mut digits = [[0; 3]; 64];
    for (digits, intersection) in digits.iter_mut().zip(intersections) {
        let [a, b, c] = intersection.cells;
        *digits = [board.candidates(a).0, board.candidates(b).0, board.candidates(c).0];
    }
    for (half, chunk) in intersections.chunks(32).enumerate() {
        // A lane for each intersection: its own cells, six more of its box and six more of its line.
        let mut table = [Lanes::ZERO; 15];
        for (lane, intersection) in chunk.iter().enumerate() {
            let ([a, b], [c, d]) = (intersection.rest_of_box, intersection.rest_of_line);
            for (n, other) in [(32 * half + lane) as u8, a, b, c, d].into_iter().enumerate() {
                for cell in 0..3 {
                    table[3 * n + cell].0[lane % 32] = digits[usize::from(other) % 64][cell];
                }
            }
        }
        for (spare, promising) in promising.iter_mut().enumerate() {
            let none = u16x32::splat(simd, 0);
            let (mut core, mut filled) = (none, 0);
            for n in (0..3).filter(|&n| n != spare) {
                core |= table[n].vector(simd);
                filled |= table[n].vector(simd).simd_eq(0).to_bitmask();
            }
            let (mut for_box, mut for_line) = (none, none);
            // The spare cell may join either wing. Where there is none, this repeats a cell.
            for one in [spare, 3, 4, 5, 6, 7, 8] {
                for other in [if spare < 3 { spare } else { 9 }, 9, 10, 11, 12, 13, 14] {
                    let (one, other) =
                        (table[one].vector(simd) & core, table[other].vector(simd) & core);
                    let apart = (one & other).simd_eq(0) & one.min(other).simd_gt(0);
                    for_box = apart.select(for_box | one, for_box);
                    for_line = apart.select(for_line | other, for_line);
                }
            }
            let has_wings = for_box.count_ones().min(for_line.count_ones()).simd_ge(2)
                & (for_box | for_line).count_ones().simd_ge(4);
            let has_surplus = core.count_ones().simd_ge(if spare < 3 { 4 } else { 5 });
            // Only a core of three cells can have a digit that is in neither wing, and then only one.
            let is_covered =
                (core & !(for_box | for_line)).count_ones().simd_le(u16::from(spare == 3));
            *promising |=
                ((has_wings & has_surplus & is_covered).to_bitmask() & !filled) << (32 * half);
        }
    }
    promising
}

#[inline(always)]
fn find_wings(board: &Board, core: Part, components: [Component; 2], visit: &mut dyn FnMut(Coq)) {
    // How many of the core's digits a wing is sure to use.
    let share = |wing: Part| wing.cells.len().saturating_sub((wing.digits - core.digits).len());
    let surplus = core.digits.len().saturating_sub(core.cells.len());
    // A cell of one wing must leave two of the core's digits for the other.
    let lacking = core.digits.iter().map(|digit| board.open() - board.places(digit));
    let pool = CellSet::once_and_twice(lacking).1;
    let mut left = Choices::of((pool & components[0].cells()) - core.cells);
    while let Some(in_box) = left.next(board) {
        if !(1..surplus).contains(&share(in_box)) {
            continue;
        }
        let (taken, _) = board.places_of_one_and_two(in_box.digits & core.digits);
        let mut left =
            Choices::of((pool & components[1].cells()) - core.cells - in_box.cells - taken);
        while let Some(in_line) = left.next(board) {
            let coq = Coq { core, components, wings: [in_box, in_line] };
            if share(in_box) + share(in_line) == surplus
                && coq.victims(board).meets(board.all_candidates())
            {
                visit(coq);
            }
        }
    }
}

/// Every choice of one or more cells from a pool.
struct Choices {
    pool: CellSet,
    last: u128,
}

impl Choices {
    #[inline(always)]
    fn of(pool: CellSet) -> Self {
        Self { pool, last: 0 }
    }

    #[inline(always)]
    fn next(&mut self, board: &Board) -> Option<Part> {
        self.last = self.last.wrapping_sub(self.pool.0) & self.pool.0;
        if self.last == 0 { None } else { Some(Part::of(board, CellSet(self.last))) }
    }
}

impl Coq {
    fn cells(self) -> CellSet {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
    }

    fn finding(self, board: &Board) -> Finding {
        Finding::eliminating(self.victims(board))
            .given(self.cells())
            .costing(self.cells().len() as u32)
    }

    /// The digits that the core and one wing use up in that wing's component.
    fn used_up(self, side: usize) -> DigitSet {
        self.wings[side].digits | (self.core.digits - self.wings[1 - side].digits)
    }

    fn victims(self, board: &Board) -> CandidateSet {
        let mut victims = CandidateSet::EMPTY;
        for (side, wing) in self.wings.into_iter().enumerate() {
            for digit in self.used_up(side) {
                let places = (self.core.cells | wing.cells) & board.places(digit);
                victims[digit] |= board.layout().common_peers(places);
            }
        }
        victims
    }
}

impl Pattern for Coq {
    fn explain(&self, _: &Board, _: &Finding) -> Explanation {
        let Self { core, components, wings } = *self;
        let mut lines = vec![format!(
            "{}, where {} meets {}, take {} of the digits {}.",
            and(core.cells),
            components[0],
            components[1],
            number(core.cells.len()),
            and(core.digits),
        )];
        for (component, wing) in components.into_iter().zip(wings) {
            lines.push(match wing.cells.len() {
                1 => format!("In {component}, {} is {}.", and(wing.cells), or(wing.digits)),
                size => format!(
                    "In {component}, {} take {} of {}.",
                    and(wing.cells),
                    number(size),
                    and(wing.digits)
                ),
            });
        }
        let (digits, twice) =
            (core.digits | wings[0].digits | wings[1].digits, wings[0].digits & wings[1].digits);
        let repeats = if twice.is_empty() {
            "none can repeat among them".to_owned()
        } else {
            format!("only {} can appear twice among them", and(twice))
        };
        lines.push(format!(
            "That is {} cells with {} digits, and {repeats}. So they use up {} in {}, and {} in {}.",
            number(self.cells().len()), number(digits.len()),
            and(self.used_up(0)), components[0], and(self.used_up(1)), components[1],
        ));
        Explanation::new("Sue de Coq", lines.join("\n"))
            .mark(Role::Pivot, core.cells)
            .mark(Role::SetA, wings[0].cells)
            .mark(Role::SetB, wings[1].cells)
            .mark(Role::Cover, components)
    }
}
