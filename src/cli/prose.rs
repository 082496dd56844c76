//! Text for people, wrapped to fit a terminal.

use std::io::{self, Write};

use ergoku::{Puzzle, Step};
use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 80;

/// The puzzle's line, and its label if it has one.
pub fn heading(puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
    match puzzle.label() {
        Some(label) => writeln!(out, "{}  {label}", puzzle.grid()),
        None => writeln!(out, "{}", puzzle.grid()),
    }
}

/// Writes text after `lead`, and indents its further lines as far.
pub fn paragraph(lead: &str, text: &str, out: &mut Vec<u8>) {
    let blank = " ".repeat(lead.len());
    for (n, line) in text.lines().enumerate() {
        // A line of an outline keeps its depth, and what runs over from it hangs a little deeper.
        let words = line.trim_start();
        let depth = &line[..line.len() - words.len()];
        let first = [if n == 0 { lead } else { &blank }, depth].concat();
        let further = [blank.as_str(), depth, if n == 0 { "" } else { "  " }].concat();
        let options = Options::new(WIDTH)
            .initial_indent(&first)
            .subsequent_indent(&further)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        for wrapped in textwrap::wrap(words, options) {
            out.extend(wrapped.as_bytes());
            out.push(b'\n');
        }
    }
}

/// Writes a step after `lead`: its title, its text and its notation.
pub fn step(lead: &str, step: &Step, out: &mut Vec<u8>) {
    let mut text = match step.rating {
        Some(rating) => format!("{} ({rating}). {}", step.title, step.text),
        None => format!("{}. {}", step.title, step.text),
    };
    if let Some(notation) = &step.notation {
        text.extend(["\nEureka: ", notation]);
    }
    paragraph(lead, &text, out);
}

/// What starts the nth item of a list, from 0.
pub fn numeral(n: usize) -> String {
    format!("{:>3}. ", n + 1)
}

/// "a, b or c", with `last` before the last item.
pub fn list(items: &[impl AsRef<str>], last: &str) -> String {
    let mut text = String::new();
    for (n, item) in items.iter().enumerate() {
        let separator = if n + 1 == items.len() { last } else { ", " };
        text.extend([if n == 0 { "" } else { separator }, item.as_ref()]);
    }
    text
}

/// "1 step", "2 steps"
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
