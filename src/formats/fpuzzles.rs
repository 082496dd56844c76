//! f-puzzles' links, and those of SudokuPad that hold the same JSON.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::cells::Content;
use super::drawn::Drawn;
use super::found::worded;
use super::{Reading, rules};
use crate::board::{Cell, CellSet, Digit, Layout};
use crate::refusal::Refusal;

/// A code can unpack to the square of its length.
const LONGEST_CODE: usize = 8192;

/// Keys that hold no rule. The `ruleset` is prose, like a comment.
const REMARKS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// The puzzle, if this is a link to one of those sites.
pub fn read(word: &str, layout: &Layout) -> Option<Reading> {
    let sites = ["f-puzzles.com/", "sudokupad.app/", "app.crackingthecryptic.com/"];
    let (_, path) = sites.iter().find_map(|site| word.split_once(site))?;
    let code = ["load=", "fpuzzles", "fpuz"].iter().find_map(|start| path.split_once(start));
    let Some((_, code)) = code else {
        return Some(Err(fault!(
            "this link holds only a name or a drawing of its puzzle; SudokuPad and f-puzzles links are read if they have `fpuzzles` or `load=` and a code"
        )));
    };
    let code = code.split(['?', '&', '#']).next().unwrap_or_default().trim_end_matches('.');
    Some(unpacked(code).and_then(|game| puzzle(&game, layout)))
}

fn unpacked(code: &str) -> Result<Map<String, Value>, Refusal> {
    if code.len() > LONGEST_CODE {
        return Err(fault!(
            "the link's code is longer than the limit of {LONGEST_CODE} characters"
        ));
    }
    // As a query's value, each `+` of the code turns into a space.
    let query = format!("code={code}");
    let code =
        form_urlencoded::parse(query.as_bytes()).map(|(_, code)| code.replace(' ', "+")).join("");
    let json = lz_str::decompress_from_base64(&code).map(|text| String::from_utf16_lossy(&text));
    let game = json.and_then(|json| serde_json::from_str(&json).ok());
    game.ok_or_else(|| fault!("the link's code is damaged or cut short"))
}

fn puzzle(game: &Map<String, Value>, layout: &Layout) -> Reading {
    let mut drawn = Drawn::default();
    for (key, value) in game {
        match key.as_str() {
            _ if REMARKS.contains(&key.as_str()) || value.is_null() || value == false => {}
            _ if value.as_array().is_some_and(Vec::is_empty) => {}
            "diagonal-" => drawn.diagonal(0),
            "diagonal+" => drawn.diagonal(1),
            "killercage" | "extraregion" => {
                for area in list(value) {
                    drawn.area(cells(&area["cells"])?, rules::sum(&area["value"])?);
                }
            }
            "cage" | "line" | "circle" | "rectangle" | "text" => {
                return Err(rules::unsupported(&format!(
                    "Sudoku with a drawn {key} that only its text explains"
                )));
            }
            _ => return Err(rules::unknown(key)),
        }
    }
    let squares = game.get("grid").into_iter().flat_map(list).flat_map(list).collect_vec();
    if squares.iter().any(|square| square.get("region").is_some()) {
        // A cell names its region only where that isn't its box.
        let region = |(n, square): (usize, &&Value)| match square.get("region") {
            None => n / 27 * 3 + n % 9 / 3,
            Some(region) => region.as_u64().map_or(usize::MAX, |region| region as usize),
        };
        drawn.regions(squares.iter().enumerate().map(region));
    }
    let contents = squares.into_iter().map(content).collect::<Option<Vec<_>>>();
    let reading = drawn.puzzle(
        &contents.ok_or_else(|| fault!("a cell in the link holds no digit from 1 to 9"))?,
        layout,
    );
    let title = game.get("title").and_then(Value::as_str).unwrap_or_default();
    worded(reading, |wording| wording.or_labelled(title))
}

/// The player's own marks are left out, since they aren't full lists.
fn content(square: &Value) -> Option<Content> {
    let digit = |value: &Value| value.to_string().trim_matches('"').parse::<Digit>().ok();
    Some(match &square["value"] {
        Value::Null => Content::marks(
            list(&square["givenPencilMarks"]).iter().map(digit).collect::<Option<_>>()?,
        ),
        value if square["given"] == true => Content::Given(digit(value)?),
        value => Content::Placed(digit(value)?),
    })
}

fn cells(names: &Value) -> Result<CellSet, Refusal> {
    let cell = |name: &Value| name.as_str().unwrap_or_default().parse::<Cell>();
    list(names).iter().map(cell).try_collect().map_err(|why| fault!("{why}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
