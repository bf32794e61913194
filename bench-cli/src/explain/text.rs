//! Steps and boards for a terminal.

use std::io::{Result, Write};

use sudoku_engine::{Cell, Detail, Digit, Game, Hint, Step, Technique, Walkthrough, effort};

const OUT_OF_BUDGET: &str = "The budget of work ran out here; --no-budget goes on.";

/// Prints the puzzle, each step as it is found, the solution and the rating.
pub(super) fn walk(out: &mut impl Write, mut game: Game, mut walk: Walkthrough) -> Result<()> {
    writeln!(out, "{:#}\n", game.grid())?;
    for (number, step) in (1..).zip(&mut walk) {
        if needs_candidates(&step) {
            writeln!(out, "{}{}", if number > 1 { "\n" } else { "" }, candidates(&game))?;
        }
        write_step(out, number, &step)?;
        out.flush()?;
        game.apply(&step);
    }
    writeln!(out, "\n{:#}\n", game.grid())?;
    if walk.is_out_of_budget() {
        writeln!(out, "{OUT_OF_BUDGET}")?;
    }
    let rating = walk.finish();
    writeln!(
        out,
        "Rating {rating} ({}), EP {}, ED {}. Hardest technique: {}. Effort {}.",
        rating.tier(),
        rating.ep,
        rating.ed,
        rating.technique.title(),
        effort(game.givens(), &rating)
    )
}

/// Prints the game's board and its hint.
pub(super) fn hint(out: &mut impl Write, game: &Game, hint: &Hint, detail: Detail) -> Result<()> {
    write_board(out, game, if detail == Detail::Full { hint.steps() } else { &[] })?;
    writeln!(out, "{}", hint.reveal(detail))
}

/// Prints the game's board and the steps that are open on it.
pub(super) fn open_steps(out: &mut impl Write, game: &Game, open: &Hint) -> Result<()> {
    write_board(out, game, open.steps())?;
    (1..).zip(open.steps()).try_for_each(|(number, step)| write_step(out, number, step))?;
    if let Hint::OutOfBudget(_) = open {
        writeln!(out, "{OUT_OF_BUDGET}")?;
    }
    Ok(())
}

/// Prints the board, with its candidates if they are needed to check `steps`, and then the player's notes.
fn write_board(out: &mut impl Write, game: &Game, steps: &[Step]) -> Result<()> {
    // Even a single may rest on what the player has rubbed out.
    let marked = game.grid().blanks().iter().any(|cell| game.candidates(cell) != game.grid().candidates(cell));
    if steps.iter().any(|step| marked || needs_candidates(step)) {
        writeln!(out, "{}", candidates(game))?;
    } else {
        writeln!(out, "{:#}\n", game.grid())?;
    }
    let noted = game.grid().blanks().iter().filter(|&cell| !game.notes(cell).is_empty());
    let notes: String = noted.map(|cell| format!(" {cell}={}", run_together(game.notes(cell)))).collect();
    if !notes.is_empty() {
        writeln!(out, "Notes:{notes}\n")?;
    }
    Ok(())
}

/// `359`
fn run_together(digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().map(|digit| digit.to_string()).collect()
}

/// Whether a player would want pencil marks to check the step.
fn needs_candidates(step: &Step) -> bool {
    step.technique > Technique::NakedSingle
}

fn write_step(out: &mut impl Write, number: usize, step: &Step) -> Result<()> {
    let text = step.to_string();
    write!(out, "{number:>3}. {} ({}):", step.technique.title(), step.difficulty)?;
    let gap = if text.contains('\n') { "\n     " } else { " " };
    text.lines().try_for_each(|line| write!(out, "{gap}{line}"))?;
    writeln!(out)
}

/// The board with the candidates of each empty cell, in a form that `--marks` reads.
fn candidates(game: &Game) -> String {
    let grid = game.grid();
    let text = |cell| run_together(grid.get(cell).into_iter().chain(game.candidates(cell)));
    let cells: Vec<String> = Cell::all().map(text).collect();
    let widths: Vec<_> =
        (0..9).map(|column| cells[column..].iter().step_by(9).map(String::len).fold(1, usize::max)).collect();
    let rule: Vec<_> = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4)).collect();
    let rule = format!("+{}+\n", rule.join("+"));
    let mut board = rule.clone();
    for (cell, text) in Cell::all().zip(&cells) {
        let frame = if cell.column() % 3 == 0 { "| " } else { "" };
        board += &format!("{frame}{text:width$} ", width = widths[cell.column()]);
        if cell.column() == 8 {
            board += "|\n";
            board += if cell.row() % 3 == 2 { &rule } else { "" };
        }
    }
    board
}
