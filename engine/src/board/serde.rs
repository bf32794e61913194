//! The board's types as `serde` stores them: readable, and checked when read back.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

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
    Cell: |text| printed_as(text, Cell::all(), "a cell such as r4c6"),
    Unit: |text| printed_as(text, Unit::ALL, "a unit such as box 5")
}

fn printed_as<T: Display, E: Error>(text: &str, all: impl IntoIterator<Item = T>, expected: &str) -> Result<T, E> {
    let found = all.into_iter().find(|value| value.to_string() == text);
    found.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &expected))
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

as_list!(DigitSet: Digit, CellSet: Cell);
