//! Steps as terminal grids, SVG and HTML.

use ergoku::technique::CATALOGUE;
use ergoku::{Board, Layout, Picture, Pipeline, Reveal, Step};
use itertools::Itertools;

const EXPERT: &str =
    ".18...6...364....8.......4....76..94...2.483.5..8..7...8.6....26.9.3.....5.......";
const EXTREME: &str =
    "..............1.23..4.5.6.......7.38...8......69.........46.......9..5..3.......2";

fn examples() -> impl Iterator<Item = Step> {
    CATALOGUE.iter().map(|entry| entry.lesson().unwrap().example())
}

fn steps(board: &Board) -> Vec<Step> {
    Pipeline::default().walkthrough(board).unwrap().steps().collect()
}

#[test]
fn the_reference_has_a_current_picture_of_every_technique() {
    for step in examples() {
        let path = format!("docs/pictures/{}.svg", step.technique);
        crate::common::assert_generated(&path, &Picture::from(&step).svg());
    }
}

#[test]
fn terminal_grids_read_well() {
    let shown =
        ["hidden-single", "naked-pair", "finned-x-wing", "unique-rectangle", "cell-forcing-chain"];
    let mut grids = examples()
        .filter(|step| shown.contains(&step.technique))
        .map(|step| format!("{}\n{}", step.title, Picture::from(&step)));
    let small = ergoku::read(&b"1.....1..2.....3"[..], Layout::of_size(4).unwrap()).next().unwrap();
    let small = Picture::from(&steps(&small.unwrap().validate().unwrap())[0]);
    crate::common::assert_snapshot("terminal_grids", &format!("{}\n{small}", grids.join("\n")));
}

#[test]
fn a_terminal_grid_fits_80_columns_and_marks_every_conclusion_without_colour() {
    for step in examples().chain(steps(&EXTREME.parse().unwrap())) {
        let text = Picture::from(&step).to_string();
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        assert!(!text.contains('\x1b'));
        let (grid, _key) = text.rsplit_once('┘').unwrap();
        let losing = step.eliminations.iter().map(|victim| victim.cell).unique().count();
        assert_eq!(grid.matches('-').count(), losing, "{text}");
        assert_eq!(grid.matches('=').count(), step.placements.len(), "{text}");
    }
}

#[test]
fn a_picture_holds_back_what_its_stage_does() {
    for step in examples() {
        let blank = Picture::from(step.board()).svg().matches("<text").count();
        for stage in [Reveal::Where, Reveal::Technique, Reveal::Reason] {
            let picture = Picture::from(&step.reveal(stage));
            let (text, svg) = (picture.to_string(), picture.svg());
            assert!(!text.contains(['-', '=']), "{text}");
            assert!(!svg.contains(r#"class="remove""#) && !svg.contains(r#"class="place""#));
            if stage != Reveal::Reason {
                // The one text beyond the position's own is the key.
                assert_eq!(svg.matches("<text").count(), blank + 1, "{text}");
                assert!(!svg.contains(&step.title) || stage == Reveal::Technique);
            }
        }
    }
}

#[test]
fn a_title_stays_text_in_a_page() {
    let walkthrough = Pipeline::default().walkthrough(&EXPERT.parse().unwrap()).unwrap();
    let page = walkthrough.html("</title><script>alert(1)</script>");
    assert_eq!(page.matches("<script").count(), 1);
    assert_eq!(page.matches("<svg").count(), walkthrough.steps().count() + 1);
}

#[cfg(feature = "cli")]
mod commands {
    use super::EXPERT;
    use crate::common::command::ergoku;

    #[test]
    fn grids_are_drawn_for_one_puzzle_or_on_request() {
        let grids = |arguments: &[&str]| ergoku(arguments, "").stdout.matches('┌').count();
        assert_eq!(grids(&["hint", EXPERT]), 1);
        assert_eq!(grids(&["hint", EXPERT, "--grids", "never"]), 0);
        assert_eq!(grids(&["hint", EXPERT, EXPERT]), 0);
        assert_eq!(grids(&["hint", EXPERT, EXPERT, "--grids", "always"]), 2);
        assert!(grids(&["explain", EXPERT]) > 2);
        assert_eq!(grids(&["learn", "x-wing"]), 1);
    }

    #[test]
    fn a_file_takes_one_puzzle_and_the_stage_that_was_asked_for() {
        let file = format!("{}/hint.svg", env!("CARGO_TARGET_TMPDIR"));
        for (stage, places) in [("result", true), ("reason", false)] {
            assert_eq!(ergoku(&["hint", EXPERT, "--reveal", stage, "--svg", &file], "").code, 0);
            assert_eq!(
                std::fs::read_to_string(&file).unwrap().contains(r#"class="place""#),
                places
            );
        }
        let two = ergoku(&["hint", EXPERT, EXPERT, "--svg", &file], "");
        assert_eq!((two.code, &*two.stderr), (2, "ergoku: --svg takes just one puzzle\n"));
        let nowhere = ergoku(&["explain", EXPERT, "--html", &format!("{file}/solve.html")], "");
        assert!(nowhere.code == 2 && nowhere.stderr.contains("solve.html"));
    }
}
