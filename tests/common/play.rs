//! Positions for techniques to work on: the lessons' examples, and what a careless player leaves.

use std::collections::BTreeSet;
use std::fmt::Write;

use ergoku::{Board, Candidate, Grid, Layout, Pipeline, Selection, Step};
use fastrand::Rng;
use itertools::Itertools;

use super::positions::{minimal_puzzle, parts, position};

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
            let puzzle = minimal_puzzle(Layout::of_size(size).unwrap(), &mut rng);
            let (start, solution) = (puzzle.validate().unwrap(), puzzle.solve().unwrap());
            let mut boards = stalls(&start);
            let game = std::iter::successors(Some(start), |board| {
                Some(played(board, &solution, &mut rng))
            });
            boards.extend(game.take_while(|board| !board.is_solved()));
            let is_true = |one: &Candidate| solution.get(one.cell) == Some(one.digit);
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

/// Crosses out some false candidates, mostly in crowded cells, and writes in some true ones.
fn played(board: &Board, solution: &Grid, rng: &mut Rng) -> Board {
    let [givens, mut placed, mut erased] = parts(&board.into());
    for candidate in board.all_candidates().iter() {
        let choices = board.candidates(candidate.cell).len();
        if solution.get(candidate.cell) != Some(candidate.digit) {
            if choices > 2 && rng.usize(..6) == 0 {
                erased.insert(candidate);
            }
        } else if choices == 1 || rng.usize(..20) == 0 {
            placed.insert(candidate);
        }
    }
    position(board.layout(), givens, placed, erased).validate().unwrap()
}
