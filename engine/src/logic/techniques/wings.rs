//! XY-wings and XYZ-wings.
//!
//! A pivot sees two wings, one with candidates x and z, the other with y and z. If the pivot is x, the first wing is z;
//! if it is y, the second is. So z is in a wing, or in the pivot if that may be z too, and no cell that sees all those
//! places can hold it.

use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{has_several, in_peer_order};
use crate::{CellSet, Pattern, Technique};

/// Finds a wing whose pivot has `size` candidates. Order: pivot, first wing, second wing.
pub fn wing(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::XyWing, Technique::XyzWing][size - 2];
    let at_least: [CellSet; 4] = board.position.cells_with_at_least();
    let bivalue = at_least[1] - at_least[2];
    for pivot in (at_least[size - 1] - at_least[size]) & board.near_changes(bivalue) {
        let own = board.digits(pivot);
        // An XY-wing's wings each have one of the pivot's digits, and an XYZ-wing's have two.
        let (once, twice) = own.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), digit| {
            (once | board.places(digit), twice | once & board.places(digit))
        });
        let wings = pivot.peers() & bivalue & if size == 2 { once - twice } else { twice };
        if !has_several(wings) {
            continue;
        }
        let mut wings = in_peer_order(pivot, wings);
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let (a, b) = (board.digits(first), board.digits(second));
                let Some(digit) = (a & b).single().filter(|_| own - (a & b) == a ^ b) else { continue };
                let wings = [board.marked(first), board.marked(second)];
                offer(board, technique, Pattern::Wing { pivot: board.marked(pivot), wings, digit }, sink)?;
            }
        }
    }
    GO_ON
}
