//! The boards that a search has still to try.

use alloc::vec::Vec;

use super::board::PackedBoard;

/// A stack of boards. A popped board stays where it was and a pushed one is built in place, so that none is moved.
#[derive(Clone, Debug)]
pub struct Pending {
    slots: Vec<PackedBoard>,
    len: usize,
}

impl Pending {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// A new top, for the caller to fill.
    #[inline(always)]
    pub fn push(&mut self) -> &mut PackedBoard {
        if self.len == self.slots.len() {
            self.grow();
        }
        self.len += 1;
        &mut self.slots[self.len - 1]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<&PackedBoard> {
        self.len = self.len.checked_sub(1)?;
        Some(&self.slots[self.len])
    }

    #[inline(never)]
    fn grow(&mut self) {
        // Few searches go deeper than this, so most allocate once. With twice as much for every lane, the allocator
        // gives pages back after each batch, and has to fetch them again for the next.
        self.slots.reserve(8_usize.saturating_sub(self.len));
        self.slots.push(PackedBoard::EMPTY);
    }
}
