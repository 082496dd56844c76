//! One representative for all the disguises of a position.
//!
//! Relabelling the digits, shuffling bands, stacks and the lines within them, and transposing all give
//! the same puzzle. To undo them, every row, column and digit gets a *signature*: a hash of the marks
//! that it takes part in, and of the signatures of the others in those marks, round after round.
//! A disguise moves signatures about but can't change them, so sorting by them gives one arrangement.
//!
//! Where signatures stay equal, each of the tied lines or digits is singled out in turn, and the
//! outcome with the lowest hash wins. The result is always equivalent to the position. It is not the
//! lexicographically smallest form, which takes far longer to find.

use std::array;

use super::{Solutions, solutions};
use crate::board::{Board, Candidate, CandidateSet, Cell, Digit, Grid, Puzzle};
use crate::random::mix;

impl Puzzle {
    /// The same position in a standard arrangement, shared by all its relabellings, shuffles and
    /// transpositions. Givens, placed digits and pencil marks all count. It need not be valid.
    ///
    /// Shuffles would break a variant's rules, so a variant stays as it is.
    ///
    /// ```
    /// use ergoku::Puzzle;
    ///
    /// let line = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    /// let turned: Puzzle = line.chars().rev().collect::<String>().parse()?;
    /// assert_eq!(line.parse::<Puzzle>()?.canonical(), turned.canonical());
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        if !self.layout.is_plain() {
            return self.clone();
        }
        let shape = Shape::of(self);
        let mut ties = Ties { shape: &shape, path: Vec::new(), outcomes: Vec::new() };
        ties.resolve(shape.first_signatures());
        let best = ties.outcomes.iter().min_by_key(|outcome| outcome.hash);
        let disguise = shape.arrangement(&best.expect("every search ends somewhere").signatures);
        let mut puzzle = Self::from(Grid::empty(self.layout()));
        for &(kind, mark) in &shape.marks {
            let mark = disguise(mark);
            match kind {
                Mark::Erased => puzzle.erased.insert(mark),
                Mark::Given | Mark::Placed => puzzle.grid.set(mark),
            }
            if kind == Mark::Placed {
                puzzle.placed |= mark.cell;
            }
        }
        puzzle
    }

    /// Whether its marks are part of the puzzle, since the digits alone have several solutions.
    pub(crate) fn rests_on_marks(&self) -> bool {
        !self.erased.is_empty()
            && self.erased.meets(&self.plain_candidates())
            && matches!(
                solutions(&self.layout, &self.grid, &CandidateSet::EMPTY),
                Solutions::Several(..)
            )
    }
}

/// The board of [`Puzzle::canonical`].
pub(crate) fn canonical(board: &Board) -> Board {
    Board::new(&Puzzle::from(board).canonical(), board.allows_uniqueness())
}

/// The signatures of the nine rows, the nine columns and the nine digits.
type Signatures = [u64; 27];

const ROWS: usize = 0;
const COLUMNS: usize = 9;
const DIGITS: usize = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Given = 1,
    Placed = 3,
    Erased = 5,
}

/// What is written on a grid, and how its lines are grouped.
struct Shape {
    /// Each with its row, column and digit, as indices of signatures.
    marks: Vec<(Mark, [u8; 3])>,
    size: usize,
    /// The rows in a band, and the columns in a stack.
    box_sides: [usize; 2],
}

impl Shape {
    fn of(puzzle: &Puzzle) -> Self {
        let mut marks = Vec::with_capacity(81);
        let mut add = |kind, Candidate { cell, digit }| {
            let (row, column) = (cell.index() / 9, cell.index() % 9);
            marks.push((kind, [row, COLUMNS + column, DIGITS + digit.index()].map(|n| n as u8)));
        };
        for filled in puzzle.grid.iter() {
            add(
                if puzzle.placed.contains(filled.cell) { Mark::Placed } else { Mark::Given },
                filled,
            );
        }
        if !puzzle.erased.is_empty() {
            let erased = puzzle.erased & puzzle.plain_candidates();
            erased.iter().for_each(|candidate| add(Mark::Erased, candidate));
        }
        // A Latin square is one band and one stack.
        let (height, width) = puzzle.layout().box_shape().unwrap_or((3, 3));
        Self {
            marks,
            size: puzzle.layout().size().into(),
            box_sides: [height.into(), width.into()],
        }
    }

    /// Rows and columns start alike only if the grid can be transposed.
    fn first_signatures(&self) -> Signatures {
        let kinds = [self.box_sides[0], self.box_sides[1], 0];
        array::from_fn(|n| if n % 9 < self.size { mix(kinds[n / 9] as u64) } else { 0 })
    }

    /// One round: each signature takes in its marks, and a line's also its band or stack and its direction.
    fn refine(&self, old: &Signatures) -> Signatures {
        let mut new = *old;
        for &(kind, members) in &self.marks {
            let [row, column, digit] = members.map(usize::from);
            let labelled = old[digit].wrapping_mul(kind as u64);
            let hash = mix(old[row].wrapping_add(old[column]).wrapping_add(labelled));
            for member in [row, column, digit] {
                new[member] = new[member].wrapping_add(hash);
            }
        }
        for (first, side) in [ROWS, COLUMNS].into_iter().zip(self.box_sides) {
            let lines = &mut new[first..][..self.size];
            lines.iter_mut().for_each(|line| *line = mix(*line));
            let direction = sum(lines).rotate_left(21);
            for chute in lines.chunks_mut(side) {
                let context = sum(chute).rotate_left(42).wrapping_add(direction);
                chute.iter_mut().for_each(|line| *line = mix(line.wrapping_add(context)));
            }
        }
        new[DIGITS..][..self.size].iter_mut().for_each(|digit| *digit = mix(*digit));
        new
    }

    /// For each line or digit, how many others have its signature.
    fn twins(&self, signatures: &Signatures) -> [u8; 27] {
        array::from_fn(|n| match n % 9 < self.size {
            true => signatures.iter().filter(|&&other| other == signatures[n]).count() as u8 - 1,
            false => 0,
        })
    }

    /// Where a mark goes when everything is sorted by these signatures, which all differ.
    fn arrangement(&self, signatures: &Signatures) -> impl Fn([u8; 3]) -> Candidate + use<> {
        let mut rank = [0; 27];
        let [height, width] = self.box_sides;
        for (first, group) in [(ROWS, height), (COLUMNS, width), (DIGITS, self.size)] {
            let (own, mut keys) = (&signatures[first..][..self.size], [0; 9]);
            for (keys, members) in keys.chunks_mut(group).zip(own.chunks(group)) {
                let shared = u128::from(sum(members)) << 64;
                keys.iter_mut()
                    .zip(members)
                    .for_each(|(key, &own)| *key = shared | u128::from(own));
            }
            for (n, key) in keys[..self.size].iter().enumerate() {
                rank[first + n] = keys[..self.size].iter().filter(|&other| other < key).count();
            }
        }
        let transposed =
            height == width && sum(&signatures[ROWS..][..9]) > sum(&signatures[COLUMNS..][..9]);
        move |members| {
            let [row, column, digit] = members.map(|member| rank[usize::from(member)]);
            let cell = if transposed { column * 9 + row } else { row * 9 + column };
            Candidate::new(Cell::from_index(cell), Digit::from_index(digit))
        }
    }
}

/// The search through the ways of breaking ties.
struct Ties<'a> {
    shape: &'a Shape,
    /// The lines and digits that have been singled out.
    path: Vec<usize>,
    outcomes: Vec<Outcome>,
}

/// Signatures that all differ, and how they were reached.
struct Outcome {
    signatures: Signatures,
    /// Equal for two outcomes when a symmetry of the position turns one into the other.
    hash: u64,
    path: Vec<usize>,
}

impl Ties<'_> {
    /// Collects the outcomes below the present path, and returns the depth at which to go on.
    fn resolve(&mut self, mut signatures: Signatures) -> usize {
        let (depth, mut twins) = (self.path.len(), [u8::MAX; 27]);
        while twins != [0; 27] {
            signatures = self.shape.refine(&signatures);
            let before = std::mem::replace(&mut twins, self.shape.twins(&signatures));
            if twins == before {
                break;
            }
        }
        // The largest tie goes first: in a full grid, one row and one column then settle nearly all.
        let tied = (0..27).filter(|&n| twins[n] > 0).map(|n| (twins[n], signatures[n])).max();
        let Some((_, tied)) = tied else { return self.record(signatures) };
        for chosen in (0..27).filter(|&n| signatures[n] == tied) {
            let mut singled_out = signatures;
            singled_out[chosen] = mix(!tied);
            self.path.push(chosen);
            let resume = self.resolve(singled_out);
            self.path.pop();
            if resume < depth {
                return resume;
            }
        }
        depth
    }

    /// An outcome that was met before shows that this branch mirrors an earlier one from the point where
    /// they part, so the rest of it is skipped. That is what keeps the empty grid quick.
    fn record(&mut self, signatures: Signatures) -> usize {
        let hash = sum(&self.shape.refine(&signatures));
        if let Some(earlier) = self.outcomes.iter().find(|outcome| outcome.hash == hash) {
            return earlier.path.iter().zip(&self.path).take_while(|(a, b)| a == b).count();
        }
        self.outcomes.push(Outcome { signatures, hash, path: self.path.clone() });
        self.path.len()
    }
}

fn sum(signatures: &[u64]) -> u64 {
    signatures.iter().fold(0, |sum, &signature| sum.wrapping_add(signature))
}
