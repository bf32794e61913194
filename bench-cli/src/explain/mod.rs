//! `sudoku-bench explain`.

mod json;
mod marks;
mod text;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use corpus_gen::command::{Output, Status};
use corpus_gen::read::Reader;
use encoding_rs_io::DecodeReaderBytes;
use sudoku_engine::{Budget, Detail, Game, Grid, hint_within, walk_within};

use marks::Marks;

/// The most bytes that a file of pencil marks may have.
const LONGEST_MARKS: usize = 100_000;

/// Solve a puzzle as named steps with reasons, or give the next hint for a game in progress
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  P=..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...
  sudoku-bench explain $P                               Every step, with the board drawn
  sudoku-bench explain $P --json                        The same steps as data
  sudoku-bench explain $P --entries mine.txt            The next hint, given the digits that you have filled in
  sudoku-bench explain $P --marks 'r1c1=238 r1c2=35'    The next hint, given your pencil marks
  sudoku-bench explain $P --reveal where                Only where to look next")]
pub(crate) struct Explain {
    /// The 81 cells, or a file that holds one puzzle; - or none is standard input
    #[arg(allow_hyphen_values = true, default_value = "-", hide_default_value = true)]
    puzzle: String,
    /// Give the next hint for this grid of your digits, with or without the givens: 81 cells, or a file
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    entries: Option<String>,
    /// Give the next hint for these pencil marks: 'r1c2=359 r4c6=27', a drawn grid of candidates, or a file
    #[arg(long, allow_hyphen_values = true)]
    marks: Option<String>,
    /// Give the next hint, and only this much of it [default: full]
    #[arg(long, value_name = "DEGREE", conflicts_with = "json")]
    reveal: Option<Degree>,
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

impl Explain {
    pub(crate) fn run(self) -> Result<Status> {
        let game = self.game()?;
        let budget = if self.no_budget { Budget::UNLIMITED } else { Budget::DEFAULT };
        let detail = match self.reveal {
            Some(Degree::Where) => Detail::Where,
            Some(Degree::Technique) => Detail::Technique,
            Some(Degree::Full) | None => Detail::Full,
        };
        let wants_hint = self.entries.is_some() || self.marks.is_some() || self.reveal.is_some();
        // A puzzle that has no steps still has a hint, which says why.
        let walk = walk_within(game.givens(), budget).ok().filter(|_| !wants_hint && !game.is_solved());
        let mut out = Output::create("-")?;
        match (walk, self.json) {
            (Some(walk), true) => json::walk(&mut out, game.givens(), walk)?,
            (Some(walk), false) => text::walk(&mut out, game, walk)?,
            (None, true) => json::hint(&mut out, game.givens(), &hint_within(&game, budget))?,
            (None, false) => text::hint(&mut out, &game, &hint_within(&game, budget), detail)?,
        }
        out.finish()?;
        Ok(Status::Done)
    }

    fn game(&self) -> Result<Game> {
        let mut game = Game::new(read_grid(&self.puzzle).context("cannot read the puzzle")?);
        if let Some(entries) = &self.entries {
            fill(&mut game, &read_grid(entries).context("cannot read --entries")?, "--entries")?;
        }
        if let Some(marks) = &self.marks {
            let marks = read_marks(marks).context("cannot read --marks")?;
            fill(&mut game, &marks.filled, "--marks")?;
            marks.cells.into_iter().for_each(|(cell, digits)| game.set_marks(cell, digits));
        }
        Ok(game)
    }
}

/// Enters the digits that `flag` gave. They may repeat what the game has, but not change it.
fn fill(game: &mut Game, digits: &Grid, flag: &str) -> Result<()> {
    for (cell, digit) in digits.filled() {
        match game.grid().get(cell) {
            None => game.enter(cell, digit)?,
            Some(known) if known == digit => {}
            Some(known) => {
                let source = if game.givens().get(cell).is_some() { "the puzzle" } else { "--entries" };
                bail!("{flag} has {digit} in {cell}, where {source} gives {known}");
            }
        }
    }
    Ok(())
}

/// The marks in the file that an argument names, or else those that it spells out.
fn read_marks(argument: &str) -> Result<Marks> {
    let file: Box<dyn Read> = match argument {
        "-" => Box::new(io::stdin()),
        path if Path::new(path).exists() => Box::new(File::open(path)?),
        text => return Marks::parse(text),
    };
    let text = io::read_to_string(DecodeReaderBytes::new(file).take(LONGEST_MARKS as u64 + 1))?;
    ensure!(text.len() <= LONGEST_MARKS, "the file is over {LONGEST_MARKS} bytes, too long to be pencil marks");
    ensure!(!text.trim().is_empty(), "the file is empty");
    Marks::parse(&text)
}

/// The grid that an argument spells out, or else the one in the file that it names.
fn read_grid(argument: &str) -> Result<Grid> {
    if argument != "-" && !Path::new(argument).exists() {
        return argument.parse().with_context(|| format!("{argument:?} is neither a file nor a grid"));
    }
    let mut grids = Vec::new();
    for batch in Reader::open(&[argument])?.batches(2) {
        grids.extend_from_slice(batch?.puzzles());
        if grids.len() > 1 {
            bail!("{argument} holds several grids; explain takes one");
        }
    }
    grids.pop().with_context(|| format!("{argument} holds no grid"))
}
