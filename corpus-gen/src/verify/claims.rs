//! Checking one puzzle against the rules, and against what its file says about it.

use sudoku_engine::{Difficulty, Grid, Rating, Technique, Tier, Verdict};

use crate::read::{Record, Stated};

/// What is wrong with a puzzle, its stated solution or its stated number of clues.
pub(super) fn faults(record: &Record<'_>, verdict: Verdict) -> impl Iterator<Item = String> {
    let puzzle = &record.puzzle;
    let solutions = match verdict {
        Verdict::Unique(_) => None,
        Verdict::Multiple => Some("has more than one solution".into()),
        Verdict::NoSolution => Some(match puzzle.clashes().first() {
            Some(cell) => format!("has no solution: the given in {cell} clashes with another"),
            None => "has no solution".into(),
        }),
    };
    let solution = record.stated.solution.and_then(|stated| solution_fault(puzzle, stated, verdict));
    let clues = (record.stated.clues)
        .filter(|stated| stated.parse::<f64>() != Ok(puzzle.clues() as f64))
        .map(|stated| format!("has {} clues, not the stated {stated}", puzzle.clues()));
    [solutions, solution, clues].into_iter().flatten()
}

fn solution_fault(puzzle: &Grid, stated: &str, verdict: Verdict) -> Option<String> {
    match (stated.parse::<Grid>(), verdict.unique()) {
        (Err(error), _) => Some(format!("the stated solution is not a grid: {error}")),
        (Ok(stated), Some(solution)) if stated == solution => None,
        (Ok(stated), Some(solution)) => {
            let (cell, digit) = solution.filled().find(|&(cell, digit)| stated.get(cell) != Some(digit))?;
            Some(format!("the stated solution is wrong: {cell} should be {digit}"))
        }
        (Ok(stated), None) => (!stated.is_solution_of(puzzle)).then(|| "the stated solution does not solve it".into()),
    }
}

/// The ER in a stated rating: `7.2`, `10.5+`, a spreadsheet's `7,2` or a rater's `ED=7.2/1.2/1.2`.
pub(super) fn parse_er(stated: &str) -> Option<Difficulty> {
    let er = stated.rsplit('=').next()?.split('/').next()?;
    er.trim_end_matches('+').replace(',', ".").parse().ok()
}

/// What is wrong with a stated rating, read as an ER. Where either side is a lower bound, they need only be able to
/// agree.
pub(super) fn rating_fault(stated: &str, rating: &Rating) -> Option<String> {
    let agrees = parse_er(stated).is_some_and(|claimed| {
        claimed == rating.er || if claimed < rating.er { stated.ends_with('+') } else { rating.lower_bound }
    });
    (!agrees).then(|| format!("rates {rating}, not the stated {stated}"))
}

/// Whether the stated tier has the name of one of ours, and is not, say, a clue count.
pub(super) fn names_a_tier(stated: &Stated<'_>) -> bool {
    stated.tier.is_some_and(|tier| tier.parse::<Tier>().is_ok())
}

/// What is wrong with a stated tier and technique, read as ours.
pub(super) fn label_faults(stated: &Stated<'_>, rating: &Rating) -> impl Iterator<Item = String> {
    let tier = (stated.tier)
        .filter(|stated| stated.parse::<Tier>().is_ok_and(|tier| tier != rating.tier()))
        .map(|stated| format!("is {}, not the stated {stated}", rating.tier()));
    let technique = (stated.technique)
        .filter(|name| stated.ours && !rating.lower_bound && name.parse::<Technique>() != Ok(rating.technique))
        .map(|stated| format!("its hardest step is {}, not the stated {stated}", rating.technique));
    [tier, technique].into_iter().flatten()
}
