//! Counts the solutions of a diagonal, jigsaw or windoku puzzle.
//!
//! Such a puzzle may have a dozen givens, and a search that guesses in the wrong corner then takes
//! very long to learn of it. So this one guesses first where contradictions have arisen, and
//! on a jigsaw it knows the law of leftovers.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Layout};
use crate::simd::vectorised;
use crate::techniques::{Halt, Meter, regions};

/// What a guess and the singles after it count towards the work limit.
const WORK_PER_GUESS: u64 = 1000;

/// Up to `most` ways to complete a grid, whose digits may clash.
pub(super) fn solutions(
    layout: &Layout,
    grid: &Grid,
    erased: &CandidateSet,
    most: usize,
    meter: &mut Meter,
) -> Result<Vec<Grid>, Halt> {
    let erased = *erased - CandidateSet([grid.filled(); 9]);
    let places = CandidateSet::of(layout.cells(), layout.digits()) - erased;
    let mut start = Sketch { places, open: layout.cells() };
    grid.iter().for_each(|given| start.place(layout, given));

    let components = layout.components().map(|component| component.cells()).collect();
    let (leftovers, found) = (regions::all_leftovers(layout), Vec::new());
    let mut search = Search { layout, components, leftovers, trouble: [1; 81], found, most };
    if search.holds(&mut start, CandidateSet([layout.cells(); 9])) {
        search.complete(start, meter)?;
    }
    Ok(search.found)
}

/// A grid in the making.
#[derive(Clone, Copy)]
struct Sketch {
    /// Where each digit is, or may still go.
    places: CandidateSet,
    open: CellSet,
}

impl Sketch {
    /// If the digit doesn't fit, that leaves its cell with none.
    #[inline(always)]
    fn place(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        let own = self.places[digit] - layout.peers(cell);
        self.places -= CandidateSet([cell.into(); 9]);
        self.places[digit] = own;
        self.open -= cell;
    }
}

struct Search<'a> {
    layout: &'a Layout,
    components: Vec<CellSet>,
    /// Pairs of areas that hold the same digits.
    leftovers: Vec<[CellSet; 2]>,
    /// For each cell, one more than the contradictions that it has been in.
    trouble: [u64; 81],
    found: Vec<Grid>,
    most: usize,
}

impl Search<'_> {
    /// Tries a candidate, and then goes on without it.
    fn complete(&mut self, mut sketch: Sketch, meter: &mut Meter) -> Result<(), Halt> {
        while let Some(guess) = self.next_guess(&sketch) {
            meter.charge(WORK_PER_GUESS)?;
            let (before, mut tried) = (sketch.places, sketch);
            tried.place(self.layout, guess);
            if self.holds(&mut tried, before) {
                self.complete(tried, meter)?;
            }
            sketch.places -= guess;
            if self.found.len() == self.most || !self.holds(&mut sketch, before) {
                return Ok(());
            }
        }
        let mut solution = Grid::empty(self.layout);
        sketch.places.iter().for_each(|digit| solution.set(digit));
        self.found.push(solution);
        Ok(())
    }

    /// Settles a sketch that had the `searched` places when it was last settled, and notes any trouble.
    fn holds(&mut self, sketch: &mut Sketch, searched: CandidateSet) -> bool {
        let Err(stuck) = vectorised!(_ => self.settle(sketch, searched)) else { return true };
        stuck.iter().for_each(|cell| self.trouble[cell.index()] += 1);
        false
    }

    /// Takes all singles and what leftovers rule out, or gives the cells of a contradiction.
    #[inline(always)]
    fn settle(&self, sketch: &mut Sketch, mut searched: CandidateSet) -> Result<(), CellSet> {
        let layout = self.layout;
        loop {
            let (once, twice) = CellSet::once_and_twice(sketch.places.0);
            if once != layout.cells() {
                return Err(layout.cells() - once);
            }
            let naked = sketch.open - twice;
            if !naked.is_empty() {
                for places in &mut sketch.places.0 {
                    (*places & naked).iter().for_each(|cell| *places -= layout.peers(cell));
                }
                sketch.open -= naked;
            } else if let Some(digit) =
                layout.digits().iter().find(|&it| searched[it] != sketch.places[it])
            {
                searched[digit] = sketch.places[digit];
                self.confine(sketch, digit)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Places a digit's hidden singles, and takes it from the leftovers whose twins lack it.
    #[inline(always)]
    fn confine(&self, sketch: &mut Sketch, digit: Digit) -> Result<(), CellSet> {
        let (places, mut hidden) = (sketch.places[digit], CellSet::EMPTY);
        for &component in &self.components {
            let here = places & component;
            if here.is_empty() {
                return Err(component & sketch.open);
            }
            hidden |= if here.has_several() { CellSet::EMPTY } else { here };
        }
        for &[one, other] in &self.leftovers {
            if !places.meets(one) || !places.meets(other) {
                sketch.places[digit] -= one | other;
            }
        }
        for cell in hidden & sketch.open {
            sketch.place(self.layout, Candidate::new(cell, digit));
        }
        Ok(())
    }

    /// A candidate of the cell that has had the most trouble for each of its candidates.
    fn next_guess(&self, &Sketch { places, open }: &Sketch) -> Option<Candidate> {
        let mut counts = [0; 81];
        places.0.iter().flat_map(|&cells| cells & open).for_each(|cell| counts[cell.index()] += 1);
        let is_worse = |one: Cell, other: Cell| {
            let [one, other] = [one, other].map(Cell::index);
            self.trouble[one] * counts[other] > self.trouble[other] * counts[one]
        };
        let cell =
            open.iter().reduce(|worst, cell| if is_worse(cell, worst) { cell } else { worst })?;
        Some(Candidate::new(cell, places.digits_in(cell).first()?))
    }
}
