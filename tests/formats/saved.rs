//! Writes a puzzle as other programs and people save it.

use itertools::Itertools;

use super::SOLVED;

/// A line as nine rows, with these between cells and between boxes, and this for a blank.
pub fn rows(line: &str, between_cells: &str, between_boxes: &str, blank: &str) -> Vec<String> {
    let cells = line.chars().map(|cell| cell.to_string().replace('.', blank)).collect_vec();
    let row =
        |row: &[String]| row.chunks(3).map(|cells| cells.join(between_cells)).join(between_boxes);
    cells.chunks(9).map(row).collect()
}

pub fn framed(rows: &[String], border: &str, side: &str) -> String {
    let band = |band: &[String]| {
        band.iter().map(|row| format!("{side}{row}{}\n", side.chars().rev().join(""))).join("")
    };
    format!("{border}\n{}{border}\n", rows.chunks(3).map(band).join(&format!("{border}\n")))
}

pub fn base32(json: &str) -> String {
    let zipped = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!(
        "SCv7_32_{}",
        base32::encode(base32::Alphabet::Rfc4648HexLower { padding: false }, &zipped)
    )
}

/// A line's cells as Solo writes them.
fn solo(line: &str) -> String {
    let run = |run: &[u8]| match run[0] {
        b'.' => char::from(b'a' + run.len() as u8 - 1).to_string(),
        _ => run.iter().map(|&digit| char::from(digit)).join("_"),
    };
    line.as_bytes().chunk_by(|a, b| (*a == b'.') == (*b == b'.')).map(run).collect()
}

/// One puzzle in every form that holds only digits.
pub fn forms(line: &str) -> Vec<String> {
    let zeros = line.replace('.', "0");
    let plain = |cells, boxes, blank| rows(line, cells, boxes, blank).join("\n");
    let lists = rows(line, ", ", ", ", "0").iter().map(|row| format!("[{row}]")).collect_vec();
    let mut forms =
        [".", "0", "_", "*", "-", "x", " "].map(|blank| line.replace('.', blank)).to_vec();
    forms.extend([
        format!("{line} ED=7.1/1.2/1.2"),
        format!("# a comment\n{line}#3"),
        format!("0123456789ab {zeros}  2.6"),
        format!("solution,puzzle\n{SOLVED},{line}"),
        format!("ID;Quizzes;Note\n7;\"{zeros}\";\"a; b\""),
        format!("puzzle\ter\n{line}\t2.0"),
        format!("puzzle,note\n{line},\"two\nlines\""),
        rows(line, "", "", "0").join(" "),
        line.chars().join(",").replace('.', ""),
        plain("", "", "."),
        plain("", "", "-"),
        plain("", "", " "),
        plain("", " ", "."),
        plain(" ", " ", "0"),
        plain("\u{a0}", " │ ", "·"),
        plain(",", ",", ""),
        plain(";", ";", ""),
        plain("\t", "\t", ""),
        plain(", ", ", ", "0"),
        rows(line, "", "", ".").join("\n\n"),
        rows(line, "", "", ".").iter().map(|row| format!("> {row}  # a row")).join("\n"),
        format!("[['{}']]", rows(line, "', '", "', '", ".").join("'], ['")),
        rows(line, "\t", "\t", "").iter().map(|row| row.trim_end()).join("\n"),
        rows(line, ",", ",", "").iter().map(|row| format!(",{row},")).join("\n,,,,,,,,,,\n"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", (0..).zip(rows(line, ",", ",", "0")).map(|(n, row)| format!("{n},{row}")).join("\n")),
        format!("    1 2 3   4 5 6   7 8 9\n{}", ('A'..).zip(rows(line, " ", " | ", ".")).map(|(name, row)| format!("{name} | {row} |")).join("\n")),
        format!("#AAnon\n#B03-08-2006\n{}", plain("", "", ".")),
        format!("[Puzzle]\n{}\n[State]\n{}", plain("", "", "."), plain("", "", ".")),
        framed(&rows(line, " ", " | ", "."), "+-------+-------+-------+", "| "),
        framed(&rows(line, " ", " | ", " "), "+-------+-------+-------+", "| "),
        framed(&rows(line, " | ", " | ", " "), "+---+---+---+---+---+---+---+---+---+", "| "),
        framed(&rows(line, "", "|", "."), "*-----------*", "|"),
        framed(&rows(line, "", "|", "."), "---|---|---", ""),
        format!("[{}]", lists.join(",")),
        format!("[\n  {}\n]", lists.join(",\n  ")),
        format!("board = [{}]", lists.join(",\n         ")),
        format!("int grid[9][9] = {{\n{},\n}};", lists.join(", // a row\n").replace('[', "{").replace(']', "}")),
        format!("int[][] b = new int[][]{{{}}};", lists.iter().map(|row| format!("new int[]{{{}}}", &row[1..row.len() - 1])).join(", ")),
        format!("char[][] b = {{{{'{}'}}}};", rows(line, "','", "','", ".").join("'},\n  {'")),
        format!("const start = [\n  {}\n]", rows(line, ", ", ", ", "0").join(",\n  ")),
        format!("let rows = vec![\n    \"{}\",\n];", rows(line, "", "", ".").join("\",\n    \"")),
        format!("grid = np.array([{}], dtype=int)", lists.join(",\n    ")),
        format!("(({}))", rows(line, ", ", ", ", "None").join("),\n (")),
        format!("[[{}]]", rows(line, " ", " ", "0").join("]\n [")),
        format!("{{'name': None, 'board': [{}],}}", lists.join(", ")),
        format!("[{}]", zeros.chars().map(|digit| format!("{{\"value\": {digit}}}")).join(", ")),
        lists.join(",\n"),
        rows(line, ", ", ", ", "0").join(",\n"),
        format!("\"{}\";", rows(line, "", "", "0").join("\" +\n\"")),
        format!("{} [first]", plain("", "", ".")),
        format!("{}  Easy, 2.6", plain(" ", " | ", ".")),
        (1..).zip(rows(line, "", "", "0")).map(|(n, row)| format!("Row {n}: {row}")).join("\n"),
        format!("Monday: {} (from the paper, which has one every day)", zeros.chars().join(" ")),
        zeros.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect(),
        framed(&rows(line, " ", "|", " "), "+-----+-----+-----+", "|"),
        framed(&rows(line, " ", " | ", "."), "+–––––––+———————+−−−−−−−+", "| "),
        rows(line, " ", " | ", " ").iter().map(|row| row.trim_end()).join("\n"),
        format!("name,puzzle\n#1 hardest,{line}"),
        format!("#N/A,{line}"),
        format!("#12 {line}"),
        format!("note,puzzle\n\"one, a\n\ntwo, \"\"b\"\"\nthree\",{line}"),
        format!("id,grid\n1,\"{}\"", plain("", "", ".")),
        format!("3x3:{}", solo(line)),
        format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3:{}", solo(line)),
        format!("http://localhost:7878/#puzzle=:0000:x:{line}:::"),
        format!("[{}]", rows(line, ",", ",", "null").join(",\n")),
        serde_json::to_string(&rows(line, "", "", ".")).unwrap(),
        format!(r#"{{"puzzle":"{line}","status":"ok","solution":"{SOLVED}"}}"#),
        format!(r#"{{"data":{{"solution":"{SOLVED}","value":[{}]}}}}"#, lists.join(",")),
        format!("<?xml version=\"1.0\"?>\n<opensudoku>\n<name>A &amp; B</name>\n<game data=\"{zeros}\"/>\n</opensudoku>"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("Try https://sudokuexchange.com/play/?d=2&s={zeros} today"),
        base32(&format!(r#"{{"gridSize":9,"givenDigits":"{zeros}"}}"#)),
    ]);
    forms
}
