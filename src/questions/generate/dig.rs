//! Random full grids, and the puzzles that are dug out of them.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Layout};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::search::first_solution;

pub(super) fn random_solution(layout: &Layout, random: &mut Random) -> Grid {
    let size = usize::from(layout.size());
    // Enough random digits to reach any grid, and few enough that most choices can be completed.
    let scattered = size * size / 4;
    loop {
        let (mut grid, mut ruled_out) = (Grid::empty(layout), CandidateSet::EMPTY);
        for _ in 0..scattered {
            let mut choices = std::iter::repeat_with(|| {
                let place = random.below(size * size);
                Candidate::new(
                    Cell::from_index(place / size * 9 + place % size),
                    Digit::from_index(random.below(size)),
                )
            });
            let choice =
                choices.find(|&choice| !ruled_out.contains(choice)).expect("they never end");
            grid.set(choice);
            ruled_out |= layout.rivals(choice) | choice;
        }
        if let Some(solution) = first_solution(layout, &grid, &CandidateSet::EMPTY) {
            return relabelled(solution, size, random);
        }
    }
}

/// The search tries low digits first, which would show.
fn relabelled(mut solution: Grid, size: usize, random: &mut Random) -> Grid {
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut labels[1..=size]);
    solution.values = solution.values.map(|value| labels[usize::from(value)]);
    solution
}

/// Empties each orbit of a puzzle's givens in turn, unless that lets in a second solution or `allows` says no.
pub(super) fn dig(
    layout: &Layout,
    mut puzzle: Grid,
    orbits: &[CellSet],
    mut allows: impl FnMut(&Grid) -> Result<bool, Refusal>,
) -> Result<Grid, Refusal> {
    let givens = puzzle.filled();
    for &orbit in orbits.iter().filter(|&&orbit| givens.contains(orbit)) {
        let fewer = puzzle.without(orbit);
        // The puzzle had one solution, so any other differs from it in this orbit.
        let could_differ = |cell: Cell| {
            let digit = puzzle.get(cell).expect("it is a given");
            first_solution(layout, &fewer, &CandidateSet::of(cell, digit)).is_some()
        };
        if !orbit.iter().any(could_differ) && allows(&fewer)? {
            puzzle = fewer;
        }
    }
    Ok(puzzle)
}

/// A puzzle with these cells given as well.
pub(super) fn eased(mut puzzle: Grid, solution: &Grid, cells: CellSet) -> Grid {
    cells.iter().for_each(|cell| puzzle.values[cell.index()] = solution.values[cell.index()]);
    puzzle
}
