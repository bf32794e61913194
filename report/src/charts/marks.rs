//! From figures to the marks that stand for them.

use bench_cli::results::{Bound, Distribution, Estimate, Figure};

use crate::draw::{LaneMark, Panel, Symbol};

/// Every value that `panels` mark.
pub fn lane_values(panels: &[Panel]) -> impl Iterator<Item = f64> {
    panels.iter().flat_map(|panel| &panel.lanes).flat_map(|lane| &lane.marks).flat_map(LaneMark::values)
}

/// The searches that have a place on an axis: all but those that failed and left no figure.
pub fn measured(distribution: &Distribution) -> Vec<Figure> {
    distribution.figures().iter().copied().filter(|&work| work != Figure::at_least(0.0)).collect()
}

/// The symbol of a figure on a horizontal axis: `exact`, or an arrowhead.
pub fn symbol(figure: Figure, exact: Symbol) -> Symbol {
    match figure.bound {
        Bound::AtLeast => Symbol::Right,
        Bound::AtMost => Symbol::Left,
        Bound::Exact | Bound::Unknown => exact,
    }
}

/// The part of an estimate's interval that holds: for a bound, the side away from the truth.
pub fn interval(estimate: Estimate) -> Option<(f64, f64)> {
    let ((low, high), value) = (estimate.interval?, estimate.figure.value);
    match estimate.figure.bound {
        Bound::Exact => Some((low, high)),
        Bound::AtLeast => Some((low, value)),
        Bound::AtMost => Some((value, high)),
        Bound::Unknown => None,
    }
}

/// At most `most` of `items`, evenly spaced from the first to the last.
pub fn thinned<T: Copy>(items: &[T], most: usize) -> impl Iterator<Item = T> {
    let kept = items.len().min(most);
    (0..kept).map(move |index| items[index * (items.len() - 1) / (kept - 1).max(1)])
}
