"""Hints and walks, in the shape that `sudoku-bench explain --json` prints.

A cell is a name such as "r4c6", and a unit one such as "box 5", "row 4" or "column 6".
"""

import json
from dataclasses import dataclass
from typing import Any, Literal

from . import _check, _json, _native
from ._grid import Grid
from ._rate import Rating
from ._types import GridLike, Integer, Ladder, Tier


@dataclass(frozen=True)
class Candidate:
    """A digit in a cell."""

    cell: str
    digit: int


@dataclass(frozen=True)
class Highlight:
    """A candidate, a cell or a unit to colour."""

    role: str
    """The part that it plays. Later releases may add roles: draw an unknown one as "pattern".

    - "pattern": the figure itself, or the unit in which it is found.
    - "cover": the units that it clears, or the cells that work with it.
    - "fin": a fin, or an extra candidate of a unique rectangle.
    - "blocker": a filled cell whose digit rules a candidate out, or the unit along which it does so.
    - "blocked": an empty cell that cannot take the digit in question.
    - "on", "off": what a chain takes as true and as false, or the two colours of a colouring.
    - "removed", "placed": the step's result.
    """
    cell: str | None = None
    digit: int | None = None
    unit: str | None = None


@dataclass(frozen=True)
class PictureLink:
    """A line between two groups of candidates. Most groups have one member."""

    from_: list[Candidate]
    to: list[Candidate]
    strong: bool
    """Whether at least one end is true, which is drawn solid. In a weak link, drawn dashed, at most one is."""


@dataclass(frozen=True)
class Picture:
    """A step as something to draw. A board that has a style for each role can draw every technique."""

    candidates: list[Highlight]
    """The candidates to colour. The player may not have marked them."""
    cells: list[Highlight]
    """The cells to shade."""
    units: list[Highlight]
    """The units to outline."""
    links: list[PictureLink]
    """The lines to draw, in the order of the argument."""


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction. It prints as its reasons."""

    technique: str
    title: str
    """The technique's name for a player, such as "X-wing"."""
    difficulty: float
    """The rating of this step."""
    text: str
    """Its reasons in English."""
    placement: Candidate | None
    """The digit that it places, if it places one."""
    removals: list[Candidate]
    """The candidates that it removes."""
    focus: dict[str, str | int] | Literal["grid"]
    """Where to look: `{"unit": ...}`, `{"cell": ...}`, `{"digit": ...}` or "grid"."""
    focus_cells: list[str]
    """The cells to highlight for that."""
    cells: list[str]
    """The cells that it rests on."""
    digits: list[int]
    """The digits that it rests on."""
    units: list[str]
    """The units that it rests on."""
    picture: Picture
    """What to draw, on the position with the steps before it played."""
    pattern: dict[str, Any]
    """The engine's own account of it, for wording it in another language. Its form may change between releases."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.technique} ({self.difficulty}): {self.text}>"


@dataclass(frozen=True)
class Reveal:
    """A hint in English. Each degree gives away more."""

    where: str
    """Where to look."""
    technique: str
    """Where to look, and for which technique."""
    full: str
    """Every step with its reasons."""


@dataclass(frozen=True)
class Answer:
    """A hint, the open steps of a position, or the walk of a puzzle. A field that does not apply is None or empty."""

    puzzle: Grid
    """The givens."""
    answer: Literal["steps", "out-of-budget", "solved", "wrong-entry", "wrong-marks", "no-solution", "multiple"]
    """What kind of answer it is.

    - "steps": here they are.
    - "out-of-budget": `steps` has those that were found in time, if any.
    - "solved": the grid is full and right.
    - "wrong-entry", "wrong-marks": the player has gone wrong in `cell`.
    - "no-solution", "multiple": the givens are not a proper puzzle.
    """
    cell: str | None
    """The cell of a mistake, the first of two givens that clash, or a cell that could go either way."""
    cells: list[str]
    """That cell, or both cells of a clash."""
    reveal: Reveal | None
    """A hint in English, by degrees. None for the steps of a walk, and for open steps."""
    key_step: int | None
    """The index of a hint's hardest step, of which the first two degrees speak."""
    rating: Rating | None
    """The rating of a walk's puzzle."""
    tier: Tier | None
    """Its tier."""
    effort: int | None
    """Its effort."""
    steps: list[Step]
    """The steps in the order of play. Open steps each stand by themselves."""

    def to_dict(self) -> dict[str, Any]:
        """The same as plain data for `json.dumps`, as the JavaScript package and the command give it."""
        return _json.encode(self)

    def __str__(self) -> str:
        return self.reveal.full if self.reveal else "\n".join(map(str, self.steps))


@dataclass(frozen=True)
class Hint(Answer):
    """An answer that always has words. It prints as all of them."""

    reveal: Reveal


def walk(puzzle: GridLike, *, ladder: Ladder = "players", budget: Integer | None = None) -> Answer:
    """Every step of a puzzle's solution, and its rating. For a grid that has no steps, it is the hint that says why.

    Args:
        puzzle: The givens.
        ladder: The steps that a keen player would choose, or with "explainer" those behind the rating. For a
            puzzle from `generate(technique=...)`, that technique's name gives the steps that lead to it.
        budget: The most work to spend on chains, as for `rate`.
    """
    return _json.decode(Answer, json.loads(_native.walk(puzzle, ladder, _check.bound("budget", budget))))
