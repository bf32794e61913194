//! Each public operation of the engine: `cargo bench -p bench-cli`.
//!
//! Every benchmark cycles through many seeded puzzles, so that the processor cannot learn the branches of one.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use sudoku_engine::{
    Clues, Game, Generator, Grid, Isomorph, Rng, Solver, Tier, canonical, count_solutions, effort, generate, hint,
    rate, solve, solve_many,
};

/// Arto Inkala's puzzle of 2012.
const VERY_HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn main() {
    let short = Duration::from_millis(500);
    let mut criterion =
        Criterion::default().sample_size(20).warm_up_time(short).measurement_time(2 * short).configure_from_args();
    let minimal = dug(Clues::Minimal, 100_000);
    text(&mut criterion, &minimal);
    solver(&mut criterion, &minimal);
    reasoning(&mut criterion, &minimal[..2000]);
    generator(&mut criterion, &minimal);
    criterion.final_summary();
}

fn dug(clues: Clues, count: u64) -> Vec<Grid> {
    let puzzles = Generator::new(1).clues(clues).unrated(0..count).expect("such puzzles are common");
    puzzles.into_iter().map(|(givens, _)| givens).collect()
}

/// Times `operation` on each of `inputs` in turn.
fn each<T, U>(criterion: &mut Criterion, name: &str, inputs: &[T], operation: impl Fn(&T) -> U) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| bencher.iter(|| inputs.next().map(black_box).map(&operation)));
}

fn text(criterion: &mut Criterion, puzzles: &[Grid]) {
    let lines: Vec<String> = puzzles.iter().map(Grid::to_string).collect();
    each(criterion, "parse", &lines, |line| line.parse::<Grid>());
    each(criterion, "print", puzzles, Grid::to_string);
}

fn solver(criterion: &mut Criterion, minimal: &[Grid]) {
    let (very_hard, mut rng) = (VERY_HARD.parse().expect("it has 81 cells"), Rng::new(1));
    let very_hard: Vec<Grid> = (0..1000).map(|_| Isomorph::random(&mut rng).apply(&very_hard)).collect();
    each(criterion, "solve/36 clues", &dug(Clues::Exactly(36), 10_000), solve);
    each(criterion, "solve/minimal", minimal, solve);
    each(criterion, "solve/very hard", &very_hard, solve);
    each(criterion, "count/a million", &[Grid::EMPTY], |grid| count_solutions(grid, 1_000_000));

    let mut group = criterion.benchmark_group("solve_many");
    for size in [1, 20, 100_000] {
        let mut batches = minimal.chunks(size).cycle();
        group.throughput(Throughput::Elements(size as u64));
        group.bench_function(size.to_string(), |bencher| bencher.iter(|| batches.next().map(solve_many)));
    }
    for solver in Solver::available() {
        group.throughput(Throughput::Elements(minimal.len() as u64));
        let name = BenchmarkId::new(solver.to_string(), minimal.len());
        group.bench_function(name, |bencher| bencher.iter(|| solver.solve_many(minimal)));
    }
}

fn reasoning(criterion: &mut Criterion, minimal: &[Grid]) {
    each(criterion, "rate/minimal", minimal, rate);
    let rated: Vec<_> = minimal.iter().filter_map(|puzzle| Some((puzzle, rate(puzzle).ok()?))).collect();
    each(criterion, "effort/minimal", &rated, |(puzzle, rating)| effort(puzzle, rating));
    for tier in Tier::ALL {
        // Every position on the way through some games, the one that needs the hardest step among them.
        let mut positions = Vec::new();
        for seed in 0..20 {
            let mut game = Game::new(generate(tier, seed).givens);
            while !game.is_solved() {
                positions.push(game.clone());
                hint(&game).steps().iter().for_each(|step| game.apply(step));
            }
        }
        each(criterion, &format!("hint/{tier}"), &positions, hint);
    }
}

fn generator(criterion: &mut Criterion, minimal: &[Grid]) {
    let seeds = Vec::from_iter(0..100_000);
    for tier in Tier::ALL {
        each(criterion, &format!("generate/{tier}"), &seeds, |&seed| generate(tier, seed));
    }
    each(criterion, "canonical/minimal", minimal, canonical);
}
