//! Times the library call behind each command, on a puzzle of each level.

use divan::{Bencher, black_box};
use ergoku::{Board, Format, Layout, Marks, Pipeline, Puzzle, Selection};

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const PUZZLES: [&str; 5] = [
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
    "5....624.....9..8..7.8.2.6..1.7......2..1867.7..2...9......9.....6.5....98....5..",
    "5........9.4.1...7......14.8.9.3..1....7...6...5.468.3.3..94.......7....1......35",
    "...59.8..9..4.2.........1..1.87..24...7....68....4.....9..2..7..4....9.67....1...",
];

fn puzzle(level: &str) -> Puzzle {
    PUZZLES[LEVELS.iter().position(|&known| known == level).unwrap()].parse().unwrap()
}

/// Asks where a player gets stuck: at the step with the longest text.
fn ask_when_stuck<T>(bencher: Bencher, level: &str, question: impl Fn(&Pipeline, &Board) -> T) {
    let pipeline = Pipeline::default();
    let walkthrough = pipeline.walkthrough(&puzzle(level).validate().unwrap()).unwrap();
    let step = walkthrough.steps().max_by_key(|step| step.text.len()).unwrap();
    bencher.bench_local(|| question(&pipeline, black_box(step.board())));
}

fn ask<T>(bencher: Bencher, level: &str, question: impl Fn(&Pipeline, &Board) -> T) {
    let (pipeline, board) = (Pipeline::default(), puzzle(level).validate().unwrap());
    bencher.bench_local(|| question(&pipeline, black_box(&board)));
}

#[divan::bench(args = Format::ALL)]
fn read(bencher: Bencher, format: &Format) {
    const COUNT: usize = 1000;
    let text = (format.write(&puzzle("hard")) + "\n").repeat(COUNT);
    let read = || ergoku::read(text.as_bytes(), Layout::classic()).map(black_box).count();
    bencher.counter(COUNT).bench_local(read);
}

#[divan::bench(args = Format::ALL)]
fn convert(bencher: Bencher, format: &Format) {
    let puzzle = puzzle("hard");
    bencher.bench_local(|| format.write(black_box(&puzzle)));
}

#[divan::bench(args = LEVELS)]
fn solve(bencher: Bencher, level: &str) {
    let puzzle = puzzle(level);
    bencher.bench_local(|| black_box(&puzzle).solve());
}

#[divan::bench(args = LEVELS)]
fn hint(bencher: Bencher, level: &str) {
    ask(bencher, level, |pipeline, board| pipeline.hint(board, Marks::Hidden));
}

#[divan::bench(args = LEVELS)]
fn hint_when_stuck(bencher: Bencher, level: &str) {
    ask_when_stuck(bencher, level, |pipeline, board| pipeline.hint(board, Marks::Shown));
}

#[divan::bench(args = LEVELS, sample_count = 10)]
fn hint_all(bencher: Bencher, level: &str) {
    ask_when_stuck(bencher, level, Pipeline::all_steps);
}

#[divan::bench(args = LEVELS)]
fn hint_for_cell(bencher: Bencher, level: &str) {
    ask(bencher, level, |pipeline, board| {
        pipeline.hint_for_cell(board, board.open().first().unwrap(), Marks::Hidden)
    });
}

#[divan::bench(args = LEVELS)]
fn explain_as_json(bencher: Bencher, level: &str) {
    ask(bencher, level, |pipeline, board| {
        serde_json::to_vec(&pipeline.walkthrough(board).unwrap())
    });
}

#[divan::bench(args = LEVELS)]
fn explain(bencher: Bencher, level: &str) {
    ask(bencher, level, |pipeline, board| {
        pipeline.walkthrough(board).map(|path| path.passages().count())
    });
}

#[divan::bench(args = LEVELS)]
fn needs(bencher: Bencher, level: &str) {
    ask(bencher, level, Pipeline::needs);
}

#[divan::bench(args = LEVELS)]
fn needs_basic(bencher: Bencher, level: &str) {
    let basic = Pipeline::from("basic".parse::<Selection>().unwrap());
    ask(bencher, level, |_, board| basic.needs(board));
}

#[divan::bench(args = LEVELS)]
fn effort(bencher: Bencher, level: &str) {
    ask(bencher, level, Pipeline::effort);
}

#[divan::bench(args = LEVELS)]
fn ratings(bencher: Bencher, level: &str) {
    ask(bencher, level, Pipeline::ratings);
}

fn main() {
    divan::main();
}
