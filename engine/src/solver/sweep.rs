//! The one propagation step, as bit arithmetic with no table and no branch.
//!
//! A *word* holds the candidates of three cells that lie three rows apart, one from each band. Each takes a
//! *field* of ten bits: nine digits and a guard bit that catches a carry. A stack is then three rows of three
//! words, and a rule that compares cells is a few logic operations that serve nine digits and three bands at once.

use core::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

use fearless_simd::ExtractToken;

/// The distance between fields.
pub const FIELD: u32 = 10;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
/// The guard bit of each field.
pub const GUARDS: u32 = ONES << 9;
/// The nine digits of each field.
pub const DIGITS: u32 = GUARDS - ONES;
/// The count of a full board: 27 decided cells in each band.
pub const ALL_DECIDED: u32 = 27 * ONES;

/// A stuck board with so many decided cells has exactly two solutions.
///
/// No unit of a stuck board has just one undecided cell. So six or fewer are a rectangle or a loop of six with two
/// digits, or else two lines that share three digits. Each of those can be filled in two ways.
pub const TWO_LEFT: u32 = 81 - 6;

/// The sum of the three fields of a count.
#[inline(always)]
pub fn total<T: Copy + Add<Output = T> + Shr<u32, Output = T> + BitAnd<u32, Output = T>>(count: T) -> T {
    (count + (count >> FIELD) + (count >> (2 * FIELD))) & ((1 << FIELD) - 1)
}

/// The three words of one row of a stack, for as many stacks as a vector has room for.
pub trait Row:
    Copy
    + ExtractToken
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<u32, Output = Self>
    + Add<u32, Output = Self>
    + Sub<u32, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// In each column, the words of the two other columns.
    fn other_columns(self) -> [Self; 2];

    /// In each column, the words of all three columns, in any order.
    fn columns(self) -> [Self; 3];
}

/// What a sweep saw, word by word.
#[derive(Clone, Copy)]
pub struct Tally<R> {
    /// In each field, the number of cells that are decided.
    pub decided: R,
    /// Not zero where a rule is broken.
    pub broken: R,
}

/// Narrows the candidates of a stack. `beside` has, for each other stack, the digits that each of its rows can hold.
#[inline(always)]
pub fn sweep<R: Row>(rows: &mut [R; 3], beside: [[R; 3]; 2]) -> Tally<R> {
    lock(rows, beside);
    singles(rows)
}

/// Locked candidates.
///
/// A digit stands once in each box of a band, each time in another row. So it can take a row of this box only if the
/// other two boxes can take the other two rows, one way round or the other. The same holds for the columns of a
/// stack. This clears a placed digit from its row and column, and confines a hidden single of a line to its cell.
#[inline(always)]
fn lock<R: Row>(rows: &mut [R; 3], [left, right]: [[R; 3]; 2]) {
    let [a, b] = any(*rows).other_columns();
    let in_column = next_band(a & next_band(b) | b & next_band(a));
    *rows = three!(|row| {
        let (a, b) = ((row + 1) % 3, (row + 2) % 3);
        rows[row] & in_column & (left[a] & right[b] | left[b] & right[a])
    });
}

/// Clears each naked single from the rest of its box, then gives each hidden single of a box its cell.
#[inline(always)]
fn singles<R: Row>(rows: &mut [R; 3]) -> Tally<R> {
    // Only an empty field fails to carry into its guard bit.
    let emptied = !((rows[0] + DIGITS) & (rows[1] + DIGITS) & (rows[2] + DIGITS)) & GUARDS;
    let single = [is_single(rows[0]), is_single(rows[1]), is_single(rows[2])];
    let naked = in_box([rows[0] & single[0], rows[1] & single[1], rows[2] & single[2]]);
    *rows = three!(|row| rows[row] & (single[row] | !naked));

    // By now each naked single is a hidden single too, so the hidden ones are all the decided cells.
    let repeated = any(several(*rows).columns()) | several(any(*rows).columns());
    let mut broken = emptied | naked & repeated | !in_box(*rows) & DIGITS;
    let decided = three!(|row| {
        let hidden = rows[row] & !repeated;
        broken = broken | but_lowest(hidden);
        let decided = nonzero(hidden);
        rows[row] = rows[row] & unless(decided) | hidden;
        decided
    });
    Tally { decided: sum(decided), broken }
}

/// The sum of the three.
#[inline(always)]
pub fn sum<R: Row>([a, b, c]: [R; 3]) -> R {
    a + b + c
}

/// The bits that any of the three has.
#[inline(always)]
pub fn any<R: Row>([a, b, c]: [R; 3]) -> R {
    a | b | c
}

/// The bits that two or more of the three have.
#[inline(always)]
pub fn several<R: Row>([a, b, c]: [R; 3]) -> R {
    a & b | (a | b) & c
}

/// In each field, the bits that any cell of its box has.
#[inline(always)]
pub fn in_box<R: Row>(rows: [R; 3]) -> R {
    any(any(rows).columns())
}

/// Whether a stack whose cells are all decided has a digit twice in a column. It is not zero where one has.
#[inline(always)]
pub fn column_clashes<R: Row>(rows: [R; 3]) -> R {
    any(rows) & next_band(any(rows))
}

/// In each field, the fields of all three bands. The two highest bits are left dirty.
#[inline(always)]
pub fn bands<R: Row>(row: R) -> [R; 3] {
    [row, next_band(row), row << FIELD | row >> (2 * FIELD)]
}

/// The guard bit of each field that holds a digit.
#[inline(always)]
pub fn guard_if_any<R: Row>(row: R) -> R {
    (row + DIGITS) & GUARDS
}

// WebAssembly has no instruction set to choose, and is built for size, which inlines only what it is told to.

/// In each field, the field of the next band. The two highest bits are left dirty.
#[cfg_attr(not(target_family = "wasm"), fearless_simd_macros::simd)]
#[cfg_attr(all(target_family = "wasm", not(debug_assertions)), inline(always))]
pub fn next_band<R: Row>(row: R) -> R {
    row >> FIELD | row << (2 * FIELD)
}

/// Each field without its lowest digit.
#[cfg_attr(not(target_family = "wasm"), fearless_simd_macros::simd)]
#[cfg_attr(all(target_family = "wasm", not(debug_assertions)), inline(always))]
pub fn but_lowest<R: Row>(row: R) -> R {
    row & (row + DIGITS)
}

/// 1 in each field that holds a digit.
#[cfg_attr(not(target_family = "wasm"), fearless_simd_macros::simd)]
#[cfg_attr(all(target_family = "wasm", not(debug_assertions)), inline(always))]
pub fn nonzero<R: Row>(row: R) -> R {
    (row + DIGITS) >> 9 & ONES
}

/// All nine digits in each field that holds 0. A field that holds 1 overflows, and has only its guard bit.
#[cfg_attr(not(target_family = "wasm"), fearless_simd_macros::simd)]
#[cfg_attr(all(target_family = "wasm", not(debug_assertions)), inline(always))]
pub fn unless<R: Row>(ones: R) -> R {
    ones + DIGITS
}

/// All nine digits in each field that holds at most one. The guard bits are left dirty.
#[cfg_attr(not(target_family = "wasm"), fearless_simd_macros::simd)]
#[cfg_attr(all(target_family = "wasm", not(debug_assertions)), inline(always))]
pub fn is_single<R: Row>(row: R) -> R {
    unless(nonzero(but_lowest(row)))
}
