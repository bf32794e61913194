//! No step is ever wrong, and each reads as a proof on the board.

use sudoku_engine::{Cell, Clues, Game, Generator, Grid, Hint, Rng, Step, hint, rate, solve, walk};

use super::{EASTER_MONSTER, INKALA, candidates, proof, rated};

/// Checks a step against the solution and the board, and plays it.
fn play(game: &mut Game, step: &Step, solution: &Grid) {
    let is_true = |candidate: sudoku_engine::Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement.is_none_or(is_true) && !step.removals.iter().any(is_true), "{}: {step}", game.givens());
    proof::check(step, &candidates(game));
    game.apply(step);
}

fn check_walk(puzzle: Grid) {
    let (solution, mut game) = (solve(&puzzle).unique().unwrap(), Game::new(puzzle));
    let mut steps = walk(&puzzle).unwrap();
    steps.by_ref().for_each(|step| play(&mut game, &step, &solution));
    assert_eq!(game.grid(), solution);
    assert_eq!(Ok(steps.finish()), rate(&puzzle), "{puzzle}");
}

/// Plays by hints alone, from a few right entries and with a few wrong candidates rubbed out.
fn check_hints(puzzle: Grid, rng: &mut Rng) {
    let (solution, mut game) = (solve(&puzzle).unique().unwrap(), Game::new(puzzle));
    let mut blanks: Vec<Cell> = puzzle.blanks().iter().collect();
    rng.shuffle(&mut blanks);
    for &cell in blanks.iter().take(rng.below(4)) {
        game.enter(cell, solution.get(cell)).unwrap();
    }
    for &cell in blanks.iter().rev().take(rng.below(12)) {
        let kept = game.candidates(cell).iter().filter(|&digit| solution.get(cell) == Some(digit) || rng.below(3) > 0);
        game.set_marks(cell, kept.collect());
    }
    while let Hint::Steps(steps) = hint(&game) {
        assert_eq!(steps.iter().position(|step| step.placement.is_some()), Some(steps.len() - 1));
        steps.iter().for_each(|step| play(&mut game, step, &solution));
    }
    assert_eq!(game.grid(), solution);
}

fn check_random_puzzles(count: u64) {
    let mut rng = Rng::new(4);
    for (puzzle, _) in Generator::new(4).clues(Clues::Minimal).unrated(0..count).unwrap() {
        check_walk(puzzle);
        check_hints(puzzle, &mut rng);
    }
}

#[test]
fn steps_and_hints_are_right_on_random_puzzles() {
    check_random_puzzles(300);
}

#[test]
#[ignore = "takes a minute"]
fn steps_and_hints_are_right_on_a_hundred_thousand_puzzles() {
    check_random_puzzles(100_000);
}

#[test]
fn steps_and_hints_are_right_all_along_the_scale() {
    let mut rng = Rng::new(5);
    for (puzzle, _) in rated().step_by(4) {
        check_walk(puzzle);
        check_hints(puzzle, &mut rng);
    }
}

#[test]
fn nested_chains_are_right() {
    check_walk(INKALA.parse().unwrap());
    check_walk(EASTER_MONSTER.parse().unwrap());
}
