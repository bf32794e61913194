/** Solving and counting. */

import * as wasm from "#wasm/engine";
import * as check from "./check.js";
import type { Grid, GridInput } from "./types.js";

/** Whether a grid has exactly one solution, and if so which. */
export type Solved = { verdict: "unique"; solution: Grid } | { verdict: "multiple" | "none"; solution: null };

const MOST_LISTED = 1_000_000;

/** Solves a puzzle, and proves that the solution is the only one. */
export function solve(puzzle: GridInput): Solved {
  const answer = wasm.solve(check.grid(puzzle));
  if (answer === "multiple" || answer === "none") return { verdict: answer, solution: null };
  return { verdict: "unique", solution: answer };
}

/** Solves each puzzle. An error says which is malformed. */
export function solveMany(puzzles: Iterable<GridInput>): Solved[] {
  // In WebAssembly the engine's batch solver saves little, beside the cost of passing the text.
  return check.list("the puzzles", puzzles).map((puzzle, index) => {
    try {
      return solve(puzzle);
    } catch (error) {
      if (error instanceof Error) error.message = `the puzzle at index ${index}: ${error.message}`;
      throw error;
    }
  });
}

/** The number of solutions, counted up to `limit`. */
export function countSolutions(puzzle: GridInput, limit = 1_000_000): number {
  return Number(wasm.count_solutions(check.grid(puzzle), check.bound("limit", limit)));
}

/** The solutions themselves, up to `limit`, which is at most a million. */
export function solutions(puzzle: GridInput, limit = 1000): Grid[] {
  return JSON.parse(wasm.solutions(check.grid(puzzle), check.integer("limit", limit, 0, MOST_LISTED))) as Grid[];
}
