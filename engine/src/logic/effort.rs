//! How long a puzzle takes a person.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::budget::Budget;
use super::explainer::ExplainerLadder;
use super::position::Position;
use super::techniques::singles;
use crate::board::Constraint;
use crate::{CandidateSet, Cell, CellSet, Difficulty, Digit, DigitSet, Grid, Rating, Rng, Technique};

/// The number of random solves.
const SOLVES: usize = 30;
/// The number of placements followed in each.
const PLACEMENTS: usize = 25;

/// A score that grows with the time that people take over a puzzle: about 20 for the quickest, 30 to 50 for most
/// that people play, and about 300 for the hardest.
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
#[must_use]
pub fn effort(puzzle: &Grid, rating: &Rating) -> u32 {
    let position = Position::new(puzzle);
    let placements = position.blanks.len().min(PLACEMENTS);
    if placements == 0 {
        return 0;
    }
    let (runs, mut rng) = (runs_of_singles(position, placements), Rng::new(0));
    let singles: usize = (0..SOLVES).flat_map(|_| &runs).map(|run| run.fill_at_random(&mut rng)).sum();
    effort_of(rating.er, singles as f64 / (SOLVES * placements) as f64)
}

/// The effort of a puzzle of that rating, in which so many cells hold a hidden single on average.
pub(crate) fn effort_of(er: Difficulty, singles: f64) -> u32 {
    libm::round(100.0 * libm::pow(er.into(), 0.32) / libm::pow(singles + 0.5, 0.55)) as u32
}

/// The runs that make up the first placements of a solve.
///
/// Every solve runs out of singles at the same positions, and takes the easiest step there. Where that would be a
/// chain, the solve ends, and its remaining placements count nothing.
fn runs_of_singles(mut position: Position, placements: usize) -> Vec<Run> {
    let goal = position.blanks.len() - placements;
    let mut ladder = ExplainerLadder::new(Technique::AlignedPairExclusion.lowest(), Budget::UNLIMITED);
    let mut runs = Vec::new();
    while position.blanks.len() > goal {
        let start = position;
        let placed = singles::fill(&mut position, Difficulty::MAX);
        if !placed.is_empty() {
            runs.push(Run::new(&start.candidates, &placed, placed.len().min(start.blanks.len() - goal)));
        }
        if position.blanks.len() > goal {
            let Ok(step) = ladder.easiest(&position) else { break };
            position.apply(&step);
        }
    }
    runs
}

/// A bit for each cell of a run, in reading order. A puzzle has at most 64 empty cells.
type Cells = u64;

/// For each of up to eight rivals, and for each of a candidate's four [constraints](Constraint::of), some cells.
type Rivals = [[Cells; 4]; 8];

/// The cells that singles alone fill from some position.
///
/// Their digits are known, so all that is left to follow is when each becomes a single. That is when its digit has no
/// rival left in the cell, or none in one of its units.
struct Run {
    /// The cells that have each rival at the start.
    rivals: Rivals,
    /// For each cell, the rivals that go when it is filled.
    removals: Vec<Rivals>,
    /// How many of the cells a solve fills.
    length: usize,
}

impl Run {
    /// The run that leads from `candidates` to the digits `placed`.
    fn new(candidates: &CandidateSet, placed: &CandidateSet, length: usize) -> Self {
        // The cell of the run that meets each constraint. The others share a spare index.
        let cells = placed.cells();
        let size = cells.len().min(64);
        let mut owners = [size as u8; Constraint::COUNT];
        each(placed, |cell, digit| {
            let earlier_cells = CellSet::from_bits(CellSet::of(cell).bits() - 1);
            let index = (cells & earlier_cells).len().min(64);
            Constraint::of(cell, digit).iter().for_each(|constraint| owners[constraint.index()] = index as u8);
        });
        // A false candidate is a rival of the owners of its constraints, and goes when any of them is filled.
        let (mut rivals, mut removals) = (Rivals::default(), vec![Rivals::default(); size + 1]);
        let mut counts = [0_u8; Constraint::COUNT];
        each(&(*candidates - *placed), |cell, digit| {
            let constraints = Constraint::of(cell, digit);
            let owners: [_; 4] = array::from_fn(|kind| usize::from(owners[constraints[kind].index()]));
            for (kind, constraint) in constraints.into_iter().enumerate() {
                let rival = usize::from(counts[constraint.index()]) % 8;
                counts[constraint.index()] += 1;
                let owner = Cells::from(owners[kind] < size) << (owners[kind] % 64);
                rivals[rival][kind] |= owner;
                owners.iter().for_each(|&remover| removals[remover][rival][kind] |= owner);
            }
        });
        removals.pop();
        Self { rivals, removals, length }
    }

    /// Fills one random single after another, and adds up the cells with a hidden single before each.
    fn fill_at_random(&self, rng: &mut Rng) -> usize {
        let (mut rivals, mut blanks) = (self.rivals, Cells::MAX >> (64 - self.removals.len()));
        let mut total = 0;
        for _ in 0..self.length {
            let [cell, box_, row, column] =
                array::from_fn(|kind| rivals.iter().fold(0, |any, cells| any | cells[kind]));
            let hidden = blanks & !(box_ & row & column);
            let open = hidden | blanks & !cell;
            if open == 0 {
                break;
            }
            total += hidden.count_ones() as usize;
            let chosen = random_bit(open, rng);
            blanks ^= 1 << chosen;
            let removals = self.removals[chosen].as_flattened();
            rivals.as_flattened_mut().iter_mut().zip(removals).for_each(|(cells, removed)| *cells &= !removed);
        }
        total
    }
}

#[inline]
fn each(candidates: &CandidateSet, mut visit: impl FnMut(Cell, Digit)) {
    DigitSet::ALL.iter().for_each(|digit| candidates.places(digit).iter().for_each(|cell| visit(cell, digit)));
}

/// The index of one of the one bits.
#[inline]
fn random_bit(mut bits: u64, rng: &mut Rng) -> usize {
    // Clearing a few more bits than are wanted, and keeping each stage, costs less than a loop of a random length.
    let mut rank = rng.below(bits.count_ones() as usize);
    while rank >= 8 {
        (0..8).for_each(|_| bits &= bits - 1);
        rank -= 8;
    }
    let stages: [u64; 8] = array::from_fn(|_| {
        let fewer = bits & bits.wrapping_sub(1);
        core::mem::replace(&mut bits, fewer)
    });
    stages[rank].trailing_zeros() as usize
}
