//! The built-in strategies, by name.

use crate::{Dlx, Engine, Order, Sat, Search, Strategy, UnknownName};

fn others() -> [Box<dyn Strategy>; 3] {
    [Box::new(Dlx), Box::new(Sat), Box::new(Engine)]
}

/// The 20 searches in that order of digits, then `dlx`, `sat` and `engine`. `seed` is that of [`Order::Random`].
pub fn all(order: Order, seed: u64) -> Vec<Box<dyn Strategy>> {
    Search::pairs().map(|search| Box::new(Search { order, seed, ..search }) as _).chain(others()).collect()
}

/// The one of [`all`] that has this name, such as `mrv`, `locked+degree` or `dlx`.
///
/// # Errors
///
/// If there is none.
pub fn by_name(name: &str, order: Order, seed: u64) -> Result<Box<dyn Strategy>, UnknownName> {
    if let Some(other) = others().into_iter().find(|other| other.name().eq_ignore_ascii_case(name)) {
        return Ok(other);
    }
    match name.parse() {
        Ok(search) => Ok(Box::new(Search { order, seed, ..search })),
        Err(error) if name.contains('+') => Err(error),
        Err(error) => {
            let others = others().map(|other| other.name()).join(", ");
            Err(UnknownName { expected: format!("{others}, {}", error.expected), ..error })
        }
    }
}
