//! A book as one web page that needs no other file, and prints a page to a sheet.

mod paper;

use std::fmt::{self, Display, Write};

use itertools::Itertools;
pub use paper::Paper;
pub(crate) use paper::Spread;

use super::{Picture, escaped};
use crate::board::Puzzle;
use crate::questions::book::Problem;
use crate::step::words::capitalised;

/// How a book looks.
pub(crate) struct Design<'a> {
    pub title: &'a str,
    pub paper: Paper,
    pub spread: Spread,
    pub has_labels: bool,
}

/// A problem and its number in the book.
type Numbered<'a> = (usize, &'a Problem);

/// A rule in words, and the puzzles that it is printed for.
type Rule = (fn(&Puzzle) -> bool, &'static str);

const RULES: [Rule; 7] = [
    (
        |_| true,
        "Fill the grid so that every row, column and boldly outlined box holds each digit once. Each puzzle has one solution.",
    ),
    (
        |it| it.layout().size() < 9,
        "<b>Small grids.</b> The digits go from 1 to the number of rows.",
    ),
    (
        |it| it.layout().rules().diagonals,
        "<b>Diagonal.</b> Both diagonals hold each digit once too.",
    ),
    (
        |it| it.layout().rules().windows,
        "<b>Windoku.</b> The four shaded windows hold each digit once too.",
    ),
    (
        |it| it.layout().rules().regions.is_some(),
        "<b>Jigsaw.</b> The outlined shapes take the place of the boxes.",
    ),
    (
        |it| it.layout().has_cages(),
        "<b>Killer.</b> The digits in a dashed cage all differ, and add up to the number in its corner.",
    ),
    (Puzzle::rests_on_marks, "<b>Candidates.</b> A cell with small digits takes one of them."),
];

impl Design<'_> {
    pub fn html(&self, problems: &[Problem]) -> String {
        let mut page = String::new();
        self.write(&mut page, &(1..).zip(problems).collect_vec()).expect("a string takes any text");
        page
    }

    fn write(&self, page: &mut String, problems: &[Numbered]) -> fmt::Result {
        let (title, style) = (escaped(self.title), include_str!("book.css"));
        let paper = self.paper.css();
        write!(
            page,
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
{paper}
{style}</style>
"#
        )?;
        let sections = problems.chunk_by(|a, b| a.1.effort.level == b.1.effort.level).collect_vec();
        self.title_page(page, &sections, problems)?;
        for section in sections {
            self.grids(
                page,
                &capitalised(section[0].1.effort.level.to_string()),
                section,
                self.spread,
                |problem| (Picture::from(&problem.puzzle), self.caption(problem)),
            )?;
        }
        self.grids(page, "Answers", problems, Spread::ANSWERS, |problem| {
            (Picture::from(&problem.answer), String::new())
        })?;
        self.key_steps(page, problems)
    }

    fn title_page(
        &self,
        page: &mut String,
        sections: &[&[Numbered]],
        all: &[Numbered],
    ) -> fmt::Result {
        let (title, count) = (escaped(self.title), all.len());
        let puzzles = if count == 1 { "puzzle" } else { "puzzles" };
        writeln!(
            page,
            r#"<section class="page title"><h1>{title}</h1><p>{count} {puzzles}</p><table>"#
        )?;
        let mut folio = 2;
        let mut row = |name: &str, numbers: &dyn Display, pages: usize| {
            folio += pages;
            writeln!(page, "<tr><th>{name}<td>{numbers}<td>page {}", folio - pages)
        };
        for section in sections {
            let (first, last) = (section[0].0, section[section.len() - 1].0);
            let numbers =
                if first == last { first.to_string() } else { format!("{first}–{last}") };
            let pages = section.len().div_ceil(self.spread.count());
            row(&capitalised(section[0].1.effort.level.to_string()), &numbers, pages)?;
        }
        row("Answers", &"", count.div_ceil(Spread::ANSWERS.count()))?;
        if all.iter().any(|(_, problem)| problem.key_step.is_some()) {
            row("Key steps", &"", 0)?;
        }
        writeln!(page, r#"</table><div class="rules">"#)?;
        for (applies, rule) in RULES {
            if all.iter().any(|(_, problem)| applies(&problem.puzzle)) {
                writeln!(page, "<p>{rule}</p>")?;
            }
        }
        writeln!(page, "</div></section>")
    }

    fn caption(&self, Problem { puzzle, effort, .. }: &Problem) -> String {
        let label = puzzle.label().filter(|_| self.has_labels).unwrap_or_default();
        let nearness = if effort.at_least { "over" } else { "about" };
        let note = match effort.minutes {
            Some(minutes) => format!("{nearness} {} min", (minutes.round() as usize).max(1)),
            None => capitalised(puzzle.layout().rules().name()),
        };
        format!("<span>{}</span><i>{note}</i>", escaped(label))
    }

    /// Pages of grids, each with its number and the HTML that `show` gives.
    fn grids(
        &self,
        page: &mut String,
        heading: &str,
        problems: &[Numbered],
        spread @ Spread(columns, rows): Spread,
        show: impl Fn(&Problem) -> (Picture, String),
    ) -> fmt::Result {
        for some in problems.chunks(spread.count()) {
            write!(page, r#"<section class="page {heading}">{}"#, self.header(heading))?;
            writeln!(page, r#"<div class="grids" style="--columns: {columns}; --rows: {rows}">"#)?;
            for (number, problem) in some {
                let (picture, caption) = show(problem);
                let svg = picture.svg();
                writeln!(
                    page,
                    "<figure><figcaption><b>{number}</b>{caption}</figcaption>{svg}</figure>"
                )?;
            }
            writeln!(page, "</div></section>")?;
        }
        Ok(())
    }

    /// These flow from page to page, since a proof may be of any length.
    fn key_steps(&self, page: &mut String, problems: &[Numbered]) -> fmt::Result {
        let steps =
            problems.iter().filter_map(|(number, it)| Some((number, it.key_step.as_ref()?)));
        if steps.clone().next().is_none() {
            return Ok(());
        }
        writeln!(page, r#"<section class="keys">{}"#, self.header("Key steps"))?;
        writeln!(
            page,
            "<p>Each picture shows a puzzle at its hardest moment, and the way on. Small digits are candidates that are left by then. r4c7 is the cell in row 4 and column 7.</p>"
        )?;
        for (number, step) in steps {
            let (svg, title) = (Picture::from(step).svg(), escaped(&step.title));
            let (open, size) = (step.board().open().len(), step.board().layout().size());
            let place = if step.text.len() > self.paper.room_beside() { "below" } else { "beside" };
            write!(page, r#"<article class="{place}" style="--size: {size}">{svg}"#)?;
            write!(page, "<div><h3><b>{number}</b> {title}</h3>")?;
            writeln!(page, "<i>Empty cells: {open}</i>")?;
            // A proof's line keeps its depth when it wraps.
            for line in step.text.lines() {
                let words = line.trim_start();
                let indent = line.len() - words.len();
                writeln!(page, r#"<p style="--indent: {indent}">{}</p>"#, escaped(words))?;
            }
            writeln!(page, "</div></article>")?;
        }
        writeln!(page, "</section>")
    }

    fn header(&self, heading: &str) -> String {
        format!("<header><h2>{heading}</h2><span>{}</span></header>", escaped(self.title))
    }
}
