//! Sue de Coq: a *core* where a box meets a line, with a *wing* of cells in each of the two.
//!
//! The wings share none of the core's digits, so no digit of the core can appear twice in the
//! pattern. Other digits can appear once in each wing. If that leaves only as many digits as there
//! are cells, every one of them is used, and leaves the rest of its box or line.

use std::cmp::Reverse;

use crate::board::{Board, CandidateSet, CellSet, Component, DigitSet};
use crate::simd::vectorised;
use crate::step::words::{and, number, or};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::{Collector, Flow, Technique, View};

/// With a core of two or three cells, and wings that may bring digits of their own.
pub(crate) struct SueDeCoq;

impl Technique for SueDeCoq {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let (layout, mut patterns) = (view.layout(), Vec::new());
        vectorised!(_ => {
            for intersection in &layout.intersections {
                let lanes = [intersection.box_lane, intersection.line_lane];
                let components = lanes.map(|lane| layout.in_lane(lane.into()));
                let shared = components[0].cells() & components[1].cells() & view.open();
                let pairs = shared.iter().filter(|_| shared.len() == 3).map(|spare| shared - spare);
                for cells in pairs.chain([shared]).filter(|cells| cells.len() >= 2) {
                    let core = Part { cells, digits: cells.iter().map(|cell| view.candidates(cell)).collect() };
                    if core.digits.len() >= cells.len() + 2
                        && let Some(pools) = pools(view, core, components)
                    {
                        find_wings(view, core, components, pools, &mut patterns);
                    }
                }
            }
        });
        let victims = |pattern: &Pattern| pattern.victims(view) & *view.all_candidates();
        patterns
            .sort_by_cached_key(|pattern| (pattern.cells().len(), Reverse(victims(pattern).len())));
        let mut removed = CandidateSet::EMPTY;
        for pattern in patterns {
            if !(victims(&pattern) - removed).is_empty() {
                removed |= victims(&pattern);
                let finding = Finding::eliminating(pattern.victims(view)).given(pattern.cells());
                let finding = finding.costing(pattern.cells().len() as u32);
                found.offer(view, finding, move |_, _| pattern.explain())?;
            }
        }
        Flow::Continue(())
    }
}

/// Some cells, and their digits.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Clone, Copy)]
struct Pattern {
    core: Part,
    /// The box and the line, and the wing in each.
    components: [Component; 2],
    wings: [Part; 2],
}

/// The cells that each wing could be made of, if both have any.
///
/// A wing holds at least two of the core's digits, and must leave two for the other wing.
#[inline(always)]
fn pools(board: &Board, core: Part, components: [Component; 2]) -> Option<[CellSet; 2]> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    let (cells, mut holding) = (board.open() - core.cells, CellSet::EMPTY);
    for digit in core.digits {
        twice |= once - board.places(digit);
        once |= cells - board.places(digit);
        holding |= board.places(digit);
    }
    let pools = components.map(|component| component.cells() & twice);
    let [in_box, in_line] = pools.map(|pool| pool & holding);
    let apart = |cell| {
        let taken = board.candidates(cell) & core.digits;
        taken.iter().fold(in_line, |apart, digit| apart - board.places(digit))
    };
    (!in_line.is_empty() && in_box.iter().any(|cell| !apart(cell).is_empty())).then_some(pools)
}

#[inline(always)]
fn find_wings(
    board: &Board,
    core: Part,
    components: [Component; 2],
    pools: [CellSet; 2],
    patterns: &mut Vec<Pattern>,
) {
    // How many of the core's digits a wing is sure to use.
    let share = |wing: Part| wing.cells.len().saturating_sub((wing.digits - core.digits).len());
    let surplus = core.digits.len() - core.cells.len();
    for in_box in parts(board, pools[0]).filter(|&wing| (1..surplus).contains(&share(wing))) {
        let taken = (in_box.digits & core.digits).iter();
        let pool = taken.fold(pools[1] - in_box.cells, |pool, digit| pool - board.places(digit));
        for in_line in parts(board, pool).filter(|&wing| share(in_box) + share(wing) == surplus) {
            let pattern = Pattern { core, components, wings: [in_box, in_line] };
            if pattern.victims(board).meets(board.all_candidates()) {
                patterns.push(pattern);
            }
        }
    }
}

/// Every choice of some of these cells.
#[inline(always)]
fn parts(board: &Board, pool: CellSet) -> impl Iterator<Item = Part> {
    let choices = std::iter::successors(Some(pool.0), move |&cells| {
        (cells != 0).then(|| (cells - 1) & pool.0)
    });
    choices.map(CellSet).map(|cells| Part {
        cells,
        digits: cells.iter().map(|cell| board.candidates(cell)).collect(),
    })
}

impl Pattern {
    fn cells(self) -> CellSet {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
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

    fn explain(self) -> Explanation {
        let Self { core, components, wings } = self;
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
