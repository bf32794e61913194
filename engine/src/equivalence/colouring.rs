//! Telling the lines of a grid apart by what they hold, not by where they stand.
//!
//! A *line* is a row (0 to 8) or a column (9 to 17). Three lines make a *chute*, a band or a stack, and three chutes
//! make a *side*: all rows, or all columns. An isomorph reorders the siblings of that tree and relabels the digits.
//! A *colour* is a hash of things that no isomorph changes, so sorting siblings by colour undoes the disguise. Two
//! hashes that collide only leave a tie for the caller to break, so they cost time and never give a wrong form.

use core::array;

use crate::Grid;

/// The number of rows and columns.
pub(super) const LINES: usize = 18;

/// A filled cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Clue {
    row: u8,
    column: u8,
    value: u8,
}

/// The filled cells of `grid`, listed in `buffer`.
pub(super) fn clues<'a>(grid: &Grid, buffer: &'a mut [Clue; 81]) -> &'a [Clue] {
    let mut count = 0;
    for (row, values) in (0..).zip(grid.0.as_chunks::<9>().0) {
        for (column, &value) in (9..).zip(values) {
            buffer[count] = Clue { row, column, value };
            count += usize::from(value != 0);
        }
    }
    &buffer[..count]
}

/// A colour for each line and each digit.
#[derive(Clone, Copy)]
pub(super) struct Colouring {
    lines: [u32; LINES],
    values: [u32; 10],
    /// For each line that was singled out to break a tie, how many had been by then, itself included. Otherwise 0.
    pub(super) pins: [u8; LINES],
}

impl Colouring {
    /// Colours each line by how often the values that meet in one of its boxes meet elsewhere in the grid.
    ///
    /// Counting clues would do for a sparse grid. This also separates the lines of a full one.
    pub(super) fn new(grid: &Grid) -> Self {
        let triple = |line: usize, part: usize| {
            let (start, step) = if line < 9 { (line * 9 + part * 3, 1) } else { (line - 9 + part * 27, 9) };
            [0, 1, 2].map(|i| usize::from(grid.0[start + i * step]))
        };
        let triples: [[_; 3]; LINES] = array::from_fn(|line| array::from_fn(|part| triple(line, part)));
        let mut met = [[0u8; 10]; 10];
        for &[a, b, c] in triples.as_flattened() {
            met[a][b] += 1;
            met[b][c] += 1;
            met[c][a] += 1;
        }
        let pair = |a: usize, b: usize| (u32::from(met[a][b]) + u32::from(met[b][a])).pow(2);
        let lines = triples.map(|parts| sum(parts.map(|[a, b, c]| mix(pair(a, b) + pair(b, c) + pair(c, a)))));
        Self { lines, values: [0; 10], pins: [0; LINES] }
    }

    /// Singles out `line` from those that it ties with, as the `number`th to be treated so.
    pub(super) fn pin(mut self, line: usize, number: u8) -> Self {
        self.pins[line] = number;
        self.lines[line] = mix(self.lines[line] ^ u32::from(number));
        self
    }

    /// Spreads colours until no lines tie or no more can be told apart. Returns the ties, a bit for each line.
    pub(super) fn refine(&mut self, clues: &[Clue]) -> u32 {
        let mut alike = usize::MAX;
        loop {
            self.spread(clues);
            let ties = self.ties();
            if ties == 0 {
                return 0;
            }
            let before = core::mem::replace(&mut alike, equal_pairs(&self.lines) + equal_pairs(&self.values));
            if alike >= before {
                return ties;
            }
        }
    }

    /// Mixes into each line the colours of its chute and side, and into lines and digits those that they meet.
    fn spread(&mut self, clues: &[Clue]) {
        let chutes: [u32; 6] = array::from_fn(|chute| mix(sum(three(&self.lines, chute))));
        let sides = [0, 1].map(|side| mix(sum(three(&chutes, side))));
        let lines: [u32; LINES] =
            array::from_fn(|line| mix(sum([self.lines[line], chutes[line / 3], sides[line / 9]])));
        let values = self.values.map(|colour| mix(!colour));
        (self.lines, self.values) = (lines, values);
        for clue in clues {
            let [row, column, value] = [clue.row, clue.column, clue.value].map(usize::from);
            let colour = mix(sum([lines[row], lines[column], values[value]]));
            self.lines[row] = self.lines[row].wrapping_add(colour);
            self.lines[column] = self.lines[column].wrapping_add(colour);
            self.values[value] = self.values[value].wrapping_add(colour);
        }
    }

    /// What the lines, the chutes and the sides are sorted by. A pin has a bit of its own above any sum of colours,
    /// so whatever holds a pinned line never ties again.
    fn keys(&self) -> ([u64; LINES], [u64; 6], [u64; 2]) {
        /// The colours of a side's nine lines add up to fewer bits than this.
        const SUM_BITS: u8 = 40;
        let pin_bit = |pin: u8| u64::from(pin > 0) << (SUM_BITS + pin);
        let lines = array::from_fn(|line| u64::from(self.lines[line]) | pin_bit(self.pins[line]));
        let chutes = array::from_fn(|chute| three(&lines, chute).iter().sum());
        (lines, chutes, [0, 1].map(|side| three(&chutes, side).iter().sum()))
    }

    /// The lines whose place the colours leave open, a bit for each.
    fn ties(&self) -> u32 {
        let tied = |[a, b, c]: [u64; 3], width: usize| {
            let bits = |tied: bool, place: usize| (u32::from(tied) * ((1 << width) - 1)) << (place * width);
            bits(a == b || a == c, 0) | bits(a == b || b == c, 1) | bits(a == c || b == c, 2)
        };
        let (lines, chutes, sides) = self.keys();
        let of_lines = (0..6).fold(0, |ties, chute| ties | tied(three(&lines, chute), 1) << (chute * 3));
        let of_chutes = tied(three(&chutes, 0), 3) | tied(three(&chutes, 1), 3) << 9;
        if sides[0] == sides[1] { (1 << LINES) - 1 } else { of_lines | of_chutes }
    }

    /// Among the lines of `ties`, those of the commonest colour. Pinning one of them tells the most.
    pub(super) fn largest_class(&self, ties: u32) -> impl Iterator<Item = usize> {
        let tied = (0..LINES).filter(move |line| ties >> line & 1 == 1);
        let colours = tied.clone().map(|line| self.lines[line]);
        let commonest = colours.clone().max_by_key(|&a| (colours.clone().filter(|&b| a == b).count(), a));
        tied.filter(move |&line| Some(self.lines[line]) == commonest)
    }

    /// The lines in the order of their colours, of which none may tie: the new rows, then the new columns.
    pub(super) fn order(&self) -> [usize; LINES] {
        let rank = |keys: &[u64], i: usize| three(keys, i / 3).iter().filter(|&&key| key < keys[i]).count();
        let (lines, chutes, sides) = self.keys();
        let mut order = [0; LINES];
        for line in 0..LINES {
            let side = usize::from(sides[line / 9] > sides[1 - line / 9]);
            order[side * 9 + rank(&chutes, line / 3) * 3 + rank(&lines, line)] = line;
        }
        order
    }
}

/// The three children of node `parent`.
fn three<T: Copy>(children: &[T], parent: usize) -> [T; 3] {
    array::from_fn(|i| children[parent * 3 + i])
}

fn sum([a, b, c]: [u32; 3]) -> u32 {
    a.wrapping_add(b).wrapping_add(c)
}

fn mix(colour: u32) -> u32 {
    let product = u64::from(colour ^ 0x5851_F42D) * 0x9E37_79B1;
    product as u32 ^ (product >> 32) as u32
}

fn equal_pairs<const N: usize>(colours: &[u32; N]) -> usize {
    colours.iter().map(|a| colours.iter().map(|b| u32::from(a == b)).sum::<u32>()).sum::<u32>() as usize
}
