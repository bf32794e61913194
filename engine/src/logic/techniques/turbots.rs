//! The shortest alternating chains, which players know by their shapes: the turbot family and the W-wing.
//!
//! If a digit has just two places in a unit, one of them is true: a strong link. Take two such links with an end of
//! each in one unit. Those two ends cannot both be true, so one of the two far ends is, and no cell that sees both can
//! hold the digit. An end may also be a group of places where a line meets a box.

use alloc::vec;
use alloc::vec::Vec;

use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, has_several, seeing_all, shared_units};
use crate::{Bond, Candidate, CellSet, Digit, DigitSet, Group, Pattern, StrongLink, Technique, Unit, UnitKind};

/// The ways of parting the places of `digit` in a unit into two groups, each in one line and one box.
pub fn unit_links(board: &MarkedBoard, digit: Digit, mut visit: impl FnMut(Unit, CellSet, CellSet)) {
    let is_group = |cells: CellSet| !cells.is_empty() && shared_units(cells).nth(1).is_some();
    for unit in Unit::ALL {
        let places = board.places(digit) & unit.cells();
        let Some(first) = places.first() else { continue };
        match count(board.slots_by_digit(unit)[digit.index()]) {
            2 => visit(unit, CellSet::of(first), places - CellSet::of(first)),
            3..=6 => {
                // A line is cut by the box of its first place, and a box by the line of any place.
                let mut seen = Vec::new();
                let crossing = if unit.kind() == UnitKind::Box { places } else { CellSet::of(first) };
                for other in crossing.iter().flat_map(|cell| cell.units()) {
                    let (part, rest) = (places & other.cells(), places - other.cells());
                    let is_cut = (other.kind() == UnitKind::Box) != (unit.kind() == UnitKind::Box);
                    if is_cut && is_group(rest) && !seen.contains(&part) {
                        seen.extend([part, rest]);
                        visit(unit, part, rest);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Finds skyscrapers, two-string kites, turbot fish and empty rectangles.
pub fn turbots(board: &MarkedBoard, sink: Sink) -> Flow {
    // Each link in both directions, with the places that see its far end and those that see its near end.
    let mut links = Vec::new();
    for digit in board.changes.digits {
        links.clear();
        unit_links(board, digit, |unit, a, b| {
            let [sees_a, sees_b] = [a, b].map(|end| seeing_all(end) & board.places(digit));
            links.extend([(unit, [a, b], [sees_a, sees_b]), (unit, [b, a], [sees_b, sees_a])]);
        });
        for (index, &(unit, [far, near], [sees_far, sees_near])) in links.iter().enumerate() {
            for &(other, [other_far, other_near], [sees_other_far, _]) in &links[..index] {
                if !other_near.is_subset(sees_near)
                    || (sees_far & sees_other_far).is_empty()
                    || !((far | near) & (other_far | other_near)).is_empty()
                {
                    continue;
                }
                let link = |unit, from, to| StrongLink {
                    from: Group { digit, cells: from },
                    to: Group { digit, cells: to },
                    bond: Bond::Unit(unit),
                };
                if let Some(technique) = shape([(other, [other_far, other_near]), (unit, [far, near])]) {
                    let links = vec![link(other, other_far, other_near), link(unit, near, far)];
                    offer(board, technique, Pattern::Alternating { links, ring: false }, sink)?;
                }
            }
        }
    }
    GO_ON
}

/// The name of two links, each a unit with its far and its near end. A box comes before a line.
///
/// Two parallel lines with a group are a finned X-wing, and those whose far ends also meet are a plain one.
fn shape(links: [(Unit, [CellSet; 2]); 2]) -> Option<Technique> {
    let [(first, [first_far, _]), (second, [second_far, _])] = links;
    let grouped = links.map(|(_, ends)| ends.into_iter().any(has_several));
    if shared_units(first_far | second_far).next().is_some() {
        return None;
    }
    match (first.kind(), second.kind(), grouped) {
        (UnitKind::Box, _, [false, false]) => Some(Technique::TurbotFish),
        (UnitKind::Box, UnitKind::Row | UnitKind::Column, [true, false]) => Some(Technique::EmptyRectangle),
        (UnitKind::Row, UnitKind::Column, _) => Some(Technique::TwoStringKite),
        (_, _, [false, false]) => Some(Technique::Skyscraper),
        _ => None,
    }
}

/// Finds two cells that are both x or y, and a unit in which every place for x sees one of them.
///
/// If both were x, that unit would have no place for it. So one is y, and no cell that sees both can be.
pub fn w_wings(board: &MarkedBoard, sink: Sink) -> Flow {
    let [_, two, three] = board.position.cells_with_at_least();
    let mut earlier = CellSet::EMPTY;
    for b in two - three {
        let pair = board.digits(b);
        for a in (earlier - b.peers()).iter().filter(|&a| board.digits(a) == pair) {
            for y in pair.iter().filter(|&y| !(a.peers() & b.peers() & board.places(y)).is_empty()) {
                let Some(x) = (pair - DigitSet::of(y)).first() else { continue };
                let bridges = Unit::ALL.into_iter().filter_map(|unit| {
                    let places = board.places(x) & unit.cells();
                    let (near, far) = (places & a.peers(), places - a.peers());
                    (!near.is_empty() && !far.is_empty() && far.is_subset(b.peers())).then_some((unit, near, far))
                });
                if let Some((unit, near, far)) = bridges.min_by_key(|&(_, near, far)| (near | far).len()) {
                    let end = |cell| StrongLink {
                        from: Group::of(Candidate { cell, digit: y }),
                        to: Group::of(Candidate { cell, digit: x }),
                        bond: Bond::Cell(cell),
                    };
                    let [from, to] = [near, far].map(|cells| Group { digit: x, cells });
                    let links = vec![end(a), StrongLink { from, to, bond: Bond::Unit(unit) }, end(b).reversed()];
                    offer(board, Technique::WWing, Pattern::Alternating { links, ring: false }, sink)?;
                }
            }
        }
        earlier.insert(b);
    }
    GO_ON
}
