//! Means and ratios of means with 95% intervals, from a seeded bootstrap over puzzles.

use std::sync::LazyLock;

use sudoku_engine::Rng;

use super::Figure;

const SEED: u64 = 0;
const RESAMPLES: usize = 1000;
/// More puzzles than this are dealt at random into this many batches, and the batches are resampled. A puzzle is
/// still drawn once on average and independently of nearly all others, and an interval's cost stops growing.
const BATCHES: usize = 1000;
const DRAW_BITS: u32 = 31;

/// For each resample, a fraction of 2^`DRAW_BITS` for each draw. Every interval uses the same ones.
static DRAWS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut rng = Rng::new(SEED);
    (0..RESAMPLES * BATCHES).map(|_| rng.below(1 << DRAW_BITS) as u32).collect()
});

/// A statistic and its 95% percentile interval. It depends on the values alone, not on their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The statistic of the sample. Where it is a bound, only the interval's end on the bounded side holds.
    pub figure: Figure,
    /// The interval's low and high end; `None` for a single puzzle, which says nothing about others.
    pub interval: Option<(f64, f64)>,
}

impl Estimate {
    /// The mean of one figure a puzzle.
    pub fn mean(puzzles: &[Figure]) -> Option<Self> {
        let figure = Figure::mean(puzzles.iter().copied())?;
        Some(Self { figure, interval: (puzzles.len() > 1).then(|| middle(resampled_means(puzzles))) })
    }

    /// The ratio of the mean of the first figures to the mean of the second, where each pair is of one puzzle.
    pub fn paired_ratio(puzzles: &[[Figure; 2]]) -> Option<Self> {
        let mean = |side: usize| Figure::mean(puzzles.iter().map(|pair| pair[side]));
        let figure = mean(0)? / mean(1)?;
        let values = puzzles.iter().map(|pair| pair.map(|figure| figure.value)).collect();
        Some(Self { figure, interval: (puzzles.len() > 1).then(|| middle(resampled_ratios(values))) })
    }

    /// The ratio of the means of two separate sets of puzzles.
    pub fn unpaired_ratio(over: &[Figure], under: &[Figure]) -> Option<Self> {
        let figure = Figure::mean(over.iter().copied())? / Figure::mean(under.iter().copied())?;
        let interval = (over.len().min(under.len()) > 1).then(|| {
            // Reversed, so that the two sides of a ratio never use the same draws.
            let means = resampled_means(over).into_iter().zip(resampled_means(under).into_iter().rev());
            middle(means.map(|(over, under)| ratio([over, under])).collect())
        });
        Some(Self { figure, interval })
    }
}

fn resampled_means(puzzles: &[Figure]) -> Vec<f64> {
    resampled_ratios(puzzles.iter().map(|figure| [figure.value, 1.0]).collect())
}

/// For each resample of the puzzles, the sum of their first values over the sum of their second.
fn resampled_ratios(mut puzzles: Vec<[f64; 2]>) -> Vec<f64> {
    let add = |[a, b]: [f64; 2], [c, d]: [f64; 2]| [a + c, b + d];
    puzzles.sort_unstable_by_key(|pair| pair.map(f64::to_bits));
    // Keyed by the values, or samples of one size and shape would all share the luck of the same draws.
    let [first, second] = puzzles.iter().copied().fold([0.0; 2], add).map(f64::to_bits);
    Rng::keyed(SEED, [1, first, second]).shuffle(&mut puzzles);
    let mut batches = vec![[0.0; 2]; puzzles.len().min(BATCHES)];
    for (index, &puzzle) in puzzles.iter().enumerate() {
        batches[index % BATCHES] = add(batches[index % BATCHES], puzzle);
    }
    let drawn = |&draw: &u32| batches[((u64::from(draw) * batches.len() as u64) >> DRAW_BITS) as usize];
    DRAWS.chunks(BATCHES).map(|draws| ratio(draws[..batches.len()].iter().map(drawn).fold([0.0; 2], add))).collect()
}

fn ratio([over, under]: [f64; 2]) -> f64 {
    (Figure::exact(over) / Figure::exact(under)).value
}

/// The ends of the middle 95%.
fn middle(mut resampled: Vec<f64>) -> (f64, f64) {
    let tail = RESAMPLES / 40;
    [tail - 1, RESAMPLES - tail].map(|rank| *resampled.select_nth_unstable_by(rank, f64::total_cmp).1).into()
}
