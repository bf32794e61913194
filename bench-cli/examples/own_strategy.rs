//! Compares a strategy of your own with dancing links: `cargo run -p bench-cli --example own_strategy`.

use bench_cli::compare::{Comparison, eight_boards};
use bench_cli::results::{Metric, View};
use sudoku_engine::Grid;
use sudoku_strategies::{Answer, Attempt, Counts, Dlx, Strategy};

/// Backtracking that always guesses in the last of the cells with the fewest candidates.
struct Mine;

impl Strategy for Mine {
    fn name(&self) -> String {
        "mine".into()
    }

    fn solve(&self, puzzle: &Grid, max_nodes: u64) -> Attempt {
        let (mut open, mut nodes) = (Vec::from_iter(puzzle.clashes().is_empty().then_some(*puzzle)), 0);
        let answer = loop {
            let Some(mut grid) = open.pop() else { break Answer::NoSolution };
            if nodes == max_nodes {
                break Answer::OutOfBudget;
            }
            nodes += 1;
            let cell = grid.blanks().iter().max_by_key(|&cell| 9 - grid.candidates(cell).len());
            let Some(cell) = cell else { break Answer::Solved(grid) };
            for digit in grid.candidates(cell) {
                grid.set(cell, digit);
                open.push(grid);
            }
        };
        Attempt { answer, counts: Counts { nodes: Some(nodes), ..Counts::default() } }
    }
}

fn main() -> anyhow::Result<()> {
    let comparison = Comparison { strategies: vec![Box::new(Mine), Box::new(Dlx)], ..Comparison::default() };
    print!("{}", View::Puzzles(Metric::Nodes).render(&comparison.summarize(eight_boards())?));
    Ok(())
}
