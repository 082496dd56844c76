//! Rules as setters' programs keep them: each diagonal, extra region and cage by itself.

use itertools::Itertools;
use serde_json::Value;

use super::cells::{Content, assemble};
use super::{Reading, rules};
use crate::board::{Cage, Cell, CellSet, Layout, Rules, diagonals, windows};
use crate::refusal::Refusal;

/// What has been drawn on a 9x9 grid.
#[derive(Default)]
pub struct Drawn {
    /// Areas in which no digit repeats.
    extras: Vec<CellSet>,
    rules: Rules,
}

impl Drawn {
    /// Adds the diagonal from r1c1 (0) or from r1c9 (1).
    pub fn diagonal(&mut self, which: usize) {
        self.extras.push(diagonals()[which]);
    }

    /// Adds a cage or, where it has no sum, an extra region.
    pub fn area(&mut self, cells: CellSet, sum: Option<u8>) {
        match sum.filter(|&sum| sum > 0) {
            Some(sum) => self.rules.cages.push(Cage { sum, cells }),
            None => self.extras.extend((!cells.is_empty()).then_some(cells)),
        }
    }

    /// Adds cages whose sums each stand in one of their cells.
    pub fn cages(&mut self, areas: Vec<CellSet>, sums: &[usize]) -> Result<(), Refusal> {
        for cells in areas {
            let own =
                cells.iter().filter_map(|cell| sums.get(cell.index())).filter(|&&sum| sum > 0);
            let sum = own.exactly_one().ok().and_then(|&sum| u8::try_from(sum).ok());
            let fault =
                || fault!("the cage at {} must have one sum", cells.iter().join(", ")).at(cells);
            self.area(cells, Some(sum.ok_or_else(fault)?));
        }
        Ok(())
    }

    /// Sets the regions, from the number of each cell's.
    pub fn regions(&mut self, numbers: impl IntoIterator<Item = usize>) {
        let name = |number: usize| char::from_digit(number.min(34) as u32 + 1, 36).unwrap_or('?');
        self.rules.regions = Some(numbers.into_iter().map(name).collect());
    }

    /// The same from their cells.
    pub fn region_areas(&mut self, areas: &[CellSet]) {
        let number = |cell| areas.iter().position(|area| area.contains(cell));
        self.regions(Layout::classic().cells().iter().filter_map(number));
    }

    /// The puzzle with these cells, if its extra regions are both diagonals or all four windows.
    pub fn puzzle(mut self, contents: &[Content], layout: &Layout) -> Reading {
        let has_all = |areas: &[CellSet]| areas.iter().all(|area| self.extras.contains(area));
        self.rules.diagonals = has_all(&diagonals());
        self.rules.windows = has_all(&windows()[..4]);
        let layout = rules::added(layout, &self.rules)?;
        let adds_nothing = |area: &CellSet| layout.components_holding(*area).next().is_some();
        match self.extras.iter().find(|area| !adds_nothing(area)) {
            None => assemble(contents, &layout),
            Some(area) if diagonals().contains(area) => {
                Err(rules::unsupported("Sudoku with one diagonal"))
            }
            Some(&area) => {
                Err(rules::unsupported("Sudoku with extra regions, or cages without sums").at(area))
            }
        }
    }
}

/// The areas that the cells make when each is joined to those of its neighbours that `are_joined`
/// says, which is asked with the earlier cell first.
pub fn areas(are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut areas: Vec<CellSet> = Vec::new();
    for cell in Layout::classic().cells() {
        let (row, column) = (cell.row(), cell.column());
        let earlier =
            [Cell::new(row - 1, column), Cell::new(row, column - 1)].into_iter().flatten();
        let joined: CellSet = earlier.filter(|&other| are_joined(other, cell)).collect();
        let merged =
            areas.iter().copied().filter(|area| area.meets(joined)).collect::<CellSet>() | cell;
        let place = areas.iter().position(|area| area.meets(joined)).unwrap_or(areas.len());
        areas.retain(|area| !area.meets(joined));
        areas.insert(place, merged);
    }
    areas
}

/// The elements of a JSON list. Anything else has none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
