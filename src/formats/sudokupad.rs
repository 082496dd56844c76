//! SudokuPad's own links, which hold a drawing of the puzzle and no rules.
//!
//! Regions and cages are data there. Of the rest, lines from corner to corner are the diagonals, and
//! four shaded squares the windows. Anything else that is drawn stands for a rule that only a person can read.

use itertools::Itertools;
use serde_json::Value;

use super::cells::Content;
use super::drawn::{Drawn, list};
use super::found::worded;
use super::{Reading, rules};
use crate::board::{Cell, CellSet, Digit, Layout, windows};
use crate::refusal::Refusal;

/// What a drawing may say of itself, besides naming a rule.
const REMARKS: &[&str] = &["title", "author", "rules", "solution", "msgcorrect", "source"];

/// The puzzle in the text that a link's code unpacks to.
pub fn read(text: &str, layout: &Layout) -> Reading {
    let game: Value = serde_json::from_str(&as_json(text))
        .map_err(|_| fault!("the link's code is damaged or cut short"))?;
    let squares = list(field(&game, "cells", "ce")).iter().flat_map(list).collect_vec();
    if squares.len() != 81 {
        return Err(fault!("the link draws {} cells, and only 81 are read", squares.len()));
    }
    let (mut drawn, mut title) = (Drawn::default(), "");
    let regions: Vec<_> = list(field(&game, "regions", "re")).iter().map(cells).try_collect()?;
    drawn.region_areas(&regions);

    let metadata = game["metadata"].as_object().into_iter().flatten();
    let mut notes = metadata.map(|(key, value)| (key.as_str(), word(value))).collect_vec();
    for cage in list(field(&game, "cages", "ca")) {
        let (area, value) = (cells(field(cage, "cells", "ce"))?, field(cage, "value", "v"));
        match word(&cage["unique"]) {
            _ if area.is_empty() => notes.extend(word(value).split_once(": ")),
            "f" | "false" => return Err(rules::unsupported("Sudoku with repeats in a cage")),
            _ => drawn.area(area, rules::sum(value)?),
        }
    }
    for (key, value) in notes {
        match key {
            "title" | "t" => title = value,
            _ if REMARKS.contains(&key) || value == "f" => {}
            _ => rules::check(key, value)?,
        }
    }
    add_drawings(&game, &mut drawn)?;

    let content = |square: &&Value| match word(field(square, "value", "v")) {
        "" => Ok(Content::Empty),
        digit => digit.parse::<Digit>().map(Content::Given).map_err(|why| fault!("{why}")),
    };
    let reading =
        drawn.puzzle(&squares.iter().map(content).collect::<Result<Vec<_>, _>>()?, layout);
    worded(reading, |wording| wording.or_labelled(title))
}

fn add_drawings(game: &Value, drawn: &mut Drawn) -> Result<(), Refusal> {
    let unread =
        |what| rules::unsupported(&format!("Sudoku with {what} that only its text explains"));
    for line in list(field(game, "lines", "l")).iter().filter(|it| it["target"] != "cell-grids") {
        let points = list(field(line, "wayPoints", "wp")).iter().flat_map(list);
        match points.map(word).collect_vec()[..] {
            ["0", "0", "9", "9"] | ["9", "9", "0", "0"] => drawn.diagonal(0),
            ["0", "9", "9", "0"] | ["9", "0", "0", "9"] => drawn.diagonal(1),
            _ => return Err(unread("lines")),
        }
    }
    if !list(field(game, "arrows", "a")).is_empty() {
        return Err(unread("arrows"));
    }
    let shapes = [field(game, "underlays", "u"), field(game, "overlays", "o")];
    let shaded: Option<CellSet> = shapes.into_iter().flat_map(list).map(shade).collect();
    match shaded {
        Some(CellSet::EMPTY) => {}
        Some(cells) if cells == windows()[..4].iter().copied().collect() => {
            windows()[..4].iter().for_each(|&window| drawn.area(window, None));
        }
        _ => return Err(unread("shapes")),
    }
    Ok(())
}

/// The cells that a shape covers, if it is a plain square of one cell or nine.
fn shade(shape: &Value) -> Option<CellSet> {
    let [width, height] = [("width", "w"), ("height", "h")].map(|(a, b)| word(field(shape, a, b)));
    let reach = [("1", 0), ("3", 1)].into_iter().find(|&(side, _)| [width, height] == [side; 2])?.1;
    let line = |centre| word(centre).strip_suffix(".5")?.parse::<u8>().ok()?.checked_add(1);
    let (row, column) =
        list(field(shape, "center", "ct")).iter().filter_map(line).collect_tuple()?;
    let is_near =
        |cell: Cell| cell.row().abs_diff(row).max(cell.column().abs_diff(column)) <= reach;
    let is_plain = word(field(shape, "text", "te")).is_empty()
        && !["t", "true"].contains(&word(field(shape, "rounded", "r")));
    is_plain.then(|| Layout::classic().cells().filter(is_near))
}

/// A list of rows and columns, counted from 0.
fn cells(places: &Value) -> Result<CellSet, Refusal> {
    let line = |number: &Value| word(number).parse::<u8>().ok()?.checked_add(1);
    let cell = |place: &Value| Cell::new(line(&place[0])?, line(&place[1])?);
    let cells: Option<_> = list(places).iter().map(cell).collect();
    cells.ok_or_else(|| fault!("a cage or a region lies outside the grid"))
}

/// Most links shorten their keys.
fn field<'a>(object: &'a Value, long: &str, short: &str) -> &'a Value {
    object.get(long).unwrap_or(&object[short])
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// JSON with every scalar as a string. Most links leave out empty objects and the quotes round keys,
/// and have `'` for `"`.
fn as_json(text: &str) -> String {
    let quote = if text.contains('"') { '"' } else { '\'' };
    let (mut json, mut rest) = (String::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let mut length = 1;
        if first == quote {
            let mut is_escaped = false;
            let is_end = |c| {
                let is_end = c == quote && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            };
            let string = rest[1..].split(is_end).next().unwrap_or_default();
            json.extend(["\"", &string.replace("\\'", "’"), "\""]);
            length = rest.len().min(string.len() + 2);
        } else if ",:[]{}".contains(first) {
            let is_gap =
                first == ',' && json.ends_with('[') || ",]".contains(first) && json.ends_with(',');
            json.extend([if is_gap { "{}" } else { "" }, &rest[..1]]);
        } else {
            length = rest.find(|c| ",:[]{}".contains(c)).unwrap_or(rest.len());
            let word = rest[..length].trim_end();
            json.extend(["\"", if word == "null" { "" } else { word }, "\""]);
        }
        rest = rest[length..].trim_start();
    }
    json
}
