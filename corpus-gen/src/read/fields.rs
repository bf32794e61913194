//! Telling the puzzle from what stands beside it, in a row, an object, an element or a line.

use sudoku_engine::Grid;

use super::error::Cause;
use super::found::Stated;

/// What the name of a field says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Id,
    /// Stands in for an id.
    Name,
    Tier,
    /// A tier if it is a word, and another program's rating if it is a number.
    Difficulty,
    Clues,
    Rating,
    Technique,
    Other,
}

impl Role {
    /// The role of a name in any case and spelling, such as `Puzzle ID`, `solved_board` or `sudokuString`.
    pub(super) fn of(name: &str) -> Self {
        const FILLERS: [&[u8]; 6] = [b"puzzle", b"sudoku", b"game", b"grid", b"board", b"string"];
        let mut letters = [0; 32];
        let kept = name.bytes().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let length = letters.iter_mut().zip(kept).fold(0, |length, (letter, byte)| {
            *letter = byte.to_ascii_lowercase();
            length + 1
        });
        let name = &letters[..length];
        let mut core = name;
        for filler in FILLERS {
            core = core.strip_prefix(filler).unwrap_or(core);
        }
        for filler in FILLERS.into_iter().rev() {
            core = core.strip_suffix(filler).unwrap_or(core);
        }
        match core {
            b"" | b"s" if name.windows(6).any(|part| part == b"puzzle") => Self::Puzzle,
            b"quiz" | b"quizzes" | b"question" | b"questions" | b"problem" | b"unsolved" | b"initial" => Self::Puzzle,
            b"solution" | b"solutions" | b"answer" | b"answers" | b"solved" => Self::Solution,
            b"id" | b"uid" | b"uuid" | b"no" | b"nr" | b"num" | b"number" => Self::Id,
            b"name" | b"title" | b"index" => Self::Name,
            b"tier" | b"level" | b"group" => Self::Tier,
            b"difficulty" | b"difficultylevel" => Self::Difficulty,
            b"clues" | b"givens" | b"cluecount" | b"numclues" => Self::Clues,
            b"rating" | b"er" | b"se" => Self::Rating,
            b"technique" => Self::Technique,
            _ => Self::Other,
        }
    }
}

/// A field read as a grid: nothing if it does not look like one, and an error if it looks like a damaged one.
pub(super) type Attempt = Option<Result<Grid, Cause>>;

#[inline]
pub(super) fn is_full(grid: &Grid) -> bool {
    // A puzzle nearly always has a blank in its first rows.
    let has_blank = |cells: &[u8]| cells.iter().fold(false, |any, &value| any | (value == 0));
    !has_blank(&grid.values()[..16]) && !has_blank(grid.values())
}

/// Whether 81 cells that begin with `first` are a run of dashes or stars, such as underlines a title.
#[inline]
pub(super) fn is_rule(first: u8, grid: &Grid) -> bool {
    // One branch, which digits and dots alike take.
    !matches!(first, b'.'..=b'9') && *grid == Grid::EMPTY
}

/// The fields of a record that hold its puzzle and its solution.
pub(super) struct Choice {
    pub(super) puzzle: Grid,
    pub(super) at: usize,
    pub(super) solution_at: Option<usize>,
}

/// Picks the puzzle among fields that look like grids, each given with its place and role.
///
/// It is the one that is named so, or else the one with blanks. A full grid is the puzzle only when it stands alone,
/// so that a solution never takes the place of a damaged puzzle. An error comes with the place of its field.
pub(super) fn choose(mut grids: Vec<(usize, Role, Result<Grid, Cause>)>) -> Option<Result<Choice, (usize, Cause)>> {
    let rank = |(_, role, grid): &(usize, Role, Result<Grid, Cause>)| match (role, grid) {
        (Role::Puzzle, _) => 0,
        (Role::Solution, _) => 4,
        (_, Ok(grid)) if !is_full(grid) => 1,
        (_, Err(_)) => 2,
        (_, Ok(_)) => 3,
    };
    grids.sort_by_key(rank);
    let best = rank(grids.first()?);
    let (at, _, puzzle) = grids.remove(0);
    let mut others = grids;
    let puzzle = match puzzle {
        _ if best == 4 => return Some(Err((at, Cause::SolutionAlone))),
        Ok(puzzle) => puzzle,
        Err(cause) => return Some(Err((at, cause))),
    };
    if best <= 1 && others.iter().any(|other| rank(other) == best && other.2.as_ref().ok() != Some(&puzzle)) {
        return Some(Err((at, Cause::TwoGrids)));
    }
    others.retain(|other| rank(other) >= 3);
    let solution_at = others.iter().min_by_key(|(_, role, _)| *role != Role::Solution).map(|&(at, ..)| at);
    Some(Ok(Choice { puzzle, at, solution_at }))
}

/// Which of a record's fields says what.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    id: Option<usize>,
    tier: Option<usize>,
    difficulty: Option<usize>,
    solution: Option<usize>,
    clues: Option<usize>,
    rating: Option<usize>,
    technique: Option<usize>,
}

impl Layout {
    pub(super) fn new(roles: &[Role], choice: &Choice) -> Self {
        let find = |role| (0..roles.len()).find(|&at| roles[at] == role && at != choice.at);
        Self {
            // A column "Puzzle" beside the cells holds the puzzle's number.
            id: find(Role::Id).or_else(|| find(Role::Name)).or_else(|| find(Role::Puzzle)),
            tier: find(Role::Tier),
            difficulty: find(Role::Difficulty),
            solution: choice.solution_at.or_else(|| find(Role::Solution)),
            clues: find(Role::Clues),
            rating: find(Role::Rating),
            technique: find(Role::Technique),
        }
    }

    #[inline]
    pub(super) fn stated<'a>(&self, field: impl Fn(usize) -> &'a str) -> Stated<'a> {
        let get = |at: Option<usize>| at.map(&field).filter(|text| !text.is_empty());

        let (rating, difficulty) = (get(self.rating), get(self.difficulty));
        let is_word = |text: &&str| text.starts_with(char::is_alphabetic);
        Stated {
            id: get(self.id),
            tier: get(self.tier).or(difficulty.filter(is_word)),
            // Under "solutions", a short number is their count.
            solution: get(self.solution).filter(|text| text.len() > 20 || text.contains('+')),
            clues: get(self.clues).filter(|text| text.len() <= 20),
            rating: rating.or(difficulty.filter(|text| !is_word(text))),
            technique: get(self.technique),
            ours: rating.is_some() && self.tier.is_some() && self.clues.is_some() && self.technique.is_some(),
        }
    }
}
