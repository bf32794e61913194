//! How long a puzzle takes a person.

use alloc::vec::Vec;

use super::budget::{Budget, Work};
use super::ladder;
use super::position::Position;
use super::techniques::singles;
use crate::{CellSet, Difficulty, Digit, DigitSet, Grid, Rating, Rng};

/// The number of random solves.
const SOLVES: usize = 30;
/// The number of placements followed in each.
const PLACEMENTS: usize = 25;

/// A score that grows with the time that people take over a puzzle: about 20 for the quickest, 50 for a typical
/// newspaper puzzle, and 150 or more for the hardest.
///
/// The rating alone cannot tell a quick easy puzzle from a slow one; what does is how many moves are open at a time.
/// The score is 100 · ER<sup>0.32</sup> / (H + 0.5)<sup>0.55</sup>, rounded, where H is the mean number of cells that hold a
/// hidden single over the first 25 placements of 30 random solves. It is frozen, like the rating.
///
/// `rating` is what [`rate`](crate::rate) gave for `puzzle`.
///
/// ```
/// use sudoku_engine::{effort, rate};
///
/// let puzzle = "..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.".parse()?;
/// assert_eq!(effort(&puzzle, &rate(&puzzle)?), 23);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn effort(puzzle: &Grid, rating: &Rating) -> u32 {
    let start = Solve::new(Position::new(puzzle));
    let blanks = start.position.blanks.len();
    if blanks == 0 {
        return 0;
    }
    let placements = blanks.min(PLACEMENTS);
    let (mut rng, mut restarts) = (Rng::new(0), Vec::new());
    let singles: usize = (0..SOLVES).map(|_| start.run(blanks - placements, &mut rng, &mut restarts)).sum();
    let mean = singles as f64 / (SOLVES * placements) as f64;
    libm::round(100.0 * libm::pow(rating.er.into(), 0.32) / libm::pow(mean + 0.5, 0.55)) as u32
}

/// A position, with the hidden singles of each digit.
#[derive(Clone, Copy)]
struct Solve {
    position: Position,
    hidden: [CellSet; 9],
    blanks: usize,
}

impl Solve {
    fn new(position: Position) -> Self {
        let mut solve = Self { position, hidden: [CellSet::EMPTY; 9], blanks: position.blanks.len() };
        solve.refresh(DigitSet::ALL);
        solve
    }

    #[inline]
    fn refresh(&mut self, digits: DigitSet) {
        for digit in digits {
            self.hidden[digit.index()] = singles::hidden_cells(self.position.candidates.places(digit));
        }
    }

    /// Fills random singles until `goal` cells are empty, and adds up the cells with a hidden single before each.
    ///
    /// Every solve runs out of singles at the same positions, so they share `restarts`: what the easiest step makes of
    /// each. Where that step would be a chain, the solve ends, and its remaining placements count nothing.
    fn run(mut self, goal: usize, rng: &mut Rng, restarts: &mut Vec<Option<Self>>) -> usize {
        let (mut total, mut stops) = (0, 0);
        while self.blanks > goal {
            let hidden = self.hidden.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
            let open = hidden | singles::naked_cells(&self.position);
            if open.is_empty() {
                if stops == restarts.len() {
                    restarts.push(self.after_easiest_step());
                }
                let Some(restart) = restarts[stops] else { break };
                (self, stops) = (restart, stops + 1);
                continue;
            }
            total += hidden.len();
            let Some(cell) = open.iter().nth(rng.below(open.len())) else { break };
            let digits = self.position.candidates.digits(cell);
            let is_hidden = |digit: &Digit| self.hidden[digit.index()].contains(cell);
            let Some(digit) = digits.iter().find(is_hidden).or(digits.first()) else { break };
            self.position.place(CellSet::of(cell), digit);
            self.blanks -= 1;
            self.refresh(digits);
        }
        total
    }

    fn after_easiest_step(mut self) -> Option<Self> {
        let step = ladder::easiest(&self.position, Difficulty::MAX, &mut Work::new(Budget::new(0))).ok()?;
        self.position.apply(&step);
        Some(Self::new(self.position))
    }
}
