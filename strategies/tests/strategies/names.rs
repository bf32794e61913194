//! Strategies are found by name.

use sudoku_strategies::{Order, all, by_name};

fn name_of(name: &str) -> Result<String, String> {
    by_name(name, Order::Ascending, 0).map(|strategy| strategy.name()).map_err(|error| error.to_string())
}

#[test]
fn every_name_finds_its_strategy() {
    for name in all(Order::Ascending, 0).iter().map(|strategy| strategy.name()) {
        assert_eq!(name_of(&name.to_uppercase()), Ok(name));
    }
}

#[test]
fn a_pair_goes_by_its_short_name() {
    assert_eq!(name_of("singles+fewest").unwrap(), "logic");
    assert_eq!(name_of("locked+degree").unwrap(), "locked+degree");
}

#[test]
fn an_unknown_name_lists_what_would_do() {
    assert!(name_of("nave").unwrap_err().contains("naive, mrv, logic, smart, smarter or PROPAGATION+CHOICE"));
    assert_eq!(
        name_of("pairs+first").unwrap_err(),
        r#""pairs" is no propagation; expected one of none, naked, singles, locked"#
    );
}
