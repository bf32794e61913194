use bench_cli::results::{Metric, Outcome, Row, Tables, View};

use super::{row, summary};

fn rows() -> Vec<Row<'static>> {
    let puzzles = [("easy", "e1", 40, 1), ("easy", "e2", 80, 1), ("hard", "h1", 1000, 2), ("hard", "h2", 9000, 4)];
    puzzles.map(|(group, id, naive, logic)| [row(group, id, "naive", naive), row(group, id, "logic", logic)]).concat()
}

#[test]
fn the_default_view_has_means_ratios_spread_and_mismatches() {
    let expected = "\
Mean nodes
group  puzzles  naive  logic
easy         2     60      1
hard         2  5,000      3
all          4  2,530      2

Ratio of naive's mean nodes to each other's
group   logic
easy    60.0×
hard   1,667×
all    1,265×

Spread of nodes over all puzzles
strategy   mean  median  90th pct    max  naive ÷ this     95% interval
naive     2,530     540     6,600  9,000             -                -
logic         2     1.5       3.4      4        1,265×  60.0× to 2,080×

mismatches: 0
";
    assert_eq!(View::Groups(Metric::Nodes).render(&summary(rows())), expected);
}

#[test]
fn the_boards_have_an_infinite_ratio_over_zero() {
    let expected = "\
Time and backtracks on each board, and the ratio of naive's backtracks to each other's
board  strategy     time  backtracks  ratio
A1     naive      121 µs         120      -
A1     smart     1.00 µs           0      ∞
A2     naive     31.4 ms      31,381      -
A2     smart      298 µs         297   106×

mismatches: 0
";
    let searches = [("A1", "naive", 121), ("A1", "smart", 1), ("A2", "naive", 31_382), ("A2", "smart", 298)];
    assert_eq!(View::Boards.render(&summary(searches.map(|(id, name, nodes)| row("b", id, name, nodes)))), expected);
}

#[test]
fn a_budget_row_makes_bounds_and_a_wrong_one_a_mismatch() {
    let mut rows = rows();
    (rows[6].outcome, rows[1].outcome) = (Outcome::Budget, Outcome::Wrong);
    let text = View::Puzzles(Metric::Nodes).render(&summary(rows));
    let lines: Vec<_> = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in ["hard h1 1,000 2", "hard h2 ≥ 9,000 4", "naive ≥ 2,530 540 ≥ 6,600 ≥ 9,000 - -", "naive 3 1 0"]
    {
        assert!(lines.iter().any(|found| found == line), "{line} in\n{text}");
    }
    assert!(text.ends_with("\nmismatches: 1\n"));
}

#[test]
fn a_solver_without_counts_is_shown_by_its_time() {
    let engine = Row { nodes: None, backtracks: None, ..row("easy", "e1", "engine", 7) };
    for view in [View::Groups(Metric::Nodes), View::Puzzles(Metric::Nodes), View::Boards] {
        for rows in [vec![engine], [rows(), vec![engine]].concat()] {
            assert!(view.render(&summary(rows)).contains("7.00 µs"), "{view:?}");
        }
    }
}

#[test]
fn many_strategies_fit_a_terminal() {
    let names: Vec<_> = (0..25).map(|number| format!("singles+constraint{number:02}")).collect();
    let text = View::Groups(Metric::Nodes).render(&summary(names.iter().map(|name| row("easy", "e1", name, 5))));
    assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
    assert_eq!(text.matches(&names[24]).count(), 3);
}

#[test]
fn names_stay_text() {
    let summary = summary([row("a|b\x1b[2J", "1", "<i>", 5)]);
    let table = Tables::new(&summary, Metric::Nodes).unwrap().overview().remove(0);
    assert_eq!(table.terminal().lines().last(), Some(r"a|b\u{1b}[2J        1    5"));
    let expected = r"**Mean nodes**

| group           | puzzles | \<i\> |
| --------------- | ------: | ----: |
| a\|b\\u{1b}\[2J |       1 |     5 |
";
    assert_eq!(table.markdown(), expected);
}
