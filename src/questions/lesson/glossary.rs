//! The words that lessons and hints use.

use serde::Serialize;

/// A word of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Term {
    /// The word.
    pub term: &'static str,
    /// What it means, in a sentence or a few.
    pub meaning: &'static str,
}

macro_rules! glossary {
    ($($term:literal $meaning:literal)*) => {
        /// The words that lessons and hints use, each after those that it builds on.
        pub static GLOSSARY: &[Term] = &[$(Term { term: $term, meaning: $meaning }),*];
    };
}

glossary! {
    "cell" "One of the grid's squares. It holds one digit."
    "r4c5" "The cell in row 4 and column 5. Rows count from 1 at the top, and columns from 1 at the left."
    "box" "One of the blocks with a thick border. They are numbered as you read: boxes 1, 2 and 3 \
        run along the top, box 5 is in the middle, and box 9 is at the bottom right."
    "line" "A row or a column."
    "house" "A row, a column or a box. Each house holds every digit once. A jigsaw has \
        regions in place of its boxes, and marked diagonals and shaded windows are houses too."
    "given" "A digit that the puzzle came with. Givens are also called clues."
    "sees" "Two cells see each other if they share a row, a column or a box, so they can't hold the \
        same digit. A cell sees a digit if it sees a cell that holds it."
    "candidate" "A digit that may still go in an empty cell: the cell doesn't see it, and no step has \
        ruled it out. A candidate is true if it is the cell's answer, and false otherwise."
    "place" "A cell in which a digit is still a candidate. The digit is said to fit there."
    "pencil marks" "Candidates written small in their cells. Full marks list every candidate. Notes \
        are marks that may list only some."
    "elimination" "Ruling a candidate out. Most techniques only eliminate, until a single is left."
    "victim" "A candidate that a pattern rules out."
    "single" "A cell with one candidate left (a naked single), or a digit with one place left in a \
        house (a hidden single)."
    "cross-hatching" "Following the rows and columns of a digit that is already placed into a box, to \
        see which of its cells are left for that digit. It is how hidden singles are found."
    "subset" "Some cells of a house that must take as many digits between them: a pair, a triple or a \
        quad. It is naked if the cells have no other candidates, and hidden if the digits have no other places."
    "base" "A house in which a pattern looks at every place of a digit. One of those places must be true."
    "cover" "A house that holds places of the bases. When as many covers as bases hold them all, the \
        bases use up the covers' digit, and it leaves the covers' other cells."
    "fish" "A pattern of bases and covers on one digit. An X-wing has two of each, a swordfish three \
        and a jellyfish four."
    "fin" "A place in a base that no cover holds. A fish with fins removes only what sees them all."
    "pivot" "The cell at which an argument splits into cases. In a wing, the cells that it sees are \
        its pincers."
    "strong link" "Two candidates that can't both be false: a cell's only two, or a digit's only two \
        places in a house. If one isn't true, the other is. Pictures draw it as a solid arrow."
    "weak link" "Two candidates that can't both be true: two in one cell, or one digit in two cells \
        that see each other. If one is true, the other isn't. Pictures draw it as a dashed arrow."
    "chain" "Strong and weak links in turn. If its first candidate is false then its last is true, so \
        whatever clashes with both ends is false."
    "loop" "A chain whose ends are weakly linked. Each of its weak links then has one true end."
    "group" "A digit's places where a box meets a line, taken as one. It is true if any of them is."
    "colouring" "Giving the two ends of each strong link opposite colours. One colour is all true, and \
        the other all false."
    "almost locked set" "Some cells of a house that have one more digit than cells between them, so \
        they leave out just one. ALS for short."
    "deadly pattern" "Cells whose digits could be swapped to give a second solution. A proper puzzle \
        has one solution, so it has no such pattern. Uniqueness techniques rest on that."
    "forcing chain" "An argument that supposes something and follows what it forces, either to a \
        contradiction or to the same result in every case."
    "contradiction" "A cell with no candidate, a digit with no place in a house, or a candidate that \
        is both true and false. Whatever leads to one is wrong."
    "guardian" "A candidate that keeps a pattern from being impossible. One of a pattern's guardians is true."
    "cage" "In a killer, some cells inside a dashed line. Their digits all differ, and add up to the sum \
        in its corner. Its cells see each other, and its first cell names it."
    "combination" "A set of different digits that makes a cage's sum. Two cells that make 5 have the \
        combinations 1+4 and 2+3."
    "rule of 45" "Every house holds the digits 1 to 9, so it adds up to 45. Two houses add up to 90, and so on."
    "innie" "A cell of some houses that the cages which are added up there leave over."
    "outie" "A cell of those cages that sticks out of the houses."
    "Eureka notation" "A chain on one line, as forums write it. (5=2)r5c1-(2=8)r1c1 says that r5c1 is 5 \
        or 2, that if it is 2 then r1c1 isn't, and that r1c1 is 2 or 8. So = is a strong link, and - a weak one."
}
