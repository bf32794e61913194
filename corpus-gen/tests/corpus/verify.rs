//! `verify` and `dedupe`.

use sudoku_engine::{Generator, Grid, Isomorph, Puzzle, Rng, Tier};

use crate::folder::{Folder, column};

/// What `verify` prints, which must include exactly these `faults`, in order.
#[track_caller]
fn verify(folder: &Folder, args: &str, faults: &[&str]) -> String {
    let [report, _] = folder.run(&format!("verify {args}"), (!faults.is_empty()).into());
    assert_eq!(report.lines().take_while(|line| !line.starts_with("puzzles: ")).collect::<Vec<_>>(), faults);
    assert!(report.ends_with(&format!("faults: {}\n", faults.len())), "{report}");
    report
}

fn hard_puzzles(count: u64) -> Vec<Puzzle> {
    Generator::new(1).tier(Tier::Hard).puzzles(0..count).unwrap()
}

fn disguise(grid: &Grid) -> Grid {
    Isomorph::random(&mut Rng::new(1)).apply(grid)
}

#[test]
fn what_generate_writes_passes_in_every_format() {
    let folder = Folder::new();
    for (format, stated) in [("csv", "15 checked"), ("json", "15 checked"), ("line", "none"), ("grid", "none")] {
        folder.output(&format!("--tiers easy,medium,hard,expert,extreme --per-tier 3 --format {format} --out a"));
        let expected = format!(
            "puzzles: 15 checked for one solution and for repeats\nstated solutions: {stated}\n\
             stated ratings: {stated}\nmanifests: 1 checked\nfaults: 0\n"
        );
        assert_eq!(verify(&folder, "a", &[]), expected);
    }
    folder.output("--clues 45,minimal --out unrated.csv");
    verify(&folder, "unrated.csv", &[]);
}

#[test]
fn each_false_statement_is_a_fault() {
    let folder = Folder::new();
    let csv = folder.output("--tiers easy --per-tier 6");
    let mut rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
    let solutions = [1, 6].map(|row| rows[row][3].parse::<Grid>().unwrap());
    let (cell, digit) = solutions[0].filled().find(|&(cell, digit)| solutions[1].get(cell) != Some(digit)).unwrap();
    (rows[1][3], rows[2][4], rows[3][5], rows[4][1], rows[5][6]) = (rows[6][3], "44", "1.5", "hard", "x-wing");
    folder.write("a.csv", rows.iter().map(|row| row.join(",") + "\n").collect::<String>());
    let faults = [
        &format!("a.csv:2: easy-1: the stated solution is wrong: {cell} should be {digit}"),
        "a.csv:3: easy-2: has 45 clues, not the stated 44",
        "a.csv:4: easy-3: rates 1.2, not the stated 1.5",
        "a.csv:5: easy-4: is easy, not the stated hard",
        "a.csv:6: easy-5: its hardest step is hidden-single, not the stated x-wing",
    ];
    verify(&folder, "a.csv", &faults);
    assert!(verify(&folder, "a.csv --ratings ignore", &faults[..2]).contains("stated ratings: 0 of 6 checked"));
}

#[test]
fn unsound_puzzles_and_repeats_across_files_are_faults() {
    let (folder, good) = (Folder::new(), hard_puzzles(1)[0].givens);
    folder.write("a.txt", format!("{good}\n{:.<81}\n{:.<81}\n", 12, 11));
    folder.write("b.txt", format!("{}\n", disguise(&good)));
    let faults = [
        "a.txt:2: has more than one solution",
        "a.txt:3: has no solution: the given in r1c1 clashes with another",
        "b.txt:1: is the same as a.txt:1, up to symmetry",
    ];
    verify(&folder, "a.txt b.txt", &faults);
}

#[test]
fn a_file_must_match_its_manifest() {
    let folder = Folder::new();
    folder.output("--clues 40 --out a.txt");
    folder.write("a.txt", &folder.read("a.txt")[82..]);
    let faults = [
        "a.txt: its SHA-256 is not the one in a.txt.manifest.json",
        "a.txt: holds 9 puzzles, not the 10 of its manifest",
    ];
    verify(&folder, "a.txt", &faults);
    folder.write("a.txt.manifest.json", "{");
    verify(
        &folder,
        "a.txt",
        &["a.txt.manifest.json: not a readable manifest: EOF while parsing an object at line 1 column 1"],
    );
}

#[test]
fn another_scale_is_no_fault_unless_it_is_held_to_ours() {
    let (folder, puzzles) = (Folder::new(), hard_puzzles(300));
    let rows: String = puzzles.iter().map(|puzzle| format!("{},easy,1.1\n", puzzle.givens)).collect();
    folder.write("a.csv", format!("puzzle,level,rating\n{rows}"));
    let report = verify(&folder, "a.csv", &[]);
    assert!(
        report.contains("stated ratings: 0 of 300 checked\n  a.csv: taken to be on another program's scale"),
        "{report}"
    );
    assert!(report.contains("stated tiers: 300 not checked"), "{report}");
    assert!(folder.run("verify a.csv --ratings check", 1)[0].ends_with("faults: 600\n"));
    folder.output("convert a.csv --out b.csv");
    verify(&folder, "b.csv", &[]);
}

#[test]
fn another_source_on_our_scale_is_checked() {
    let (folder, puzzles) = (Folder::new(), hard_puzzles(150));
    for (count, wrong) in [(20, &[3][..]), (150, &[3, 140])] {
        let rating =
            |index: usize| if wrong.contains(&index) { "9.9".into() } else { puzzles[index].rating.to_string() };
        let rows: String = (0..count).map(|index| format!("{},{}\n", puzzles[index].givens, rating(index))).collect();
        folder.write("a.csv", format!("puzzle,rating\n{rows}"));
        let fault =
            |&index: &usize| format!("a.csv:{}: rates {}, not the stated 9.9", index + 2, puzzles[index].rating);
        let faults: Vec<_> = wrong.iter().map(fault).collect();
        let report = verify(&folder, "a.csv", &faults.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(report.contains(&format!("stated ratings: {count} checked")), "{report}");
    }
}

#[test]
fn a_skipped_line_is_a_fault() {
    let (folder, puzzles) = (Folder::new(), hard_puzzles(2));
    folder.write("a.txt", format!("{}\n{}\n", puzzles[0].givens, &puzzles[1].givens.to_string()[1..]));
    assert!(folder.refusal("verify a.txt").contains("a.txt:2"));
    assert!(folder.run("verify a.txt --skip-invalid", 1)[0].ends_with("faults: 1\n"));
}

#[test]
fn dedupe_keeps_the_first_of_each_class_with_its_fields() {
    let folder = Folder::new();
    let csv = folder.output("--per-tier 3");
    let unsound: [Grid; 2] = [11, 12].map(|start| format!("{start:.<81}").parse().unwrap());
    let grids = column(&csv, "puzzle").into_iter().map(|line| line.parse().unwrap()).chain(unsound);
    folder.write("a.csv", &csv);
    folder.write("b.txt", format!("{}\n{}\n", unsound[0], unsound[1]));
    folder.write("c.txt", grids.map(|grid| format!("{}\n", disguise(&grid))).collect::<String>());
    let [_, message] = folder.run("dedupe a.csv b.txt c.txt --out a.csv", 0);
    assert_eq!(message, "puzzles read: 28; kept: 14; repeats dropped: 14\n");
    let kept = folder.read("a.csv");
    assert!(kept.starts_with(&csv));
    assert_eq!(column(&kept, "puzzle")[12..], unsound.map(|grid| grid.to_string()));
}

#[test]
fn an_empty_shard_is_no_fault_while_it_matches_its_manifest() {
    let folder = Folder::new();
    for format in ["csv", "json", "line", "grid"] {
        for shard in ["1", "2"] {
            folder.output(&format!("--tiers easy --per-tier 1 --shard {shard}/2 --format {format} --out {shard}"));
        }
        assert!(verify(&folder, "1 2", &[]).contains("manifests: 2 checked"));
        assert!(verify(&folder, "2", &[]).starts_with("puzzles: 0 checked"));
        assert_eq!(folder.output("convert 2 1"), folder.output("convert 1"));
        folder.write("2", "Nothing\n");
        assert!(folder.refusal("convert 1 2").contains("2: no puzzle in the file"));
    }
}
