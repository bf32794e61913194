//! Every instruction set that the machine has, against a plain solver.

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;

use fearless_simd::dispatch;

use super::pending::Pending;
use super::{Solver, Verdict, convert, weighted};
use crate::{Cell, Digit, Grid, Isomorph, Rng};

const AWKWARD: &str = include_str!("../../tests/data/awkward.txt");
const SPARSE: &str = include_str!("../../tests/data/sparse.txt");

fn solvers() -> Vec<Solver> {
    let solvers = Solver::available();
    std::println!("solvers: {:?}", solvers.iter().map(ToString::to_string).collect::<Vec<_>>());
    solvers
}

/// Up to `limit` solutions, by backtracking in the cell with the fewest candidates.
fn plain(grid: &Grid, limit: usize) -> Vec<Grid> {
    fn extend(mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
        let Some(cell) = grid.blanks().iter().min_by_key(|&cell| grid.candidates(cell).len()) else {
            return found.push(grid);
        };
        for digit in grid.candidates(cell) {
            grid.set(cell, digit);
            if found.len() < limit {
                extend(grid, limit, found);
            }
        }
    }
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        extend(*grid, limit, &mut found);
    }
    found
}

fn plain_verdict(grid: &Grid) -> Verdict {
    match plain(grid, 2)[..] {
        [] => Verdict::NoSolution,
        [solution] => Verdict::Unique(solution),
        _ => Verdict::Multiple,
    }
}

fn random_cell(rng: &mut Rng) -> Cell {
    Cell::from_index(rng.below(81)).unwrap()
}

/// A few random givens that do not clash.
fn scattered(rng: &mut Rng, givens: usize) -> Grid {
    let mut grid = Grid::EMPTY;
    while grid.clues() < givens {
        let cell = random_cell(rng);
        grid.set(cell, grid.candidates(cell).iter().nth(rng.below(9)));
    }
    grid
}

/// Part of a random solution, one time in three with a random digit written over a cell.
fn thinned(rng: &mut Rng, givens: usize) -> Grid {
    let mut grid = super::solutions(&scattered(rng, 7)).next().unwrap_or_default();
    while grid.clues() > givens {
        grid.set(random_cell(rng), None);
    }
    if rng.below(3) == 0 {
        grid.set(random_cell(rng), Digit::from_index(rng.below(9)));
    }
    grid
}

/// The listed grids, with the number of their solutions up to 2.
fn listed() -> impl Iterator<Item = (Grid, u64)> {
    AWKWARD.lines().chain(SPARSE.lines()).map(|line| {
        let verdict = line.split(' ').nth(1).unwrap();
        let count = ["none", "unique", "multiple"].iter().position(|&name| name == verdict).unwrap();
        (line[..81].parse().unwrap(), count as u64)
    })
}

fn named(name: &str) -> Grid {
    AWKWARD.lines().find(|line| line.ends_with(name)).unwrap()[..81].parse().unwrap()
}

#[test]
fn verdicts_are_those_of_a_plain_solver() {
    let mut rng = Rng::new(1);
    let grids: Vec<Grid> = (0..1200).map(|index| thinned(&mut rng, 27 + index % 55)).collect();
    let expected: Vec<Verdict> = grids.iter().map(plain_verdict).collect();
    assert!(expected.contains(&Verdict::Multiple) && expected.contains(&Verdict::NoSolution));
    assert!(expected.iter().any(|verdict| verdict.unique().is_some()));
    for solver in solvers() {
        for (grid, expected) in grids.iter().zip(&expected) {
            assert_eq!(solver.solve(grid), *expected, "{solver}: {grid}");
        }
        for length in (0..40).chain([grids.len()]) {
            assert_eq!(solver.solve_many(&grids[..length]), expected[..length], "{solver}: {length} at once");
        }
    }
}

#[test]
fn counts_and_solutions_are_those_of_a_plain_solver() {
    let mut rng = Rng::new(2);
    let solvers = solvers();
    for _ in 0..30 {
        let grid = thinned(&mut rng, 29);
        let mut expected = plain(&grid, usize::MAX);
        expected.sort();
        let count = expected.len() as u64;
        for solver in &solvers {
            for limit in [0, 1, 2, count / 2, count, u64::MAX] {
                assert_eq!(solver.count_solutions(&grid, limit), count.min(limit), "{solver}: {grid}");
            }
            let mut found: Vec<Grid> = solver.solutions(&grid).collect();
            found.sort();
            assert_eq!(found, expected, "{solver}: {grid}");
        }
    }
}

/// A stuck board with six blanks counts as two solutions, unseen. Blanks among two or three digits give such boards,
/// and a wrong given gives those that only look like them.
#[test]
fn nearly_full_grids_count_exactly() {
    let mut rng = Rng::new(7);
    let mut counts = BTreeSet::new();
    let grids: Vec<Grid> = (0..1500)
        .map(|index| {
            let mut grid = thinned(&mut rng, 81);
            for cell in Cell::all() {
                let among_few = grid.get(cell).is_some_and(|digit| digit.index() < 2 + index % 2);
                let in_two_rows = index % 5 == 0 && cell.row() < 2;
                if (among_few || in_two_rows) && rng.below(5) != 0 {
                    grid.set(cell, None);
                }
            }
            grid
        })
        .collect();
    let expected: Vec<Verdict> = grids.iter().map(plain_verdict).collect();
    for solver in solvers() {
        assert_eq!(solver.solve_many(&grids), expected, "{solver}");
        for grid in &grids {
            let count = solver.count_solutions(grid, u64::MAX);
            assert_eq!(count, solver.solutions(grid).count() as u64, "{solver}: {grid}");
            counts.insert(count);
        }
    }
    assert!(counts.is_superset(&BTreeSet::from([0, 1, 2, 3, 4])), "{counts:?}");
}

#[test]
fn known_counts_are_exact() {
    for solver in solvers() {
        assert_eq!(solver.count_solutions(&named("two-solutions-four-blanks"), 99), 2);
        assert_eq!(solver.count_solutions(&named("two-digits-never-given"), 99), 2);
        assert_eq!(solver.count_solutions(&named("report-clue-lost-in-copying"), 99), 26);
        assert_eq!(solver.count_solutions(&Grid::EMPTY, 5000), 5000);
    }
}

#[test]
fn awkward_and_sparse_grids_get_their_verdicts_together() {
    let mut rng = Rng::new(3);
    let (grids, counts): (Vec<Grid>, Vec<u64>) =
        listed().map(|(grid, count)| (Isomorph::random(&mut rng).apply(&grid), count)).unzip();
    for solver in solvers() {
        for ((grid, &count), verdict) in grids.iter().zip(&counts).zip(solver.solve_many(&grids)) {
            match verdict {
                Verdict::NoSolution => assert_eq!(count, 0, "{solver}: {grid}"),
                Verdict::Unique(solution) => assert!(count == 1 && solution.is_solution_of(grid), "{solver}: {grid}"),
                Verdict::Multiple => assert_eq!(count, 2, "{solver}: {grid}"),
            }
        }
    }
}

#[test]
fn solutions_of_sparse_grids_are_valid_and_distinct() {
    for (grid, count) in listed() {
        let found: Vec<Grid> = super::solutions(&grid).take(20).collect();
        assert_eq!(found.len().min(2) as u64, count, "{grid}");
        assert!(found.iter().all(|solution| solution.is_solution_of(&grid)), "{grid}");
        assert_eq!(BTreeSet::from_iter(&found).len(), found.len(), "{grid}");
    }
}

/// The weighted search takes over in the middle of these, and must neither lose a solution nor repeat one.
#[test]
fn a_search_that_runs_out_of_patience_still_counts_exactly() {
    let mut rng = Rng::new(4);
    for _ in 0..20 {
        let grid = thinned(&mut rng, 29);
        let mut solutions = super::solutions(&grid);
        let mut found: Vec<Grid> = core::iter::from_fn(|| {
            solutions.search.escape(Solver::new().0);
            solutions.next()
        })
        .collect();
        let mut expected = plain(&grid, usize::MAX);
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{grid}");
    }
}

#[test]
fn no_grid_takes_much_work() {
    const MOST_BOARDS: u64 = 5000;
    let mut rng = Rng::new(5);
    for solver in solvers() {
        for (grid, count) in listed().flat_map(|case| [case; 3]) {
            let grid = Isomorph::random(&mut rng).apply(&grid);
            let search = solver.search(&grid, 2);
            assert_eq!(search.found, count, "{solver}: {grid}");
            assert!(search.tried < MOST_BOARDS, "{solver}: {grid} took {} boards", search.tried);
        }
    }
    for index in 0..20_000 {
        let grid = scattered(&mut rng, 8 + index % 18);
        let tried = Solver::new().search(&grid, 2).tried;
        assert!(tried < MOST_BOARDS, "{grid} took {tried} boards");
    }
}

/// Without fresh starts, the weighted search spends thousands of nodes on some isomorphs of this grid.
#[test]
fn an_unlucky_weighted_search_starts_afresh() {
    let grid = "...2........9......3.....64.......2......6...1....48..........96.......2.....35..".parse().unwrap();
    let mut rng = Rng::new(6);
    for _ in 0..3000 {
        let grid = Isomorph::random(&mut rng).apply(&grid);
        let mut pending = Pending::new();
        dispatch!(Solver::new().0, simd => convert::read_givens(simd, &grid, pending.push()));
        let nodes = weighted::advance(&mut pending);
        assert!(pending.is_empty() && nodes < 2000, "{grid} took {nodes} nodes");
    }
}
