/** One search, and its counts. */

import * as wasm from "#wasm/strategies";
import * as check from "./check.js";
import { frozen } from "./frozen.js";
import type { Grid, GridInput, Seed } from "./types.js";

/** A way to find the first solution of a puzzle. */
export interface StrategyInfo {
  /** Such as `mrv`, `locked+degree` or `dlx`. */
  readonly name: string;
  /** What it does, in a line. */
  readonly description: string;
  /** Whether it is one of the five of the published experiments. */
  readonly published: boolean;
  /** Whether a `Trace` can watch it. */
  readonly traceable: boolean;
}

/** One of the boards A1 to A8. */
export interface PublishedBoard {
  readonly id: string;
  readonly givens: Grid;
  /** The difficulty of its hardest step. */
  readonly rating: number;
}

/** The order in which a search tries digits. */
export type Order = "ascending" | "descending" | "python-set" | "least-constraining" | "random";

/** How to search. */
export interface SearchOptions {
  /** The default is `ascending`. The published counts for A1 to A8 are in `python-set` order. */
  order?: Order | undefined;
  /** The seed of the `random` order. The default is 1. */
  seed?: Seed | undefined;
  /** Give up after this many nodes. The default is a few seconds' worth, and `Infinity` is no bound. */
  maxNodes?: number | undefined;
}

/** The work of a search. A count that a strategy does not have is null. */
export interface Counts {
  /** Calls of the search, the root being 1. */
  nodes: number | null;
  /** Digits that it placed where it had two or more options. */
  guesses: number | null;
  /** Digits that it placed and took back. */
  backtracks: number | null;
  /** Nodes that failed without placing a digit. */
  deadEnds: number | null;
  /** The most digits that it placed on one path. */
  maxDepth: number | null;
}

/** How a search ended. */
export type SearchAnswer = "solved" | "no-solution" | "out-of-budget";

/** What a search found, and the work that it took. */
export interface SearchResult extends Counts {
  answer: SearchAnswer;
  /** The first solution that it found. There may be others. */
  solution: Grid | null;
}

/** Every strategy. */
export const strategies = frozen(wasm.strategies()) as readonly StrategyInfo[];

/** The boards A1 to A8 of the published experiment. */
export const boards = frozen(wasm.boards()) as readonly PublishedBoard[];

/**
 * Searches a puzzle with one of the {@link strategies}.
 *
 * @example search(boards[0].givens, "mrv").backtracks
 */
export function search(puzzle: GridInput, strategy: string, options: SearchOptions = {}): SearchResult {
  return JSON.parse(wasm.search(...searchArguments(puzzle, strategy, options))) as SearchResult;
}

/** @internal */
export function searchArguments(
  puzzle: GridInput,
  strategy: string,
  options: SearchOptions,
): Parameters<typeof wasm.search> {
  const { order = "ascending", seed = 1, maxNodes } = check.options(options, ["order", "seed", "maxNodes"]);
  return [
    check.grid(puzzle),
    check.text("the strategy", strategy),
    check.text("order", order),
    check.wide("seed", seed),
    check.optional(check.bound, "maxNodes", maxNodes),
  ];
}
