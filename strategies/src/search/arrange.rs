//! The orders in which options are tried.

use sudoku_engine::{Digit, DigitSet, Rng};

use super::queue::Queue;
use super::routine::Arrange;
use crate::candidates::Candidates;
use crate::constraint::Constraint;

/// An order that depends on the set of options alone, tabled for all 512 sets.
pub(super) struct Fixed([Queue; 512]);

pub(super) static ASCENDING: Fixed = Fixed::new([1, 2, 3, 4, 5, 6, 7, 8, 9]);
pub(super) static DESCENDING: Fixed = Fixed::new([9, 8, 7, 6, 5, 4, 3, 2, 1]);

/// CPython keeps up to four integers in a table of eight slots, and iterates over the slots. A digit's slot is its
/// value modulo 8, and 9, which comes last, probes 1, 6, 7 and 4 for a free one. Five digits get a table with room for
/// each in its own slot, and so ascend.
pub(super) static PYTHON_SET: Fixed = {
    let mut order = Fixed::new([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    let mut set = 0;
    while set < 512_usize {
        if set.count_ones() <= 4 {
            let mut slots = members(set, [8, 1, 2, 3, 4, 5, 6, 7, 9]);
            let (probes, mut probe) = ([1, 6, 7, 4], 0);
            while slots[8] == 9 {
                if slots[probes[probe]] == 0 {
                    slots.swap(8, probes[probe]);
                }
                probe += 1;
            }
            order.0[set] = Queue::of(&slots);
        }
        set += 1;
    }
    order
};

/// `values`, with a zero for each one whose bit is not in `set`.
const fn members(set: usize, mut values: [u8; 9]) -> [u8; 9] {
    let mut index = 0;
    while index < 9 {
        values[index] *= (set >> (values[index] - 1)) as u8 & 1;
        index += 1;
    }
    values
}

impl Fixed {
    const fn new(values: [u8; 9]) -> Self {
        let (mut queues, mut set) = ([Queue::EMPTY; 512], 0);
        while set < 512 {
            queues[set] = Queue::of(&members(set, values));
            set += 1;
        }
        Self(queues)
    }
}

impl<B> Arrange<B> for &Fixed {
    #[inline(always)]
    fn arrange(&mut self, _: &B, _: Constraint, options: DigitSet) -> Queue {
        self.0[usize::from(options.bits()) % 512]
    }
}

/// The options, after `rearrange` has had them in ascending order.
#[inline(always)]
fn rearranged(options: DigitSet, rearrange: impl FnOnce(&mut [Digit])) -> Queue {
    let (mut digits, mut count) = ([const { Digit::new(1).unwrap() }; 9], 0);
    for option in options {
        digits[count] = option;
        count += 1;
    }
    rearrange(&mut digits[..count]);
    digits[..count].iter().rev().fold(Queue::EMPTY, |queue, digit| queue.after(digit.get()))
}

pub(super) struct LeastConstraining;

impl Arrange<Candidates> for LeastConstraining {
    fn arrange(&mut self, board: &Candidates, constraint: Constraint, options: DigitSet) -> Queue {
        let taken = |&option: &Digit| {
            let (cell, digit) = constraint.placement(option);
            (board.places(digit) & cell.peers()).len()
        };
        rearranged(options, |options| options.sort_by_key(taken))
    }
}

impl<B> Arrange<B> for Rng {
    fn arrange(&mut self, _: &B, _: Constraint, options: DigitSet) -> Queue {
        rearranged(options, |options| self.shuffle(options))
    }
}
