//! What a chain's length adds to its rating.

use crate::Difficulty;

/// The greatest length that earns a chain no more than `bonus` tenths: 6, 8, 10, 14, 18, 26, 34, 50 and so on.
pub(super) fn longest_with_bonus(bonus: u8) -> u32 {
    // Less two, the lengths are 4 and 6, doubled after every second tenth.
    let first: u32 = if bonus.is_multiple_of(2) { 4 } else { 6 };
    let doublings = u32::from(bonus / 2);
    if doublings < first.leading_zeros() { 2 + (first << doublings) } else { u32::MAX }
}

/// The rating of a chain of that length.
pub(super) fn rated(base: Difficulty, length: u32) -> Difficulty {
    let bonus = (0..).take_while(|&bonus| longest_with_bonus(bonus) < length).count();
    Difficulty::from_tenths(base.tenths() + bonus as u8)
}
