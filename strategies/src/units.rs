//! Questions about all 27 units at once, asked of the places of one digit.
//!
//! A cell's index has four digits in base 3: its band, its row in the band, its stack, and its column in the stack.
//! Each is an [`Axis`], and a unit is what two of them span, so a few shifts look at nine units together.

use sudoku_engine::CellSet;

/// Three positions, `stride` cells apart.
#[derive(Clone, Copy)]
struct Axis {
    stride: u32,
    /// The cells at the first of the three positions.
    first: u128,
}

const COLUMN: Axis = Axis::new(1);
const STACK: Axis = Axis::new(3);
const ROW: Axis = Axis::new(9);
const BAND: Axis = Axis::new(27);

impl Axis {
    const fn new(stride: u32) -> Self {
        let (mut first, mut cell) = (0, 0);
        while cell < 81 {
            if (cell / stride).is_multiple_of(3) {
                first |= 1 << cell;
            }
            cell += 1;
        }
        Self { stride, first }
    }

    /// At each first position, whether any of the three has a bit.
    #[inline(always)]
    fn any(self, bits: u128) -> u128 {
        (bits | bits >> self.stride | bits >> (2 * self.stride)) & self.first
    }

    /// A factor that copies the first position to all three.
    #[inline(always)]
    fn spread(self) -> u128 {
        1 | 1 << self.stride | 1 << (2 * self.stride)
    }

    /// Gives each position the bits of the next, and the last those of the first.
    #[inline(always)]
    fn rotate(self, bits: u128) -> u128 {
        (bits & !self.first) >> self.stride | (bits & self.first) << (2 * self.stride)
    }
}

/// The places that are alone in one of their units, or `None` if a unit has no place.
#[inline(always)]
pub(crate) fn lone_places(places: CellSet) -> Option<CellSet> {
    let [in_box, in_row, in_column] = places.alone();
    places.meets_every_unit().then(|| in_box | in_row | in_column)
}

/// The places that locked candidates leave.
///
/// In a band, three rows cross three boxes in nine triads. The digit takes one triad in each row and each box, so a
/// triad keeps its places only if the other two rows can be paired with the other two boxes. Pointing and claiming are
/// the two ways for that to fail. The same holds for the columns of a stack.
#[inline(always)]
pub(crate) fn unlocked_places(mut places: CellSet) -> CellSet {
    for (triad, lines, boxes) in [(COLUMN, ROW, STACK), (ROW, COLUMN, BAND)] {
        let next_line = lines.rotate(triad.any(places.bits()));
        let last_line = lines.rotate(next_line);
        let paired = boxes.rotate(next_line & boxes.rotate(last_line) | last_line & boxes.rotate(next_line));
        places &= CellSet::from_bits(paired * triad.spread());
    }
    places
}
