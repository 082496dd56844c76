//! Positions for techniques to work on: the lessons' examples, and what a careless player leaves.

use std::collections::BTreeSet;
use std::fmt::Write;

use ergoku::{Board, Candidate, Grid, Layout, Pipeline, Puzzle, Selection, Status, Step};
use fastrand::Rng;
use itertools::Itertools;

pub fn steps(techniques: &str, board: &Board) -> Vec<Step> {
    Pipeline::from(techniques.parse::<Selection>().unwrap()).all_steps(board).unwrap()
}

pub fn titles(techniques: &str, position: &str) -> Vec<String> {
    steps(techniques, &position.parse().unwrap()).into_iter().map(|step| step.title).collect()
}

pub fn example(technique: &str) -> &'static str {
    let entry = technique.parse::<Selection>().unwrap().entries().next().unwrap();
    entry.lesson().unwrap().position()
}

/// For each line of a technique, a phrase and a position: its first step there that has the phrase.
pub fn forms(table: &str) -> String {
    let mut text = String::new();
    for line in table.lines() {
        let [technique, phrase, position] = line.split('\t').collect_array().unwrap();
        let mut told = steps(technique, &position.parse().unwrap())
            .into_iter()
            .map(|step| format!("{}\n{}\n", step.title, step.text));
        writeln!(text, "{}", told.find(|told| told.contains(phrase)).expect(line)).unwrap();
    }
    text
}

/// Checks every step against the solution, in so many random puzzles of each size as they are played.
/// Each technique must fire, and the answer says on which sizes.
pub fn only_true_steps(
    techniques: &str,
    puzzles: [(u8, usize); 4],
) -> BTreeSet<(&'static str, u8)> {
    let (mut rng, mut fired) = (Rng::with_seed(1), BTreeSet::new());
    let selection = techniques.parse::<Selection>().unwrap();
    for (size, puzzles) in puzzles {
        for _ in 0..puzzles {
            let mut position = Position::random(Layout::of_size(size).unwrap(), &mut rng);
            let mut boards = stalls(&position.board());
            while let Some(board) = Some(position.board()).filter(|board| !board.is_solved()) {
                position.play(&board, &mut rng);
                boards.push(board);
            }
            let is_true = |one: &Candidate| position.solution.get(one.cell) == Some(one.digit);
            for (board, entry) in boards.iter().cartesian_product(selection.entries().collect_vec())
            {
                for step in Pipeline::new([*entry]).all_steps(board).unwrap() {
                    let holds = step.placements.iter().all(is_true)
                        && !step.eliminations.iter().any(is_true);
                    assert!(holds, "{} in {board:?}", step.text);
                    fired.insert((step.technique, size));
                }
            }
        }
    }
    for entry in selection.entries() {
        assert!(fired.iter().any(|&(id, _)| id == entry.id), "{} never fired", entry.id);
    }
    fired
}

/// The positions in which a solver who knows only the easy techniques gets stuck.
pub fn stalls(board: &Board) -> Vec<Board> {
    let easy = Pipeline::from("singles,intersections,subsets".parse::<Selection>().unwrap());
    let walkthrough = easy.walkthrough(board).unwrap();
    let guesses = walkthrough.steps().filter(|step| step.technique == "backtracking");
    guesses.map(|step| step.board().clone()).collect()
}

pub struct Position {
    solution: Grid,
    pub givens: Vec<Candidate>,
    pub placed: Vec<Candidate>,
    erased: Vec<Candidate>,
}

impl Position {
    pub fn of(board: &Board, solution: Grid) -> Self {
        let (givens, placed) =
            board.grid().iter().partition(|one| board.givens().contains(one.cell));
        let layout = board.layout();
        let all = ergoku::CandidateSet::of(board.open(), layout.digits());
        Self { solution, givens, placed, erased: (all - *board.all_candidates()).iter().collect() }
    }

    /// Adds random givens until there is one solution, and then takes away the needless ones.
    pub fn random(layout: &'static Layout, rng: &mut Rng) -> Self {
        let solution = Grid::empty(layout);
        let mut position =
            Self { solution, givens: Vec::new(), placed: Vec::new(), erased: Vec::new() };
        let mut untried =
            Vec::from_iter(ergoku::CandidateSet::of(layout.cells(), layout.digits()).iter());
        rng.shuffle(&mut untried);
        for given in untried {
            if position.givens.iter().any(|other| other.cell == given.cell) {
                continue;
            }
            position.givens.push(given);
            match position.puzzle().solve() {
                Ok(solution) => {
                    position.solution = solution;
                    break;
                }
                Err(refusal) if refusal.status == Status::MultipleSolutions => {}
                Err(_) => drop(position.givens.pop()),
            }
        }
        for n in (0..position.givens.len()).rev() {
            let given = position.givens.swap_remove(n);
            if position.puzzle().solve().is_err() {
                position.givens.push(given);
            }
        }
        position
    }

    /// Crosses out some false candidates, mostly in crowded cells, and writes in some true ones.
    fn play(&mut self, board: &Board, rng: &mut Rng) {
        for candidate in board.all_candidates().iter() {
            let choices = board.candidates(candidate.cell).len();
            if self.solution.get(candidate.cell) != Some(candidate.digit) {
                self.erased.extend((choices > 2 && rng.usize(..6) == 0).then_some(candidate));
            } else if choices == 1 || rng.usize(..20) == 0 {
                self.placed.push(candidate);
            }
        }
    }

    fn puzzle(&self) -> Puzzle {
        let layout = self.solution.layout();
        let mut cells = String::new();
        for cell in layout.cells() {
            let find =
                |list: &[Candidate]| list.iter().find(|one| one.cell == cell).map(|one| one.digit);
            cells += &match (find(&self.givens), find(&self.placed)) {
                (Some(given), _) => given.to_string(),
                (_, Some(placed)) => format!("+{placed}"),
                _ => ".".to_owned(),
            };
        }
        let triple =
            |one: &Candidate| format!("{}{}{} ", one.digit, one.cell.row(), one.cell.column());
        let line = format!(
            ":0000:x:{cells}:{}::",
            String::from_iter(self.erased.iter().map(triple)).trim()
        );
        ergoku::read(line.as_bytes(), layout).next().unwrap().unwrap()
    }

    pub fn board(&self) -> Board {
        self.puzzle().validate().unwrap()
    }
}
