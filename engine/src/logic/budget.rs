//! Bounding the work spent on chains.

/// A bound on the work of one rating, walk or hint. It counts work and never time, so that a result is the same on
/// every machine.
///
/// A unit is about one link of a chain tried; a desktop core does some 100 million a second. Techniques other than
/// chains cost nothing, so even a budget of 0 solves every puzzle up to 6.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget(u64);

impl Budget {
    /// Enough for all but the few hardest puzzles known.
    pub const DEFAULT: Self = Self(500_000_000);
    /// No bound.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// A budget of that many units of work.
    pub const fn new(units: u64) -> Self {
        Self(units)
    }

    /// The number of units.
    pub const fn units(self) -> u64 {
        self.0
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What is left of a [`Budget`].
///
/// A lower bound is frozen like any rating, and so is what each search of Explainer's ladder spends. A short cut pays
/// for the links that it passes over.
#[derive(Clone, Debug)]
pub(super) struct Work(u64);

/// The budget has run out.
pub(super) struct Spent;

impl Work {
    pub fn new(budget: Budget) -> Self {
        Self(budget.0)
    }

    pub fn left(&self) -> u64 {
        self.0
    }

    /// Spends a unit on each of `count` things.
    #[inline]
    pub fn spend(&mut self, count: usize) -> Result<(), Spent> {
        self.charge(count as u64)
    }

    #[inline]
    pub fn charge(&mut self, units: u64) -> Result<(), Spent> {
        self.0 = self.0.checked_sub(units).ok_or(Spent)?;
        Ok(())
    }
}
