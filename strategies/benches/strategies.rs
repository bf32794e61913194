//! Each strategy on three of the eight boards: `cargo bench -p sudoku-strategies`.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use sudoku_engine::Grid;
use sudoku_strategies::{Order, all};

fn main() {
    let short = Duration::from_millis(300);
    let mut criterion =
        Criterion::default().sample_size(10).warm_up_time(short).measurement_time(3 * short).configure_from_args();
    for board in ["A1", "A6", "A8"] {
        let line = include_str!("../tests/data/eight-boards.csv").lines().find(|line| line.starts_with(board));
        let puzzle: Grid =
            line.and_then(|line| line.split(',').nth(1)?.parse().ok()).expect("the board is in the table");
        let mut group = criterion.benchmark_group(board);
        group.sampling_mode(SamplingMode::Flat);
        for strategy in all(Order::Ascending, 0) {
            let solve = || strategy.solve(black_box(&puzzle), u64::MAX);
            group.throughput(Throughput::Elements(solve().counts.nodes.unwrap_or(1)));
            group.bench_function(strategy.name(), |bencher| bencher.iter(solve));
        }
        group.finish();
    }
    criterion.final_summary();
}
