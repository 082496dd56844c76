//! Text for people, wrapped to fit a terminal.

use std::io::{self, Write};

use ergoku::{Finish, Puzzle, Step, Used};
use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 80;

/// The puzzle's line, and its label if it has one.
pub fn heading(puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
    match puzzle.label() {
        Some(label) => writeln!(out, "{}  {label}", named(puzzle)),
        None => writeln!(out, "{}", named(puzzle)),
    }
}

/// The puzzle's digits, and what variant it is.
pub fn named(puzzle: &Puzzle) -> String {
    match puzzle.layout().rules() {
        rules if rules.is_empty() => puzzle.grid().to_string(),
        rules => format!("{}  {}", puzzle.grid(), rules.name()),
    }
}

/// Writes text after `lead`, and indents its further lines as far.
pub fn paragraph(lead: &str, text: &str, out: &mut Vec<u8>) {
    for (n, line) in text.lines().enumerate() {
        // A line of an outline keeps its depth, and what runs over from it hangs a little deeper.
        let words = line.trim_start();
        let depth = lead.len() + line.len() - words.len();
        let (first, further) =
            if n == 0 { (lead, blank(depth)) } else { (blank(depth), blank(depth + 2)) };
        // Most lines fit, and wrapping one takes longer than finding a step.
        if depth + words.len() <= WIDTH {
            [first, words.trim_end(), "\n"].iter().for_each(|part| out.extend(part.as_bytes()));
            continue;
        }
        let options = Options::new(WIDTH)
            .initial_indent(first)
            .subsequent_indent(further)
            .word_splitter(WordSplitter::Custom(weak_links))
            .break_words(false);
        for wrapped in textwrap::wrap(words, options) {
            out.extend(wrapped.as_bytes());
            out.push(b'\n');
        }
    }
}

fn blank(width: usize) -> &'static str {
    const SPACES: &str = "                                        ";
    &SPACES[..width.min(SPACES.len())]
}

/// Where a chain in Eureka notation may be broken.
fn weak_links(word: &str) -> Vec<usize> {
    if word.starts_with('(') {
        word.match_indices("-(").map(|(at, _)| at + 1).collect()
    } else {
        Vec::new()
    }
}

/// Writes a step after `lead`: its title, its text and its notation.
pub fn step(lead: &str, step: &Step, out: &mut Vec<u8>) {
    let separator = if step.text.contains('\n') { "\n" } else { " " };
    let mut text = match step.rating {
        Some(rating) => format!("{} ({rating}).{separator}{}", step.title, step.text),
        None => [&step.title, ".", separator, &step.text].concat(),
    };
    if let Some(notation) = &step.notation {
        text.extend(["\nEureka: ", notation]);
    }
    text += match step.finishes {
        Some(Finish::Singles) => "\nAfter this, singles finish the puzzle.",
        Some(_) => "\nAfter this, the medium techniques finish the puzzle.",
        None => "",
    };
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

/// A line for each technique, with how often it is used and a remark.
pub fn tally<'a>(
    used: impl IntoIterator<Item = &'a Used>,
    remark: impl Fn(&str) -> &'static str,
    out: &mut Vec<u8>,
) {
    for &Used { technique, count, .. } in used {
        let mut digits = itoa::Buffer::new();
        let count = digits.format(count);
        for part in [
            blank(5_usize.saturating_sub(count.len())),
            count,
            " ",
            technique,
            remark(technique),
            "\n",
        ] {
            out.extend_from_slice(part.as_bytes());
        }
    }
}

/// "1 step", "2 steps"
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
