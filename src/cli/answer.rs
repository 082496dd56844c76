//! One puzzle's answer, as text or as a line of JSON.

use std::io::{self, Write};

use ergoku::{Grid, Puzzle, Refusal};
use serde::Serialize;

/// What a command has to say about a puzzle. Its fields join the JSON line.
pub trait Answer: Serialize {
    /// Writes it for a person, in whole lines.
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()>;
}

#[derive(Serialize)]
struct Line<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(flatten)]
    outcome: Outcome<'a, A>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
enum Outcome<'a, A> {
    Ok(&'a A),
    #[serde(untagged)]
    Refused {
        #[serde(flatten)]
        refusal: &'a Refusal,
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<&'a Grid>,
    },
}

pub fn write_json<A: Answer>(
    puzzle: Option<&Puzzle>,
    answer: Result<&A, &Refusal>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let outcome = match answer {
        Ok(answer) => Outcome::Ok(answer),
        Err(refusal) => Outcome::Refused { refusal, solution: refusal.solution.as_deref() },
    };
    let line =
        Line { puzzle: puzzle.map(Puzzle::grid), label: puzzle.and_then(Puzzle::label), outcome };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

pub fn write_text<A: Answer>(
    puzzle: Option<&Puzzle>,
    answer: Result<&A, &Refusal>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    match (puzzle, answer) {
        (Some(puzzle), Ok(answer)) => answer.write(puzzle, out),
        (Some(puzzle), Err(refusal)) => writeln!(out, "{}  {refusal}", puzzle.grid()),
        (None, answer) => answer.err().map_or(Ok(()), |refusal| writeln!(out, "{refusal}")),
    }
}
