//! The three parts of a search, by name.

use std::fmt;
use std::str::FromStr;

/// A name that stands for no strategy, or for no part of one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is no {kind}; expected {expected}")]
pub struct UnknownName {
    pub(crate) name: String,
    pub(crate) kind: &'static str,
    pub(crate) expected: String,
}

/// Declares a part from the name and the description of each variant, which is also its documentation.
macro_rules! part {
    ($(#[$meta:meta])* $part:ident, $kind:literal { $($variant:ident $name:literal $description:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $part {
            $(#[doc = concat!("`", $name, "`: ", $description, ".")] $variant,)+
        }

        impl $part {
            /// Every one of them.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// The name that it prints as and parses from.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// What it does, in a line.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)+ }
            }
        }

        impl fmt::Display for $part {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $part {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                Self::ALL.into_iter().find(|part| part.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
                    UnknownName { name: name.into(), kind: $kind, expected: format!("one of {}", [$($name),+].join(", ")) }
                })
            }
        }
    };
}

part! {
    /// What a search deduces at every node, the root included.
    Propagation, "propagation" {
        None "none" "deduces nothing",
        Naked "naked" "places naked singles in row-by-row passes, and looks for no contradiction",
        Singles "singles" "places naked and hidden singles, and fails at the first contradiction",
        Locked "locked" "does as singles, and also removes locked candidates",
    }
}

part! {
    /// Where a search branches.
    Choice, "choice" {
        First "first" "the first blank cell, row by row",
        Fewest "fewest" "the first cell with the fewest candidates",
        Degree "degree" "the fewest candidates, ties going to the most blank peers",
        Constraint "constraint" "the cell, or digit in a unit, with the fewest options",
        Weighted "weighted" "the constraint with the fewest options for how often it has failed",
    }
}

part! {
    /// The order in which a search tries the digits of a cell, or the places of a digit, numbered 1 to 9 in their unit.
    Order, "order" {
        Ascending "ascending" "1 to 9",
        Descending "descending" "9 to 1",
        PythonSet "python-set" "as CPython iterates a set of digits",
        LeastConstraining "least-constraining" "first the digit that takes the fewest candidates from its peers",
        Random "random" "shuffled at every guess, from the seed",
    }
}
