//! What a step's sums say about the cells that it argues from, by plain linear algebra.

use ergoku::{CandidateSet, Cell, CellSet, Premise, Step, Sum};

/// A factor for each cell, and last the amount that their digits then come to.
type Equation = [i64; 82];

/// Equations in only those cells that are premises.
pub struct Sums(Vec<(Vec<(Cell, i64)>, i64)>);

impl Sums {
    pub fn of(step: &Step) -> Self {
        let layout = step.board().layout();
        let equation = |cells: CellSet, amount: i64| {
            let mut factors = layout.cells().iter().map(|cell| i64::from(cells.contains(cell)));
            std::array::from_fn(|_| factors.next().unwrap_or(amount))
        };
        let (mut equations, mut known) = (Vec::<Equation>::new(), CellSet::EMPTY);
        for premise in &step.premises {
            match *premise {
                Premise::Cell { cell } => known |= cell,
                Premise::Sum(Sum::Component { component }) => {
                    equations.push(equation(component.cells(), 45));
                }
                Premise::Sum(Sum::Cage { cage }) => {
                    let mut cages = layout.rules().cages.iter();
                    let cage = cages.find(|it| it.cells.first() == Some(cage)).expect("a cage");
                    equations.push(equation(cage.cells, cage.sum.into()));
                }
                _ => {}
            }
        }
        // Each other cell is cancelled out with the shortest equation that has it.
        for (n, _) in layout.cells().iter().enumerate().filter(|&(_, cell)| !known.contains(cell)) {
            equations.sort_by_key(|row| row.iter().filter(|&&factor| factor != 0).count());
            let Some(at) = equations.iter().position(|row| row[n] != 0) else { continue };
            let pivot = equations.remove(at);
            for row in equations.iter_mut().filter(|row| row[n] != 0) {
                *row = std::array::from_fn(|k| row[k] * pivot[n] - pivot[k] * row[n]);
            }
        }
        let terms = |row: &Equation| {
            layout.cells().iter().zip(*row).filter(|&(_, factor)| factor != 0).collect()
        };
        Self(equations.iter().map(|row| (terms(row), row[81])).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether each amount is within the reach of these candidates. With one for each cell, that is exact.
    pub fn may_hold(&self, live: &CandidateSet) -> bool {
        self.0.iter().all(|(terms, amount)| {
            let (mut least, mut most) = (0, 0);
            for &(cell, factor) in terms {
                let values = live.digits_in(cell).iter().map(|it| factor * i64::from(it.value()));
                least += values.clone().min().unwrap_or(0);
                most += values.max().unwrap_or(0);
            }
            (least..=most).contains(amount)
        })
    }
}
