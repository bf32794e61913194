//! One JSON value, kept as its text so that its line is known: its parts, and the grid that it may be.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use sudoku_engine::Grid;

use crate::read::cell::{self, EMPTY, NULL};
use crate::read::error::{Cause, excerpt};
use crate::read::fields::Attempt;
use crate::read::{row, words};

/// More bytes than this are a collection, and not one grid.
pub(super) const LARGEST_GRID: usize = 1 << 16;

/// The elements of an array that is small enough to be a grid.
pub(super) fn elements(value: &str) -> Option<Vec<&str>> {
    let mut elements = Vec::new();
    (value.len() <= LARGEST_GRID && for_each_element(value, |element| elements.push(element))).then_some(elements)
}

/// Hands over the elements of `value` one at a time, and says whether it is an array.
pub(super) fn for_each_element<'a>(value: &'a str, take: impl FnMut(&'a str)) -> bool {
    struct Elements<F>(F);
    impl<'a, F: FnMut(&'a str)> Visitor<'a> for Elements<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array")
        }

        fn visit_seq<S: SeqAccess<'a>>(mut self, mut array: S) -> Result<(), S::Error> {
            while let Some(element) = array.next_element::<&RawValue>()? {
                self.0(element.get());
            }
            Ok(())
        }
    }
    value.starts_with('[') && serde_json::Deserializer::from_str(value).deserialize_seq(Elements(take)).is_ok()
}

/// The keys and values of an object, in order, and with any key that is repeated.
pub(super) fn members(value: &str) -> Option<Vec<(Cow<'_, str>, &str)>> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut members = Vec::with_capacity(8);
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                // So many members are no record, and short ones would take many times their size to keep.
                if members.len() < 1024 || value.get().len() >= 60 {
                    members.push((scalar(key.get()), value.get()));
                }
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(value.starts_with('{').then_some(value)?).deserialize_map(Members).ok()
}

/// The text of a string or a number, and nothing for other values.
pub(super) fn scalar(value: &str) -> Cow<'_, str> {
    match value.as_bytes() {
        [b'"', ..] if memchr::memchr(b'\\', value.as_bytes()).is_some() => {
            serde_json::from_str::<String>(value).unwrap_or_default().into()
        }
        [b'"', ..] => value[1..value.len() - 1].into(),
        [b'-' | b'0'..=b'9', ..] => value.into(),
        _ => "".into(),
    }
}

pub(super) fn attempt(value: &str) -> Attempt {
    if !value.starts_with('[') {
        return words::in_field(&scalar(value));
    }
    let elements = elements(value)?;
    let most = |count: usize| 2 * count > elements.len();
    // An empty string is a blank only where no other is spelled.
    let empty = (!value.contains(['.', '0'])).then_some(EMPTY);
    let is_cell = |value: &str| value.len() <= 4 && !value.starts_with(['[', '{']);
    if matches!(elements.len(), 60..=100 | 256 | 729)
        && most(elements.iter().filter(|value| cell(value).is_some_and(|cell| cell <= 16 || cell >= NULL)).count())
    {
        return Some(cells(&elements, 0, empty).and_then(|cells| cell::grid(vec![cells])));
    }
    if !matches!(elements.len(), 4..=25) {
        return None;
    }
    let rows: Vec<_> = elements.iter().map(|&value| (value, self::elements(value))).collect();
    let is_row = |(value, cells): &&(&str, Option<Vec<&str>>)| match cells {
        Some(cells) => {
            matches!(cells.len(), 4..=25) && 2 * cells.iter().filter(|value| is_cell(value)).count() > cells.len() + 1
        }
        None => {
            let text = scalar(value);
            value.starts_with('"')
                && !row::is_figure(&text)
                && Grid::parse_cells(&text).is_ok_and(|cells| matches!(cells.len(), 4..=16))
        }
    };
    let values = rows.iter().enumerate().map(|(index, (value, row))| match row {
        Some(values) => cells(values, 9 * index, empty),
        None => Ok(Grid::parse_cells(&scalar(value))?),
    });
    most(rows.iter().filter(is_row).count()).then(|| cell::grid(values.collect::<Result<_, _>>()?))
}

fn cell(value: &str) -> Option<u8> {
    cell::read(value).or_else(|| value.parse().ok().filter(|&number| number < NULL))
}

/// The values of cells, the first of which has the index `first` in its grid.
fn cells(values: &[&str], first: usize, empty: Option<u8>) -> Result<Vec<u8>, Cause> {
    let bad =
        |index: usize, value| Cause::NotACell { value: excerpt(value), row: index / 9 + 1, column: index % 9 + 1 };
    (first..)
        .zip(values)
        .map(|(index, value)| {
            cell(value).and_then(|cell| if cell == EMPTY { empty } else { Some(cell) }).ok_or_else(|| bad(index, value))
        })
        .collect()
}
