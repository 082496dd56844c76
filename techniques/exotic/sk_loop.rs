//! SK loop: eight pairs of cells in a ring, around four filled *corners* in four boxes.
//!
//! Each corner has a pair beside it in its row and a pair in its column, both within its box. Going
//! round, each pair shares a line or a box with the next. If those eight components need supply only
//! as many digits as the ring has open cells, it is a locked set.

use itertools::iproduct;

use super::locked::LockedSet;
use crate::board::{Board, Cell, CellSet, Component, ComponentKind, DigitSet, Layout};
use crate::step::words::and;
use crate::step::{Explanation, Finding, Role};
use crate::techniques::chains::{Pattern, Shortlist};
use crate::techniques::{Collector, Flow, Technique, View};

/// With any number of digits in each link, and with some of its cells filled.
pub(crate) struct SkLoop;

/// The ring, before its candidates are looked at.
#[derive(Clone, Copy)]
struct Ring {
    /// Clockwise from the top left.
    corners: [Cell; 4],
    /// Clockwise from the top row: a line, a box, a line and so on.
    links: [Component; 8],
}

struct Loop {
    ring: Ring,
    set: LockedSet,
}

/// A ring with more filled cells is a short chain, and better told as one.
const FEWEST_CELLS: usize = 14;

impl Technique for SkLoop {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let (layout, mut shortlist) = (view.layout(), Shortlist::new(view));
        if !layout.is_classic() {
            return Flow::Continue(());
        }
        let corners = possible_corners(view);
        for first in corners {
            for third in corners.after(first) - layout.peers(first) {
                let [second, fourth] = first.corners_with(third);
                if third.column() > first.column()
                    && corners.contains(CellSet::from(second) | fourth)
                    && let Some(ring) = Ring::new(layout, [first, second, third, fourth])
                {
                    found.spend(8)?;
                    for set in ring.locked_sets(view) {
                        shortlist.add(set.finding(), Loop { ring, set });
                    }
                }
            }
        }
        shortlist.offer(found)
    }
}

/// The filled cells that have an open cell beside them both in their row and in their column.
fn possible_corners(board: &Board) -> CellSet {
    let layout = board.layout();
    (layout.cells() - board.open()).filter(|corner| {
        let in_box = layout.component(ComponentKind::Box, corner).map(Component::cells);
        let open = in_box.unwrap_or_default() & board.open();
        layout.lines(corner).iter().all(|line| line.cells().meets(open))
    })
}

impl Ring {
    /// The ring round these corners, if they are in four boxes.
    fn new(layout: &Layout, corners: [Cell; 4]) -> Option<Self> {
        let [Some(a), Some(b), Some(c), Some(d)] =
            corners.map(|corner| layout.component(ComponentKind::Box, corner))
        else {
            return None;
        };
        let ([top, left], [bottom, right]) = (layout.lines(corners[0]), layout.lines(corners[2]));
        let links = [top, b, right, c, bottom, d, left, a];
        (a != b && a != d).then_some(Self { corners, links })
    }

    /// The open cells that the `n`th link shares with the one before.
    fn pair(&self, board: &Board, n: usize) -> CellSet {
        self.links[n % 8].cells() & self.links[(n + 7) % 8].cells() & board.open()
    }

    /// Supplies each digit from the fewest links. There may be two ways: going round either way gives both.
    fn locked_sets(&self, board: &Board) -> impl Iterator<Item = LockedSet> {
        let pairs: [CellSet; 8] = std::array::from_fn(|n| self.pair(board, n));
        let cells: CellSet = pairs.into_iter().collect();
        let digits =
            pairs.map(|pair| DigitSet::from_iter(pair.iter().map(|cell| board.candidates(cell))));
        // A supply serves two pairs at most.
        let is_tight = cells.len() >= FEWEST_CELLS
            && digits.iter().map(|digits| digits.len()).sum::<usize>() <= 2 * cells.len();
        [1, 7].into_iter().filter(move |_| is_tight).filter_map(move |stride| {
            let mut supplies = Vec::new();
            for digit in board.digits_in(cells) {
                let has = |n: usize| digits[n % 8].contains(digit);
                let start = (0..8).find(|&n| !has(n)).unwrap_or(usize::from(stride == 7));
                let mut round = (0..8).map(|step| (start + step * stride) % 8);
                while let Some(n) = round.find(|&n| has(n)) {
                    // The link that leads on from this pair serves the next one too.
                    supplies.push((self.links[if stride == 1 { n } else { (n + 7) % 8 }], digit));
                    round.next();
                }
            }
            LockedSet::new(cells, supplies)
        })
    }
}

impl Pattern for Loop {
    fn explain(&self, board: &Board, _: &Finding) -> Explanation {
        let Self { ring: Ring { corners, links }, set } = self;
        let opening = format!(
            "{} are the corners of a rectangle. Beside each, take the cells of its box that share its row or column{}. Those {} cells form a loop.",
            and(corners.iter().copied()),
            self.left_out(),
            set.cells.len(),
        );
        set.explain(board, "SK loop", opening, *links).mark(Role::Pivot, *corners)
    }
}

impl Loop {
    /// ", but for r1c2", where some of the ring is filled.
    fn left_out(&self) -> String {
        let links = self.ring.links;
        let meetings = iproduct!(links.iter().step_by(2), links[1..].iter().step_by(2));
        let ring: CellSet = meetings.map(|(line, in_box)| line.cells() & in_box.cells()).collect();
        let filled = ring - self.set.cells - CellSet::from_iter(self.ring.corners);
        if filled.is_empty() { String::new() } else { format!(", but for {}", and(filled)) }
    }
}
