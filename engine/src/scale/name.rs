//! Finding one of a few values by its name.

use alloc::string::String;
use alloc::vec::Vec;

use crate::symbol::quote;

/// A text that names no [`Tier`](crate::Tier), [`Technique`](crate::Technique) or [`Symmetry`](crate::Symmetry). Its
/// message lists the names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a {kind}; expected one of {}", quote(found), .names.join(", "))]
pub struct ParseNameError {
    found: String,
    kind: &'static str,
    names: Vec<&'static str>,
}

/// The one of `all` that `text` names, whatever its letter case and whatever stands between its words.
pub(crate) fn find<T: Copy>(
    text: &str,
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseNameError> {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '_').map(|c| c.to_ascii_lowercase())
    }
    let all = all.iter().copied();
    let named = all.clone().find(|&item| letters(name(item)).eq(letters(text)));
    named.ok_or_else(|| ParseNameError { found: text.into(), kind, names: all.map(name).collect() })
}
