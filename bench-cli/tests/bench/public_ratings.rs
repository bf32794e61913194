//! Ratings and effort against public data, in the folder that `SUDOKU_DATA` names.

use sudoku_engine::{Grid, effort, rate};

fn public_file(name: &str) -> Option<String> {
    Some(std::fs::read_to_string(crate::public_path(name)?).unwrap())
}

#[test]
fn the_puzzle_bank_rates_as_in_sudoku_explainer() {
    let Some(text) = public_file("rated-bank.txt") else { return };
    for line in text.lines() {
        let rating = rate(&line[..81].parse().unwrap()).unwrap();
        assert_eq!(format!("{} {rating} {} {}", &line[..81], rating.ep, rating.ed), line);
    }
}

#[test]
fn effort_tracks_human_solving_time() {
    let Some(text) = public_file("human-times.csv") else { return };
    let (mut efforts, mut times) = (Vec::new(), Vec::new());
    for fields in text.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let puzzle: Grid = fields[1].parse().unwrap();
        efforts.push(f64::from(effort(&puzzle, &rate(&puzzle).unwrap())));
        times.push(fields[2].parse().unwrap());
    }
    let (efforts, times) = (centred_ranks(&efforts), centred_ranks(&times));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let spearman = dot(&efforts, &times) / (dot(&efforts, &efforts) * dot(&times, &times)).sqrt();
    assert!(spearman >= 0.80, "{spearman}");
}

/// For each value, how many are below it less how many are above: its rank, scaled to have a mean of 0.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum()).collect()
}
