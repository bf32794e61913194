//! Ratings and effort, which are frozen.

use sudoku_engine::{
    Budget, Difficulty, Grid, Ladder, PuzzleError, Rating, Technique, Verdict, effort, rate, rate_within, solve,
};

use super::{EASTER_MONSTER, INKALA, rated};

fn numbers(rating: Rating) -> String {
    format!("{rating} {} {}", rating.ep, rating.ed)
}

#[test]
fn ratings_are_those_of_sudoku_explainer_and_efforts_are_pinned() {
    let mut hash = 0u64;
    for (puzzle, expected) in rated() {
        let rating = rate(&puzzle).unwrap();
        assert_eq!(numbers(rating), expected, "{puzzle}");
        assert!(rating.technique.range().contains(&rating.er));
        for number in rating.technique.name().bytes().map(u32::from).chain([effort(&puzzle, &rating)]) {
            hash = (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(hash, 8_149_050_071_235_007_994);
}

#[test]
fn inkalas_puzzle_rates_as_in_explainer_on_a_small_part_of_the_default_budget() {
    let puzzle = INKALA.parse().unwrap();
    let rating = rate_within(&puzzle, Budget::new(Budget::DEFAULT.units() / 10)).unwrap();
    assert_eq!(numbers(rating), "10.7 10.7 9.7");
    assert_eq!((rating.technique, effort(&puzzle, &rating)), (Technique::NestedChain, 313));
}

#[test]
fn a_rating_that_needs_branching_chains_inside_others_is_pinned() {
    assert_eq!(numbers(rate(&EASTER_MONSTER.parse().unwrap()).unwrap()), "11.6 11.6 10.8");
}

#[test]
fn a_spent_budget_gives_a_lower_bound_that_is_pinned() {
    let puzzle = INKALA.parse().unwrap();
    let bounds =
        [0, 10_000, 100_000, 1_000_000, 5_000_000].map(|units| rate_within(&puzzle, Budget::new(units)).unwrap());
    assert_eq!(bounds.map(numbers), ["6.5+ 6.5 6.5", "8.0+ 8.0 8.0", "9.0+ 9.0 9.0", "9.9+ 9.9 9.7", "10.4+ 10.4 9.7"]);
    let mut steps = Ladder::Explainer.walk(&puzzle, Budget::new(0)).unwrap();
    assert!(!steps.is_out_of_budget());
    assert_eq!((steps.next(), steps.is_out_of_budget(), steps.finish()), (None, true, bounds[0]));
}

#[test]
fn a_lower_bound_is_never_above_the_rating_and_only_chains_cost_work() {
    for (puzzle, expected) in rated() {
        let er: Difficulty = expected.split(' ').next().unwrap().parse().unwrap();
        let bound = rate_within(&puzzle, Budget::new(0)).unwrap();
        assert!(bound.er <= er);
        assert_eq!(bound.lower_bound, er > Difficulty::from_tenths(62));
    }
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating() {
    assert_eq!(rate(&Grid::EMPTY), Err(PuzzleError::Multiple));
    assert_eq!(rate(&format!("{:.<81}", "11").parse().unwrap()), Err(PuzzleError::NoSolution));
    let full = solve(&INKALA.parse().unwrap()).unique().unwrap();
    let rating = rate(&full).unwrap();
    assert_eq!((numbers(rating).as_str(), effort(&full, &rating)), ("1.0 1.0 1.0", 0));
}

#[test]
fn effort_ends_on_a_grid_that_is_no_puzzle() {
    let rating = rate(&rated().next().unwrap().0).unwrap();
    let grids = include_str!("../../data/awkward.txt").lines().map(|line| line[..81].parse().unwrap());
    let (solvable, broken): (Vec<Grid>, Vec<Grid>) = grids.partition(|grid| solve(grid) != Verdict::NoSolution);
    // Where the givens contradict each other, the singles depend on their order and the score means nothing.
    assert!(broken.iter().all(|grid| effort(grid, &rating) <= 146));
    assert_eq!(
        Vec::from_iter(solvable.iter().map(|grid| effort(grid, &rating))),
        [146, 146, 0, 80, 146, 146, 39, 146, 48, 68, 146, 146, 146, 146, 60, 140, 96, 61, 146, 146, 52]
    );
}
