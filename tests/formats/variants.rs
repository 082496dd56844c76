//! The forms that hold a variant's rules.

use ergoku::{Cage, Rules, Variant};
use serde_json::{Value, json};

use super::*;

const DIAGONAL: &str =
    "...82...7.....16...7..6....68....7..21.....65..4....38....5..2...83.....1...42...";
const JIGSAW: &str =
    "2....7.......4..9.87....2.....69.1..792...841..6.73.....5....76.8..2.......2....7";
const REGIONS: &str =
    "112222333112222333114442355614444335614455555617757888667777898669778898669999998";

fn ruled(line: &str, rules: &Rules) -> Puzzle {
    line.parse::<Puzzle>().unwrap().with_rules(rules).unwrap()
}

/// An f-puzzles code for these givens, with further keys.
fn packed(line: &str, regions: Option<&str>, mut game: Value) -> String {
    let square = |(n, character): (usize, char)| {
        let mut square = character
            .to_digit(10)
            .map_or(json!({}), |digit| json!({"value": digit, "given": true}));
        if let Some(map) = regions {
            square["region"] = (map.as_bytes()[n] - b'1').into();
        }
        square
    };
    game["grid"] =
        json!(line.chars().enumerate().map(square).collect_vec().chunks(9).collect_vec());
    lz_str::compress_to_base64(&game.to_string())
}

#[test]
fn a_diagonal_puzzle_reads_the_same_from_every_form() {
    let zeros = DIAGONAL.replace('.', "0");
    let code =
        packed(DIAGONAL, None, json!({"diagonal+": true, "diagonal-": true, "antiking": false}));
    let both = json!([{"type": "diagonalPositive"}, {"type": "diagonalNegative"}]);
    for text in [
        "3x3x:c8_2c7e1_6c7b6d6_8d7b2_1e6_5b4d3_8d5b2c8_3e1c4_2c".to_owned(),
        format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"),
        format!("X9B{}", zeros.chars().map(|digit| format!("0{digit}")).join("")),
        base32(&json!({"givenDigits": zeros, "givenConstraints": both}).to_string()),
        format!("https://www.f-puzzles.com/?load={code}"),
        format!("https://sudokupad.app/fpuzzles{}?setting-nogrid=1", code.replace('/', "%2F")),
        format!("variant,puzzle\ndiagonal,{DIAGONAL}"),
        format!("puzzle;Type\n{DIAGONAL};Sudoku X"),
        format!("puzzle,diagonals,windows\n{DIAGONAL},yes,no"),
        json!({"puzzle": DIAGONAL, "variant": "diagonal"}).to_string(),
        json!({"puzzle": DIAGONAL, "rules": ["classic", "diagonal"]}).to_string(),
        json!({"puzzle": DIAGONAL, "options": {"diagonal": true}}).to_string(),
    ] {
        assert_eq!(only(&text), ruled(DIAGONAL, &Variant::Diagonal.into()), "{text}");
    }
}

#[test]
fn a_jigsaw_reads_the_same_from_every_form() {
    let expected = ruled(JIGSAW, &Rules { regions: Some(REGIONS.to_owned()), ..Rules::default() });
    let (zeros, numbers) =
        (JIGSAW.replace('.', "0"), REGIONS.bytes().map(|name| name - b'1').collect_vec());
    let letters = numbers.iter().map(|&n| char::from(b'A' + n)).join("");
    let id = "9j:2d7g4b9a8_7d2e6_9a1b7_9_2c8_4_1b6a7_3e5d7_6a8b2g2d7,accccb__a_ca__ad_a__cc__a_aa_aebjcbabbbaaaab__a_c_ba____cbc";
    for text in [
        id.to_owned(),
        format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#{id}"),
        format!("{JIGSAW} {REGIONS}"),
        format!("{zeros},{letters},Monday"),
        format!("{zeros} {}", numbers.iter().join("")),
        format!("puzzle,regions\n{JIGSAW},{REGIONS}"),
        json!({"variant": "Jigsaw", "puzzle": JIGSAW, "regions": REGIONS}).to_string(),
        format!("https://www.sudokuwiki.org/Jigsaw.aspx?shape=33&bd={zeros}&jigmap={REGIONS}"),
        base32(&json!({"givenDigits": zeros, "regions": numbers}).to_string()),
        format!("https://f-puzzles.com/?load={}", packed(JIGSAW, Some(REGIONS), json!({}))),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }
}

#[test]
fn drawn_areas_are_windows_or_cages_and_anything_else_is_refused_by_name() {
    let link = |game| format!("https://f-puzzles.com/?load={}", packed(DIAGONAL, None, game));
    let window = |(top, left): (u8, u8)| {
        let cells = (top..top + 3).cartesian_product(left..left + 3);
        json!({"cells": cells.map(|(row, column)| format!("R{row}C{column}")).collect_vec()})
    };
    let windows = [(2, 2), (2, 6), (6, 2), (6, 6)].map(window);
    let cage = json!({"cells": ["R1C1", "R1C2"], "value": "7"});
    let cells = ["r1c1", "r1c2"].iter().map(|name| name.parse::<ergoku::Cell>().unwrap()).collect();
    assert_eq!(
        *only(&link(json!({"extraregion": windows, "killercage": [cage]}))).layout().rules(),
        Rules { windows: true, cages: vec![Cage { sum: 7, cells }], ..Rules::default() }
    );
    for (text, words) in [
        (link(json!({"extraregion": windows[..3]})), "extra regions"),
        (link(json!({"diagonal+": true})), "one diagonal"),
        (link(json!({"thermometer": [{"lines": []}]})), "thermo"),
        (link(json!({"palindrome": [{"lines": []}]})), "palindrome"),
        (link(json!({}))[..90].to_owned(), "cut short"),
        (format!("https://f-puzzles.com/?load={}", "A".repeat(9000)), "limit"),
        (format!("puzzle,variant\n{JIGSAW},jigsaw"), "jigsaw Sudoku, but its rules"),
        (format!("puzzle,variant\n{DIAGONAL},対角線"), "no rule or kind"),
        (format!("puzzle,variant\n{DIAGONAL},diagonal anti-knight"), "this is anti-knight"),
        (format!("puzzle,regions\n{JIGSAW},1.12222E+80"), "format their column as text"),
        ("https://sudokupad.app/abcd1234".to_owned(), "only the name"),
        (format!("{JIGSAW} {}", REGIONS.replacen('2', "1", 1)), "has 10 (r1c1"),
    ] {
        assert!(readings(&text)[0].contains(words), "{:?}", readings(&text));
    }
}

/// SudokuPad's shortened JSON for these givens and regions, with further keys.
fn drawing(line: &str, regions: &str, more: &str) -> String {
    let square = |c: &u8| if *c == b'.' { String::new() } else { format!("{{v:{}}}", c - b'0') };
    let rows =
        line.as_bytes().chunks(9).map(|row| format!("[{}]", row.iter().map(square).join(",")));
    let region = |name| {
        let cells = regions.match_indices(name).map(|(n, _)| format!("[{},{}]", n / 9, n % 9));
        format!("[{}]", cells.format(","))
    };
    let (rows, regions) = (rows.format(","), regions.chars().unique().map(region).format(","));
    let text = format!("{{id:'x',cs:50,ce:[{rows}],re:[{regions}],{more}}}");
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn a_sudokupad_drawing_gives_its_rules_or_says_what_it_cannot_read() {
    let jigsaw =
        only(&drawing(JIGSAW, REGIONS, r"ca:[{v:'title: It\'s [1], {2}'},{v:'rules: X'}]"));
    assert_eq!(jigsaw.layout().rules().regions.as_deref(), Some(REGIONS));
    assert_eq!(
        (jigsaw.grid().to_string().as_str(), jigsaw.label()),
        (JIGSAW, Some("It’s [1], {2}"))
    );

    let boxes = (0..81).map(|n| n / 27 * 3 + n % 9 / 3).join("");
    let shades = ["2.5,2.5", "2.5,6.5", "6.5,2.5", "6.5,6.5"]
        .map(|at| format!("{{ct:[{at}],w:3,h:3,c2:CFCFCF}}"));
    let all = format!(
        "l:[{{wp:[[0,0],[9,9]],c:#0}},{{wp:[[9,0],[0,9]]}}],u:[{}],ca:[{{ce:[[0,0],[0,1]],v:7,unique:t}}]",
        shades.join(",")
    );
    assert_eq!(
        only(&drawing(DIAGONAL, &boxes, &all)).layout().rules().name(),
        "diagonal windoku killer"
    );
    for (more, words) in [
        ("l:[{wp:[[0.5,0.5],[2.5,0.5]]}]", "lines that only its text"),
        ("l:[{wp:[[0,0],[9,9]]}]", "one diagonal"),
        ("u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t}]", "shapes that only its text"),
        ("metadata:{antiknight:t}", "anti-knight"),
        ("ca:[{ce:[[0,0],[0,9]],v:7}]", "outside the grid"),
        ("ca:[{v:'cut", "damaged"),
    ] {
        let said = readings(&drawing(DIAGONAL, &boxes, more));
        assert!(said[0].contains(words), "{said:?}");
    }
}
