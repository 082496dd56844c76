//! What can be seen to be wrong with a killer, without any search.

use itertools::Itertools;

use crate::board::{Board, Cage, Candidate, CellSet, Digit, DigitSet, Grid, Layout, Puzzle};
use crate::refusal::{Refusal, Status};
use crate::step::words::{a, and, components};
use crate::techniques::cages::{Total, combinations, totals_of_45};

impl Puzzle {
    /// What is wrong with the cage of a digit if that is written, and the cells at fault.
    pub(crate) fn breaks_cage(&self, candidate: Candidate) -> Option<(String, CellSet)> {
        let mut grid = self.grid;
        grid.set(candidate);
        broken_cages(&self.layout, &grid).find(|(_, cells)| cells.contains(candidate.cell))
    }
}

/// A clause on each cage whose digits repeat or can't make its sum, and the cells at fault.
pub(super) fn broken_cages(
    layout: &Layout,
    grid: &Grid,
) -> impl Iterator<Item = (String, CellSet)> {
    layout.rules().cages.iter().filter_map(|&Cage { sum, cells }| {
        let name = format!("the {sum} cage at {}", cells.first()?);
        let filled = Vec::from_iter(grid.iter().filter(|filled| cells.contains(filled.cell)));
        let digits = || filled.iter().map(|filled| filled.digit);
        if let Some(digit) = digits().find(|&it| (cells & grid.cells_with(it)).has_several()) {
            let twins = cells & grid.cells_with(digit);
            return Some((format!("{digit} repeats in {name}, at {}", and(twins)), twins));
        }
        let held: DigitSet = digits().collect();
        if combinations(cells.len(), sum.into()).iter().any(|all| all.contains(held)) {
            return None;
        }
        let made: u8 = digits().map(Digit::value).sum();
        let fault = match filled.len() == cells.len() {
            true if filled.len() > 1 => format!("{name} comes to {} = {made}", digits().join("+")),
            _ => format!("no combination for {name} has {}", and(held.iter().map(a))),
        };
        Some((fault, cells & grid.filled()))
    })
}

/// Refuses sums that the rule of 45 shows to be at odds.
pub(super) fn impossible_sums(layout: &Layout) -> Option<Refusal> {
    let cages = &layout.rules().cages;
    let refuse = |why: String| {
        Refusal::new(Status::NoSolution, format!("Nothing completes this grid: {why}."))
    };
    for house in layout.components() {
        let inside = cages.iter().filter(|cage| house.cells().contains(cage.cells));
        if let Some(sum) = sum_if_covering(inside, house.cells()).filter(|&sum| sum != 45) {
            return Some(
                refuse(format!("the cages of {house} make {sum}, not 45")).at(house.cells()),
            );
        }
    }
    if let Some(sum) = sum_if_covering(cages.iter(), layout.cells()).filter(|&sum| sum != 405) {
        return Some(refuse(format!(
            "its cages make {sum}, but nine rows make 405. A sum may be mistyped"
        )));
    }
    let board = Board::new(&Puzzle { layout: layout.clone(), ..Grid::empty(layout).into() }, false);
    let totals = if cages.is_empty() { Vec::new() } else { totals_of_45(&board) };
    let Total { houses, caged, .. } =
        totals.into_iter().find(|total| total.options(&board).is_empty())?;
    let houses = components(layout.components_in(houses));
    Some(refuse(format!("no digits fit both the cages of {houses} and the rule of 45")).at(caged))
}

fn sum_if_covering<'a>(cages: impl Iterator<Item = &'a Cage>, area: CellSet) -> Option<u32> {
    let add = |(cells, sum), cage: &Cage| (cells | cage.cells, sum + u32::from(cage.sum));
    let (cells, sum) = cages.fold((CellSet::EMPTY, 0), add);
    (cells == area).then_some(sum)
}
