//! Fish, single-digit patterns, wings, colouring and uniqueness: where they fire, and where they must not.

mod common;

use std::collections::BTreeSet;
use std::fmt::Write;

use ergoku::{Board, Candidate, Grid, Layout, Pipeline, Puzzle, Selection, Status, Step};
use fastrand::Rng;
use itertools::Itertools;

const FAMILIES: &str = "fish,single-digit,wings,colouring,uniqueness";

fn steps(techniques: &str, board: &Board) -> Vec<Step> {
    Pipeline::from(techniques.parse::<Selection>().unwrap()).all_steps(board).unwrap()
}

fn titles(techniques: &str, position: &str) -> Vec<String> {
    steps(techniques, &position.parse().unwrap()).into_iter().map(|step| step.title).collect()
}

fn example(technique: &str) -> &'static str {
    let entry = technique.parse::<Selection>().unwrap().entries().next().unwrap();
    entry.lesson().unwrap().position()
}

/// The lessons show one form of each technique. These positions show the others.
#[test]
fn every_form_has_its_own_argument() {
    let mut text = String::new();
    for line in include_str!("patterns.tsv").lines() {
        let [technique, phrase, position] = line.split('\t').collect_array().unwrap();
        let mut told = steps(technique, &position.parse().unwrap())
            .into_iter()
            .map(|step| format!("{}\n{}\n", step.title, step.text));
        writeln!(text, "{}", told.find(|told| told.contains(phrase)).expect(line)).unwrap();
    }
    common::assert_snapshot("pattern-forms", &text);
}

#[test]
fn a_pattern_goes_under_one_name() {
    for (technique, others) in [
        ("x-wing", "skyscraper,finned-x-wing,sashimi-x-wing"),
        ("skyscraper", "two-string-kite,turbot-fish"),
        ("two-string-kite", "skyscraper,turbot-fish"),
        ("finned-x-wing", "x-wing,sashimi-x-wing"),
        ("sashimi-x-wing", "x-wing,finned-x-wing"),
        ("xy-wing", "xyz-wing,wxyz-wing"),
        ("unique-rectangle", "hidden-rectangle,unique-loop"),
    ] {
        let board = example(technique).parse().unwrap();
        let own = &steps(technique, &board)[0];
        for other in steps(others, &board) {
            assert!(
                !own.premises.iter().all(|premise| other.premises.contains(premise)),
                "{}",
                other.text
            );
        }
    }
}

#[test]
fn one_cell_with_three_candidates_is_no_bug_unless_the_counts_fit() {
    let position = ":0000:x:+5+4..9.8.1392..8.+5..+1.....2..3+46..5+926+2..4.+1.31+59..3.4..8+5.....+7.+7+18+3.4654+63.5.+2..:714 716 724 625 733 434 734 636 736 637 737 639 745 754 756 765 174 274 175 276 976 994 196::";
    let board: Board = position.parse().unwrap();
    assert_eq!(board.cells_with_count(3).len(), 1);
    assert_eq!(board.cells_with_count(2).len(), board.open().len() - 1);
    assert!(board.allows_uniqueness());
    assert!(titles("bug", position).is_empty());
}

#[test]
fn a_rectangle_with_a_given_corner_need_not_be_avoided() {
    let board: Board = example("avoidable-rectangle").parse().unwrap();
    let solution = Puzzle::from(&board).solve().unwrap();
    let step = &steps("avoidable-rectangle", &board)[0];
    let corners = step.highlights.iter().filter_map(|highlight| match highlight.target {
        ergoku::Target::Cell { cell } => Some(Candidate::new(cell, board.grid().get(cell)?)),
        _ => None,
    });
    let corners = Vec::from_iter(corners);
    assert_eq!(corners.len(), 3);
    for corner in corners {
        let mut position = Position::of(&board, solution);
        position.placed.retain(|&placed| placed != corner);
        position.givens.push(corner);
        assert!(steps("avoidable-rectangle", &position.board()).is_empty(), "{corner} is given");
    }
}

#[test]
fn uniqueness_needs_givens_that_have_one_solution() {
    for entry in "uniqueness".parse::<Selection>().unwrap().entries() {
        let board: Board = example(entry.id).parse().unwrap();
        let mut position = Position::of(&board, Puzzle::from(&board).solve().unwrap());
        assert!(!steps(entry.id, &position.board()).is_empty());
        position.placed.extend(position.givens.split_off(10));
        assert!(steps(entry.id, &position.board()).is_empty(), "{}", entry.id);
    }
}

/// The ratings are SukakuExplainer's, with the switches that make it rate like Sudoku Explainer 1.2.1.
#[test]
fn the_explainer_order_takes_the_uniqueness_steps_that_explainer_does() {
    let uniqueness = "uniqueness".parse::<Selection>().unwrap();
    for (puzzle, ratings) in [
        (
            "..7..856.8..3.4..7.......2..4..29..1...5..89.6........4.5.71...78..5......6......",
            "4.5 4.7",
        ),
        (
            ".8..6..7.............712....53...41.12..5..98..8...2..4..185..7..7...5...3.697.2.",
            "4.5 4.7",
        ),
        (
            ".2.1.7.5.....8....1.6.9.8.2...9.6....64...93.8.......7....6.....51...28.2..5.9..4",
            "5.0",
        ),
        (
            "7.5..12...13..2..6...75.......4.3..84......2..6.5...1.5.6.....3..1.............54",
            "4.5 4.5 5.7 5.6",
        ),
        (
            "..68....5.2.3...7.7...52........42...71...98...35........43...6.1...6.9.6....54..",
            "5.9",
        ),
    ] {
        let path = Pipeline::default().explainer_walkthrough(&puzzle.parse().unwrap()).unwrap();
        let own = path.steps().filter(|step| uniqueness.contains(step.technique));
        assert_eq!(own.filter_map(|step| step.rating).join(" "), ratings, "{puzzle}");
    }
}

/// Players cross out candidates and place digits in an order that no solver would.
#[test]
fn no_step_is_false_whatever_the_player_has_done() {
    let (mut rng, mut fired) = (Rng::with_seed(1), BTreeSet::new());
    let selection = FAMILIES.parse::<Selection>().unwrap();
    for (size, puzzles) in [(3, 10), (4, 60), (6, 300), (9, 100)] {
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
    for small in [("unique-rectangle", 4), ("avoidable-rectangle", 6), ("finned-x-wing", 6)] {
        assert!(fired.contains(&small), "{fired:?}");
    }
}

/// The positions in which a solver who knows only the easy techniques gets stuck.
fn stalls(board: &Board) -> Vec<Board> {
    let easy = Pipeline::from("singles,intersections,subsets".parse::<Selection>().unwrap());
    let walkthrough = easy.walkthrough(board).unwrap();
    let guesses = walkthrough.steps().filter(|step| step.technique == "backtracking");
    guesses.map(|step| step.board().clone()).collect()
}

struct Position {
    solution: Grid,
    givens: Vec<Candidate>,
    placed: Vec<Candidate>,
    erased: Vec<Candidate>,
}

impl Position {
    fn of(board: &Board, solution: Grid) -> Self {
        let (givens, placed) =
            board.grid().iter().partition(|one| board.givens().contains(one.cell));
        let layout = board.layout();
        let all = ergoku::CandidateSet::of(board.open(), layout.digits());
        Self { solution, givens, placed, erased: (all - *board.all_candidates()).iter().collect() }
    }

    /// Adds random givens until there is one solution, and then takes away the needless ones.
    fn random(layout: &'static Layout, rng: &mut Rng) -> Self {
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

    fn board(&self) -> Board {
        self.puzzle().validate().unwrap()
    }
}
