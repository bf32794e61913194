use bench_cli::results::{Bound, Distribution, Estimate, Figure, Notation};
use sudoku_engine::Rng;

fn exact(values: impl IntoIterator<Item = u32>) -> Vec<Figure> {
    values.into_iter().map(|value| Figure::exact(value.into())).collect()
}

fn draws(rng: &mut Rng, count: usize) -> Vec<Figure> {
    exact((0..count).map(|_| rng.below(101) as u32))
}

#[test]
fn quantiles_are_interpolated_as_in_a_spreadsheet() {
    let squares = Distribution::new(exact((1..=10).rev().map(|n| n * n))).unwrap();
    let quantiles = [0.0, 0.5, 0.9, 1.0].map(|share| format!("{:.6}", squares.quantile(share).value));
    assert_eq!(quantiles, ["1.000000", "30.500000", "82.900000", "100.000000"]);
    assert_eq!(Distribution::new([]), None);
}

#[test]
fn a_bound_spoils_only_the_quantiles_that_it_could_move() {
    let with_bound =
        |value| Distribution::new(exact([1, 2, 3, 4]).into_iter().chain([Figure::at_least(value)])).unwrap();
    assert_eq!(with_bound(9.0).quantile(0.5), Figure::exact(3.0));
    assert_eq!(with_bound(3.0).quantile(0.5), Figure::exact(3.0));
    assert_eq!(with_bound(9.0).quantile(0.9).bound, Bound::AtLeast);
    assert_eq!(with_bound(0.0).quantile(0.5), Figure::at_least(2.0));
    assert_eq!(Figure::mean(with_bound(10.0).figures().iter().copied()), Some(Figure::at_least(4.0)));
}

#[test]
fn a_ratio_is_bounded_on_the_side_that_is_known() {
    let (exact, bound, zero) = (Figure::exact(4.0), Figure::at_least(8.0), Figure::exact(0.0));
    let ratios = [bound / exact, exact / bound, bound / bound, exact / zero, zero / zero, zero / exact];
    assert_eq!(ratios.map(|ratio| Notation::Ratio.figure(ratio)), ["≥ 2.00×", "≤ 0.50×", "?", "∞", "1.00×", "0×"]);
}

#[test]
fn numbers_are_rounded_for_reading() {
    let counts = [0.0, 0.034, 1.0, 1.02, 3.44, 9.97, 999.6, 28_835.2, 5e8].map(|value| Notation::Count.number(value));
    assert_eq!(counts, ["0", "0.034", "1", "1.0", "3.4", "10", "1,000", "28,835", "500,000,000"]);
    let times = [5.0, 850.0, 999.7, 12_340.0, 1.25e6, 5.6e11].map(|value| Notation::Nanoseconds.number(value));
    assert_eq!(times, ["5.00 ns", "850 ns", "1.00 µs", "12.3 µs", "1.25 ms", "560 s"]);
    let ratios = [0.0123, 0.998, 9.996, 162.9].map(|value| Notation::Ratio.number(value));
    assert_eq!(ratios, ["0.012×", "0.998×", "10.0×", "163×"]);
}

#[test]
fn intervals_cover_the_true_mean_95_times_in_100() {
    let mut rng = Rng::new(1);
    let covers = |_: &u32| {
        let (low, high) = Estimate::mean(&draws(&mut rng, 100)).unwrap().interval.unwrap();
        (low..high).contains(&50.0)
    };
    let covered = (0..600).filter(covers).count();
    assert!((550..=585).contains(&covered), "{covered} of 600");
}

#[test]
fn an_interval_is_as_wide_as_the_standard_error_says_with_or_without_batches() {
    let mut rng = Rng::new(2);
    for count in [400, 1000, 1500, 20_000] {
        let (mut of_means, mut of_ratios) = (0.0, 0.0);
        for _ in 0..20 {
            let sample = draws(&mut rng, count);
            let width = |estimate: Option<Estimate>| estimate.unwrap().interval.map(|(low, high)| high - low).unwrap();
            of_means += width(Estimate::mean(&sample)) / 20.0;
            of_ratios += width(Estimate::unpaired_ratio(&sample, &sample)) / 20.0;
        }
        // A uniform draw from 0 to 100 has mean 50 and variance 850. The errors of a ratio's sides add in squares.
        let expected = 2.0 * 1.96 * (850.0 / count as f64).sqrt();
        for width in [of_means, of_ratios * 50.0 / 2f64.sqrt()] {
            assert!((0.96..1.04).contains(&(width / expected)), "{count}: {width}, not {expected}");
        }
    }
}

#[test]
fn pairing_cancels_what_the_puzzles_share() {
    let pairs: Vec<_> = [1.0, 10.0, 1000.0].map(|work| [4.0 * work, work].map(Figure::exact)).into();
    assert_eq!(
        Estimate::paired_ratio(&pairs),
        Some(Estimate { figure: Figure::exact(4.0), interval: Some((4.0, 4.0)) })
    );
    assert_eq!(Estimate::paired_ratio(&pairs[..1]).unwrap().interval, None);
}

#[test]
fn an_interval_does_not_depend_on_the_order_of_the_puzzles() {
    let mut rng = Rng::new(3);
    let mut sample = draws(&mut rng, 2500);
    let before = Estimate::mean(&sample);
    rng.shuffle(&mut sample);
    assert_eq!(Estimate::mean(&sample), before);
}
