//! Links and share codes, decoded offline. Our own page's and Sudoku Exchange's are read here, and
//! the others are handed to their decoders.

use super::cells::{self, Content, assemble};
use super::found::worded;
use super::{Reading, coach, fpuzzles, line, rules, solo, sudokuwiki};
use crate::board::{Candidate, CandidateSet, Layout, Puzzle};
use crate::refusal::Refusal;

/// What a word holds, if it is a link or a code that is known.
pub fn read(word: &str, layout: &Layout) -> Option<Reading> {
    let word = word.trim_end_matches(['!', '?']);
    let assembled = |contents: Result<Vec<_>, _>| contents.and_then(|all| assemble(&all, layout));
    if let Some(start) = word.find("SCv7_") {
        return Some(coach::read(word[start..].trim_end_matches(['.', ':']), layout));
    }
    if let [b'A'..=b'Z', b'3'..=b'9', b'B' | b'C', rest @ ..] = word.as_bytes()
        && rest.len() >= 2 * layout.cells().len()
        && rest.iter().all(u8::is_ascii_alphanumeric)
    {
        return Some(sudokuwiki::read(word, layout));
    }
    if let Some(reading) = fpuzzles::read(word, layout) {
        return Some(reading);
    }
    let (page, query) = word.split_once(['?', '#']).unwrap_or((word, ""));
    let id = if page.contains("solo.htm") {
        &query.replace("%3A", ":").replace("%2C", ",")
    } else {
        word
    };
    if let Some(reading) = solo::read(id, layout) {
        return Some(reading);
    }
    if !word.contains(['/', '?', '#']) {
        return None;
    }
    let page = page.to_ascii_lowercase();
    let parameters = || query.split('#').flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let parameter = |name: &str| parameters().find(|(key, _)| key == name).map(|(_, value)| value);
    let reading = if let Some(board) = parameter("bd") {
        let name = page.rsplit('/').next().unwrap_or_default();
        sudokuwiki::on_page(
            name,
            board.trim_end_matches(':'),
            parameter("jigmap").as_deref(),
            layout,
        )
    } else if page.contains("sudokuexchange") {
        assembled(exchange(&parameter("s")?))
    } else if let Some(position) = parameter("puzzle").filter(|_| word.contains('#')) {
        let shown = (parameter("mode"), parameter("notes").unwrap_or_default());
        let reading = line::bare(&position, layout)?
            .map(|puzzle| on_page(puzzle, shown.0.as_deref(), &shown.1));
        worded(reading, |wording| wording.or_labelled(&parameter("label").unwrap_or_default()))
    } else if page.contains("sudoku.coach/") && page.contains("/s/") {
        Err(fault!(
            "this link needs the sudoku.coach site; export the puzzle there as an SCv7 code"
        ))
    } else if page.contains("://") {
        line::bare(word, layout)?.and_then(|puzzle| rules::check_page(&page).map(|()| puzzle))
    } else {
        return None;
    };
    let fields = Vec::from_iter(parameters());
    let stated =
        rules::stated(&Vec::from_iter(fields.iter().map(|(key, value)| (&**key, &**value))));
    Some(stated.and_then(|rules| Ok(reading?.with_rules(&rules)?)))
}

/// The position as our page shows it. Notes may be partial, so they count only if every empty cell has some.
fn on_page(puzzle: Puzzle, mode: Option<&str>, notes: &str) -> Puzzle {
    if mode == Some("candidates") {
        return Puzzle { has_notes: true, ..puzzle };
    }
    let empty = puzzle.layout().cells() - puzzle.grid.filled();
    let noted = puzzle.layout().cells().iter().zip(notes.split('-')).flat_map(|(cell, digits)| {
        digits.chars().filter_map(cells::digit).map(move |digit| Candidate::new(cell, digit))
    });
    match noted.collect::<CandidateSet>() {
        noted if noted.cells().contains(empty) => puzzle.with_marks(noted),
        _ => puzzle,
    }
}

/// In the short form, each character stands for a digit and the blanks after it.
fn exchange(code: &str) -> Result<Vec<Content>, Refusal> {
    if code.len() >= 81 || code.bytes().all(|byte| byte.is_ascii_digit()) {
        return cells::of_characters(code);
    }
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut digits = String::new();
    for character in code.chars() {
        let index = alphabet.clone().position(|letter| letter == character);
        let index = index.ok_or_else(|| fault!("{character:?} in the link is no cell"))?;
        digits += &format!("{}{}", index % 10, "0".repeat(index / 10));
    }
    cells::of_characters(&digits)
}
