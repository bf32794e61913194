//! Candidates, and sets of them.

use alloc::vec::{self, Vec};
use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Cell, CellSet, Digit, DigitSet};

/// A digit in a cell, as one pencil mark stands for it. It prints as `7 in r4c6`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of candidates, such as those that a step removes. It is serialised as a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The set with no candidate.
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(crate) fn product(cells: CellSet, digits: DigitSet) -> Self {
        Self(core::array::from_fn(|index| if digits.bits() >> index & 1 == 1 { cells } else { CellSet::EMPTY }))
    }

    /// One digit in each of `cells`.
    #[inline]
    pub(crate) fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        *set.places_mut(digit) = cells;
        set
    }

    /// Whether there is no candidate.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.0.iter().map(|places| places.len()).sum()
    }

    /// Whether `candidate` is in the set.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    /// Adds `candidate`.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.places_mut(candidate.digit).insert(candidate.cell);
    }

    /// Takes `candidate` out, if it is there.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.places_mut(candidate.digit).remove(candidate.cell);
    }

    /// The cells that have `digit` in the set.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    pub(crate) fn places_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }

    /// The digits that `cell` has in the set.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.0.iter().rev().fold(0, |bits, places| bits << 1 | u16::from(places.contains(cell))))
    }

    /// The cells that have any digit in the set.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |cells, &places| cells | places)
    }

    /// The digits that any cell has in the set.
    pub(crate) fn all_digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.places(digit).is_empty()).collect()
    }

    /// The candidates, by cell and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let set = *self;
        set.cells().iter().flat_map(move |cell| set.digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(core::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, CellSet::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, CellSet::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, CellSet::sub)
    }
}

impl Extend<Candidate> for CandidateSet {
    fn extend<I: IntoIterator<Item = Candidate>>(&mut self, candidates: I) {
        candidates.into_iter().for_each(|candidate| self.insert(candidate));
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(candidates);
        set
    }
}

impl IntoIterator for CandidateSet {
    type Item = Candidate;
    type IntoIter = vec::IntoIter<Candidate>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter().collect::<Vec<_>>().into_iter()
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
