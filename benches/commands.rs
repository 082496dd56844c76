//! Times the library call behind each command, on a puzzle of each level.

use divan::{Bencher, black_box};
use ergoku::{Board, Marks, Pipeline, Puzzle};

const LEVELS: [&str; 3] = ["easy", "medium", "expert"];

fn puzzle(level: &str) -> Puzzle {
    let line = match level {
        "easy" => {
            "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
        }
        "medium" => {
            "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
        }
        _ => ".18...6...364....8.......4....76..94...2.483.5..8..7...8.6....26.9.3.....5.......",
    };
    line.parse().unwrap()
}

fn ask<T>(bencher: Bencher, level: &str, question: impl Fn(&Pipeline, &Board) -> T) {
    let (pipeline, board) = (Pipeline::default(), puzzle(level).validate().unwrap());
    bencher.bench_local(|| question(&pipeline, black_box(&board)));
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
fn explain(bencher: Bencher, level: &str) {
    ask(bencher, level, |pipeline, board| {
        pipeline.walkthrough(board).map(|path| path.steps().count())
    });
}

#[divan::bench(args = LEVELS)]
fn needs(bencher: Bencher, level: &str) {
    ask(bencher, level, Pipeline::needs);
}

#[divan::bench(args = LEVELS)]
fn effort(bencher: Bencher, level: &str) {
    ask(bencher, level, Pipeline::effort);
}

fn main() {
    divan::main();
}
