//! Text for people, wrapped to fit a terminal.

use std::io::{self, Write};

use ergoku::{Finish, Puzzle, Step, Used};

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
    let (text, mut start) = (text.as_bytes(), 0);
    let unended = text.last().is_some_and(|&last| last != b'\n').then_some(text.len());
    for end in memchr::memchr_iter(b'\n', text).chain(unended) {
        let line = text[start..end].trim_ascii_end();
        let (lead, depth) = (if start == 0 { lead } else { blank(lead.len()) }, lead.len());
        if depth + line.len() <= WIDTH {
            write_line(lead, line, out);
        } else {
            // A line of an outline keeps its depth, and what runs over from it hangs a little deeper.
            let words = line.trim_ascii_start();
            let depth = depth + line.len() - words.len();
            match start {
                0 => wrap(lead, blank(depth), words, out),
                _ => wrap(blank(depth), blank(depth + 2), words, out),
            }
        }
        start = end + 1;
    }
}

/// Writes as many words on each line as fit: after `first`, and then after `further`.
fn wrap(first: &str, further: &str, mut words: &[u8], out: &mut Vec<u8>) {
    let mut lead = first;
    while !words.is_empty() {
        let room = WIDTH.saturating_sub(lead.len());
        let may_break = |&at: &usize| words[at] == b' ' || is_weak_link(words, at);
        let end = (room < words.len()).then(|| {
            (1..=room).rfind(may_break).or_else(|| (room + 1..words.len()).find(may_break))
        });
        let (line, rest) = words.split_at(end.flatten().unwrap_or(words.len()));
        write_line(lead, line.trim_ascii_end(), out);
        (lead, words) = (further, rest.trim_ascii_start());
    }
}

fn write_line(lead: &str, line: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(lead.as_bytes());
    out.extend_from_slice(line);
    out.push(b'\n');
}

fn blank(width: usize) -> &'static str {
    const SPACES: &str = "                                        ";
    &SPACES[..width.min(SPACES.len())]
}

/// Whether a chain in Eureka notation has a weak link just before this place, and so may be broken there.
fn is_weak_link(words: &[u8], at: usize) -> bool {
    let word = || words[..at].rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    words[at] == b'(' && words[at - 1] == b'-' && word().starts_with(b"(")
}

/// Writes a step after `lead`: its title, its text and its notation.
pub fn step(lead: &str, step: &Step, out: &mut Vec<u8>) {
    let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
    let stop = if step.text.contains('\n') { ".\n" } else { ". " };
    let [eureka, notation] = step.notation.as_ref().map_or(["", ""], |it| ["\nEureka: ", it]);
    let finish = match step.finishes {
        Some(Finish::Singles) => "\nAfter this, singles finish the puzzle.",
        Some(_) => "\nAfter this, the medium techniques finish the puzzle.",
        None => "",
    };
    paragraph(
        lead,
        &[&step.title, &rating, stop, &step.text, eureka, notation, finish].concat(),
        out,
    );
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

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(lead: &str, text: &str) -> String {
        let mut out = Vec::new();
        paragraph(lead, text, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_line_breaks_at_the_last_space_that_fits() {
        let (fits, too_long) = ("x".repeat(WIDTH - 4), "x".repeat(WIDTH + 1));
        assert_eq!(wrapped("- ", &format!("a {fits} b")), format!("- a {fits}\n  b\n"));
        assert_eq!(wrapped("- ", &format!("ab {fits}")), format!("- ab\n  {fits}\n"));
        assert_eq!(wrapped("", &format!("{too_long} b")), format!("{too_long}\nb\n"));
        assert_eq!(wrapped("", &format!("a\n  bc {fits}\n")), format!("a\n  bc\n    {fits}\n"));
    }

    #[test]
    fn a_chain_breaks_after_a_weak_link() {
        let links = "(1=2)r1c1-".repeat(8);
        assert_eq!(wrapped("", &format!("{links}(2)r1c2")), format!("{links}\n(2)r1c2\n"));
        assert_eq!(wrapped("", &format!("a{links}(2)r1c2")), format!("a{links}(2)r1c2\n"));
    }
}
