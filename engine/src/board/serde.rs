//! The board's types as `serde` stores them: readable, and checked when read back.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// Stores a type as it prints, and reads it back with `$read`.
macro_rules! as_text {
    ($($type:ty: $read:expr),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(String::deserialize(deserializer)?.as_str())
            }
        }
    )*};
}

as_text! {
    Grid: |text: &str| text.parse().map_err(Error::custom),
    Cell: |text: &str| text.parse().map_err(Error::custom),
    Unit: |text: &str| {
        let unit = Unit::ALL.into_iter().find(|unit| unit.to_string() == text);
        unit.ok_or_else(|| Error::invalid_value(Unexpected::Str(text), &"a unit such as box 5"))
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(value.into()), &"a digit from 1 to 9"))
    }
}

/// Stores a set as the list of its members.
macro_rules! as_list {
    ($($set:ty: $member:ty),*) => {$(
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$member>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    )*};
}

as_list!(DigitSet: Digit, CellSet: Cell, CandidateSet: Candidate);
