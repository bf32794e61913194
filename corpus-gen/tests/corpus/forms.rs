//! Further samples of each kind of file, and what they state about their puzzles.

use std::io::Cursor;

use corpus_gen::read::{Reader, Stated};

use crate::samples::{A1, A2, A6, grid, read, read_skipping, rows, solution};

/// A puzzle whose first row is empty.
const BARE_TOP: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Fills in `A1` and `A2`, `Z1` and `Z2` with zeros for blanks, and their solutions `S1` and `S2`.
pub fn fill(template: &str) -> String {
    let mut text = template.to_owned();
    for (number, puzzle) in [(1, A1), (2, A2)] {
        text = text.replace(&format!("A{number}"), puzzle).replace(&format!("Z{number}"), &puzzle.replace('.', "0"));
        text = text.replace(&format!("S{number}"), &solution(puzzle));
    }
    text
}

fn assert_all_hold(texts: impl IntoIterator<Item = String>, puzzles: &[&str]) {
    let expected = Ok(puzzles.iter().copied().map(grid).collect());
    let wrong: Vec<_> =
        texts.into_iter().map(|text| (read(&text), text)).filter(|(read, _)| *read != expected).collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().map(|(read, text)| format!("{text}\n=> {read:?}\n\n")).collect::<String>()
    );
}

pub const LINES: &[&str] = &[
    "A1\rA2\r",
    "A1\r\r\nA2\r\r\n",
    "\u{feff}A1\n\u{feff}A2\n\u{1a}",
    "1. A1\n2) A2\n",
    "Puzzle #1: A1\nPuzzle #2: A2\n",
    "1\nA1\n2\nA2\n",
    "Solved in 3s A1\nPage 12 ..... 3\nA2\n",
    "1000\nA1\nA2\n",
    "A1\n---------------------------------Page2---------------------------------\nA2\n",
    "A1\nTime: 0.0012345\nSeed=123456789\nA2\n",
    "9x9\n20240115\n12:30\nA1\nA2\n",
    "example.org/play?Z1\nhttps://example.org/?p=A2%0A\n",
    "2024-01-15\nA1\n16.01.2024\nA2\n",
    "Easy\n====\nA1\n\nHard\n----\nA2\n",
    "// two\n% of them\n; here\nA1 // first\nA2 ; second\n",
    "A1 # not A2\nMonday # later: A1\nA2\n",
    "- `A1`\n- “A2”\n",
    "A1\u{a0}\n\u{a0}A2\n",
    "\"Z1\",\n'Z2\n",
    "S1 A1\nA2 S2\n",
    "A1\nS1\nA2\nS2\n",
    "Puzzle: A1\nSolution: S1\n\nPuzzle: A2\nSolution: S2\n",
    "A1\nA2\n\nSolutions\nS1\nS2\n",
    "d41d8cd98f00b204e9800998ecf8427e A1\n123e4567-e89b-12d3-a456-426614174000 A2\n",
    "https://example.org/sudoku.htm?bd=Z1\nexample.org/play/?A2\n",
    "Try <https://example.org/?d=3&p=Z1&x=1>.\n[this](https://example.org/solver#Z2)\n",
    "https://example.org/play?Z1\nhttps://example.org/en/Z2/\n",
    "[code]A1[/code]\n<b>A2</b>\n",
    "[1] \"Z1\"\n[2] \"Z2\"\n",
    "puzzles = [\n    'A1',\n    'A2',\n]\n",
    "[\n  \"A1\",\n  \"A2\",\n]\n",
    "{'id': 1, 'puzzle': 'A1'}\n{'id': 2, 'puzzle': 'A2'}\n",
    "Sudoku, week 12\nA1\nA2\n",
    "Puzzle, level\nA1\nA2\n",
    "| a | 12 |\nA1\nB 2024\nA2\n",
    "Book 2 (2024-2025)\nA1\nA quad (1,2,3,4) in row 5\nA2\n",
    "A1→S1\nA2\u{3000}hard\n",
    "15/01/24\nA1\n16.01.24\nA2\n",
    "Try A1!\nhttps://example.org/?to=%2Fplay%3Fp%3DZ2\n",
    "solution: S1\npuzzle: A1\nsolution: S2\npuzzle: A2\n",
    "A1 ED=1.2/1.2/1.2 from \u{e9}t\u{e9}\nA2\t26\t2.6\n",
];

pub const TABLES: &[&str] = &[
    "PUZZLE|SOLUTION\nA1|S1\nA2|S2\n",
    "id puzzle solution\n1  A1 S1\n20 A2 S2\n",
    "sep=;\nid;Puzzle\n1;A1\n2;A2\n",
    "My puzzles,,\n,,\nid,puzzle,level\n1,A1,easy\n,,\n2,A2,hard\nExported today,,\n",
    "id , puzzle , solution\n1 , \"A1\" , \"S1\"\n2 , \"A2\" , \"S2\"\n",
    ",quizzes,solutions\n0,Z1,S1\n1,Z2,S2\n",
    "#,puzzle\n1,A1\n#A2,3\n# or, not\n%b,A2\n",
    "Nr;R\u{e4}tsel;L\u{f6}sung\n1;A1;S1\n2;A2;S2\n",
    "puzzle,grid\n1,A1\n2,A2\n",
    "current,puzzle\nA2,A1\nA1,A2\n",
    "name,puzzle\n\"two\nlines\",A1\n\"a \"\"b\"\", c\",A2\n",
    "puzzle,note\nA1,\"two\n\n# lines\"\nA2,5\" wide\n",
    "id,puzzle\n1,A1\nsolution,puzzle\nS2,A2\n",
    "id,puzzle\n1,=\"Z1\"\n2,'Z2\n",
    "id,puzzle,level\n1,A1\n2,A2,hard,,\n",
    "name,puzzle\nMonday, early,A1\nFriday,A2\n",
    "| id | puzzle |\n|---|:--|\n| 1 | A1 |\n| 2 | A2 |\n",
    " id | puzzle\n----+-------\n  1 | A1\n  2 | A2\n(2 rows)\n",
    "Puzzle,Solution,Time (milliseconds),\nA1,S1,3.2,\nA2,S2,0.4,\n2 puzzles generated in 0.003496 seconds.\n",
    "id,link\n1,https://example.org/?p=Z1\n2,https://example.org/?p=Z2\n",
    "puzzle\nA1\nA2\n",
    "id,puzzle,clues\n1,A1,38\n2,A2,24\nTotal,,62\n",
];

pub const DOCUMENTS: &[&str] = &[
    r#"{"first": "A1", "second": "A2"}"#,
    r#"{"easy": ["A1"], "hard": [{"Quiz": "A2", "answer": "S2"}], "ids": [1, 2], "solutions": ["S1"]}"#,
    r#"[["A1", "S1"], ["A2", "S2"]]"#,
    r#"{"title": "Monday", "a": ["A1", "A2"], "counts": [1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 6, 7, 8]}"#,
    r#"{"daily": "A1", "puzzles": ["A2"]}"#,
    r#"[[1, "A1", "easy"], [2, "A2", "hard"]]"#,
    r#"[{"solution": "S1", "board": "A1"}, {"grid": "S2", "masked": "A2"}]"#,
    r#"{"data": {"items": [{"puzzle": {"givens": "A1"}}, {"puzzle": 2, "cells": "A2"}]}}"#,
    "{\"version\": 1}\n{\"puzzle\": \"A1\"}\r\n\n{\"puzzle\": \"A2\", \"state\": \"A1\"}",
    "\"A1\"\n\"A2\"\n",
    "<p>A1<br/>A2</p>",
    "// two\n{\"puzzle\": \"A1\"}\n# and\n{\"puzzle\": \"A2\"}\n",
    "<puzzles><puzzle>A1</puzzle><puzzle id='2'>A2</puzzle></puzzles>",
    "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE set SYSTEM 'set.dtd'>\n<set><name>Two</name>\n\
     <item><solution>S1</solution><puzzle>A1</puzzle></item><!-- <game data='A1'/> -->\n\
     <item solution='S2' data='A2'/></set>",
    "<opensudoku version='2'><folder name='a'><game data='Z1'/></folder><folder><game data='Z2'/></folder></opensudoku>",
];

#[test]
fn lines_with_anything_around_them() {
    assert_all_hold(LINES.iter().copied().map(fill), &[A1, A2]);
}

#[test]
fn tables_of_any_dialect() {
    assert_all_hold(TABLES.iter().copied().map(fill), &[A1, A2]);
}

#[test]
fn json_and_xml_of_any_shape() {
    assert_all_hold(DOCUMENTS.iter().copied().map(fill), &[A1, A2]);
}

/// One puzzle in each way of drawing it or spreading it out.
pub fn drawings(puzzle: &str) -> Vec<String> {
    let drawn = format!("{:#}\n", grid(puzzle));
    let labelled = |labels: &str, separator: &str, text: String| -> String {
        text.lines().zip(labels.chars()).map(|(row, label)| format!("{label}{separator}{row}\n")).collect()
    };
    let list = |row: &str, between: &str, blank: &str| {
        rows(puzzle, row, between, blank).trim_end_matches([',', ' ', '\n']).to_owned()
    };
    let names = |name: fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let bands = |puzzle: &str| format!("{}\n{}\n{}\n", &puzzle[..27], &puzzle[27..54], &puzzle[54..]);
    vec![
        bands(puzzle),
        bands(&puzzle.replace('.', "0")),
        rows(puzzle, "R ", "", ".").as_bytes().chunks(30).map(|band| format!("{}\n", band.escape_ascii())).collect(),
        format!("id,{}\n7,{}\n", names(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)), list("R,", ",", "0")),
        format!("name,{},level\nMonday,{}easy\n", names(|cell| format!("c{cell}")), rows(puzzle, "R,", ",", "")),
        format!(",{}\n12,{}\n", names(|cell| cell.to_string()), list("R,", ",", "0")),
        format!("id,row1,row2,row3,row4,row5,row6,row7,row8,row9\n12,{}\n", list("R,", "", "0")),
        format!("puzzle,{}\n{puzzle},{}\n", names(|cell| format!("s{cell}")), ["1"; 81].join(",")),
        format!("https://example.org/?p={}\n", list("R,", ",", "0").replace(',', "%2C")),
        rows(puzzle, "R<br>\n", "", "."),
        format!("|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}", rows(puzzle, "|R|\n", "|", ".")),
        labelled("abcdefghi", " ", rows(puzzle, "|R|\n", "|", " ")).lines().map(|row| format!("| {row}\n")).collect(),
        drawn.replace('.', "-"),
        drawn.replace('.', "·"),
        drawn.replace('.', "*").replace("------+-------+------", ""),
        drawn.replace('\n', "\n\n"),
        drawn.replacen('\n', "\n \n", 2),
        drawn.replace('|', "!").replace('-', "="),
        format!("Can anyone help? I am stuck (since 2019).\n```\n{drawn}```\nThanks, 42\n"),
        format!(".-------.-------.-------.\n{}'-------'-------'-------'\n", rows(puzzle, "> R\n", " ", "_")),
        format!("12\n{}", rows(puzzle, "R\n", "", ".").replace("...", "…")),
        format!("[Puzzle]\n{}[State]\n{}", rows(puzzle, "R\n", "", "."), rows(A6, "R\n", "", ".")),
        format!("{drawn}\n{:#}\n", grid(&solution(puzzle))),
        rows(puzzle, "R\n", "", "-"),
        rows(puzzle, "R\n", "", "X"),
        rows(puzzle, "R\n", "\t", ""),
        rows(puzzle, "R;\n", ";", "0"),
        rows(puzzle, "R.0\n", ".0,", "0"),
        rows(puzzle, "\"R\"\n", "\",\"", ""),
        rows(puzzle, "R  # a row\n", " ", "0"),
        rows(puzzle, "+---+---+---+\n| R |\n", " | ", " "),
        format!("Monday,,,,,,,,\n{}", rows(puzzle, "R\n", ",", "")),
        format!("   1 2 3 4 5 6 7 8 9\n{}", labelled("ABCDEFGHJ", " |", rows(puzzle, "R\n", " ", "."))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("012345678", ",", rows(puzzle, "R\n", ",", "0"))),
        format!("|a|b|c|d|e|f|g|h|i|\n|-|-|-|-|-|-|-|-|-|\n{}", rows(puzzle, "|R|\n", "|", " ")),
        format!("int[][] board = new int[9][9] {{\n{}\n}};\n", list("  {R},\n", ", ", "0")),
        format!("grid = np.array([{}], dtype=np.int32)\n", list("[R],\n", ",", "0")),
        format!("[{}]\n", list("[R]\n ", " ", "0")),
        format!("board = [{}]\n", list("[R], ", ", ", "None")),
        format!("[{}]\n", list("['R'], ", "', '", "")),
        format!("({})\n", list("(R),\n", ", ", "-1")),
        format!("let rows = [\n{}\n];\n", list("\"R\",\n", "", ".")),
        format!("[{}]\n", list("[\"R\"],", "\",\"", ".")),
        format!("[{}]\n", list("\"R\",", "", ".")),
        format!("[{}]\n", list("R,", ",", "0")),
        format!("{{\"newboard\": {{\"grids\": [{{\"value\": [{}]}}]}}}}\n", list("[R],", ",", "0")),
        format!("{{\"puzzle\": \"{}\"}}\n", rows(puzzle, "R\\n", "", ".")),
        format!("id,puzzle\n1,\"[{}]\"\n", list("[R], ", ", ", "0")),
        rows(puzzle, "[R]\n", ", ", "0"),
        format!("{}\n", list("R,", ",", "0")),
        format!("{}\n", list("R ", " ", ".")),
        format!("Puzzle 1: {}\n", list("R ", "", ".")),
        format!("{} {} {}\n", &puzzle[..27], &puzzle[27..54], &puzzle[54..]),
        format!("{}\n{}\n", (0..81).map(|cell| cell.to_string()).collect::<Vec<_>>().join(","), list("R,", ",", "0")),
    ]
}

#[test]
fn grids_however_they_are_drawn() {
    for puzzle in [A1, A2, BARE_TOP] {
        assert_all_hold(drawings(puzzle), &[puzzle]);
    }
}

#[test]
fn grids_one_after_another() {
    for (between, blank) in [("", "."), (",", "0"), (",", ""), ("\t", "")] {
        let [a, b, c] = [A1, BARE_TOP, A2].map(|puzzle| rows(puzzle, "R\n", between, blank));
        let gaps = ["", "\n", "# next\n", "2.\n", "Grid 2\n", &format!("{}\n", between.repeat(8))];
        assert_all_hold(gaps.map(|gap| format!("{a}{gap}{b}{gap}{c}")), &[A1, BARE_TOP, A2]);
    }
}

#[test]
fn a_spreadsheet_grid_with_a_margin() {
    assert_all_hold([format!(",,,,,,,,,,\n{}", rows(A1, ",R,\n", ",", ""))], &[A1]);
}

#[test]
fn full_empty_and_clashing_grids_are_puzzles() {
    let (full, empty, clash) = (solution(A1), ".".repeat(81), format!("11{}", "0".repeat(79)));
    let puzzles = [&full, &empty, &full, &clash, A2, &full];
    assert_all_hold(
        [puzzles.join("\n"), format!("id,puzzle\n1,{}", puzzles.join("\n1,")), format!("{puzzles:?}")],
        &puzzles,
    );
}

#[test]
fn what_is_passed_over_gets_a_note() {
    let (puzzles, notes) = read_skipping(Cursor::new(fill("Title\nA1\nS1\nhello\nA2\nS2\nworld\n")));
    assert_eq!(puzzles, [A1, A2].map(grid));
    assert!(notes[0].starts_with("f:3: a full grid that solves the puzzle before it is read as its solution"));
    assert_eq!(notes[1..], ["f:4: no puzzle was taken from this line (and 1 more)"]);
}

#[test]
fn an_id_that_starts_like_a_comment_gets_a_note() {
    for text in ["puzzle,name\nA1,first\n#A2,tag\n", "A1\n# A2\n#2 A2\n"] {
        let (puzzles, notes) = read_skipping(Cursor::new(fill(text)));
        assert_eq!((puzzles, notes.len()), (vec![grid(A1)], 1));
        assert!(notes[0].starts_with("f:3: a comment, so no puzzle was taken from it"));
    }
}

#[test]
fn what_a_file_states_is_kept() {
    let s1 = solution(A1);
    let (id, tier, solution) = (Some("x7"), Some("easy"), Some(s1.as_str()));
    let basic = Stated { id, tier, solution, ..Stated::default() };
    let rated = Stated { rating: Some("2.2"), ..Stated::default() };
    let ours = Stated { clues: Some("38"), rating: Some("1.2"), technique: Some("t"), ours: true, ..basic };
    for (text, line, stated) in [
        ("x7 A1 S1 easy", 1, basic),
        ("\nx7,easy,A1,S1", 2, basic),
        ("Difficulty,Answer,Puzzle ID,Name,Sudoku\neasy,S1,x7,n,A1", 2, basic),
        ("[\n{\"name\": \"x\\u0037\", \"level\": \"easy\",\n\"puzzle\": \"A1\", \"solution\": \"S1\"}]", 2, basic),
        ("\n<a>\n<b id='x7' level='easy'><puzzle>A1</puzzle><solution>S1</solution></b></a>", 3, basic),
        ("index,id,level,puzzle,solution\n0,x7,easy,A1,S1", 2, basic),
        ("{\"id\": null, \"puzzle\": \"A1\", \"rating\": 2.2}", 1, rated),
        ("A1\nS1\n", 1, Stated { solution, ..Stated::default() }),
        ("puzzle,difficulty,solutions\nA1,2.2,1", 2, rated),
        ("puzzle,rating\nA1,2.2", 2, rated),
        ("A1 ED=2.2/1.2/1.2", 1, rated),
        ("id,tier,puzzle,solution,clues,rating,technique\nx7,easy,A1,S1,38,1.2,t", 2, ours),
    ] {
        let batch = Reader::new("f", Cursor::new(fill(text))).next_batch(9).unwrap().unwrap();
        let record = batch.records().next().unwrap();
        assert_eq!((record.line, record.stated), (line, stated), "{text}");
    }
}

#[test]
fn solutions_on_their_own_lines_are_kept_throughout_a_long_file() {
    let batches = Reader::new("f", Cursor::new(fill("A1\nS1\n").repeat(5000))).batches(100).map(Result::unwrap);
    let solved = batches.map(|batch| batch.records().filter(|record| record.stated.solution.is_some()).count());
    assert_eq!(solved.sum::<usize>(), 5000);
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle(Cursor<String>);

impl std::io::Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn json_and_xml_amid_text_keep_their_ids_and_lines() {
    let (one, two) = (r#"{"id": "a", "puzzle": "A1"}"#, r#"{"puzzle": "A2", "id": "b"}"#);
    let games = "<all><game id='a' data='A1'/>\n<game id='b' data='A2'/></all>";
    for (template, lines) in [
        (format!("```json\n[{one},\n{two}]\n```\n"), [2, 3]),
        (format!("Here you are:\r\n\r\n~~~\r\n[\r\n  {one},\r\n  {two}\r\n]\r\n~~~\r\nEnjoy!"), [5, 6]),
        (format!("```\n{{\n\"puzzles\": [{one}, {two}]}}"), [3, 3]),
        (format!("```jsonl\n{one}\n```\nAnd another:\n```jsonl\n{two}\n```\n"), [2, 6]),
        (format!("Week 12\n{one}\n{two}\n"), [2, 3]),
        (format!("const puzzles = [\n  {one},\n  {two},\n];\n"), [2, 3]),
        (format!("```json\n{one}\n```\nb A2\n"), [2, 4]),
        (format!("a A1\n{two}\n"), [1, 2]),
        (format!("Two games:\n```xml\n{games}\n```\nEnjoy!\n"), [3, 4]),
        (format!("Week 12\n<?xml version='1.0'?>\n{games}\n"), [3, 4]),
    ] {
        let text = fill(&template);
        for reader in [Reader::from_bytes("f", text.clone()), Reader::new("f", Trickle(Cursor::new(text)))] {
            let batches: Vec<_> = reader.batches(10).collect::<Result<_, _>>().expect(&template);
            let records = batches.iter().flat_map(|batch| batch.records());
            let found: Vec<_> = records.map(|record| (record.stated.id, record.line, record.puzzle)).collect();
            assert_eq!(found, [(Some("a"), lines[0], grid(A1)), (Some("b"), lines[1], grid(A2))], "{template}");
        }
    }
}

#[test]
fn broken_json_in_a_fence_is_refused_at_its_line() {
    let error = read(fill("Here:\n```json\n{\"id\": 1,\n\"puzzle\" \"A1\"}\n```\n")).unwrap_err();
    assert!(error.starts_with("f:4: ") && error.contains("JSON"), "{error}");
}
