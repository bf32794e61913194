/** Hints and walks, in the shape that `sudoku-bench explain --json` prints. */

import type { BudgetOptions, Candidate, Cell, Digit, Grid, Rating, Technique, Tier, Unit } from "./types.js";

/** How steps are looked for. */
export interface StepOptions extends BudgetOptions {
  /**
   * `"players"` for the steps that a keen player would choose (the default), or `"explainer"` for those behind the
   * rating. For a puzzle from `generate({ technique })`, that technique's name gives the steps that lead to it.
   */
  ladder?: "players" | "explainer" | (Technique & {}) | undefined;
}

/** A hint, the open steps of a position, or the walk of a puzzle. A field that does not apply is null or empty. */
export interface Answer {
  /** The givens. */
  puzzle: Grid;
  /**
   * - `steps`: here they are.
   * - `out-of-budget`: `steps` has those that were found in time, if any.
   * - `solved`: the grid is full and right.
   * - `wrong-entry`, `wrong-marks`: the player has gone wrong in `cell`.
   * - `no-solution`, `multiple`: the givens are not a proper puzzle.
   */
  answer: "steps" | "out-of-budget" | "solved" | "wrong-entry" | "wrong-marks" | "no-solution" | "multiple";
  /** The cell of a mistake, the first of two givens that clash, or a cell that could go either way. */
  cell: Cell | null;
  /** That cell, or both cells of a clash. */
  cells: Cell[];
  /** A hint in English, by degrees. Null for the steps of a walk, and for open steps. */
  reveal: Reveal | null;
  /** The index of a hint's hardest step, of which the first two degrees speak. */
  key_step: number | null;
  /** The rating of a walk's puzzle. */
  rating: Rating | null;
  /** Its tier. */
  tier: Tier | null;
  /** Its effort. */
  effort: number | null;
  /** The steps in the order of play. Open steps each stand by themselves. */
  steps: Step[];
}

/** An answer that always has words. */
export interface Hint extends Answer {
  reveal: Reveal;
}

/** A hint in English. Each degree gives away more. */
export interface Reveal {
  /** Where to look. */
  where: string;
  /** Where to look, and for which technique. */
  technique: string;
  /** Every step with its reasons. */
  full: string;
}

/** One deduction. */
export interface Step {
  technique: Technique;
  /** The technique's name for a player, such as `X-wing`. */
  title: string;
  /** The rating of this step. */
  difficulty: number;
  /** Its reasons in English. */
  text: string;
  /** The digit that it places, if it places one. */
  placement: Candidate | null;
  /** The candidates that it removes. */
  removals: Candidate[];
  /** Where to look. */
  focus: { unit: Unit } | { cell: Cell } | { digit: Digit } | "grid";
  /** The cells to highlight for that. */
  focus_cells: Cell[];
  /** The cells that it rests on. */
  cells: Cell[];
  /** The digits that it rests on. */
  digits: Digit[];
  /** The units that it rests on. */
  units: Unit[];
  /** What to draw, on the position with the steps before it played. */
  picture: Picture;
  /** The engine's own account of it, for wording it in another language. Its form may change between releases. */
  pattern: Record<string, unknown>;
}

/** A step as something to draw. A board that has a style for each {@link Role} can draw every technique. */
export interface Picture {
  /** The candidates to colour. The player may not have marked them. */
  candidates: (Candidate & { role: Role })[];
  /** The cells to shade. */
  cells: { cell: Cell; role: Role }[];
  /** The units to outline. */
  units: { unit: Unit; role: Role }[];
  /** The lines to draw, in the order of the argument. */
  links: PictureLink[];
}

/**
 * The part that something plays in a picture. Later releases may add roles: draw an unknown one as `pattern`.
 *
 * - `pattern`: the figure itself, or the unit in which it is found.
 * - `cover`: the units that it clears, or the cells that work with it.
 * - `fin`: a fin, or an extra candidate of a unique rectangle.
 * - `blocker`: a filled cell whose digit rules a candidate out, or the unit along which it does so.
 * - `blocked`: an empty cell that cannot take the digit in question.
 * - `on`, `off`: what a chain takes as true and as false, or the two colours of a colouring.
 * - `removed`, `placed`: the step's result.
 */
export type Role = "pattern" | "cover" | "fin" | "blocker" | "blocked" | "on" | "off" | "removed" | "placed";

/** A line between two groups of candidates. Most groups have one member. */
export interface PictureLink {
  from: Candidate[];
  to: Candidate[];
  /** Whether at least one end is true, which is drawn solid. In a weak link, drawn dashed, at most one is. */
  strong: boolean;
}
