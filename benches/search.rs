//! Times the solution counter and the canonical form, on ordinary and awkward grids, and the generator.

use divan::{Bencher, black_box};
use ergoku::{Level, Pipeline, Puzzle, Request, Symmetry};

const GRIDS: [&str; 7] =
    ["everyday", "17 clues", "hardest", "contradictory", "empty", "full", "regular"];

fn puzzle(name: &str) -> Puzzle {
    let line = match name {
        "everyday" => {
            "..648.3.......6..5..2.7..4...4..58.....36....5.........7...1.5..2..486.1.8......7"
        }
        "17 clues" => {
            "4..1..6...7....2...3..9.....5.....3.6..2............9.2....81......3..5.........."
        }
        "hardest" => {
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
        }
        "contradictory" => {
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
        }
        "full" => {
            "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
        }
        "regular" => {
            "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
        }
        _ => &".".repeat(81),
    };
    line.parse().unwrap()
}

#[divan::bench(args = GRIDS)]
fn count(bencher: Bencher, name: &str) {
    let puzzle = puzzle(name);
    bencher.bench_local(|| black_box(&puzzle).solve());
}

#[divan::bench(args = GRIDS)]
fn canonical(bencher: Bencher, name: &str) {
    let puzzle = puzzle(name);
    bencher.bench_local(|| black_box(&puzzle).canonical());
}

#[divan::bench(args = ["any", "symmetric", "hard", "x-wing"])]
fn generate(bencher: Bencher, kind: &str) {
    let any = Request::default();
    let request = match kind {
        "symmetric" => Request { symmetry: Symmetry::HalfTurn, ..any },
        "hard" => Request { level: Some(Level::Hard), ..any },
        "x-wing" => Request { require: vec![kind.parse().unwrap()], ..any },
        _ => any,
    };
    let generator = Pipeline::default().generator(request).unwrap();
    let mut puzzles = generator.puzzles();
    bencher.bench_local(|| puzzles.next());
}

fn main() {
    divan::main();
}
