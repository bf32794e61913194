//! Every strategy gives the right answer, or none.

use sudoku_strategies::{Answer, Order, all};

use crate::awkward;

#[test]
fn awkward_grids_get_their_verdicts() {
    for order in Order::ALL {
        for strategy in all(order, 7) {
            let mut decided = 0;
            for (puzzle, is_solvable) in awkward() {
                let is_right = match strategy.solve(&puzzle, 20_000).answer {
                    Answer::Solved(grid) => grid.is_solution_of(&puzzle),
                    Answer::NoSolution => !is_solvable,
                    Answer::OutOfBudget => continue,
                };
                assert!(is_right, "{} in {order} order on {puzzle}", strategy.name());
                decided += 1;
            }
            assert!(decided >= 20, "{} in {order} order decided only {decided}", strategy.name());
        }
    }
}

#[test]
fn clashing_givens_fail_at_the_root() {
    for (puzzle, _) in awkward().filter(|(puzzle, _)| !puzzle.clashes().is_empty()) {
        for strategy in all(Order::Ascending, 0) {
            let attempt = strategy.solve(&puzzle, 1);
            assert_eq!(attempt.answer, Answer::NoSolution, "{} on {puzzle}", strategy.name());
            assert_eq!(attempt.counts.dead_ends, attempt.counts.nodes);
        }
    }
}
