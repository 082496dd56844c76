//! The words around puzzles: comments, titles, other programs' remarks, and the names of variants.

use itertools::Itertools;

use super::Fault;

pub const NOTHING: &str = "There is no puzzle in the input.";

/// The keys and column headings under which a puzzle goes, the likeliest first.
const PUZZLE_NAMES: &[&str] =
    &["puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "givens", "board", "grid"];

const VARIANTS: &[(&str, &str)] = &[
    ("killer", "killer Sudoku"),
    ("cage", "killer Sudoku"),
    ("jigsaw", "jigsaw Sudoku"),
    ("irregular", "jigsaw Sudoku"),
    ("sudoku x", "Sudoku X"),
    ("sudoku-x", "Sudoku X"),
    ("sudokux", "Sudoku X"),
    ("x-sudoku", "Sudoku X"),
    ("x sudoku", "Sudoku X"),
    ("diagonal", "Sudoku X"),
    ("windoku", "Windoku"),
    ("thermo", "thermo Sudoku"),
    ("kropki", "Kropki Sudoku"),
    ("knight", "anti-knight Sudoku"),
];

/// How likely a key or a heading is to name a puzzle: lower is likelier.
pub fn puzzle_rank(name: &str) -> Option<usize> {
    PUZZLE_NAMES.iter().position(|known| name.trim().eq_ignore_ascii_case(known))
}

/// The refusal of the variant that a text names, if it names one.
pub fn variant(text: &str) -> Option<Fault> {
    // A jigsaw's map names each cell's region. Unlike a solution, it repeats its first symbol at once.
    if let map @ [first, second, ..] = text.as_bytes()
        && map.len() == 81
        && (first == second || *first == map[9])
        && map.iter().counts().values().all(|&count| count == 9)
    {
        return Some(unsupported("jigsaw Sudoku"));
    }
    // Most labels are ratings, with too few letters to be worth a search.
    if text.bytes().filter(u8::is_ascii_alphabetic).count() < 4 {
        return None;
    }
    // A classic puzzle's clues may well have diagonal symmetry.
    let text = Some(text.to_ascii_lowercase()).filter(|text| !text.contains("symm"))?;
    VARIANTS.iter().find(|(word, _)| text.contains(word)).map(|(_, name)| unsupported(name))
}

pub fn unsupported(variant: &str) -> Fault {
    format!("this is {variant}, and only classic Sudoku is supported")
}

pub fn is_comment(line: &str) -> bool {
    ["#", "//", "%", "```", "[code]", "[/code]"].iter().any(|start| line.starts_with(start))
}

/// What QQWing prints after a puzzle and its solution.
pub fn is_statistic(line: &str) -> bool {
    ["Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle ", "There are "]
        .iter()
        .any(|start| line.starts_with(start))
        || [". Round: ", " generated in ", " solved in "].iter().any(|part| line.contains(part))
}

/// A heading such as "Grid 01", which names the puzzle below it.
pub fn is_numbered_heading(line: &str) -> bool {
    let word = line.trim_end_matches(':').trim_end_matches(|c: char| c.is_ascii_digit());
    word.len() < line.trim_end_matches(':').len()
        && word.ends_with([' ', '#'])
        && word.trim_end_matches([' ', '#']).chars().all(char::is_alphabetic)
        && word.starts_with(char::is_alphabetic)
}

/// The name in a heading such as `[Puzzle]`.
pub fn section(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then_some(name)
}

/// A date such as 2024-01-15 or 15.01.2024, which is made of the same characters as a row.
pub fn is_date(line: &str) -> bool {
    let parts = line.split(['-', '.', '/']).take(4);
    let lengths: Vec<_> = parts.map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
}
