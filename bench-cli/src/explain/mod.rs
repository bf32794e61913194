//! `sudoku-bench explain`.

mod input;
mod marks;
mod text;

use std::io::Write;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use corpus_gen::command::{Output, Status};
use sudoku_engine::json::Answer;
use sudoku_engine::{Budget, Detail, Game, Grid, Hint, Ladder, Technique};

use input::{read_game, read_marks};

/// Solve a puzzle as named steps with reasons, or give the next hint for a game in progress
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  P=..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...
  sudoku-bench explain $P                               Every step, with the board drawn
  sudoku-bench explain $P --json                        The same steps as data
  sudoku-bench explain $P --ladder explainer            The steps behind the rating
  sudoku-bench explain $P --entries mine.txt            The next hint, given the digits that you have filled in
  sudoku-bench explain $P --marks 'r1c1=238 r1c2=35'    The next hint, given your pencil marks
  sudoku-bench explain $P --reveal where                Only where to look next
  sudoku-bench explain $P --all                         Every step that is open now")]
pub(crate) struct Explain {
    /// The 81 cells, a board from A1 to A8, a share link, a position from HoDoKu or SudokuWiki, a grid of candidates,
    /// or a file that holds one puzzle, position or saved game; - or none is standard input
    #[arg(allow_hyphen_values = true, default_value = "-", hide_default_value = true)]
    puzzle: String,
    /// Give the next hint for this grid of your digits, with or without the givens: 81 cells, or a file
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    entries: Option<String>,
    /// Give the next hint for these marks, each a cell's full list of candidates: 'r1c2=359 r4c6=27', a drawn grid of
    /// candidates, or a file
    #[arg(long, allow_hyphen_values = true)]
    marks: Option<String>,
    /// As --marks, for corner marks and Snyder notation: nothing is deduced from them, and they are never a mistake
    #[arg(long, allow_hyphen_values = true)]
    notes: Option<String>,
    /// Give the next hint, and only this much of it [default: full]
    #[arg(long, value_name = "DEGREE", conflicts_with = "json")]
    reveal: Option<Degree>,
    /// Give the next step alone, not all the way to a digit
    #[arg(long)]
    step: bool,
    /// Give every step that is open in this position
    #[arg(long, conflicts_with_all = ["step", "reveal"])]
    all: bool,
    /// Take the steps that a player would choose, or those of Sudoku Explainer, which give the rating. Or name the
    /// technique that the puzzle was made to practise, such as skyscraper, for the steps that lead to it
    #[arg(long, default_value_t, ignore_case = true, value_parser = ladders())]
    ladder: Ladder,
    /// Print the steps as JSON
    #[arg(long)]
    json: bool,
    /// Go on however long it takes; without this, the few hardest puzzles known stop short
    #[arg(long)]
    no_budget: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Degree {
    /// Where to look
    Where,
    /// Where to look, and for which technique
    Technique,
    /// The steps with their reasons
    Full,
}

fn ladders() -> impl TypedValueParser<Value = Ladder> {
    let ladders = Ladder::ALL.iter().map(|ladder| PossibleValue::new(ladder.name()));
    let techniques = Technique::ALL.iter().map(|technique| PossibleValue::new(technique.name()).hide(true));
    PossibleValuesParser::new(ladders.chain(techniques)).try_map(|name| name.parse())
}

impl Explain {
    pub(crate) fn run(self) -> Result<Status> {
        let game = self.game()?;
        let mut out = Output::create("-")?;
        if self.json {
            serde_json::to_writer(&mut out, &self.answer(&game))?;
            writeln!(out)?;
        } else {
            self.tell(&mut out, game)?;
        }
        out.finish()?;
        Ok(Status::Done)
    }

    fn answer(&self, game: &Game) -> Answer {
        if self.wants_walk(game) {
            Answer::walk(game.givens(), self.ladder, self.budget())
        } else if self.all {
            Answer::open_steps(game, &self.hint(game))
        } else {
            Answer::hint(game, &self.hint(game))
        }
    }

    fn tell(&self, out: &mut Output, game: Game) -> std::io::Result<()> {
        // A puzzle that has no steps still has a hint, which says why.
        if self.wants_walk(&game)
            && let Ok(walk) = self.ladder.walk(game.givens(), self.budget())
        {
            return text::walk(out, game, walk);
        }
        let hint = self.hint(&game);
        match self.reveal {
            _ if self.all && !hint.steps().is_empty() => text::open_steps(out, &game, &hint),
            Some(Degree::Where) => text::hint(out, &game, &hint, Detail::Where),
            Some(Degree::Technique) => text::hint(out, &game, &hint, Detail::Technique),
            Some(Degree::Full) | None => text::hint(out, &game, &hint, Detail::Full),
        }
    }

    /// Whether this is a bare puzzle, with no question about a position.
    fn wants_walk(&self, game: &Game) -> bool {
        let has_position = self.entries.is_some() || self.marks.is_some() || self.notes.is_some();
        let asks = self.step || self.all || self.reveal.is_some();
        !has_position && !asks && *game == Game::new(*game.givens()) && !game.is_solved()
    }

    fn hint(&self, game: &Game) -> Hint {
        if self.all {
            self.ladder.open_steps(game, self.budget())
        } else if self.step {
            self.ladder.next_step(game, self.budget())
        } else {
            self.ladder.hint(game, self.budget())
        }
    }

    fn budget(&self) -> Budget {
        if self.no_budget { Budget::UNLIMITED } else { Budget::DEFAULT }
    }

    fn game(&self) -> Result<Game> {
        let mut game = read_game(&self.puzzle).context("cannot read the puzzle")?;
        let puzzle = game.grid();
        if let Some(entries) = &self.entries {
            fill(&mut game, &puzzle, &read_game(entries).context("cannot read --entries")?.grid(), "--entries")?;
        }
        if let Some(marks) = &self.marks {
            let marks = read_marks(marks).context("cannot read --marks")?;
            fill(&mut game, &puzzle, &marks.filled, "--marks")?;
            marks.cells.into_iter().for_each(|(cell, digits)| game.set_marks(cell, digits));
        }
        if let Some(notes) = &self.notes {
            let notes = read_marks(notes).context("cannot read --notes")?;
            notes.filled.filled().for_each(|(cell, digit)| game.toggle_note(cell, digit));
            notes.cells.into_iter().for_each(|(cell, digits)| game.set_notes(cell, digits));
        }
        Ok(game)
    }
}

/// Enters the digits that `flag` gave. They may repeat what the game has, from `puzzle` or since, but not change it.
fn fill(game: &mut Game, puzzle: &Grid, digits: &Grid, flag: &str) -> Result<()> {
    for (cell, digit) in digits.filled() {
        match game.grid().get(cell) {
            None => game.enter(cell, digit)?,
            Some(known) if known == digit => {}
            Some(known) => {
                let source = if puzzle.get(cell).is_some() { "the puzzle" } else { "--entries" };
                bail!("{flag} has {digit} in {cell}, where {source} gives {known}");
            }
        }
    }
    Ok(())
}
