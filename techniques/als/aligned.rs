//! Aligned exclusion: try two or three cells together, in every way that they could be filled.
//!
//! A way is ruled out if it repeats a digit in cells that see each other, or takes every candidate
//! of an *excluder*, a small cell that sees them all. A candidate that is in no other way is false.

use std::array::from_fn;

use itertools::Itertools;

use crate::board::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Layout};
use crate::simd::vectorised;
use crate::step::words::{all, and, capitalised};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::{Collector, Flow, Technique, View};

/// Aligned pairs (2) or triplets (3), with Sudoku Explainer's conditions and in its order.
#[derive(Clone, Copy)]
pub(crate) struct AlignedExclusion(pub usize);

impl Technique for AlignedExclusion {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let Self(size) = *self;
        let small = (3..=size).fold(view.bivalue(), |small, n| small | view.cells_with_count(n));
        let mut ranked = Vec::new();
        each_promising(view, size, small, |partners, digit| {
            for cell in victims(view, partners, small, digit) {
                let cells = partners | cell;
                let excluders = view.layout().common_peers(cells) & small;
                if excluders.len() >= 2 && view.candidates(cell).len() >= 2 {
                    let rank = explainer_rank(view.layout(), cells, small);
                    ranked.extend(rank.map(|rank| (rank, Aligned { cells, excluders })));
                }
            }
        });
        ranked.sort_unstable();
        let mut removed = CandidateSet::EMPTY;
        for (_, aligned) in ranked {
            let finding = aligned.finding(view);
            if !(finding.eliminations - removed).is_empty() {
                removed |= finding.eliminations;
                found
                    .offer(view, finding, move |board, finding| aligned.explain(board, finding))?;
            }
        }
        Flow::Continue(())
    }
}

/// Visits the partners (all the aligned cells but the victim's) with each digit that they might rule out.
fn each_promising(
    board: &Board,
    size: usize,
    small: CellSet,
    mut visit: impl FnMut(CellSet, Digit),
) {
    let layout = board.layout();
    let visit: &mut dyn FnMut(CellSet, Digit) = &mut visit;
    vectorised!(_ => {
        let cells = seeing_two(layout, small) & board.open();
        if size == 2 {
            for cell in cells {
                let ways = Ways::of(board.candidates(cell));
                let digits = ways.across.screen(Sixteen::NONE, board, layout.peers(cell) & small);
                digits.iter().for_each(|digit| visit(cell.into(), digit));
            }
            return;
        }
        let mut ways = [Ways { across: Sixteen::NONE, down: Sixteen::NONE }; 81];
        cells.iter().for_each(|cell| ways[cell.index()] = Ways::of(board.candidates(cell)));
        for first in cells {
            let (peers, down) = (layout.peers(first), ways[first.index()].down);
            for second in seeing_two(layout, peers & small) & cells.after(first) {
                let across = ways[second.index()].across;
                let clash = if peers.contains(second) { u16::MAX } else { 0 };
                let clashes = Sixteen(from_fn(|n| if down.0[n] == across.0[n] { clash } else { 0 }));
                let both = Sixteen(from_fn(|n| down.0[n] | across.0[n]));
                for digit in both.screen(clashes, board, peers & layout.peers(second) & small) {
                    visit(CellSet::from(first) | second, digit);
                }
            }
        }
    });
}

/// The cells that see at least two of these.
#[inline(always)]
fn seeing_two(layout: &Layout, cells: CellSet) -> CellSet {
    CellSet::once_and_twice(cells.iter().map(|cell| layout.peers(cell))).1
}

/// A four by four table of digit masks, which fits a vector.
#[derive(Clone, Copy)]
struct Sixteen([u16; 16]);

/// Up to four candidates of a cell, as the columns and as the rows of a table of ways.
#[derive(Clone, Copy)]
struct Ways {
    across: Sixteen,
    down: Sixteen,
}

impl Ways {
    #[inline(always)]
    fn of(DigitSet(all): DigitSet) -> Self {
        let mut left = all;
        let four: [u16; 4] = from_fn(|_| {
            let pool = if left == 0 { all } else { left };
            left = pool & pool.wrapping_sub(1);
            pool ^ left
        });
        Self { across: Sixteen(from_fn(|n| four[n % 4])), down: Sixteen(from_fn(|n| four[n / 4])) }
    }
}

impl Sixteen {
    const NONE: Self = Self([0; 16]);

    /// The digits that would spoil each of these ways, in a cell that saw everything.
    #[inline(always)]
    fn screen(self, clashes: Self, board: &Board, excluders: CellSet) -> DigitSet {
        let mut spoilers: [u16; 16] = from_fn(|n| self.0[n] | clashes.0[n]);
        for excluder in excluders {
            let digits = board.candidates(excluder).0;
            for (spoilers, taken) in spoilers.iter_mut().zip(self.0) {
                let left = digits & !taken;
                let last = if left & left.wrapping_sub(1) == 0 { left } else { 0 };
                *spoilers |= if left == 0 { u16::MAX } else { last };
            }
        }
        DigitSet(spoilers.into_iter().fold(board.layout().digits().0, |all, one| all & one))
    }
}

/// The cells where the digit would spoil every way to fill one or two partners.
fn victims(board: &Board, partners: CellSet, small: CellSet, digit: Digit) -> CellSet {
    let layout = board.layout();
    let (Some(first), Some(second)) = (partners.first(), partners.iter().last()) else {
        return CellSet::EMPTY;
    };
    let excluders = layout.common_peers(partners) & small;
    let mut victims = board.places(digit) - partners;
    for a in board.candidates(first) {
        let seconds = if first == second { a.into() } else { board.candidates(second) };
        for b in seconds.filter(|b| b != a || !layout.peers(first).contains(second)) {
            let taken = DigitSet::from(a) | b | digit;
            let emptied = excluders.filter(|cell| taken.contains(board.candidates(cell)));
            let repeats = [(first, a), (second, b)].into_iter().filter(|way| way.1 == digit);
            let spoilers = emptied | repeats.map(|way| way.0).collect::<CellSet>();
            victims &= spoilers.iter().map(|cell| layout.peers(cell)).collect::<CellSet>();
            if victims.is_empty() {
                return victims;
            }
        }
    }
    victims
}

/// When Sudoku Explainer first tries these cells, if it does: pairs go in mask order, and a third
/// cell is a small peer of the first, or else of the second, by box, then row, then column.
fn explainer_rank(layout: &'static Layout, cells: CellSet, small: CellSet) -> Option<[usize; 4]> {
    if let Some([first, second]) = cells.pair() {
        return Some([second.index(), first.index(), 0, 0]);
    }
    let ranks = (cells & small).iter().filter_map(|third| {
        let [first, second] = (cells - third).pair()?;
        let (n, shared) = [first, second].into_iter().enumerate().find_map(|(n, cell)| {
            Some((n, layout.components_holding(CellSet::from(cell) | third).next()?))
        })?;
        let turn = 3 * n + [0, 2, 1][shared.kind() as usize];
        Some([second.index(), first.index(), turn, third.index()])
    });
    ranks.min()
}

/// The aligned cells, and the excluders that see them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Aligned {
    cells: CellSet,
    excluders: CellSet,
}

/// Why the aligned cells can't be filled in some way.
enum Obstacle {
    Repeats(Digit),
    Empties(Cell),
}

impl Aligned {
    /// Every way to fill the cells, and what rules it out.
    fn ways(self, board: &Board) -> Vec<(Vec<Candidate>, Option<Obstacle>)> {
        let options = |cell| board.candidates(cell).iter().map(move |d| Candidate::new(cell, d));
        let obstacle = |way: &[Candidate]| {
            let repeat = way
                .iter()
                .array_combinations()
                .find(|[a, b]| a.digit == b.digit && board.layout().peers(a.cell).contains(b.cell));
            let taken: DigitSet = way.iter().map(|candidate| candidate.digit).collect();
            let emptied =
                self.excluders.iter().find(|&cell| taken.contains(board.candidates(cell)));
            repeat.map(|[a, _]| Obstacle::Repeats(a.digit)).or(emptied.map(Obstacle::Empties))
        };
        let ways = self.cells.iter().map(options).multi_cartesian_product();
        ways.map(|way| (way.clone(), obstacle(&way))).collect()
    }

    fn finding(self, board: &Board) -> Finding {
        let ways = self.ways(board);
        let possible = ways.iter().filter(|(_, obstacle)| obstacle.is_none());
        let possible: CandidateSet = possible.flat_map(|(way, _)| way).copied().collect();
        let victims = CandidateSet::of(self.cells, board.layout().digits()) - possible;
        let used = ways.iter().filter_map(|(way, obstacle)| match obstacle {
            Some(Obstacle::Empties(cell)) if way.iter().any(|&c| victims.contains(c)) => {
                Some(*cell)
            }
            _ => None,
        });
        Finding::eliminating(victims & *board.all_candidates()).given(self.cells).given(used)
    }

    fn explain(self, board: &Board, finding: &Finding) -> Explanation {
        let used: CellSet = finding
            .premises
            .iter(board.layout())
            .map(|premise| premise.scope(board.layout()).cells())
            .collect();
        let excluders = used - self.cells;
        let mut lines = vec![format!("Try {} together.", and(self.cells))];
        if !excluders.is_empty() {
            let named = excluders.iter().map(|cell| format!("{cell} ({})", board.candidates(cell)));
            let all = capitalised(all(self.cells.len()));
            lines[0] += &format!(" {all} see {}.", and(named));
        }
        let ways = Self { excluders, ..self }.ways(board);
        for victim in finding.eliminations.iter().sorted() {
            let others = and(self.cells - victim.cell);
            let ways = ways.iter().filter(|(way, _)| way.contains(&victim)).collect_vec();

            lines.push(format!("With {victim}, no way to fill {others} works:"));
            for (way, obstacle) in ways {
                let digits = and(way.iter().filter(|&&c| c != victim).map(|c| c.digit));
                lines.extend(obstacle.as_ref().map(|obstacle| match obstacle {
                    Obstacle::Repeats(digit) => format!("  {digits} would repeat the {digit}."),
                    Obstacle::Empties(cell) => {
                        format!("  {digits} would leave nothing for {cell}.")
                    }
                }));
            }
        }
        let kind = if self.cells.len() == 2 { "pair" } else { "triplet" };
        Explanation::new(format!("Aligned {kind} exclusion"), lines.join("\n"))
            .mark(Role::Pivot, self.cells)
            .mark(Role::Pattern, excluders)
    }
}
