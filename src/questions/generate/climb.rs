//! Reaches a rare puzzle by small changes to its givens, each kept if it comes no further from the request.

use super::miss::Miss;
use super::{Generator, Request, Symmetry, dig};
use crate::board::{Candidate, CellSet, Grid};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::search::Solutions;
use crate::search::disguise::disguised;

/// One attempt in so many is a climb. Common requests are met by the others first.
const INTERVAL: u64 = 256;
/// The changes that a climb tries.
pub(super) const STEPS: u64 = 3000;
/// The changes that take a climb away from a stored puzzle before it may end.
const DEPARTURE: u32 = 12;

/// Lines of a technique's id and a puzzle that requires it, for those that no climb from a random
/// puzzle reaches in time.
const FOOTHOLDS: &str = include_str!("footholds.txt");

impl Generator {
    /// Whether the attempt with this number is a climb. A level alone never needs one.
    pub(super) fn climbs_at(&self, number: u64) -> bool {
        let Request { se, minutes, clues, pattern, require, .. } = &self.request;
        number % INTERVAL == INTERVAL - 1
            && (se.is_some()
                || minutes.is_some()
                || clues.is_some()
                || pattern.is_some()
                || !require.is_empty())
    }

    pub(super) fn climb(
        &self,
        start: Grid,
        number: u64,
        random: &mut Random,
    ) -> Result<Option<Grid>, Refusal> {
        let (mut grid, mut owed) = self.foothold(random)?.map_or((start, 0), |it| (it, DEPARTURE));
        let mut miss = self.miss(&grid)?;
        for _ in 0..STEPS {
            self.judge.check_in(number)?;
            let next = match self.request.pattern {
                Some(_) => self.rewritten(grid, random),
                None => self.rearranged(grid, random)?,
            };
            if next == grid {
                continue;
            }
            let next_miss = self.miss(&next)?;
            if next_miss > miss {
                continue;
            }
            (grid, miss, owed) = (next, next_miss, owed.saturating_sub(1));
            if miss == Miss::None && owed == 0 && self.confirm(&grid)? {
                return self.trimmed(grid, random).map(Some);
            }
        }
        Ok(None)
    }

    /// A stored puzzle in disguise, if all the techniques that would meet some requirement have one.
    fn foothold(&self, random: &mut Random) -> Result<Option<Grid>, Refusal> {
        let Request { layout, pattern, symmetry, require, .. } = &self.request;
        if !layout.is_classic() || pattern.is_some() || *symmetry != Symmetry::None {
            return Ok(None);
        }
        let stored: Vec<_> = FOOTHOLDS.lines().filter_map(|line| line.split_once(' ')).collect();
        let is_stored = |id: &str| stored.iter().any(|&(technique, _)| technique == id);
        let Some(wanted) = require
            .iter()
            .find(|&&it| self.request.attainable(it).all(|entry| is_stored(entry.id)))
        else {
            return Ok(None);
        };
        let lines: Vec<_> = stored.iter().filter(|(id, _)| wanted.contains(id)).collect();
        Ok(Some(disguised(&lines[random.below(lines.len())].1.parse()?, random).grid))
    }

    /// Other digits in one or two of the same cells. It may have any number of solutions.
    fn rewritten(&self, grid: Grid, random: &mut Random) -> Grid {
        let cells =
            (0..=random.below(2)).filter_map(|_| random.pick(grid.filled().iter())).collect();
        self.guessed(grid.without(cells), cells, random).unwrap_or(grid)
    }

    /// A puzzle with a given more or fewer, or with some given elsewhere.
    fn rearranged(&self, grid: Grid, random: &mut Random) -> Result<Grid, Refusal> {
        let layout = &self.request.layout;
        let mut orbit_in = |cells: CellSet| {
            random
                .pick(self.orbits.iter().copied().filter(|orbit| orbit.meets(cells)))
                .unwrap_or_default()
        };
        let (dropped, added) = (orbit_in(grid.filled()), orbit_in(layout.cells() - grid.filled()));
        let Solutions::One(solution) = self.solutions(&grid) else { return Ok(grid) };
        let mut next = match random.below(8) {
            0 => return Ok(dig::eased(grid, &solution, added)),
            1 => grid.without(dropped),
            2 | 3 => dig::eased(grid.without(dropped), &solution, added),
            4 | 5 => self.guessed(grid.without(dropped), dropped, random).unwrap_or(grid),
            _ => self.guessed(grid.without(dropped), added, random).unwrap_or(grid),
        };
        let kept = next.filled();
        loop {
            match self.solutions(&next) {
                Solutions::None => return Ok(grid),
                Solutions::One(_) => break,
                Solutions::Several(one, other) => {
                    let differ = layout.cells().filter(|cell| one.get(cell) != other.get(cell));
                    let orbits = self.orbits.iter().filter(|orbit| orbit.meets(differ));
                    next = dig::eased(next, &one, *random.pick(orbits).expect("they differ"));
                }
            }
        }
        // Givens that were added to mend it may have made others spare.
        match next != grid && (next.filled() != kept || random.below(2) == 0) {
            true => dig::dig(layout, next, &self.shuffled_orbits(random), |_| Ok(true)),
            false => Ok(next),
        }
    }

    /// The grid with a digit in each of these empty cells, if any fit.
    fn guessed(&self, mut grid: Grid, cells: CellSet, random: &mut Random) -> Option<Grid> {
        for cell in cells {
            let peers = self.request.layout.peers(cell);
            let digits =
                self.request.layout.digits().filter(|digit| !grid.cells_with(digit).meets(peers));
            grid.set(Candidate::new(cell, random.pick(digits.iter())?));
        }
        Some(grid)
    }

    /// Takes away the givens that the request can spare.
    fn trimmed(&self, grid: Grid, random: &mut Random) -> Result<Grid, Refusal> {
        if self.request.pattern.is_some() {
            return Ok(grid);
        }
        let orbits = self.shuffled_orbits(random);
        let fewer =
            dig::dig(&self.request.layout, grid, &orbits, |it| Ok(self.miss(it)? == Miss::None))?;
        Ok(if fewer == grid || self.confirm(&fewer)? { fewer } else { grid })
    }
}
