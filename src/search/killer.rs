//! The solution counter for grids with cages. It guesses in the cells that contradictions arise in most.

use crate::board::{Board, Cell, DigitSet, Grid, Layout};
use crate::techniques::cages::{Total, totals_of_45};
use crate::techniques::engines::sums::{Sketch, Stuck, Sums};
use crate::techniques::{Halt, Meter, regions};

/// What a guess and the narrowing after it count towards the work limit.
const WORK_PER_GUESS: u64 = 4000;

struct Search<'a> {
    layout: &'a Layout,
    sums: Sums<'a>,
    /// How much trouble each cell has been in.
    trouble: [u64; 81],
    /// How many solutions are wanted.
    most: usize,
    found: Vec<Grid>,
    meter: &'a mut Meter,
}

/// Up to `most` ways to complete a board whose digits don't clash.
pub(super) fn solutions(board: &Board, most: usize, meter: &mut Meter) -> Result<Vec<Grid>, Halt> {
    let layout = board.layout();
    let mut cages = layout.rules().cages.iter().filter(|cage| !cage.cells.meets(board.open()));
    if !board.cells_with_count(0).is_empty()
        || cages.any(|&cage| Total::from(cage).left(board).amount != 0)
    {
        return Ok(Vec::new());
    }
    let sums = Sums::new(board, &regions::all_leftovers(layout), totals_of_45(board));
    let mut trouble = [1; 81];
    // Until there has been any, the cells of small totals are the likeliest to be in trouble.
    for cells in sums.totals() {
        cells.iter().for_each(|cell| trouble[cell.index()] += 9 - cells.len() as u64);
    }
    let mut sketch = Sketch::new(board);
    let outcome = sums.settle(&mut sketch);
    let mut search = Search { layout, sums, trouble, most, found: Vec::new(), meter };
    if outcome.is_ok() {
        search.complete(sketch)?;
    }
    Ok(search.found)
}

impl Search<'_> {
    fn complete(&mut self, mut sketch: Sketch) -> Result<(), Halt> {
        while let Some(cell) = self.most_troubled(&sketch) {
            self.meter.charge(WORK_PER_GUESS)?;
            let (digits, mut copy) = (sketch.digits(cell), sketch);
            let guess = DigitSet::from_iter(digits.first());
            if self.allows(&mut copy, cell, guess) {
                self.complete(copy)?;
            }
            if self.found.len() == self.most || !self.allows(&mut sketch, cell, digits - guess) {
                return Ok(());
            }
        }
        self.found.push(sketch.grid(self.layout));
        Ok(())
    }

    /// Leaves a cell these digits, and says whether that leads to no contradiction.
    fn allows(&mut self, sketch: &mut Sketch, cell: Cell, digits: DigitSet) -> bool {
        let Err(Stuck(cells)) = self.sums.restrict(sketch, cell, digits) else { return true };
        cells.iter().for_each(|cell| self.trouble[cell.index()] += 1);
        false
    }

    /// The open cell with the most trouble for each of its digits.
    fn most_troubled(&self, sketch: &Sketch) -> Option<Cell> {
        let (mut best, mut best_trouble, mut best_count) = (None, 0, 1);
        for cell in sketch.open {
            let (count, trouble) = (sketch.digits(cell).len() as u64, self.trouble[cell.index()]);
            if trouble * best_count > best_trouble * count {
                (best, best_trouble, best_count) = (Some(cell), trouble, count);
            }
        }
        best
    }
}
