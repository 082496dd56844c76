//! The step that is taken when the techniques stall.

use crate::board::{Board, Candidate, Cell};
use crate::step::words::or;
use crate::step::{Deduction, Explanation, Finding, Role};
use crate::techniques::singles::Singles;

/// The id of a step that is a search and not a deduction.
pub(crate) const ID: &str = "backtracking";

/// Settles the cell with the fewest candidates by trying its values on a copy of the board.
pub(crate) fn backtrack(board: &Board) -> Option<Deduction> {
    let mut guesses = 0;
    let answer = guess(board, &mut guesses)?;
    let cell = answer.cell;
    let explain = move |board: &Board, _: &Finding| {
        let reason = format!(
            "The chosen techniques find nothing here, so this step is a search, not a deduction. {cell} can be {}. \
             Trying those on a copy of the board took {guesses} {}, and just one of them leads to a solution.",
            or(board.candidates(cell)),
            if guesses == 1 { "guess" } else { "guesses" },
        );
        Explanation::new("Backtracking", reason).mark(Role::Pivot, [cell])
    };
    Some(Deduction {
        technique: ID,
        finding: Finding::placing(answer).given([cell]),
        explain: Some(Box::new(explain)),
    })
}

/// The value of the tightest cell from which the board can be completed.
fn guess(board: &Board, guesses: &mut u64) -> Option<Candidate> {
    let cell = tightest(board)?;
    board.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).find(|&candidate| {
        *guesses += 1;
        let mut copy = board.clone();
        copy.place(candidate);
        Singles::ALL.place_all(&mut copy, |_| ());
        copy.is_solved() || guess(&copy, guesses).is_some()
    })
}

fn tightest(board: &Board) -> Option<Cell> {
    (0..=9).find_map(|count| board.cells_with_count(count).first())
}
