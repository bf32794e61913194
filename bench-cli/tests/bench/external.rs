//! Outside solvers, with shell commands for solvers.

#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::process::{Command, Output, Stdio};

use tempfile::tempdir;

use crate::compare::{A1, CLASH, EMPTY, EXPERT, bench, column, parse, text};

pub const BENCH: &str = env!("CARGO_BIN_EXE_sudoku-bench");
const A1_SOLVED: &str = "694183527213795468587624931358271694126439875749856213472918356831562749965347182";

/// A filter that draws each line of 81 digits as nine rows.
pub const NINE_ROWS: &str = "fold -w 9";

fn run(arguments: &str, command: &str, puzzles: &[&str]) -> Output {
    let mut bench = bench(&format!("--input - --out - {arguments}"));
    bench.args(["--external", &format!("mock={command}")]).write_stdin(puzzles.join("\n")).output().unwrap()
}

fn compare(command: &str, timeout: &str, puzzles: &[&str]) -> Output {
    run(&format!("--strategies logic --timeout {timeout}"), command, puzzles)
}

/// The row of a solver that prints `reply` for A1.
fn row_for(reply: &str) -> std::collections::BTreeMap<String, String> {
    parse(&run("--strategies none --no-timing --timeout 60", &format!("printf '%s' '{reply}'"), &[A1]).stdout).remove(0)
}

#[test]
fn a_solver_that_answers_only_at_the_end_of_its_input_is_checked_and_timed() {
    let output = compare(&format!("'{BENCH}' solve | sort"), "60", &[EXPERT, CLASH, EMPTY]);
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
fn a_solution_is_found_however_a_class_prints_it() {
    let spaced = |cells: &str, gap| cells.chars().map(String::from).collect::<Vec<_>>().join(gap);
    let draw = |grid: &str, row: &dyn Fn(usize, &str) -> String| -> String {
        (0..9).map(|at| row(at + 1, &grid[9 * at..][..9]) + "\n").collect()
    };
    let plain = draw(A1_SOLVED, &|_, row| row.into());
    let lists = |grid: &str| draw(grid, &|_, row| format!("[{}]", spaced(row, ", ")));
    for reply in [
        spaced(A1_SOLVED, ","),
        format!("Solution: {} nodes=12", spaced(A1_SOLVED, " ")),
        format!("{A1},{A1_SOLVED},38"),
        plain.replace('\n', "\r\n"),
        format!("{plain}123456789\nTook 1234.56789 ms\n"),
        format!("{:#}", A1_SOLVED.parse::<sudoku_engine::Grid>().unwrap()),
        draw(&A1_SOLVED.replacen('6', ".", 1), &|_, row| row.into()) + &plain,
        format!("Took 0.0012345 s\n{plain}"),
        format!("Read 0.0012345 s\nSet up 12.345678 s\nSearch 0.00112233 s\nCheck 0.0004321 s\n{plain}"),
        format!("Before:\n{}{}", lists(&A1.replace('.', "0")), lists(A1_SOLVED)),
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            draw(A1_SOLVED, &|number, row| format!("{number} | {}", spaced(row, " ")))
        ),
        draw(A1_SOLVED, &|number, row| format!("Row {number}: \x1b[32m{row}\x1b[0m\n")),
        draw(A1_SOLVED, &|_, row| format!("[{}.]", spaced(row, ". "))),
        draw(A1_SOLVED, &|_, row| format!("[{}.0]", spaced(row, ".0, "))),
        draw(A1_SOLVED, &|_, row| format!("│ {} │\n├───┼───┤", spaced(row, " │ "))),
    ] {
        assert_eq!(row_for(&reply)["outcome"], "solved", "{reply}");
    }
}

#[test]
fn counts_are_taken_as_printed_and_marked() {
    for (counts, expected) in [
        ("nodes=108 backtracks=54", "108,,54,,,self-reported"),
        ("Nodes: 1,024, Number of Guesses: 7.\nDead ends = 3; max-depth=2", "1024,7,,3,2,self-reported"),
        ("nodes=1\n{\"nodes\": 20, \"dead_ends\": 0}\nmax_nodes=1000", "20,,,0,,self-reported"),
        ("Nodes visited: 9\nguessCount=8 num_backtracks=7 totalDeadEnds=6", "9,8,7,6,,self-reported"),
        ("Solved with 1,024 nodes and 54 backtracks (9 guesses).", "1024,9,54,,,self-reported"),
        ("nodes=7, under the limit of 900 nodes", "7,,,,,self-reported"),
        ("\nnode: 4 guess: 5\nnodes 9 backtracks 8\n900 nodes/s, 800 nodes per second, nodes per second: 7", ",,,,,"),
        ("nodes=many guesses=-1 backtracks=2.5", ",,,,,"),
    ] {
        let row = row_for(&format!("{A1_SOLVED} {counts}"));
        let fields = ["nodes", "guesses", "backtracks", "dead_ends", "max_depth", "counted"].map(|name| &*row[name]);
        assert_eq!(fields.join(","), expected, "{counts}");
    }
}

#[test]
fn a_solver_that_takes_one_puzzle_a_run_is_right_and_timed_with_its_start_up() {
    for command in [format!("echo {A1_SOLVED}"), format!("test $(wc -l) -eq 1 && echo {A1_SOLVED} | {NINE_ROWS}")] {
        let output = compare(&format!("sleep 0.02; {command}"), "60", &[A1]);
        let row = &parse(&output.stdout)[1];
        assert_eq!((&*row["outcome"], &*row["timed"]), ("solved", "with-start-up"), "{command}");
        assert!(row["time_ns"].parse::<u64>().unwrap() >= 20_000_000 && text(&output.stderr).contains("s†"));
    }
}

#[test]
fn a_chatty_solver_is_right_and_timed() {
    let command = format!("awk '{{ for (n = 0; n < 2000; n++) print \"trying a digit\"; print \"{A1_SOLVED}\" }}'");
    let row = &parse(&compare(&command, "60", &[A1]).stdout)[1];
    assert_eq!((&*row["outcome"], &*row["timed"], row["time_ns"].is_empty()), ("solved", "", false));
}

#[test]
fn a_class_in_a_file_gets_a_league_from_one_run_a_puzzle() {
    let folder = tempdir().unwrap();
    let solve = format!("'{BENCH}' solve");
    let class = format!(
        "\u{feff}# Monday\r\n\r\nslow = {solve}; echo nodes=50\r\nquick={solve} | tee -a runs; echo nodes=5 >&2\r\n\
         quitter={solve} | sed 's/^8.*/no solution/'; echo nodes=1\r\n"
    );
    fs::write(folder.path().join("class.txt"), class).unwrap();
    let mut command = bench("--externals class.txt --strategies none --no-timing --timeout 60 --input -");
    let run = command.current_dir(&folder).write_stdin([A1, EXPERT].join("\n")).assert().code(1);
    let expected = "\
League, by right answers and then by mean nodes
rank   solver    right  wrong  mean nodes
1      quick    2 of 2      0          5*
2      slow     2 of 2      0         50*
wrong  quitter  1 of 2      1           -
";
    assert!(text(&run.get_output().stdout).starts_with(expected), "{}", text(&run.get_output().stdout));
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap().lines().count(), 2);
}

#[test]
fn each_failure_is_a_row_with_a_cause_and_loses_no_other_row() {
    for (command, outcome, cause) in [
        ("echo out of memory >&2; exit 3", "crash", "out of memory"),
        ("kill -KILL $$", "crash", "signal"),
        ("true", "crash", "without answering"),
        ("cat", "wrong", "it leaves r1c1 blank"),
        ("tr . 1", "wrong", "r1c1 and r1c2 are both 1 in row 1"),
        (&format!("echo {A1_SOLVED} | tr 45 54 | {NINE_ROWS}"), "wrong", "it changes the given 4 in r1c3 to 5"),
        ("echo no solution nodes=1", "wrong", "it gives no solution, but the puzzle has one"),
        ("sed s/.*/multiple/", "wrong", "it says that there are several"),
        ("yes", "crash", "printing over 64 MB"),
        (&format!("echo {A1_SOLVED}; exit 1"), "crash", "did not exit with 0 (exit status: 1); it printed \"694"),
    ] {
        let output = compare(command, "60", &[A1, A1]);
        assert_eq!(column(&parse(&output.stdout), "outcome"), ["solved", outcome, "solved", outcome], "{command}");
        assert!(["time_ns", "nodes"].iter().all(|name| parse(&output.stdout)[1][*name].is_empty()), "{command}");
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
    let rows = parse(&compare("sleep 600", "0.1", &[A1, EXPERT]).stdout);
    assert_eq!(column(&rows, "outcome"), ["solved", "timeout", "solved", "timeout"]);
    assert_eq!(rows[1]["time_ns"], "100000000");
}

/// Runs a solver whose child holds a named pipe open for as long as it lives, and waits for that pipe to close.
fn assert_child_ends(solver: &str, end_run: impl Fn(&mut std::process::Child)) {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("alive");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let solver = format!("mock=read puzzle || exit 0; exec 3> alive; {solver}");
    let mut run = Command::new(BENCH)
        .args(["--tiers=easy", "--per-tier=1", "--no-timing", "--timeout=600", "--external", &solver])
        .current_dir(&folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut alive = fs::File::open(pipe).unwrap();
    end_run(&mut run);
    run.wait().unwrap();
    let (sender, closed) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(alive.read(&mut [0]).unwrap()));
    assert_eq!(closed.recv_timeout(std::time::Duration::from_secs(30)), Ok(0), "{solver}");
}

#[test]
fn what_a_solver_leaves_running_is_ended() {
    assert_child_ends("sleep 60 &", |_| {});
}

#[test]
fn a_solver_is_ended_even_if_the_run_is_killed_outright() {
    assert_child_ends("sleep 60; true", |run| {
        std::thread::sleep(std::time::Duration::from_millis(200));
        run.kill().unwrap();
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_solver_in_a_process_group_of_its_own_is_ended() {
    assert_child_ends("timeout 60 sh -c ': > started; sleep 60' & until test -f started; do sleep 0.01; done", |_| {});
}
