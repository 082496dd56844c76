//! Links and share codes, decoded offline: our own page's, SudokuWiki's, Sudoku Exchange's,
//! sudoku.coach's and Solo's.

use itertools::{Itertools, izip};
use serde_json::{Map, Value};

use super::cells::{self, Content, assemble, digits_of_mask, quoted};
use super::found::worded;
use super::{Reading, line, rules};
use crate::board::{Candidate, CandidateSet, Digit, Layout, Puzzle, Rules};
use crate::refusal::Refusal;

/// The most that a share code may unpack to.
const MOST_UNPACKED: usize = 1 << 20;

/// What a word holds, if it is a link or a code that is known.
pub fn read(word: &str, layout: &Layout) -> Option<Reading> {
    let word = word.trim_end_matches(['!', '?']);
    let assembled = |contents: Result<Vec<_>, _>| contents.and_then(|all| assemble(&all, layout));
    if let Some(start) = word.find("SCv7_") {
        return Some(assembled(coach(word[start..].trim_end_matches(['.', ':']))));
    }
    if let [b'A'..=b'Z', b'3'..=b'9', b'B' | b'C', rest @ ..] = word.as_bytes()
        && rest.len() >= 2 * layout.cells().len()
        && rest.iter().all(u8::is_ascii_alphanumeric)
    {
        return Some(assembled(sudokuwiki(word, layout)));
    }
    let (page, query) = word.split_once(['?', '#']).unwrap_or((word, ""));
    let id = if page.contains("solo.htm") { &query.replace("%3A", ":") } else { word };
    if let Some(contents) = solo(id, layout) {
        return Some(assembled(contents));
    }
    if !word.contains(['/', '?', '#']) {
        return None;
    }
    let page = page.to_lowercase();
    let parameters = || query.split('#').flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let parameter = |name: &str| parameters().find(|(key, _)| key == name).map(|(_, value)| value);
    let reading = if let Some(board) = parameter("bd") {
        // Each of SudokuWiki's variants has a page of its own, and all take plain digits.
        let name = page.rsplit('/').next().unwrap_or_default();
        match name.split('.').next() {
            Some("" | "sudoku") => assembled(sudokuwiki(board.trim_end_matches(':'), layout)),
            _ => Err(rules::unknown(name)),
        }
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
    } else if page.contains("sudokupad.app/") || page.contains("f-puzzles.com/") {
        Err(fault!("SudokuPad and f-puzzles links hold variant puzzles, and are not supported"))
    } else if page.contains("://") {
        line::bare(word, layout)?.and_then(|puzzle| rules::check_page(&page).map(|()| puzzle))
    } else {
        return None;
    };
    let stated = parameters()
        .try_fold(Rules::default(), |all, (key, value)| Ok(all.and(&rules::stated(&key, &value)?)));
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

/// A game id of Simon Tatham's Solo, such as `3x3:a5e8_1`. A letter is a run of empty cells.
fn solo(id: &str, layout: &Layout) -> Option<Result<Vec<Content>, Refusal>> {
    let (shape, givens) = id.trim_end_matches('.').split_once(':')?;
    let (height, width, flags) = match *shape.as_bytes() {
        [height @ b'1'..=b'9', b'x', width @ b'1'..=b'9', ref flags @ ..] => {
            (height - b'0', width - b'0', flags)
        }
        [size @ b'3'..=b'9', b'j', ..] => (1, size - b'0', &shape.as_bytes()[1..]),
        _ => return None,
    };
    let size = height * width;
    if flags.is_empty() && givens.len() < size.into() || givens.is_empty() {
        return None;
    }
    // The forums' killer line starts in the same way.
    let variant = match flags {
        _ if flags.contains(&b'k') || givens.contains(":k:") => Some("killer Sudoku"),
        _ if flags.contains(&b'j') => Some("jigsaw Sudoku"),
        _ if flags.contains(&b'x') => Some("Sudoku X"),
        _ if size == layout.size() && layout.box_shape() != Some((height, width)) => {
            Some("Sudoku with boxes of another shape")
        }
        _ => None,
    };
    let run = |character| match character {
        'a'..='z' => ".".repeat(character as usize - 'a' as usize + 1),
        '_' => String::new(),
        _ => character.to_string(),
    };
    Some(match variant {
        Some(variant) => Err(rules::unsupported(variant)),
        None if size > 9 => Err(cells::wrong_count(usize::from(size).pow(2), layout)),
        None => cells::of_characters(&givens.chars().take(1000).map(run).join("")),
    })
}

/// Plain digits, two base-32 digits for each cell, or a header and two base-36 digits for each.
fn sudokuwiki(code: &str, layout: &Layout) -> Result<Vec<Content>, Refusal> {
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
            Err(rules::unsupported(match kind.to_ascii_uppercase() {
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
) -> Result<Vec<Content>, Refusal> {
    let cell = |pair: &[u8]| {
        let pair = String::from_utf8_lossy(pair);
        let value = u16::from_str_radix(&pair, radix).ok().filter(|_| pair.len() == 2);
        value.and_then(&content).ok_or_else(|| fault!("{} in the link is no cell", quoted(&pair)))
    };
    code.as_bytes().chunks(2).map(cell).collect()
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

/// A game of sudoku.coach. Its box marks are left out, since they aren't full lists.
fn coach(code: &str) -> Result<Vec<Content>, Refusal> {
    let damaged = |part: &str| fault!("the sudoku.coach code is damaged or cut short ({part})");
    let packed = code.strip_prefix("SCv7_32_").ok_or_else(|| damaged("its prefix"))?;
    let mut base32 = data_encoding::BASE32_DNSSEC.specification();
    base32.check_trailing_bits = false;
    let base32 = base32.encoding().map_err(|error| fault!("{error}"))?;
    let zipped = base32.decode(packed.as_bytes()).map_err(|error| damaged(&error.to_string()))?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&zipped, MOST_UNPACKED)
        .map_err(|error| match error.status {
            miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
                fault!("the code unpacks to more than the limit of {} MB", MOST_UNPACKED >> 20)
            }
            _ => damaged("it doesn't unpack"),
        })?;
    let game: Map<_, _> = serde_json::from_slice(&json).map_err(|_| damaged("it holds no game"))?;
    game.iter().try_for_each(|(key, value)| rules::check(key, &value.to_string()))?;
    let text = |key| game.get(key).and_then(Value::as_str).unwrap_or_default();
    let givens = cells::of_characters(text("givenDigits"))?;
    let placed = text("userDigits").chars().map(cells::digit).pad_using(givens.len(), |_| None);
    let masks = text("userCellCandidates").split_terminator('-').pad_using(givens.len(), |_| "");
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
