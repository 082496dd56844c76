//! OpenSudoku's XML, in which each game has a `data` attribute.

use std::io::Read;

use itertools::Itertools;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, XmlVersion};

use super::cells::{self, Content, assemble, digits_of_mask};
use super::parked::{MOST_PUZZLES, Parked, too_many_puzzles};
use super::source::Document;
use super::{Reading, line};
use crate::board::{Layout, Puzzle, Wording};

const DEEPEST: usize = 32;

pub fn starts(line: &str) -> bool {
    line.starts_with("<?xml") || line.starts_with("<opensudoku")
}

/// The games up to the end of the root element, each with its line.
pub fn read(document: Document<impl Read>, layout: &'static Layout) -> Vec<Parked> {
    let mut parser = quick_xml::Reader::from_reader(document);
    let (mut games, mut buffer, mut depth) = (Vec::new(), Vec::new(), 0);
    let fault = loop {
        buffer.clear();
        let event = parser.read_event_into(&mut buffer);
        if let Ok(Event::Start(element) | Event::Empty(element)) = &event {
            let reading =
                game(element, layout).unwrap_or_else(|error| Some(Err(error.to_string())));
            games.extend(
                reading.map(|reading| Parked::new(parser.get_ref().line_number(), reading)),
            );
        }
        match event {
            _ if games.len() > MOST_PUZZLES => break too_many_puzzles(),
            Ok(Event::Start(_)) if depth == DEEPEST => {
                break format!("the XML is nested deeper than the limit of {DEEPEST}");
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) if depth > 1 => depth -= 1,
            Ok(Event::End(_)) if games.is_empty() => break "found no game in the XML".to_owned(),
            Ok(Event::End(_)) => return games,
            Ok(Event::Eof) => break "the XML is cut short".to_owned(),
            Err(error) => break format!("the XML can't be read: {error}"),
            Ok(_) => {}
        }
    };
    games.push(Parked::new(parser.get_ref().line_number(), Err(fault)));
    games
}

fn game(element: &BytesStart, layout: &'static Layout) -> Result<Option<Reading>, Error> {
    let Some(data) = element.try_get_attribute("data")? else { return Ok(None) };
    let data = data.normalized_value(XmlVersion::Implicit1_0)?;
    Ok(Some(match data.strip_prefix("version:") {
        None => {
            line::expect(&data, layout).map(|puzzle| Puzzle { wording: Wording::Dots, ..puzzle })
        }
        Some(saved) => {
            let fields = saved.split_whitespace().nth(1).unwrap_or_default().split('|');
            let contents: Option<Vec<_>> = fields.tuples().map(content).collect();
            let damaged =
                || "the saved game's cells are not written value|notes|editable".to_owned();
            contents.ok_or_else(damaged).and_then(|contents| assemble(&contents, layout))
        }
    }))
}

/// Notes are a mask, or in older files a list. A filled cell may keep stale ones.
fn content((value, notes, editable): (&str, &str, &str)) -> Option<Content> {
    Some(match (Content::of(value.parse().ok()?)?, editable) {
        (Content::Lone(digit), "0") => Content::Given(digit),
        (Content::Lone(digit), "1") => Content::Placed(digit),
        (Content::Lone(_), _) => return None,
        _ if notes.contains([',', '-']) => {
            Content::marks(notes.chars().filter_map(cells::digit).collect())
        }
        _ => Content::marks(digits_of_mask(notes.parse().ok()?)?),
    })
}
