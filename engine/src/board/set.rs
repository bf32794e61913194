//! What the sets of digits and of cells have in common.

/// Implements set operations for `$set($bits)`, in which bit `i` stands for the `$member` of index `i`.
macro_rules! bit_set {
    ($set:ident($bits:ty) of $count:literal $member:ident) => {
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set of `member` alone.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// The set whose members have the indices of the one bits. Bits past the last index are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// A one bit at the index of each member.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds `member`.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                self.0 |= Self::of(member).0;
            }

            /// Takes `member` out, if it is there.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !Self::of(member).0;
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() { None } else { $member::from_index(self.0.trailing_zeros() as usize) }
            }

            /// The member, when there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, from the lowest up.
            #[inline]
            pub fn iter(self) -> $crate::board::Members<Self> {
                $crate::board::Members(self)
            }
        }

        impl Iterator for $crate::board::Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $crate::board::Members<$set> {}

        impl core::iter::FusedIterator for $crate::board::Members<$set> {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $crate::board::Members<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl Extend<$member> for $set {
            fn extend<I: IntoIterator<Item = $member>>(&mut self, members: I) {
                members.into_iter().for_each(|member| self.insert(member));
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                let mut set = Self::EMPTY;
                set.extend(members);
                set
            }
        }

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident::$apply:ident, $assign_op:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl core::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl core::ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = core::ops::$op::$apply(*self, other);
            }
        }
    };
}

pub(super) use bit_set;

/// The members of a [`DigitSet`](super::DigitSet) or a [`CellSet`](super::CellSet), from the lowest up.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing unless it is used"]
pub struct Members<Set>(pub(super) Set);
