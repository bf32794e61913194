//! Hints and walks in the one shape that `sudoku-bench explain --json`, the packages and the site share.
//!
//! An [`Answer`] holds all that a Rust program would get by calling methods, so a program in another language has only
//! to read it. Any `serde` format can write it.
//!
//! ```
//! use sudoku_engine::{Game, hint, json::Answer};
//!
//! let game = Game::new("..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.".parse()?);
//! let answer = serde_json::to_value(Answer::hint(&game, &hint(&game)))?;
//! assert_eq!(answer["reveal"]["where"], "Look at box 1.");
//! assert_eq!(answer["steps"][0]["placement"]["cell"], "r3c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ptr;

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    Budget, Candidate, CandidateSet, Cell, CellSet, Detail, Difficulty, Digit, DigitSet, Focus, Game, Grid, Hint,
    Ladder, Pattern, Picture, PictureLink, Rating, Role, Step, Technique, Tier, Unit, effort,
};

/// A hint, the open steps of a position, or the walk of a puzzle. A field that does not apply is null or empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The givens.
    pub puzzle: Grid,
    /// The [kind](Hint::name) of answer.
    pub answer: &'static str,
    /// The [cell](Hint::cell) that a hint names.
    pub cell: Option<Cell>,
    /// That cell, or both cells of a clash.
    pub cells: CellSet,
    /// A hint in English, by degrees.
    pub reveal: Option<Reveal>,
    /// The index in `steps` of a hint's [key step](Hint::key_step), of which the first two degrees speak.
    pub key_step: Option<usize>,
    /// The rating of a walk's puzzle.
    pub rating: Option<Rating>,
    /// Its tier.
    pub tier: Option<Tier>,
    /// Its [effort].
    pub effort: Option<u32>,
    /// The steps.
    pub steps: Vec<DescribedStep>,
}

/// What [`Hint::reveal`] says at each [`Detail`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reveal {
    /// Where to look.
    pub r#where: String,
    /// Where to look, and for which technique.
    pub technique: String,
    /// Every step with its reasons.
    pub full: String,
}

/// The fields of a [`Step`], and what its methods tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DescribedStep {
    /// The way of reasoning.
    pub technique: Technique,
    /// Its name for a player.
    pub title: &'static str,
    /// The rating of this step.
    pub difficulty: Difficulty,
    /// The step in English.
    pub text: String,
    /// The digit that it places, if it places one.
    pub placement: Option<Candidate>,
    /// The candidates that it removes.
    pub removals: CandidateSet,
    /// Where to look.
    pub focus: Focus,
    /// The cells to highlight for that.
    pub focus_cells: CellSet,
    /// The cells that it rests on.
    pub cells: CellSet,
    /// The digits that it rests on.
    pub digits: DigitSet,
    /// The units that it rests on.
    pub units: Vec<Unit>,
    /// How to draw it.
    pub picture: Picture,
    /// What it rests on, for wording it in another language.
    pub pattern: Pattern,
}

/// What a step places or removes, read back from a [`DescribedStep`] for [`Game::conclude`]. Reading only this much
/// takes far less code than reading a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "a step")]
#[non_exhaustive]
pub struct Conclusion {
    /// The digit that it places, if it places one.
    pub placement: Option<Candidate>,
    /// The candidates that it removes.
    pub removals: CandidateSet,
}

impl Answer {
    /// A [hint](crate::hint) or the [next step](crate::next_step) of `game`. Each step is drawn with those before it
    /// played.
    pub fn hint(game: &Game, hint: &Hint) -> Self {
        let [r#where, technique, full] = Detail::ALL.map(|detail| hint.reveal(detail));
        let key_step = hint.key_step();
        Self {
            puzzle: *game.givens(),
            answer: hint.name(),
            cell: hint.cell(),
            cells: match hint {
                Hint::Clash(clash) => clash.cells.into_iter().collect(),
                _ => hint.cell().into_iter().collect(),
            },
            reveal: Some(Reveal { r#where, technique, full }),
            key_step: hint.steps().iter().position(|step| key_step.is_some_and(|key| ptr::eq(key, step))),
            steps: describe_in_turn(game.without_history(), &mut hint.steps().iter().cloned()),
            ..Self::default()
        }
    }

    /// The [open steps](crate::open_steps) of `game`, each drawn on the position as it stands. If there are none, it is
    /// the hint that says why.
    pub fn open_steps(game: &Game, open: &Hint) -> Self {
        if open.steps().is_empty() {
            return Self::hint(game, open);
        }
        let steps = open.steps().iter().map(|step| DescribedStep::new(game, step.clone())).collect();
        Self { puzzle: *game.givens(), answer: open.name(), steps, ..Self::default() }
    }

    /// Every step of `puzzle`, and its rating. For a puzzle that has no steps, it is the hint that says why.
    pub fn walk(puzzle: &Grid, ladder: Ladder, budget: Budget) -> Self {
        let game = Game::new(*puzzle);
        let Some(mut walk) = ladder.walk(puzzle, budget).ok().filter(|_| !game.is_solved()) else {
            return Self::hint(&game, &ladder.hint(&game, budget));
        };
        let steps = describe_in_turn(game, &mut walk);
        let ending = if walk.is_out_of_budget() { Hint::OutOfBudget } else { Hint::Steps };
        let rating = walk.finish();
        Self {
            puzzle: *puzzle,
            answer: ending(Vec::new()).name(),
            rating: Some(rating),
            tier: Some(rating.tier()),
            effort: Some(effort(puzzle, &rating)),
            steps,
            ..Self::default()
        }
    }
}

impl DescribedStep {
    /// Describes `step`, which is to be played next in `game`.
    pub fn new(game: &Game, step: Step) -> Self {
        Self {
            technique: step.technique,
            title: step.technique.title(),
            difficulty: step.difficulty,
            text: step.to_string(),
            placement: step.placement,
            removals: step.removals,
            focus: step.focus(),
            focus_cells: step.focus().cells(),
            cells: step.cells(),
            digits: step.digits(),
            units: step.units(),
            picture: game.picture(&step),
            pattern: step.pattern,
        }
    }
}

fn describe_in_turn(mut game: Game, steps: &mut dyn Iterator<Item = Step>) -> Vec<DescribedStep> {
    let describe = |step| {
        let described = DescribedStep::new(&game, step);
        game.conclude(described.placement, described.removals);
        described
    };
    steps.map(describe).collect()
}

/// Writes each highlight as a flat object, such as `{"cell": "r4c6", "digit": 7, "role": "fin"}`.
impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = |role| Highlight { cell: None, digit: None, unit: None, role };
        let of_cell = |&(cell, role): &(Cell, Role)| Highlight { cell: Some(cell), ..plain(role) };
        let of_unit = |&(unit, role): &(Unit, Role)| Highlight { unit: Some(unit), ..plain(role) };
        let of_candidate = |&(Candidate { cell, digit }, role): &(Candidate, Role)| Highlight {
            digit: Some(digit),
            ..of_cell(&(cell, role))
        };
        let flat = FlatPicture {
            candidates: self.candidates.iter().map(of_candidate).collect(),
            cells: self.cells.iter().map(of_cell).collect(),
            units: self.units.iter().map(of_unit).collect(),
            links: &self.links,
        };
        flat.serialize(serializer)
    }
}

#[derive(Serialize)]
struct FlatPicture<'a> {
    candidates: Vec<Highlight>,
    cells: Vec<Highlight>,
    units: Vec<Highlight>,
    links: &'a [PictureLink],
}

#[derive(Serialize)]
struct Highlight {
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<Unit>,
    role: Role,
}
