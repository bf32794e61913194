import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import * as kit from "sudoku-kit";
import { read } from "sudoku-kit/read";
import { canonical, inspect, isomorph, minimise, minlex } from "sudoku-kit/setter";
import { experiment, search, Trace } from "sudoku-kit/strategies";

import { EMPTY, PUZZLE } from "./fixtures.js";

const { Game, generate } = kit;
const zeros = (count) => Array(count).fill(0);
const withFirst = (value) => [value, ...zeros(80)];
const refuses = (call, Fault, message) => assert.throws(call, { name: Fault.name, message }, String(call));

const BAD_GRIDS = [
  [PUZZLE.slice(1), RangeError, /80 cells/],
  [`${PUZZLE}1`, RangeError, /82 cells/],
  [`é${PUZZLE.slice(1)}`, RangeError, /letter 'é' at column 1/],
  ["", RangeError, /0 cells/],
  [zeros(80), RangeError, /not 80/],
  [withFirst(10), RangeError, /row 1, column 1 .* not 10/],
  [withFirst(257), RangeError, /not 257/],
  [withFirst(-1), RangeError, /not -1/],
  [withFirst(1.5), RangeError, /not 1.5/],
  [withFirst(NaN), RangeError, /not NaN/],
  [withFirst("1"), TypeError, /not "1"/],
  [withFirst(undefined), TypeError, /not undefined/],
  [new Float64Array(81), TypeError, /Float64Array/],
  [zeros(9).map(() => new Float32Array(9)), TypeError, /row 1 .*Float32Array/],
  [zeros(9).map(() => zeros(8)), RangeError, /row 1 has 8 cells/],
  [zeros(4).map(() => zeros(4)), RangeError, /not 4/],
  [zeros(9), TypeError, /row 1/],
  [undefined, TypeError, /not undefined/],
  [null, TypeError, /not null/],
  [81, TypeError, /not 81/],
  [{ givens: PUZZLE }, TypeError, /Object/],
];

test("every call that takes a grid refuses a bad one with its cause", () => {
  const calls = [
    ...[kit.solve, kit.countSolutions, kit.solutions, kit.rate, kit.effort, kit.walk, kit.parseGrid],
    ...[inspect, minimise, minlex, canonical],
    (grid) => kit.solveMany([PUZZLE, grid]),
    (grid) => new Game(grid),
    (grid) => isomorph(grid, 1),
    (grid) => search(grid, "mrv"),
    (grid) => new Trace(grid, "mrv"),
  ];
  for (const call of calls) for (const [grid, ...fault] of BAD_GRIDS) refuses(() => call(grid), ...fault);
  refuses(() => kit.solveMany([PUZZLE, "1"]), RangeError, /index 1/);
  refuses(() => kit.solveMany(PUZZLE), TypeError, /must be an array/);
});

test("a seed is never wrapped or rounded", () => {
  const calls = [(seed) => generate({ seed }), (seed) => isomorph(PUZZLE, seed), (seed) => experiment({ seed })];
  for (const call of calls) {
    for (const seed of [-1, 1.5, NaN, Infinity, 2 ** 53, -1n, 2n ** 64n]) refuses(() => call(seed), RangeError, /seed/);
    for (const seed of ["1", null, new Date(0)]) refuses(() => call(seed), TypeError, /seed/);
  }
  assert.equal(generate({ seed: 2n ** 64n - 1n, index: 2n ** 64n - 1n }).givens.length, 81);
  refuses(() => kit.generateMany(2, { seed: 1, index: 2n ** 64n - 1n }), RangeError, /last index/);
});

test("a bad request says what to change", () => {
  refuses(() => generate("hard"), TypeError, /options must be an object/);
  refuses(() => generate({ difficulty: "hard" }), TypeError, /"difficulty" is not an option.*tier/);
  refuses(() => generate({ tier: "evil" }), RangeError, /easy, medium/);
  refuses(() => generate({ clues: 16 }), RangeError, /17 to 80/);
  refuses(() => generate({ clues: 2 ** 32 + 30 }), RangeError, /clues/);
  refuses(() => generate({ rating: [3, 4.55] }), RangeError, /one decimal/);
  refuses(() => generate({ rating: [3] }), RangeError, /two ends/);
  refuses(() => generate({ tier: "easy", technique: "swordfish" }), RangeError, /swordfish/);
  refuses(() => generate({ pattern: "xx" }), RangeError, /81/);
  refuses(() => kit.generateMany(1e9), RangeError, /count/);
  refuses(() => kit.rate(EMPTY), RangeError, /solution/);
  refuses(() => kit.rate(PUZZLE, { budget: -1 }), RangeError, /budget/);
  refuses(() => kit.walk(PUZZLE, { ladder: "x" }), RangeError, /players, explainer/);
  refuses(() => search(PUZZLE, "best"), RangeError, /mrv/);
  refuses(() => search(PUZZLE, "mrv", { maxNodes: -1 }), RangeError, /maxNodes/);
  refuses(() => new Trace(PUZZLE, "sat"), RangeError, /traced/);
  refuses(() => read(5), TypeError, /Uint8Array/);
  refuses(() => read(Buffer.from(PUZZLE), { encoding: "klingon" }), RangeError, /not an encoding/);
});

test("a refused move leaves the game as it was", () => {
  const game = new Game(PUZZLE);
  for (const digit of [0, 10, 257, 1.5]) refuses(() => game.enter("r1c1", digit), RangeError, /digit/);
  for (const digit of ["5", undefined]) refuses(() => game.place("r1c1", digit), TypeError, /digit/);
  for (const cell of ["r0c1", "a1", 81, -1, 0.5]) refuses(() => game.enter(cell, 1), RangeError, /cell/);
  refuses(() => game.enter(null, 1), TypeError, /cell/);
  refuses(() => game.enter("r1c3", 1), RangeError, /r1c3 is a given/);
  refuses(() => game.place("r1c3", 1), RangeError, /r1c3 is a given/);
  refuses(() => game.toggleNotes(["r1c1", 256], 1), RangeError, /256/);
  refuses(() => game.setMarks("r1c1", [1, 257]), RangeError, /257/);
  refuses(() => game.setAutoMarks("yes"), TypeError, /true or false/);
  refuses(() => game.apply({}), TypeError, /removals/);
  refuses(() => game.follow(null), TypeError, /hint/);
  refuses(() => game.hint({ ladder: "x" }), RangeError, /ladder/);
  assert.deepEqual(game.state(), new Game(PUZZLE).state());
});

test("a damaged save or link is refused", () => {
  const game = new Game(PUZZLE);
  game.fillMarks();
  const saved = game.toJSON();
  const damaged = [
    [game.save().slice(0, -5), /damaged.*JSON/],
    ["[".repeat(100_000), /damaged/],
    ["null", /expected a saved game/],
    [{}, /missing field `givens`/],
    [{ ...saved, givens: 1.5 }, /expected a string/],
    [{ ...saved, entries: PUZZLE }, /is a given/],
    [{ ...saved, marks: { r1c1: [10] } }, /a digit from 1 to 9/],
    [{ ...saved, marks: { r1c1: [257] } }, /257/],
    [{ ...saved, marks: { r1c1: [1.5] } }, /1\.5|fraction/],
    [{ ...saved, marks: { r0c0: [1] } }, /r0c0/],
    [{ ...saved, marks: { r1c1: [-1] } }, /found -1/],
    [`{"givens":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, /found a list; expected a string/],
    [{ ...saved, history: "x" }, /history/],
  ];
  for (const [save, cause] of damaged) refuses(() => Game.load(save), RangeError, cause);
  refuses(() => Game.load(null), TypeError, /saved game/);
  refuses(() => Game.fromLink(game.link().slice(0, 30)), RangeError, /cut off/);
  refuses(() => Game.parse("hello"), RangeError, /letter/);
});

test("the module works after any number of refusals", () => {
  for (let round = 0; round < 20_000; round++) assert.throws(() => kit.solve("1"), RangeError);
  assert.equal(kit.solve(PUZZLE).verdict, "unique");
});

test("an uncaught error shows its cause, and not the whole bundle", () => {
  const input = 'import { solve } from "sudoku-kit"; solve("123");';
  const options = { input, cwd: new URL(".", import.meta.url), encoding: "utf8" };
  const { stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
  assert.match(stderr, /RangeError: .*3 cells/);
  assert.ok(stderr.length < 10_000, `${stderr.length} characters`);
});
