//! `generate`, and the seeded corpus behind it.

use std::collections::HashSet;
use std::fs;

use corpus_gen::command::Threads;
use corpus_gen::seeded::{Corpus, CorpusArgs};
use sudoku_engine::{Clues, Symmetry, Tier, generate};

use crate::folder::{Folder, column};

#[test]
fn the_default_is_ten_puzzles_in_each_of_four_tiers() {
    let folder = Folder::new();
    let csv = folder.output("");
    assert!(csv.starts_with("id,tier,puzzle,solution,clues,rating,technique\neasy-1,easy,"));
    assert_eq!(column(&csv, "tier"), ["easy", "medium", "hard", "expert"].map(|tier| [tier; 10]).concat());
    assert_eq!(column(&csv, "puzzle")[20], generate(Tier::Hard, 1).givens.to_string());
    assert_eq!(folder.output("generate"), csv);
}

#[test]
fn rows_depend_on_neither_threads_nor_the_size_nor_other_groups() {
    let folder = Folder::new();
    let many = folder.output("--per-tier 200 --threads 3");
    assert_eq!(folder.output("--per-tier 200 --threads 1"), many);
    let few = folder.output("--per-tier 5 --tiers expert,easy");
    assert_eq!(folder.output("--per-tier 5 --tiers expert easy"), few);
    assert!(few.lines().all(|row| many.lines().any(|other| other == row)));
    assert_ne!(folder.output("--per-tier 5 --tiers expert,easy --seed 2"), few);
}

#[test]
fn shards_deal_out_exactly_the_rows_of_the_whole() {
    let folder = Folder::new();
    let job = "--clues 30,minimal,80 --per-tier 25 --format line";
    let whole = folder.output(job);
    for number in 1..=4 {
        let shard = folder.output(&format!("{job} --shard {number}/4"));
        assert!(shard.lines().eq(whole.lines().skip(number - 1).step_by(4)));
    }
}

#[test]
fn items_cross_blocks_and_groups_in_order() {
    let shard = "2/3".parse().unwrap();
    let args =
        CorpusArgs { per_tier: 7000, clues: vec![Clues::Exactly(60), 75.into()], shard, ..CorpusArgs::default() };
    let corpus = Corpus::new(&args).unwrap();
    let ids: Vec<_> = corpus.items(Threads::new(2)).map(|item| item.unwrap().id()).collect();
    let all = [60, 75].into_iter().flat_map(|clues| (1..=7000).map(move |number| format!("{clues}-clues-{number}")));
    assert_eq!(ids, all.skip(1).step_by(3).collect::<Vec<_>>());
    assert_eq!(ids.len() as u64, corpus.count());
}

#[test]
fn each_wish_reaches_the_rows() {
    let folder = Folder::new();
    let unrated = folder.output("--clues 45,24 --per-tier 1");
    assert_eq!([column(&unrated, "clues"), column(&unrated, "tier")], [["45", "24"]; 2]);
    assert_eq!(column(&unrated, "rating"), ["", ""]);

    let practice = folder.output("--technique X-Wing --symmetry half-turn --clues 30 --per-tier 2");
    assert_eq!(column(&practice, "id"), ["x-wing-30-clues-1", "x-wing-30-clues-2"]);
    assert_eq!(column(&practice, "technique"), ["x-wing"; 2]);
    assert!(column(&practice, "puzzle").iter().all(|line| Symmetry::HalfTurn.holds_for(&line.parse().unwrap())));

    let ranged = folder.output("--rating 3.0..4.5 --per-tier 40");
    assert!(column(&ranged, "rating").iter().all(|rating| ("3.0"..="4.5").contains(rating)));
    assert_eq!(HashSet::from_iter(column(&ranged, "tier")), HashSet::from(["hard", "expert"]));
}

#[test]
fn bad_requests_exit_with_2_and_say_why() {
    let folder = Folder::new();
    for (args, cause) in [
        ("--clues 16", "17 to 80 clues, not 16"),
        ("--tiers easy --technique swordfish", "drop one of them"),
        ("--tiers hard,hard", "hard is asked for twice"),
        ("--rating 4.5..3.0", "put the lower rating first"),
        ("--shard 0/4", "from 1 to N"),
        ("--shard 5/4", "from 1 to N"),
        ("--clues 17 --attempts 100", "17-clues: found no such puzzle in 100 attempts"),
    ] {
        let message = folder.refusal(args);
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn the_manifest_is_enough_to_make_the_file_again() {
    let folder = Folder::new();
    folder.output("--tiers hard --clues 30,minimal --rating 3.. --symmetry mirror --seed 5 --shard 2/3 --out a.json");
    let manifest: serde_json::Value = serde_json::from_str(&folder.read("a.json.manifest.json")).unwrap();
    assert_eq!((&manifest["count"], &manifest["version"]), (&7.into(), &env!("CARGO_PKG_VERSION").into()));
    let flags = manifest["parameters"].as_object().unwrap().iter().filter(|(_, value)| !value.is_null());
    let flags: String = flags.map(|(flag, value)| format!("--{flag} {value} ").replace('"', "")).collect();
    assert_eq!(folder.output(&flags), folder.read("a.json"));
}

#[test]
fn a_failed_run_leaves_the_previous_file_and_manifest() {
    let folder = Folder::new();
    folder.output("--out a.csv");
    let before = ["a.csv", "a.csv.manifest.json"].map(|name| folder.read(name));
    folder.refusal("--clues 40,17 --attempts 100 --out a.csv");
    assert_eq!(["a.csv", "a.csv.manifest.json"].map(|name| folder.read(name)), before);
    assert_eq!(folder.read("a.csv.partial").lines().count(), 11);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}
