import assert from "node:assert/strict";
import { test } from "node:test";

import * as kit from "sudoku-kit";

import { EMPTY, fixture, INKALA, lines, PUZZLE } from "./fixtures.js";

const values = [...PUZZLE].map((cell) => Number(cell) || 0);
const rows = Array.from({ length: 9 }, (_, row) => values.slice(row * 9, row * 9 + 9));

test("awkward grids get their verdicts, alone and together", () => {
  const cases = lines("engine/tests/data/awkward.txt").map((line) => line.split(" "));
  const alone = cases.map(([grid]) => kit.solve(grid));
  assert.deepEqual(
    alone.map(({ verdict }) => verdict),
    cases.map(([, verdict]) => verdict),
  );
  assert.deepEqual(kit.solveMany(cases.map(([grid]) => grid)), alone);
  assert.deepEqual(kit.solveMany([]), []);
});

test("every form of a grid is the same grid", () => {
  const forms = [
    PUZZLE.replaceAll(".", "0"),
    rows.map((row) => row.join(" ")).join("\r\n"),
    values,
    values.map((value) => value || null),
    rows,
    rows.map((row) => Int8Array.from(row)),
    Uint8Array.from(values),
    Int32Array.from(values),
  ];
  for (const form of forms) assert.equal(kit.parseGrid(form), PUZZLE);
});

test("solutions are counted and listed up to a limit", () => {
  assert.equal(kit.countSolutions(PUZZLE, Infinity), 1);
  assert.equal(kit.countSolutions(EMPTY, 500), 500);
  const listed = kit.solutions(EMPTY, 20);
  assert.equal(new Set(listed).size, 20);
  assert.ok(listed.every((grid) => new kit.Game(grid).solved));
});

test("ratings are Sudoku Explainer's", () => {
  for (const line of lines("engine/tests/data/rated.txt").filter((_, at) => at % 10 === 0)) {
    const [puzzle, ...expected] = line.split(" ");
    if (Number(expected[0]) >= 9) continue;
    const { er, ep, ed } = kit.rate(puzzle);
    assert.deepEqual([er, ep, ed], expected.map(Number), puzzle);
  }
  assert.equal(kit.rate(PUZZLE).tier, "hard");
  assert.equal(kit.effort(PUZZLE), 75);
});

test("a walk has the shape that explain --json prints", () => {
  const { steps: expected, ...whole } = JSON.parse(fixture("engine/tests/data/explain-0.1.0.json"));
  const walk = kit.walk(PUZZLE, { ladder: "explainer" });
  assert.deepEqual({ ...walk, ...whole }, walk);
  const results = (steps) => steps.map(({ technique, placement, removals }) => [technique, placement, removals]);
  assert.deepEqual(results(walk.steps), results(expected));
});

test("a budget bounds a rating, a walk and a hint", () => {
  assert.equal(kit.rate(INKALA, { budget: 1000 }).lower_bound, true);
  assert.equal(kit.walk(INKALA, { budget: 1000 }).answer, "out-of-budget");
  assert.equal(new kit.Game(INKALA).hint({ budget: 1000 }).answer, "out-of-budget");
  assert.throws(() => kit.generate({ technique: "hidden-quad", seed: 1, attempts: 10 }), /10 attempts/);
});

test("an effort and a pattern can be asked for", () => {
  const effort = kit.effort(kit.generate({ effort: [30, 45], seed: 7 }).givens);
  assert.ok(effort >= 30 && effort <= 45);
  const pattern = kit.generate({ clues: 30, seed: 1 }).givens.replaceAll(/\d/g, "x");
  assert.equal(kit.generate({ pattern, seed: 2 }).givens.replaceAll(/\d/g, "x"), pattern);
});

test("the tables describe the board and the techniques", () => {
  const { peers, ...place } = kit.cellInfo("R4C6");
  assert.deepEqual(place, { cell: "r4c6", index: 32, row: 4, column: 6, box: 5 });
  const around = new Set(["row 4", "column 6", "box 5"].flatMap((unit) => kit.units[unit]));
  assert.deepEqual(new Set([...peers, "r4c6"]), around);
  assert.deepEqual(kit.tiers, ["easy", "medium", "hard", "expert", "extreme"]);
  const named = (name) => kit.techniques.find((technique) => technique.name === name);
  assert.deepEqual(
    [named("x-wing").title, named("x-wing").range, named("x-wing").practice],
    ["X-wing", [3.2, 3.2], true],
  );
  assert.equal(named("avoidable-rectangle").practice, false);
  assert.throws(() => peers.pop(), TypeError);
});

test("the ladder of a technique leads to it", () => {
  const { givens } = kit.generate({ technique: "skyscraper", seed: 2 });
  const shows = (ladder) => kit.walk(givens, { ladder }).steps.some(({ technique }) => technique === "skyscraper");
  assert.deepEqual([shows("players"), shows("skyscraper")], [false, true]);
});
