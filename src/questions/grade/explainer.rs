//! Sudoku Explainer's rating: the hardest step on its path through the puzzle.

use super::Ratings;
use super::scout::Scout;
use crate::board::Board;
use crate::pipeline::{Move, Pipeline, Run};
use crate::questions::walkthrough::Walkthrough;
use crate::refusal::Refusal;
use crate::step::{Deduction, Rating};
use crate::techniques::Want;
use crate::techniques::explainer::{LAST_ORDER_FREE, Rule, names};
use crate::techniques::singles::Singles;

/// A puzzle that is at its hardest from the start, as collectors prize it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gem {
    /// No step is harder than those up to the first digit: ER equals EP.
    Pearl,
    /// No step is harder than the first: ER equals ED.
    Diamond,
}

impl Pipeline {
    /// Rates a board as Sudoku Explainer 1.2.1 does, with those of its rules that this pipeline has.
    ///
    /// ```
    /// let board = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// let ratings = ergoku::Pipeline::default().ratings(&board)?;
    /// assert_eq!((ratings.to_string().as_str(), ratings.er_name), ("2.6/1.2/1.2", "Pointing"));
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    pub fn ratings(&self, board: &Board) -> Result<Ratings, Refusal> {
        Rater::new(self, board, false)?.rate(None)
    }

    /// Like [`Self::ratings`], but it stops with an `er` of 20.0 as soon as the puzzle proves not to be such a gem.
    pub fn ratings_if(&self, gem: Gem, board: &Board) -> Result<Ratings, Refusal> {
        Rater::new(self, board, false)?.rate(Some(gem))
    }

    /// The path behind [`Self::ratings`]: every step that Explainer takes, each with its rating.
    pub fn explainer_walkthrough(&self, board: &Board) -> Result<Walkthrough, Refusal> {
        let Rater { mut run, rules, .. } = Rater::new(self, board, true)?;
        let mut moves = Vec::new();
        while !run.board.is_solved() {
            let deduction = match run.easiest(rules.iter().map(|rule| &rule.entry))? {
                Some(deduction) => deduction,
                None => run.backtrack()?,
            };
            deduction.finding.apply(&mut run.board);
            moves.push(Move::Other(Box::new(deduction)));
        }
        Ok(Walkthrough::new(board, moves))
    }
}

/// Follows Explainer's path, and takes short cuts wherever they can't move the numbers.
struct Rater<'a> {
    pipeline: &'a Pipeline,
    run: Run<'a>,
    scout: Option<Box<Scout<'a>>>,
    rules: &'a [Rule],
    ratings: Ratings,
    has_placed: bool,
}

impl<'a> Rater<'a> {
    const STALLED: Rating = Rating::from_tenths(200);
    const UNSOLVED: (Rating, &'static str) = (Self::STALLED, names::UNSOLVED);

    fn new(pipeline: &'a Pipeline, board: &Board, explains: bool) -> Result<Self, Refusal> {
        if !board.layout().is_plain() {
            let name = board.layout().rules().name();
            return Err(Refusal::bad_request(format!(
                "Sudoku Explainer's scale and order are for classic Sudoku, and this is a {name} puzzle."
            )));
        }
        Ok(Self {
            pipeline,
            run: pipeline.start(board, explains),
            scout: None,
            rules: pipeline.explainer_rules(),
            ratings: Ratings::NONE,
            has_placed: false,
        })
    }

    fn rate(mut self, gem: Option<Gem>) -> Result<Ratings, Refusal> {
        while !self.run.board.is_solved() {
            let bar = match gem {
                Some(Gem::Diamond) if self.ratings.ed != Rating::default() => self.ratings.ed,
                Some(_) if self.has_placed => self.ratings.ep,
                _ => Self::STALLED,
            };
            if !self.advance(bar)? {
                (self.ratings.er, self.ratings.er_name) = Self::UNSOLVED;
                break;
            }
            self.scout_ahead()?;
        }
        Ok(Ratings { reached: Some(*self.run.board.grid()), ..self.ratings })
    }

    /// Makes progress with steps rated up to `bar`, if it can.
    fn advance(&mut self, bar: Rating) -> Result<bool, Refusal> {
        // Once ED and EP are known, the steps that can't raise ER may come in any order.
        let free =
            if self.has_placed { self.ratings.er.min(LAST_ORDER_FREE) } else { Rating::default() };
        let is_free = |rule: &Rule| rule.entry.rating <= Some(free);
        let free_singles = self
            .rules
            .iter()
            .take_while(|rule| is_free(rule))
            .map(|rule| rule.entry.technique.singles());
        free_singles.fold(Singles::NONE, Singles::and).fill(&mut self.run.board);
        if self.run.board.is_solved() {
            return Ok(true);
        }
        let searches = (self.rules.iter().take_while(|rule| rule.entry.rating <= Some(bar)))
            .filter(|rule| !rule.is_implied_at(free))
            .map(|rule| (&rule.entry, if is_free(rule) { Want::All } else { Want::Cheapest }));
        let (found, board) = self.run.first_findings(searches)?;
        let Some(Deduction { finding, .. }) = found.first() else { return Ok(false) };
        let (rating, name) = finding.rated.unwrap_or(Self::UNSOLVED);
        if rating > bar {
            return Ok(false);
        }
        self.ratings.note(rating, name, self.has_placed, finding.placement.is_some());
        self.has_placed |= finding.placement.is_some();
        for Deduction { finding, .. } in found {
            finding.apply(board);
            self.scout.iter_mut().for_each(|scout| scout.learn(finding));
        }
        Ok(true)
    }

    /// Skips to the solution if no step on the way can raise ER.
    fn scout_ahead(&mut self) -> Result<(), Refusal> {
        if self.scout.is_none() && self.has_placed {
            self.scout = Scout::new(self.pipeline, &self.run.board, self.ratings.er);
        }
        if let Some(scout) = &mut self.scout
            && let Some(solved) = scout.finish(self.ratings.er)?
        {
            self.run.board.clone_from(solved);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_instructions_give_the_same_ratings() {
        let puzzle =
            ".29.46...1..9..3.44..7.....5.......2..8.2..7..4........3..7...17....49....683....";
        let rate = || Pipeline::default().ratings(&puzzle.parse().unwrap()).unwrap().to_string();
        assert_eq!(crate::simd::portably(rate), "9.2/1.2/1.2");
    }
}
