//! Each technique in a position of its own, with its wording: see `tests/data/techniques.txt`.

use sudoku_engine::{Cell, Game, Technique, walk};

use super::{candidates, proof};

#[test]
fn each_technique_is_found_and_worded_as_shown() {
    let mut shown = Vec::new();
    for example in include_str!("../../data/techniques.txt").split("\n\n") {
        let lines: Vec<_> = example.lines().collect();
        let [technique, difficulty, puzzle, "step", number] = lines[0].split(' ').collect::<Vec<_>>()[..] else {
            panic!("bad heading: {example}");
        };
        let mut game = Game::new(puzzle.parse().unwrap());
        let mut steps = walk(game.givens()).unwrap();
        steps.by_ref().take(number.parse::<usize>().unwrap() - 1).for_each(|step| game.apply(&step));
        let step = steps.next().unwrap();

        let position = Cell::all().map(|cell| match game.grid().get(cell) {
            Some(digit) => format!("[{digit}]"),
            None => game.candidates(cell).iter().map(|digit| digit.to_string()).collect(),
        });
        assert!(position.eq(lines[1..10].iter().flat_map(|row| row.split_whitespace())), "{example}");
        assert_eq!((Ok(step.technique), Ok(step.difficulty)), (technique.parse(), difficulty.parse()), "{example}");
        assert_eq!(step.to_string(), lines[10..].join("\n"));
        assert!(!step.cells().is_empty() && !step.digits().is_empty());
        proof::check(&step, &candidates(&game));
        shown.push(step.technique);
    }
    shown.dedup();
    assert_eq!(shown, Technique::ALL);
}
