//! `sudoku-corpus grade`.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

use crate::forms::fill;
use crate::samples::A1;

const HEADER: &str = "id,puzzle,clues,verdict,rating,tier,technique,effort\n";

fn grade(arguments: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("sudoku-corpus").arg("grade").args(arguments).write_stdin(fill(input)).assert()
}

#[test]
fn each_puzzle_gets_its_verdict_and_our_rating() {
    let (open, clash) = (format!("1{}", ".".repeat(80)), format!("11{}", ".".repeat(79)));
    let file = format!("id,puzzle,rating,level\n=a,Z1,9.9,evil\nb,{open},,\nc,{clash},,\n");
    let rows = format!("'=a,A1,38,unique,1.2,easy,hidden-single,23\nb,{open},1,multiple,,,,\nc,{clash},2,none,,,,\n");
    for arguments in [&[][..], &["--no-budget"]] {
        grade(arguments, &file).success().stdout(fill(&format!("{HEADER}{rows}"))).stderr("");
    }
}

#[test]
fn threads_change_nothing_and_a_bad_line_loses_no_earlier_row() {
    let file = format!("{}{}\n", "A1\nA2\nA2\n".repeat(30), &A1[1..]);
    let [one, three] = ["1", "3"].map(|threads| grade(&["--threads", threads], &file).code(2).get_output().clone());
    assert_eq!(one, three);
    assert_eq!(String::from_utf8(one.stdout).unwrap().lines().count(), 91);
}
