//! Outside solvers and Ctrl-C, with shell commands for solvers.

#![cfg(unix)]

use std::io::Read;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::compare::{A1, A6, CLASH, EMPTY, bench, column, parse, text};

const BENCH: &str = env!("CARGO_BIN_EXE_sudoku-bench");
const A1_SOLVED: &str = "694183527213795468587624931358271694126439875749856213472918356831562749965347182";

fn compare(command: &str, timeout: &str, puzzles: &[&str]) -> Output {
    let mut bench = bench("--strategies logic --input - --out - --timeout");
    bench.args([timeout, "--external", &format!("mock={command}")]).write_stdin(puzzles.join("\n")).output().unwrap()
}

#[test]
fn a_solver_that_answers_only_at_the_end_of_its_input_is_checked_and_timed() {
    let output = compare(&format!("'{BENCH}' solve | sort"), "60", &[A6, CLASH, EMPTY]);
    let rows = parse(&output.stdout);
    assert_eq!(column(&rows, "outcome"), ["solved", "solved", "none", "none", "solved", "solved"]);
    assert!(output.status.success() && rows[1]["nodes"].is_empty() && !rows[1]["time_ns"].is_empty());
}

#[test]
fn start_up_is_not_counted_as_solving() {
    let output = compare(&format!("sleep 0.1; echo Welcome; sed 's/.*/solution: {A1_SOLVED}/'"), "60", &[A1]);
    let row = &parse(&output.stdout)[1];
    assert_eq!(row["outcome"], "solved");
    assert!(row["time_ns"].parse::<u64>().unwrap() < 50_000_000, "{row:?}");
}

#[test]
fn a_busy_moment_is_not_counted_as_solving() {
    // Only the runs on two copies are held up.
    let output = compare(
        &format!("awk '{{ print \"{A1_SOLVED}\" }} END {{ if (NR == 2) system(\"sleep 0.2\") }}'"),
        "60",
        &[A1],
    );
    let row = &parse(&output.stdout)[1];
    assert!(row["outcome"] == "solved" && row["time_ns"].parse::<u64>().unwrap() < 50_000_000, "{row:?}");
}

#[test]
fn a_solution_may_have_separators() {
    for separator in [" ", ","] {
        let digits = A1_SOLVED.chars().map(String::from).collect::<Vec<_>>().join(separator);
        assert_eq!(parse(&compare(&format!("sed 's/.*/{digits}/'"), "60", &[A1]).stdout)[1]["outcome"], "solved");
    }
}

#[test]
fn each_failure_is_a_row_with_a_cause_and_loses_no_other_row() {
    for (command, outcome, cause) in [
        ("echo out of memory >&2; exit 3", "crash", "out of memory"),
        ("kill -KILL $$", "crash", "signal"),
        ("true", "crash", "without answering"),
        (&format!("echo {A1_SOLVED}"), "crash", "without answering"),
        ("cat", "wrong", A1),
        ("tr . 1", "wrong", "it printed"),
        ("sed s/.*/multiple/", "wrong", "multiple"),
        ("yes", "wrong", "far more"),
    ] {
        let output = compare(command, "60", &[A1, A1]);
        assert_eq!(column(&parse(&output.stdout), "outcome"), ["solved", outcome, "solved", outcome], "{command}");
        assert_eq!(output.status.code(), Some(i32::from(outcome == "wrong")), "{command}");
        assert!(text(&output.stderr).contains(cause), "{command}: {}", text(&output.stderr));
    }
}

#[test]
fn a_program_that_is_not_there_is_refused_before_the_run() {
    let output = compare("./no-such-solver", "60", &[A1]);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
    assert!(text(&output.stderr).contains("cannot run mock"));
}

#[test]
fn a_hang_is_a_timeout() {
    let rows = parse(&compare("sleep 600", "0.1", &[A1, A6]).stdout);
    assert_eq!(column(&rows, "outcome"), ["solved", "timeout", "solved", "timeout"]);
    assert_eq!(rows[1]["time_ns"], "100000000");
}

#[test]
fn an_interruption_keeps_the_finished_rows_and_the_previous_results_and_ends_the_solver() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("bench.csv"), "previous").unwrap();
    assert!(Command::new("mkfifo").arg(path("alive")).status().unwrap().success());
    // The solver's child holds the named pipe open for as long as it lives.
    let solver = "mock=if read puzzle; then sleep 600 > alive; true; fi";
    let run = Command::new(BENCH)
        .args(["--preset", "eight-boards", "--out", "bench.csv", "--timeout", "600", "--external", solver])
        .current_dir(&folder)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut alive = fs::File::open(path("alive")).unwrap();
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    let output = run.wait_with_output().unwrap();

    assert!(text(&output.stderr).contains("the finished rows are in"));
    assert_eq!(alive.read(&mut [0]).unwrap(), 0);
    assert_eq!(fs::read_to_string(path("bench.csv")).unwrap(), "previous");
    assert_eq!(
        column(&parse(&fs::read(path("bench.csv.partial")).unwrap()), "strategy"),
        ["naive", "smart", "smarter"]
    );
}

#[test]
fn an_interruption_before_the_first_row_leaves_nothing() {
    let folder = tempdir().unwrap();
    let mut command = Command::new(BENCH);
    command.args(["--input", "-", "--out", "bench.csv"]).current_dir(&folder).stdin(Stdio::piped());
    let mut run = command.spawn().unwrap();
    let _open_input = run.stdin.take();
    while !folder.path().join("bench.csv.partial").exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
