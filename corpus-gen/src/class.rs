//! Knowing a puzzle again in any disguise.

use sha2::{Digest, Sha256};
use sudoku_engine::{Grid, canonical};

/// A key that all the isomorphs of a grid share: 128 bits of the SHA-256 of its canonical form.
///
/// It is a fifth of the form's size. Among a billion puzzles, the chance that two classes share one is below 10⁻²⁰.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Class([u8; 16]);

impl Class {
    pub fn of(grid: &Grid) -> Self {
        let digest = Sha256::digest(canonical(grid).values());
        Self(std::array::from_fn(|byte| digest[byte]))
    }
}
