//! Cells, units, sets and grids.

use sudoku_engine::{Cell, CellSet, Digit, DigitSet, Grid, Rng, Unit, UnitKind};

const PUZZLE: &str = "..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.";
const SOLUTION: &str = "694183527213795468587624931358271694126439875749856213472918356831562749965347182";

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

#[test]
fn peers_share_a_row_column_or_box() {
    for a in Cell::all() {
        let same_box = |b: Cell| (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3);
        let peers = Cell::all().filter(|&b| a != b && (a.row() == b.row() || a.column() == b.column() || same_box(b)));
        assert_eq!(a.peers(), peers.collect());
        assert!(a.units().iter().all(|unit| unit.cells().len() == 9 && unit.cells().contains(a)));
    }
    assert_eq!(cell(4, 9).units().map(|unit| unit.to_string()), ["box 6", "row 4", "column 9"]);
}

#[test]
fn a_cell_reads_back_as_it_prints() {
    assert!(Cell::all().all(|cell| cell.to_string().parse() == Ok(cell)));
    assert_eq!(" R4C6 ".parse(), Ok(cell(4, 6)));
    for text in ["", "r4", "r0c1", "r1c10", "c4r6", "46"] {
        assert!(text.parse::<Cell>().unwrap_err().to_string().starts_with(&format!("{text:?} is not a cell")));
    }
    assert_eq!(format!("{:5}|{:>6}", cell(4, 6), Unit::ALL[4]), "r4c6 | box 5");
}

#[test]
fn values_out_of_range_are_refused() {
    assert_eq!([Digit::new(0), Digit::new(10), Digit::from_index(9), Digit::from_index(256)], [None; 4]);
    assert_eq!([Cell::new(0, 9), Cell::new(9, 0), Cell::from_index(81)], [None; 3]);
    assert_eq!(Unit::new(UnitKind::Row, 9), None);
    assert_eq!(Grid::from_values([10; 81]), None);
    assert_eq!((DigitSet::from_bits(!0), CellSet::from_bits(!0).len()), (DigitSet::ALL, 81));
}

#[test]
fn sets_do_set_arithmetic() {
    let (a, b) = (digits(&[1, 2, 9]), digits(&[2, 3]));
    assert_eq!([a & b, a | b, a ^ b, a - b], [&[2][..], &[1, 2, 3, 9], &[1, 3, 9], &[1, 9]].map(digits));
    assert_eq!(format!("{:?}", !a), "{3, 4, 5, 6, 7, 8}");
    assert_eq!([a.single(), (a & b).single(), DigitSet::EMPTY.single()], [None, Digit::new(2), None]);
}

#[test]
fn a_solution_is_full_legal_and_keeps_the_givens() {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    assert!(solution.is_solution_of(&puzzle) && !puzzle.is_solution_of(&puzzle));
    assert_eq!(puzzle.candidates(cell(1, 1)), digits(&[6, 8]));

    let (mut other_puzzle, mut clashing) = (puzzle, solution);
    other_puzzle.set(cell(1, 1), Digit::new(8));
    clashing.set(cell(1, 1), Digit::new(9));
    assert!(!solution.is_solution_of(&other_puzzle) && !clashing.is_solution_of(&puzzle));
    assert_eq!(clashing.clashes(), [cell(1, 1), cell(1, 2), cell(9, 1)].into_iter().collect());
}

#[test]
fn a_grid_prints_as_a_line_or_a_board() {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    assert_eq!(puzzle.to_string(), PUZZLE);
    let drawn = format!("{puzzle:#}");
    assert!(
        drawn.starts_with(
            ". . 4 | 1 . . | 5 2 7\n2 1 3 | 7 . . | . . .\n. . 7 | 6 2 4 | . . .\n------+-------+------\n"
        )
    );
    assert_eq!(drawn.lines().count(), 11);
}

#[test]
fn the_random_stream_is_frozen() {
    let mut rng = Rng::keyed(1, [2, 3, 4]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut items);
    assert_eq!(
        (items, [10, 1000, 3_000_000_000].map(|bound| rng.below(bound))),
        ([2, 4, 6, 7, 1, 3, 0, 5], [2, 514, 712_854_527])
    );
}

#[cfg(feature = "serde")]
#[test]
fn the_board_is_stored_readably_and_checked_on_loading() {
    let stored = format!(r#"["{PUZZLE}",["r1c2","r9c9"],"box 5",[1,9]]"#);
    let value =
        (PUZZLE.parse::<Grid>().unwrap(), CellSet::from_iter([cell(1, 2), cell(9, 9)]), Unit::ALL[4], digits(&[1, 9]));
    assert_eq!(serde_json::to_string(&value).unwrap(), stored);
    let load = |text: &str| serde_json::from_str::<(Grid, CellSet, Unit, DigitSet)>(text).ok();
    assert_eq!(load(&stored), Some(value));
    for (good, bad) in [("..41", ".41"), ("r9c9", "r0c9"), ("box 5", "box 10"), ("[1,9]", "[0,9]")] {
        assert_eq!(load(&stored.replace(good, bad)), None, "{bad}");
    }
}
