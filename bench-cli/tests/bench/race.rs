//! `sudoku-bench race`.

#![cfg(unix)]

use std::collections::HashSet;
use std::fs;

use sudoku_engine::{Grid, canonical};
use tempfile::tempdir;

use crate::compare::{A1, A6, CLASH, EMPTY, bench, refusal, text};
use crate::external::{BENCH, NINE_ROWS};

#[test]
fn every_answer_is_checked_and_only_right_solvers_get_a_time() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("puzzles.txt"), [A1, CLASH, A6, EMPTY].join("\n")).unwrap();
    let solve = format!("'{BENCH}' solve");
    let solvers = [
        format!("drawn=echo Welcome; tee -a seen | {solve} | {NINE_ROWS}"),
        format!("echo=tee echoed | {solve} > solved; paste -d '\\n' echoed solved | {NINE_ROWS}"),
        format!("late={solve} | sed '11y/12/21/'"),
        format!("quitter={solve} | sed '3s/.*/too hard/'"),
        format!("skipper={solve} | sed '3,6s/.*/too hard/'"),
        format!("once=head -n 1 | {solve}; echo nodes=1"),
    ];
    fs::write(folder.path().join("solvers.txt"), solvers.join("\n")).unwrap();
    let run = bench("race puzzles.txt --externals solvers.txt --passes 2").current_dir(&folder).assert().code(1);

    let table = text(&run.get_output().stdout);
    let row = |name: &str| -> Vec<_> {
        let line = table.lines().find(|line| line.starts_with(name)).unwrap();
        line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).skip(1).collect()
    };
    assert_eq!((row("ours")[0], row("ours")[4], row("drawn")[0]), ("all right", "1.00×", "all right"), "{table}");
    assert_eq!(row("echo")[0], "all right", "{}", text(&run.get_output().stderr));
    assert!(row("drawn")[4].ends_with('×') && table.contains("Medians of 2 passes"), "{table}");
    for (name, outcome, cause) in [
        ("late", "wrong", "it changes the given"),
        ("quitter", "wrong", "it printed \"too hard"),
        ("quitter", "wrong", "on puzzle 3, disguised as "),
        ("skipper", "wrong", "it printed \"too hard"),
        ("once", "crash", "it answered only"),
    ] {
        assert_eq!(row(name), [outcome, "-", "-", "-", "-", "-", "-"], "{table}");
        let said = text(&run.get_output().stderr);
        assert!(said.lines().any(|line| line.starts_with(name) && line.contains(cause)), "{said}");
    }

    // The warm-up repeats its laps as it lengthens them, so it is the last two passes that must be all new.
    let laps: usize = row("drawn")[6].replace(',', "").parse::<usize>().unwrap() / 4;
    let a6: Grid = A6.parse().unwrap();
    let seen = fs::read_to_string(folder.path().join("seen")).unwrap();
    let grids = seen.lines().rev().map(|line| line.parse::<Grid>().unwrap()).filter(|grid| grid.clues() == a6.clues());
    let isomorphs: HashSet<_> = grids.take(2 * laps).collect();
    assert!(isomorphs.len() == 2 * laps && !isomorphs.contains(&a6));
    assert!(isomorphs.iter().take(5).all(|grid| canonical(grid) == canonical(&a6)));
}

#[test]
fn a_missing_program_or_a_taken_name_is_refused() {
    for (solver, cause) in [("a=./no-such-solver", "cannot run a"), ("ours=cat", "is taken")] {
        assert!(refusal(bench("race --external").arg(solver).write_stdin(A1)).contains(cause));
    }
}
