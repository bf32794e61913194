//! Puzzles for practising the techniques that only the players' ladder has.

use sudoku_engine::{Budget, Game, GenerateError, Generator, Grid, Hint, Ladder, Step, Technique, Tier, open_steps};

use super::is_past_subsets;

/// Each technique, with a seed that succeeds within a few attempts and the puzzle that it must always give.
fn pinned() -> impl Iterator<Item = (Technique, u64, Grid)> {
    include_str!("../../data/practice.txt").lines().map(|line| {
        let [technique, seed, givens] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        (technique.parse().unwrap(), seed.parse().unwrap(), givens.parse().unwrap())
    })
}

/// Whether singles, intersections, subsets and the `extra` techniques solve `puzzle`.
fn solves(puzzle: Grid, extra: &[Technique]) -> bool {
    let mut game = Game::new(puzzle);
    while !game.is_solved() {
        let open = open_steps(&game);
        let (hard, basic): (Vec<&Step>, Vec<&Step>) = open.steps().iter().partition(|step| is_past_subsets(step));
        let steps = if basic.is_empty() {
            hard.into_iter().filter(|step| extra.contains(&step.technique)).collect()
        } else {
            basic
        };
        if steps.is_empty() {
            return false;
        }
        steps.into_iter().for_each(|step| game.apply(step));
    }
    true
}

#[test]
fn a_seed_keeps_its_puzzle() {
    for (technique, seed, givens) in pinned() {
        let made = Generator::new(seed).technique(technique).attempts(8).puzzle(0);
        assert_eq!(made.map(|made| made.givens), Ok(givens), "{technique}");
    }
}

#[test]
fn a_puzzle_needs_its_technique_and_no_other() {
    use Technique::*;
    for (technique, _, givens) in pinned() {
        let forms = match technique {
            XyChain => vec![XyChain, XyWing, RemotePair, YCycle],
            Aic => vec![
                Aic,
                XChain,
                XyChain,
                XCycle,
                YCycle,
                MixedCycle,
                XWing,
                XyWing,
                WWing,
                Skyscraper,
                TwoStringKite,
                TurbotFish,
            ],
            _ => vec![technique],
        };
        assert!(solves(givens, &forms) && !solves(givens, &[]), "{technique}");
    }
}

/// Whether a player who follows the hints for practising `technique` meets it. Each hint must be right.
fn comes_up(technique: Technique, puzzle: Grid) -> bool {
    let (mut game, mut shown) = (Game::new(puzzle), false);
    while !game.is_solved() {
        let hint = Ladder::Practice(technique).hint(&game, Budget::DEFAULT);
        assert!(matches!(hint, Hint::Steps(_)), "{puzzle}: {hint}");
        shown |= hint.steps().iter().any(|step| step.technique == technique);
        game.follow(&hint);
    }
    shown
}

#[test]
fn the_hints_for_practice_lead_to_the_technique() {
    for (technique, _, givens) in pinned() {
        assert!(comes_up(technique, givens), "{technique}");
    }
    for technique in [Technique::DirectPointing, Technique::XyWing] {
        assert!(comes_up(technique, Generator::new(1).technique(technique).puzzle(0).unwrap().givens), "{technique}");
    }
    // The way to a digit does not need this puzzle's mixed cycle.
    assert!(comes_up(
        Technique::MixedCycle,
        "8.....5........317.....1..875...3..6..4.82....2.........91..4.3..63.8.2.5......7.".parse().unwrap()
    ));
}

#[test]
fn practice_takes_the_technique_that_plain_hints_go_round_and_no_other() {
    let puzzle = Generator::new(2).technique(Technique::Skyscraper).puzzle(0).unwrap().givens;
    let past_subsets = |ladder: &str| -> Vec<_> {
        let steps = ladder.parse::<Ladder>().unwrap().walk(&puzzle, Budget::DEFAULT).unwrap();
        steps.filter(is_past_subsets).map(|step| step.technique == Technique::Skyscraper).collect()
    };
    assert!(!past_subsets("players").contains(&true));
    assert!(past_subsets("skyscraper").contains(&true) && !past_subsets("skyscraper").contains(&false));
}

#[test]
fn practice_goes_on_where_the_technique_is_no_help() {
    let puzzle = Generator::new(1).technique(Technique::AlsXz).puzzle(0).unwrap().givens;
    assert!(!comes_up(Technique::RemotePair, puzzle));
}

#[test]
#[ignore = "takes ten seconds"]
fn hints_show_the_technique_that_is_practised() {
    use Technique::*;
    for technique in [Skyscraper, TwoStringKite, WWing, RemotePair, AlsXz, XyChain, Aic, Pointing, XyWing, MixedCycle] {
        let puzzles = Generator::new(7).technique(technique).puzzles(0..40).unwrap();
        let shown = puzzles.iter().filter(|puzzle| comes_up(technique, puzzle.givens)).count();
        println!("{technique}: {shown} of 40");
        assert_eq!(shown, 40, "{technique}");
    }
}

#[test]
fn a_hopeless_request_is_refused_at_once() {
    let avoidable = Generator::new(1).technique(Technique::AvoidableRectangle);
    assert_eq!(avoidable.check(), Err(GenerateError::AvoidableRectangle));
    let message = Generator::new(1).technique(Technique::Skyscraper).tier(Tier::Hard).check().unwrap_err().to_string();
    assert!(message.contains("skyscraper (4.2 to 8.9)"), "{message}");
}
