//! Links and share codes of SudokuWiki, Sudoku Exchange and sudoku.coach, decoded offline.

use std::ops::Range;

use itertools::{Itertools, izip};
use serde::Deserialize;

use super::cells::{self, Content, assemble, digits_of_mask, quoted};
use super::line::span_of;
use super::{Fault, Reading, prose};
use crate::board::{Digit, Layout};

const COACH_PREFIX: &str = "SCv7_32_";
/// The most that a share code may unpack to.
const MOST_UNPACKED: usize = 1 << 20;

/// The first link or code on a line, and where it is.
pub fn find(line: &str, layout: &'static Layout) -> Option<(Reading, Range<usize>)> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'<>()[],;".contains(c));
    words.filter(|word| word.len() > 12).find_map(|word| {
        let contents = decode(word.trim_end_matches(['!', ':']), layout)?;
        Some((contents.and_then(|contents| assemble(&contents, layout)), span_of(word, line)))
    })
}

fn decode(word: &str, layout: &'static Layout) -> Option<Result<Vec<Content>, Fault>> {
    if let Some(start) = word.find("SCv7_") {
        return Some(coach(word[start..].trim_end_matches('.')));
    }
    if let [b'A'..=b'Z', b'3'..=b'9', b'B' | b'C', rest @ ..] = word.as_bytes()
        && rest.len() >= 2 * layout.cells().len()
        && rest.iter().all(u8::is_ascii_alphanumeric)
    {
        return Some(sudokuwiki(word, layout));
    }
    if !word.contains(['/', '?']) {
        return None;
    }
    let (page, query) = word.split_once('?').unwrap_or((word, ""));
    let (page, query) = (page.to_lowercase(), query.split('#').next().unwrap_or_default());
    let parameter = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find_map(|(key, value)| (key == name).then_some(value))
    };
    if let Some(board) = parameter("bd") {
        Some(prose::variant(&page).map_or_else(|| sudokuwiki(&board, layout), Err))
    } else if page.contains("sudokuexchange") {
        parameter("s").map(|givens| exchange(&givens))
    } else if page.contains("sudoku.coach/") && page.contains("/s/") {
        Some(Err(
            "this link needs the sudoku.coach site; export the puzzle there as an SCv7 code".into()
        ))
    } else if page.contains("sudokupad.app/") || page.contains("f-puzzles.com/") {
        Some(
            Err("SudokuPad and f-puzzles links hold variant puzzles, and are not supported".into()),
        )
    } else {
        None
    }
}

/// Plain digits, two base-32 digits for each cell, or a header and two base-36 digits for each.
fn sudokuwiki(code: &str, layout: &'static Layout) -> Result<Vec<Content>, Fault> {
    let (size, count) = (u16::from(layout.size()), layout.cells().len());
    let digit = |value: u16| Digit::new(value as u8);
    match code.as_bytes() {
        _ if code.len() == 2 * count => pairs(code, 32, |value| {
            let digits = digits_of_mask(value >> 1)?;
            if value & 1 == 1 {
                digits.only().map(Content::Given)
            } else {
                Some(Content::listing(digits))
            }
        }),
        [b'S' | b's', b'3'..=b'9', b'B' | b'b', ..] => pairs(&code[3..], 36, |value| match value {
            0 => Some(Content::Empty),
            _ if value <= size => digit(value).map(Content::Given),
            _ if value <= 2 * size => digit(value - size).map(Content::Placed),
            _ => digits_of_mask(value - 2 * size).map(Content::Marks),
        }),
        [kind, _, b'B' | b'C' | b'b' | b'c', ..] if kind.is_ascii_alphabetic() => {
            Err(prose::unsupported(match kind.to_ascii_uppercase() {
                b'J' => "jigsaw Sudoku",
                b'L' => "killer Sudoku",
                b'M' => "killer jigsaw Sudoku",
                b'X' => "Sudoku X",
                b'W' => "Windoku",
                b'K' => "KenKen",
                b'D' => "KenDoku",
                b'T' => "Str8ts",
                _ => "another size or variant",
            }))
        }
        _ => cells::of_characters(code),
    }
}

fn pairs(
    code: &str,
    radix: u32,
    content: impl Fn(u16) -> Option<Content>,
) -> Result<Vec<Content>, Fault> {
    let cell = |pair: &[u8]| {
        let pair = String::from_utf8_lossy(pair);
        let value = u16::from_str_radix(&pair, radix).ok().filter(|_| pair.len() == 2);
        value.and_then(&content).ok_or_else(|| format!("{} in the link is no cell", quoted(&pair)))
    };
    code.as_bytes().chunks(2).map(cell).collect()
}

/// In the short form, each character stands for a digit and the blanks after it.
fn exchange(code: &str) -> Result<Vec<Content>, Fault> {
    if code.len() >= 81 || code.bytes().all(|byte| byte.is_ascii_digit()) {
        return cells::of_characters(code);
    }
    let alphabet = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut digits = String::new();
    for character in code.chars() {
        let index = alphabet.clone().position(|letter| letter == character);
        let index = index.ok_or_else(|| format!("{character:?} in the link is no cell"))?;
        digits += &format!("{}{}", index % 10, "0".repeat(index / 10));
    }
    cells::of_characters(&digits)
}

/// What sudoku.coach keeps of a game. Its box marks are left out, since they aren't full lists.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CoachGame {
    given_digits: String,
    user_digits: String,
    user_cell_candidates: String,
    given_constraints: serde_json::Value,
}

fn coach(code: &str) -> Result<Vec<Content>, Fault> {
    let damaged = |part: &str| format!("the sudoku.coach code is damaged or cut short ({part})");
    let packed = code.strip_prefix(COACH_PREFIX).ok_or_else(|| damaged("its prefix"))?;
    let mut base32 = data_encoding::BASE32_DNSSEC.specification();
    base32.check_trailing_bits = false;
    let base32 = base32.encoding().map_err(|error| error.to_string())?;
    let zipped = base32.decode(packed.as_bytes()).map_err(|error| damaged(&error.to_string()))?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&zipped, MOST_UNPACKED)
        .map_err(|error| match error.status {
            miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
                format!("the code unpacks to more than the limit of {} MB", MOST_UNPACKED >> 20)
            }
            _ => damaged("it doesn't unpack"),
        })?;
    let game: CoachGame = serde_json::from_slice(&json).map_err(|_| damaged("it holds no game"))?;
    let constraints = game.given_constraints.to_string();
    if !matches!(constraints.as_str(), "null" | "[]" | "{}" | "\"\"") {
        let unnamed = || prose::unsupported("a variant with extra constraints");
        return Err(prose::variant(&constraints).unwrap_or_else(unnamed));
    }
    let givens = cells::of_characters(&game.given_digits)?;
    let placed = game.user_digits.chars().map(cells::digit).pad_using(givens.len(), |_| None);
    let masks = game.user_cell_candidates.split_terminator('-').pad_using(givens.len(), |_| "");
    let content = |(given, placed, mask): (Content, _, &str)| match (given, placed, mask) {
        (Content::Lone(digit), ..) => Ok(Content::Given(digit)),
        (_, Some(digit), _) => Ok(Content::Placed(digit)),
        (.., "") => Ok(Content::Empty),
        _ => {
            let marks = mask.parse().ok().and_then(|mask: u16| digits_of_mask(mask >> 1));
            marks.map(Content::marks).ok_or_else(|| damaged("its marks"))
        }
    };
    izip!(givens, placed, masks).map(content).collect()
}
