//! Sudoku Explainer's ratings, and the path behind them.

mod common;

use ergoku::technique::Flow;
use ergoku::{Board, Gem, Pipeline, Rating, Selection, Status};
use itertools::Itertools;

/// Its first digit takes a nested chain, and nothing after that is harder.
const PEARL: &str =
    "1...5.7.9..7.......6.......2...........5.1..2....2.39.3.4.9...15...1...3...8...4.";

/// Each puzzle with its ratings and the name of its hardest step.
fn rated() -> impl Iterator<Item = (Board, &'static str)> {
    let lines = include_str!("rated.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| (line[..81].parse().unwrap(), &line[82..]))
}

fn rated_by(name: &str) -> Board {
    rated().find(|(_, rating)| rating.ends_with(name)).unwrap().0
}

fn without(techniques: &str) -> Pipeline {
    (Selection::all() - techniques.parse().unwrap()).into()
}

#[test]
fn ratings_and_names_are_explainers() {
    let pipeline = Pipeline::default();
    for (board, expected) in rated() {
        let ratings = pipeline.ratings(&board).unwrap();
        assert_eq!(format!("{ratings} {}", ratings.er_name), expected, "{}", board.grid());
    }
}

#[test]
fn patterns_and_chains_within_chains_are_rated() {
    for (puzzle, expected) in [
        (
            ".29.46...1..9..3.44..7.....5.......2..8.2..7..4........3..7...17....49....683....",
            "9.2/1.2/1.2",
        ),
        (
            "..............1.23..1.45...............23..6...5..64.....78.....3.......26....5..",
            "9.6/1.5/1.5",
        ),
        (PEARL, "10.3/10.3/2.6"),
    ] {
        let ratings = Pipeline::default().ratings(&puzzle.parse().unwrap()).unwrap();
        assert_eq!(ratings.to_string(), expected);
    }
}

/// The rater takes short cuts that the shown path doesn't.
#[test]
fn the_shown_path_is_true_and_has_the_same_ratings() {
    let pipeline = Pipeline::default();
    for (board, expected) in rated() {
        let steps = pipeline.explainer_walkthrough(&board).unwrap().steps().collect_vec();
        let solution = ergoku::Puzzle::from(&board).solve().unwrap();
        assert_eq!(steps.last().unwrap().outcome().grid(), &solution);

        let first_digit = steps.iter().position(|step| !step.placements.is_empty()).unwrap();
        let [er, ep, ed] = [steps.len() - 1, first_digit, 0]
            .map(|last| steps[..=last].iter().filter_map(|step| step.rating).max().unwrap());
        assert!(expected.starts_with(&format!("{er}/{ep}/{ed} ")), "{}", board.grid());
    }
}

#[test]
fn explainers_own_rules_explain_themselves() {
    let names = [
        "Direct Pointing",
        "Direct Hidden Pair",
        "X-Cycle",
        "Y-Cycle",
        "Bidirectional Cycle",
        "Turbot Fish",
    ];
    let mut hardest_steps = names.into_iter().map(|name| {
        let path = Pipeline::default().explainer_walkthrough(&rated_by(name)).unwrap();
        let step = path.steps().min_by_key(|step| std::cmp::Reverse(step.rating)).unwrap();
        format!("{} ({}). {}", step.title, step.rating.unwrap(), step.text)
    });
    common::assert_snapshot("explainer-steps", &hardest_steps.join("\n\n"));
}

#[test]
fn refusing_uniqueness_raises_a_rating_that_rests_on_it() {
    let board = rated_by("Unique Rectangle type 1");
    assert!(without("uniqueness").ratings(&board).unwrap().er > Rating::from_tenths(45));
}

#[test]
fn rules_that_stall_give_twenty() {
    let ratings = without("forcing").ratings(&rated_by("Cell Forcing Chains")).unwrap();
    assert_eq!(ratings.to_string(), "20.0/1.2/1.2");
}

#[test]
fn a_search_for_gems_stops_at_the_first_harder_step() {
    let rate = |gem, board: &Board| Pipeline::default().ratings_if(gem, board).unwrap().to_string();
    let (pearl, plain) = (PEARL.parse().unwrap(), rated_by("Turbot Fish"));
    assert_eq!(rate(Gem::Pearl, &pearl), "10.3/10.3/2.6");
    assert_eq!(rate(Gem::Diamond, &pearl), "20.0/0.0/2.6");
    assert_eq!(rate(Gem::Pearl, &plain), "20.0/1.2/1.2");
    assert_eq!(rate(Gem::Diamond, &rated().next().unwrap().0), "1.2/1.2/1.2");
}

#[test]
fn work_that_is_cut_short_gives_no_rating() {
    let board = PEARL.parse().unwrap();
    for pipeline in
        [Pipeline::default().work_limit(10_000), Pipeline::default().watched(|_| Flow::Break(()))]
    {
        assert_eq!(pipeline.ratings(&board).unwrap_err().status, Status::WorkLimit);
    }
}
