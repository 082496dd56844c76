//! A book as one web page that needs no other file, and prints a page to a sheet.

use std::fmt::{self, Display, Write};

use itertools::Itertools;

use super::{Picture, escaped};
use crate::choice::named;
use crate::questions::book::Problem;
use crate::step::words::capitalised;

named! {
    /// The size of a book's pages.
    #[non_exhaustive]
    Paper {
        /// 210 by 297 mm.
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
        /// 6 by 9 inches, the usual size of a paperback.
        Trade = "6x9",
    }
    default A4
}

impl Paper {
    /// Its name in CSS, and its width, height and margin in millimetres.
    fn measures(self) -> (&'static str, [f32; 3]) {
        match self {
            Self::A4 => ("A4", [210.0, 297.0, 18.0]),
            Self::Letter => ("letter", [215.9, 279.4, 18.0]),
            Self::Trade => ("6in 9in", [152.4, 228.6, 15.0]),
        }
    }
}

/// The columns and rows of grids on a page.
#[derive(Clone, Copy)]
pub(crate) struct Spread(usize, usize);

impl Spread {
    const ANSWERS: Self = Self(3, 4);

    /// The way to put so many puzzles on a page.
    pub fn of(count: u8) -> Option<Self> {
        let all = [Self(1, 1), Self(1, 2), Self(2, 2), Self(2, 3)];
        all.into_iter().find(|spread| spread.count() == usize::from(count))
    }

    fn count(self) -> usize {
        self.0 * self.1
    }
}

/// How a book looks.
pub(crate) struct Design<'a> {
    pub title: &'a str,
    pub paper: Paper,
    pub spread: Spread,
    pub has_labels: bool,
}

/// A problem and its number in the book.
type Numbered<'a> = (usize, &'a Problem);

impl Design<'_> {
    pub fn html(&self, problems: &[Problem]) -> String {
        let mut page = String::new();
        self.write(&mut page, &(1..).zip(problems).collect_vec()).expect("a string takes any text");
        page
    }

    fn write(&self, page: &mut String, problems: &[Numbered]) -> fmt::Result {
        let (title, style) = (escaped(self.title), include_str!("book.css"));
        let (size, [width, height, margin]) = self.paper.measures();
        write!(
            page,
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
@page {{ size: {size}; margin: {margin}mm; }}
:root {{ --margin: {margin}mm; --width: calc({width}mm - 2 * {margin}mm); --height: calc({height}mm - 2 * {margin}mm - 1mm); }}
{style}</style>
"#
        )?;
        let sections = problems.chunk_by(|a, b| a.1.effort.level == b.1.effort.level).collect_vec();
        self.title_page(page, &sections, problems)?;
        for section in sections {
            self.grids(
                page,
                &capitalised(section[0].1.effort.level),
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
            let ends = [section[0].0, section[section.len() - 1].0];
            let pages = section.len().div_ceil(self.spread.count());
            row(&capitalised(section[0].1.effort.level), &ends.iter().dedup().join("–"), pages)?;
        }
        row("Answers", &"", count.div_ceil(Spread::ANSWERS.count()))?;
        if all.iter().any(|(_, problem)| problem.key_step.is_some()) {
            row("Key steps", &"", 0)?;
        }
        let variants = match all.iter().all(|(_, problem)| problem.puzzle.layout().is_plain()) {
            true => "",
            false => {
                " So must any marked diagonal or shaded window. The digits in a dashed cage differ, and add up to the number in its corner."
            }
        };
        writeln!(
            page,
            r#"</table><p class="rules">Fill the grid so that every row, column and outlined box holds each digit once.{variants} Each puzzle has one solution.</p></section>"#
        )
    }

    fn caption(&self, problem: &Problem) -> String {
        let label = problem.puzzle.label().filter(|_| self.has_labels).unwrap_or_default();
        let nearness = if problem.effort.at_least { "over" } else { "about" };
        let note = match problem.effort.minutes {
            Some(minutes) => format!("{nearness} {} min", minutes.round().max(1.0)),
            None => problem.puzzle.layout().rules().name(),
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
            write!(page, r#"<section class="page">{}"#, self.header(heading))?;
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
            "<p>Each picture shows a puzzle at its hardest moment, and the way on. r4c7 is the cell in row 4 and column 7.</p>"
        )?;
        for (number, step) in steps {
            let (svg, title, text) =
                (Picture::from(step).svg(), escaped(&step.title), escaped(&step.text));
            let open = step.board().open().len();
            writeln!(
                page,
                "<article>{svg}<div><h3><b>{number}</b> {title}</h3><i>Empty cells: {open}</i><p>{text}</p></div></article>"
            )?;
        }
        writeln!(page, "</section>")
    }

    fn header(&self, heading: &str) -> String {
        format!("<header><h2>{heading}</h2><span>{}</span></header>", escaped(self.title))
    }
}
