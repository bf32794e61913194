//! How cells and units lie to one another, in the forms and the orders that the searches need.

pub(super) use crate::board::{HOMES, Slots};
pub(super) use crate::step::{seeing_all, seeing_any};
use crate::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

/// The number of one bits among nine. A table is faster than `count_ones` on a CPU not known to have it.
#[inline]
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits) % 512].into()
}

/// Whether there are two or more cells, without counting them.
#[inline]
pub(super) fn has_several(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// The indices of the one bits, ascending.
#[inline]
pub(super) fn indices(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).iter().map(Digit::index)
}

/// The cells in some slots of a unit.
pub(super) fn cells_in(unit: Unit, slots: Slots) -> CellSet {
    indices(slots).map(|slot| unit.cell_list()[slot]).collect()
}

/// The slots of `unit` that hold any of `cells`.
pub(super) fn slots_of(unit: Unit, cells: CellSet) -> Slots {
    (cells & unit.cells()).iter().fold(0, |slots, cell| slots | HOMES[cell.index()][unit.kind() as usize].1)
}

/// The nine units of a kind.
#[inline]
pub(super) fn units(kind: UnitKind) -> &'static [Unit] {
    &Unit::ALL[kind as usize * 9..][..9]
}

/// The order in which singles and sets are sought.
pub(super) const SCAN_ORDER: [UnitKind; 3] = [UnitKind::Box, UnitKind::Column, UnitKind::Row];

/// The units that hold all of `cells`: a box before a line.
pub(super) fn shared_units(cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
    cells.first().into_iter().flat_map(Cell::units).filter(move |unit| cells.is_subset(unit.cells()))
}

/// Those of `cells` that see `cell`: in its box, then in the rest of its row, then in the rest of its column.
#[inline]
pub(super) fn in_peer_order(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let [box_, row, column] = cell.units().map(|unit| unit.cells() & cells & cell.peers());
    box_.iter().chain(row - box_).chain(column - box_)
}
