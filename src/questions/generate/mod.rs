//! New puzzles: dig one out of a random grid, and keep it if it meets the request. Where few do,
//! climb from a near miss.

mod climb;
mod dig;
mod miss;
mod pattern;
mod request;
mod series;
mod symmetry;

pub(crate) use pattern::read_pattern;
pub use request::{Impossible, Request};
pub use series::Series;
pub use symmetry::Symmetry;

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::board::{Board, CandidateSet, CellSet, Grid, Puzzle};
use crate::pipeline::Pipeline;
use crate::random::Random;
use crate::refusal::{Refusal, Status};
use crate::search::{Solutions, solutions};
use crate::step::Rating;
use crate::techniques::{Level, Selection};

/// Makes puzzles to one request. Each has exactly one solution.
///
/// ```
/// use ergoku::{Level, Pipeline, Request};
///
/// let pipeline = Pipeline::default();
/// let generator = pipeline.generator(Request { level: Some(Level::Hard), seed: 7, ..Request::default() })?;
/// for puzzle in generator.puzzles().take(3) {
///     assert_eq!(pipeline.effort(&puzzle?.validate()?)?.level, Level::Hard);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    request: Request,
    orbits: Vec<CellSet>,
    /// Gives the level, the rating and the needs.
    judge: Pipeline,
    /// The techniques that must be enough, if the request limits them.
    allowed: Option<Pipeline>,
    /// The judge up to the hardest technique that the puzzle may need. It rejects most at little cost.
    screen: Option<Pipeline>,
}

/// What the screen makes of a puzzle.
enum Verdict {
    Promising,
    Unsuitable,
    /// It calls for the wanted techniques, but then stalls with these cells open.
    Unfinished(CellSet),
}

impl Pipeline {
    /// A source of puzzles that meet a request, as this pipeline judges them. Its watcher is called
    /// before each attempt, and may call the work off.
    pub fn generator(&self, request: Request) -> Result<Generator, Impossible> {
        request.check(self)?;
        let wanted = request.require.iter().flat_map(|&wanted| request.attainable(wanted));
        let screen = match (request.level, wanted.map(|entry| self.rank(entry.id)).max()) {
            (Some(level), _) if level < Level::Extreme => {
                Some(self.only(|entry| entry.level <= level))
            }
            (None, Some(hardest)) if request.se.is_none() => Some(
                self.only(|entry| entry.level == Level::Easy || self.rank(entry.id) <= hardest),
            ),
            (_, Some(_)) => Some(self.clone()),
            (_, None) => None,
        };
        let allowed = (request.techniques != Selection::all())
            .then(|| self.only(|entry| request.techniques.contains(entry.id)));
        Ok(Generator {
            orbits: request.symmetry.orbits(&request.layout),
            judge: self.clone(),
            allowed,
            screen,
            request,
        })
    }
}

impl Generator {
    /// The seed's puzzles in order, no two of them disguises of each other. They end only with a
    /// refusal, when the request proves hopeless or the work is called off.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Puzzle, Refusal>> {
        let mut series = self.series();
        let outcomes = (0..).map(move |number| series.admit(self.attempt(number)?));
        outcomes.filter_map(Result::transpose).take_while_inclusive(Result::is_ok)
    }

    /// What one attempt yields. [`Self::puzzles`] takes them from 0 up. They may also run on many
    /// threads, and a [`Series`] then picks the same puzzles from them.
    pub fn attempt(&self, number: u64) -> Result<Option<Puzzle>, Refusal> {
        self.judge.check_in(number)?;
        let random = &mut Random::new(self.request.seed, number);
        let solution = dig::random_solution(&self.request.layout, random);
        let orbits = self.shuffled_orbits(random);
        let grid = match self.request.pattern {
            Some(pattern) => solution.without(solution.filled() - pattern),
            None => self.dig(&solution, &orbits, random)?,
        };
        let is_unique = || matches!(self.solutions(&grid), Solutions::One(_));
        let found = match self.request.pattern {
            _ if self.climbs_at(number) => self.climb(grid, number, random)?,
            Some(_) if is_unique() => self.keep(grid, &solution, &[])?,
            Some(_) => None,
            None => self.keep(grid, &solution, &orbits)?,
        };
        Ok(found.map(|grid| self.puzzle(grid)))
    }

    /// Digs as far as the request lets it.
    fn dig(
        &self,
        solution: &Grid,
        orbits: &[CellSet],
        random: &mut Random,
    ) -> Result<Grid, Refusal> {
        let Request { layout, clues, minutes, .. } = &self.request;
        // Between two ends it aims anywhere, so that a set covers the range.
        let fewest = match clues.clone().map(RangeInclusive::into_inner) {
            Some((from @ 1.., to)) if to < layout.cells().len() => {
                from + random.below(to - from + 1)
            }
            Some((from, _)) => from,
            None => 0,
        };
        let is_gentle = self.wants_gentler_than_minimal();
        let mut grid = dig::dig(layout, *solution, orbits, |grid| {
            Ok((fewest == 0 || grid.filled().len() >= fewest)
                && (!is_gentle || self.is_in_reach(&self.board(grid))?))
        })?;
        if let Some((from, to)) = minutes.clone().map(RangeInclusive::into_inner)
            && to.is_finite()
            && self.minutes(&grid)? > to
        {
            let aim =
                to - if from > 0.0 { (to - from) * random.below(100) as f64 / 100.0 } else { 0.0 };
            let dug = grid.filled();
            for &orbit in orbits.iter().filter(|orbit| !orbit.meets(dug)) {
                grid = dig::eased(grid, solution, orbit);
                if self.minutes(&grid)? <= aim {
                    break;
                }
            }
        }
        Ok(grid)
    }

    /// The puzzle if it meets the request, as it is or with one of these orbits given as well.
    fn keep(
        &self,
        grid: Grid,
        solution: &Grid,
        orbits: &[CellSet],
    ) -> Result<Option<Grid>, Refusal> {
        match self.screen(&grid)? {
            Verdict::Promising => Ok(self.confirm(&grid)?.then_some(grid)),
            Verdict::Unsuitable => Ok(None),
            // A rare pattern seldom cracks the whole puzzle, but one more given may do the rest.
            Verdict::Unfinished(open) => {
                for &orbit in orbits.iter().filter(|orbit| orbit.meets(open)) {
                    let eased = dig::eased(grid, solution, orbit);
                    if let Verdict::Promising = self.screen(&eased)?
                        && self.confirm(&eased)?
                    {
                        return Ok(Some(eased));
                    }
                }
                Ok(None)
            }
        }
    }

    /// Refuses to go on once as many attempts have failed in a row as the request allows.
    pub fn persevere(&self, failures: u64) -> Result<(), Refusal> {
        if failures < self.request.attempts {
            return Ok(());
        }
        let message = format!(
            "Gave up after {failures} attempts in a row: such puzzles are very rare, if there are any."
        );
        Err(Refusal::new(Status::WorkLimit, message))
    }

    /// With no given to spare, nearly every puzzle takes hidden singles. To avoid them, digging must stop early.
    fn wants_gentler_than_minimal(&self) -> bool {
        !self.request.techniques.contains("hidden-single")
            || self.request.se.as_ref().is_some_and(|range| *range.end() < Rating::from_tenths(12))
    }

    fn is_in_reach(&self, board: &Board) -> Result<bool, Refusal> {
        Ok(self.is_allowed(board)?
            && match &self.request.se {
                Some(range) => self.judge.ratings(board)?.er <= *range.end(),
                None => true,
            })
    }

    fn is_allowed(&self, board: &Board) -> Result<bool, Refusal> {
        let Some(allowed) = &self.allowed else { return Ok(true) };
        let mut run = allowed.start(board, false);
        run.advance(allowed.beyond_singles(), |_, _| ())?;
        Ok(run.board.is_solved())
    }

    fn screen(&self, grid: &Grid) -> Result<Verdict, Refusal> {
        let Some(screen) = &self.screen else { return Ok(Verdict::Promising) };
        let (mut run, mut acted) = (screen.start(&self.board(grid), false), Vec::new());
        run.advance(screen.beyond_singles(), |id, _| acted.push(id))?;
        let level = acted.iter().map(|id| screen.beyond_singles()[screen.rank(id)].level).max();
        let is_hard_enough = self
            .request
            .level
            .is_none_or(|wanted| level.unwrap_or(Level::Easy) == wanted)
            && self.request.require.iter().all(|wanted| acted.iter().any(|id| wanted.contains(id)));
        Ok(match (is_hard_enough, run.board.is_solved()) {
            (true, true) => Verdict::Promising,
            (true, false) if !self.request.require.is_empty() => {
                Verdict::Unfinished(run.board.open())
            }
            _ => Verdict::Unsuitable,
        })
    }

    /// Puts the very questions that the request speaks of, the cheapest first.
    fn confirm(&self, grid: &Grid) -> Result<bool, Refusal> {
        let Request { level, se, minutes, clues, require, .. } = &self.request;
        let board = self.board(grid);
        Ok(!board.is_solved()
            && clues.as_ref().is_none_or(|range| range.contains(&grid.filled().len()))
            && self.is_allowed(&board)?
            && match se {
                Some(range) => range.contains(&self.judge.ratings(&board)?.er),
                None => true,
            }
            && (level.is_none() || Some(self.judge.level(&board)?) == *level)
            && match minutes {
                Some(range) => range.contains(&self.minutes(grid)?),
                None => true,
            }
            && (require.is_empty() || {
                let required = self.judge.needs(&board)?.required;
                require
                    .iter()
                    .all(|wanted| required.iter().any(|one| wanted.contains(one.technique)))
            }))
    }

    fn minutes(&self, grid: &Grid) -> Result<f64, Refusal> {
        Ok(self.judge.effort(&self.board(grid))?.minutes)
    }

    fn shuffled_orbits(&self, random: &mut Random) -> Vec<CellSet> {
        let mut orbits = self.orbits.clone();
        random.shuffle(&mut orbits);
        orbits
    }

    fn solutions(&self, grid: &Grid) -> Solutions {
        solutions(&self.request.layout, grid, &CandidateSet::EMPTY)
    }

    fn puzzle(&self, grid: Grid) -> Puzzle {
        Puzzle { layout: self.request.layout.clone(), ..grid.into() }
    }

    /// Digging has kept the solution unique.
    fn board(&self, grid: &Grid) -> Board {
        Board::new(&self.puzzle(*grid), true)
    }
}
