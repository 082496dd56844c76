//! Looks one supposition ahead, to tell which candidates will be easy to refute.
//!
//! This is most of a search, and most suppositions lead to no contradiction. So each is first followed
//! in haste, with every single at once and no note of why.

use fearless_simd::prelude::*;

use super::freedom::freedom;
use super::refutation::Refutation;
use super::trail::{End, Trail};
use super::trial::Trial;
use crate::board::{Candidate, PremiseId, ones};
use crate::simd::vectorised;
use crate::techniques::screens::singles::has_one;

/// Where supposing a candidate leads, with no lemma.
#[derive(Clone, Copy)]
pub(super) enum Outlook {
    /// To a contradiction: in so many lines, if those have been counted.
    Dead(Option<u32>),
    /// To a position that has so much freedom.
    Open(u32),
}

/// The outlooks of one trial's candidates, as far as they have been wanted.
pub(super) struct Outlooks([[Option<Outlook>; 9]; 81]);

impl Outlooks {
    pub fn new() -> Self {
        Self([[None; _]; _])
    }

    pub fn known(&self, Candidate { cell, digit }: Candidate) -> Option<Outlook> {
        self.0[cell.index()][digit.index()]
    }

    pub fn of(&mut self, trail: &mut Trail, around: &Trial, supposed: Candidate) -> &mut Outlook {
        let known = &mut self.0[supposed.cell.index()][supposed.digit.index()];
        known.get_or_insert_with(|| trail.look_ahead(around.clone(), supposed))
    }

    /// About how many lines it will take to refute a candidate.
    pub fn length(&mut self, trail: &mut Trail, around: &Trial, supposed: Candidate) -> u32 {
        match self.of(trail, around, supposed) {
            Outlook::Open(freedom) => likely_length(*freedom),
            Outlook::Dead(length) => *length.get_or_insert_with(|| {
                match trail.suppose(&mut around.clone(), supposed, u32::MAX) {
                    // The dead end's length has the supposition in it already.
                    End::Dead(end) => end.length + Refutation::FRAME - 1,
                    End::Stalled | End::CutShort => likely_length(0),
                }
            }),
        }
    }
}

/// Some lines for needing a lemma at all, and more that double with each so much freedom. The figures
/// were tuned on the hardest puzzles, and matter little.
fn likely_length(freedom: u32) -> u32 {
    const LEAST: u32 = 36;
    const EASY: u32 = 3000;
    const DOUBLING: u32 = 500;
    let above = freedom.saturating_sub(EASY);
    LEAST + ((DOUBLING + above % DOUBLING) << (above / DOUBLING).min(12)) / DOUBLING
}

impl Trail<'_> {
    fn look_ahead(&mut self, mut trial: Trial, supposed: Candidate) -> Outlook {
        let open = trial.board.open().len();
        vectorised!(simd => trial.write(simd, supposed));
        let outlook = loop {
            if vectorised!(simd => self.fill(simd, &mut trial)).is_none() {
                break Outlook::Dead(None);
            }
            let patterns = self.patterns(&trial);
            if patterns.is_empty() {
                break Outlook::Open(freedom(&trial.board));
            }
            for pattern in patterns {
                let victims = pattern.settles(self.start.layout(), self.facts);
                trial.board.eliminate(&(victims & *trial.board.all_candidates()));
            }
        };
        self.work += (open - trial.board.open().len()) as u64 / 2;
        outlook
    }

    /// Writes in the last options of premises and facts until there are none, or some rule has no option.
    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, trial: &mut Trial) -> Option<()> {
        loop {
            let open = trial.board.open();
            for row in 0..12 {
                let options = trial.board.options().0[row].vector(simd);
                if options.simd_eq(0).to_bitmask() as u32 & !trial.closed[row] != 0 {
                    return None;
                }
                for lane in ones(has_one(options).to_bitmask()) {
                    let premise = PremiseId((32 * row + lane) as u16);
                    if let Some(bit) = ones(trial.board.options()[premise]).next() {
                        trial.write(simd, premise.option(self.start.layout(), bit));
                    }
                }
            }
            for further in &self.further {
                if let Some(left) = further.last_places(trial) {
                    trial.write(simd, Candidate::new(left.first()?, further.digit));
                }
            }
            for fact in self.facts {
                if let Some(left) = trial.options_of(fact).filter(|left| left.len() <= 1) {
                    trial.write(simd, left.iter().next()?);
                }
            }
            if trial.board.open() == open {
                return Some(());
            }
        }
    }
}
