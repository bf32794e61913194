/**
 * The benchmark's search strategies, with their counts and traces. The counts are those of `sudoku-bench`.
 *
 * @module
 */

export * from "./experiment.js";
export {
  boards,
  type PublishedBoard,
  type Counts,
  type Order,
  search,
  type SearchAnswer,
  type SearchOptions,
  type SearchResult,
  strategies,
  type StrategyInfo,
} from "./search.js";
export * from "./trace.js";
