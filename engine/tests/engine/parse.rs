//! Grids from text.

use sudoku_engine::{Cell, Grid, ParseError, Rng};

/// Its first row is empty.
const LINE: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn parse(text: &str) -> Result<Grid, ParseError> {
    text.parse()
}

#[test]
fn lines_and_drawings_parse_with_any_usual_blank() {
    let grid = parse(LINE).unwrap();
    assert_eq!(grid.to_string(), LINE);
    let rows: Vec<_> = (0..9).map(|row| &LINE[9 * row..][..9]).collect();
    let framed = format!("┌─────────┐\n│{}│\n└─────────┘", rows.join("│\r\n│"));
    for text in [format!(" {LINE}\n"), format!("{grid:#}"), rows.join("\n"), rows.join("/"), framed] {
        for blank in [".", "0", "-", "_", "*", "x", "X", "?", "·"] {
            assert_eq!(parse(&text.replace('.', blank)), Ok(grid), "{text} with {blank}");
        }
    }
}

#[test]
fn the_fast_and_the_general_reading_of_a_byte_agree() {
    for byte in 0..128 {
        let mut line = parse(LINE).unwrap().to_ascii();
        line[40] = byte;
        let general = Grid::parse_cells(str::from_utf8(&line).unwrap()).and_then(|cells| Grid::from_cells(&cells));
        assert_eq!(Grid::from_ascii(&line), general.ok());
    }
}

#[test]
fn errors_name_the_cause() {
    let drawn = format!("{:#}", parse(LINE).unwrap());
    for (text, error) in [
        (String::new(), ParseError::CellCount(0)),
        (LINE[1..].into(), ParseError::CellCount(80)),
        (format!("{} 5", &LINE[1..]), ParseError::UnevenGroups),
        (drawn.replacen('3', "é", 1), ParseError::BadCharacter { line: 2, column: 13, found: 'é' }),
        (drawn.replacen('3', "", 1), ParseError::RowLength { row: 2, cells: 8 }),
        (drawn[22..].into(), ParseError::RowCount(8)),
        ("1..4\n".repeat(4), ParseError::Size(4)),
        ("12 3 456 | 7 8 9 | 12 45 6\n".repeat(9), ParseError::PencilMarks),
    ] {
        assert_eq!(parse(&text), Err(error), "{text}");
    }
    let cell = Cell::new(0, 0).unwrap();
    assert_eq!(Grid::from_rows(&[[10; 9]; 9]), Err(ParseError::BadValue { cell, found: 10 }));
}

#[test]
fn a_lost_or_an_extra_cell_is_an_error() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let grid = Grid::from_values([0; 81].map(|_| rng.below(20).saturating_sub(10) as u8)).unwrap();
        for text in [format!("{grid}"), format!("{grid:#}")] {
            assert_eq!(parse(&text), Ok(grid));
            let cells: Vec<_> = text.match_indices(|symbol: char| symbol == '.' || symbol.is_ascii_digit()).collect();
            let (before, after) = text.split_at(cells[rng.below(81)].0);
            assert!(parse(&format!("{before}{}", &after[1..])).is_err());
            assert!(parse(&format!("{before}5{after}")).is_err());
        }
    }
}
