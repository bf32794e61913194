//! Today's Sudoku in the terminal, with a hint key: `cargo run -p sudoku-engine --example play [TIER]`.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use sudoku_engine::{Cell, Detail, Digit, DigitSet, Game, Hint, Tier, generate, hint};

const KEYS: &str = "\
4 6 7     enter 7 in row 4, column 6 (0 rubs it out)
m 4 6 7   pencil in or rub out the mark 7 there
h         a hint; ask again for more, and a fourth time to have it played
q         quit";

fn main() -> ExitCode {
    let Err(error) = play_today() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn play_today() -> Result<(), Box<dyn Error>> {
    let tier = std::env::args().nth(1).map_or(Ok(Tier::Medium), |name| name.parse())?;
    // Everyone who plays on the same day gets the same puzzle.
    let day = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / (24 * 60 * 60);
    let puzzle = generate(tier, day);
    println!("Today's {tier} puzzle, rated {}.\n\n{KEYS}", puzzle.rating);
    Ok(play(Game::new(puzzle.givens), io::stdin().lock(), io::stdout().lock())?)
}

fn play(mut game: Game, input: impl BufRead, mut screen: impl Write) -> io::Result<()> {
    let mut hints_asked = 0;
    draw(&game, &mut screen)?;
    for line in input.lines() {
        let before = game.clone();
        let message = match line?.trim().to_lowercase().as_str() {
            "q" => break,
            "h" => {
                let hint = hint(&game);
                hints_asked += 1;
                match Detail::ALL.get(hints_asked - 1) {
                    Some(&detail) => hint.reveal(detail),
                    None => {
                        follow(&mut game, &hint);
                        format!("Played this hint:\n{hint}")
                    }
                }
            }
            keys => enter(&mut game, keys).map_or_else(|error| error.to_string(), |()| String::new()),
        };
        if game != before {
            hints_asked = 0;
            draw(&game, &mut screen)?;
        }
        if game.is_solved() {
            return writeln!(screen, "Solved!");
        }
        writeln!(screen, "{message}")?;
    }
    Ok(())
}

/// Rubs out the mistake that a hint points to, or plays its steps.
fn follow(game: &mut Game, hint: &Hint) {
    match *hint {
        Hint::WrongEntry(cell) => game.enter(cell, None).expect("an entry is not a given"),
        Hint::WrongMarks(cell) => game.set_marks(cell, DigitSet::EMPTY),
        _ => hint.steps().iter().for_each(|step| game.apply(step)),
    }
}

/// Makes the entry or the mark that `keys` ask for.
fn enter(game: &mut Game, keys: &str) -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u8> = keys.bytes().filter(u8::is_ascii_digit).map(|key| key - b'0').collect();
    let [row @ 1..=9, column @ 1..=9, value] = numbers[..] else { return Err(KEYS.into()) };
    let cell = Cell::new(usize::from(row - 1), usize::from(column - 1)).ok_or(KEYS)?;
    if keys.starts_with('m') {
        game.toggle_mark(cell, Digit::new(value).ok_or(KEYS)?);
    } else {
        game.enter(cell, Digit::new(value))?;
    }
    Ok(())
}

fn draw(game: &Game, screen: &mut impl Write) -> io::Result<()> {
    let grid = game.grid();
    writeln!(screen, "\n    1 2 3   4 5 6   7 8 9\n")?;
    let mut rows = 1..;
    for line in format!("{grid:#}").lines() {
        let label = if line.starts_with('-') { None } else { rows.next() };
        writeln!(screen, "{:4}{line}", label.map_or(String::new(), |row| row.to_string()))?;
    }
    for cell in grid.blanks().iter().filter(|&cell| !game.marks(cell).is_empty()) {
        write!(screen, "{cell} {:?}  ", game.marks(cell))?;
    }
    if !grid.clashes().is_empty() {
        write!(screen, "\nThese cells clash: {:?}", grid.clashes())?;
    }
    writeln!(screen)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen_after(keys: &str) -> String {
        let puzzle = "..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.";
        let mut screen = Vec::new();
        play(Game::new(puzzle.parse().unwrap()), keys.as_bytes(), &mut screen).unwrap();
        String::from_utf8(screen).unwrap()
    }

    #[test]
    fn mistakes_are_pointed_out() {
        assert!(screen_after("1 1 8\nh\n").ends_with("The entry in r1c1 is wrong.\n"));
        assert!(screen_after("m118\nh\n").contains("pencil marks in r1c1"));
        assert!(screen_after("1 1 4\n").contains("These cells clash: {r1c1, r1c3, r7c1}"));
        assert!(screen_after("1 3 9\n").ends_with("r1c3 is a given and cannot be changed\n"));
        assert!(screen_after("0 0 0\n").ends_with("quit\n"));
    }

    #[test]
    fn hints_alone_mend_mistakes_and_finish_the_game() {
        assert!(screen_after(&format!("1 1 8\nm 1 2 1\n{}", "H\n".repeat(4 * 81))).ends_with("Solved!\n"));
    }
}
