//! A board that keeps every candidate.

use sudoku_engine::{Cell, CellSet, Digit, DigitSet, Grid};

/// The places of each digit, and the number of candidates of each blank cell.
#[derive(Clone)]
pub(crate) struct Candidates {
    /// For each digit, the cells that hold it or may still take it.
    places: [CellSet; 9],
    /// The cells' numbers of candidates in binary, lowest bit first, so that all 81 count down together.
    counts: [CellSet; 4],
    blanks: CellSet,
}

impl Candidates {
    /// The candidates that the givens leave, unless they clash.
    pub(crate) fn new(puzzle: &Grid) -> Option<Self> {
        let blanks = puzzle.blanks();
        let (mut givens, mut seen) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for cell in !blanks {
            let digit = puzzle.get(cell)?.index();
            givens[digit].insert(cell);
            seen[digit] |= cell.peers();
        }
        let mut board = Self { places: givens, counts: [CellSet::EMPTY; 4], blanks };
        for (places, seen) in board.places.iter_mut().zip(seen) {
            if !(*places & seen).is_empty() {
                return None;
            }
            let mut carry = blanks - seen;
            *places |= carry;
            for bit in &mut board.counts {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        Some(board)
    }

    #[inline(always)]
    pub(crate) fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The cells that hold `digit` or may still take it.
    #[inline(always)]
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The digits that `cell` may take.
    #[inline(always)]
    pub(crate) fn of(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(
            self.places.iter().rev().fold(0, |bits, places| bits << 1 | u16::from(places.contains(cell))),
        )
    }

    /// The blank cells with no candidate, and those with one.
    #[inline(always)]
    pub(crate) fn dead_and_single(&self) -> (CellSet, CellSet) {
        let [odd, twos, fours, eights] = self.counts;
        let below_two = self.blanks - (twos | fours | eights);
        (below_two - odd, below_two & odd)
    }

    /// The blank cells with the fewest candidates.
    #[inline(always)]
    pub(crate) fn fewest(&self) -> CellSet {
        self.counts.iter().rev().fold(self.blanks, |cells, &bit| if cells.is_subset(bit) { cells } else { cells - bit })
    }

    /// Writes `digit`, which must be a candidate, in `cell`.
    #[inline(always)]
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        let places = self.places(digit);
        self.blanks.remove(cell);
        self.count_down(places & cell.peers());
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] = places - cell.peers();
    }

    /// Takes the candidate `digit` from `cells`, which must all have it.
    #[inline(always)]
    pub(crate) fn eliminate(&mut self, digit: Digit, cells: CellSet) {
        self.places[digit.index()] -= cells;
        self.count_down(cells);
    }

    #[inline(always)]
    fn count_down(&mut self, mut borrow: CellSet) {
        for bit in &mut self.counts {
            (*bit, borrow) = (*bit ^ borrow, borrow - *bit);
        }
    }

    /// The digits that have been placed.
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            (self.places(digit) - self.blanks).iter().for_each(|cell| grid.set(cell, digit));
        }
        grid
    }
}
