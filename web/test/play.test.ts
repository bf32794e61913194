import assert from "node:assert/strict";
import { Game, generate, solve, type Step } from "sudoku-kit";
import { INKALA, onBothScreens, type Player, PUZZLE, scenario } from "./player.ts";
import { SCREENS } from "./site.ts";

onBothScreens("a player writes digits, notes and marks, and takes them back", async (player) => {
  await player.visit(`#${PUZZLE}`);
  await player.tap("r1c1", "7");
  await player.hears("r1c1", "7, clashes");
  await player.hears("r1c2", "7, given, clashes");
  assert.equal(await player.page.locator(".stage .cell[data-like]").count(), 4);

  await player.tap("r2c2", "Several", "r2c3", "Note", "2", "Mark", "5", "9");
  await player.hears("r2c2", "empty, marks 5 9, notes 2");
  await player.hears("r2c3", "empty, marks 5 9, notes 2");
  await player.audit();
  await player.tap("Erase");
  await player.hears("r2c3", "empty");
  await player.tap("Undo", "Undo", "Undo", "Redo");
  await player.hears("r2c3", "empty, marks 5, notes 2");

  await player.tap("Restart", player.page.getByRole("switch", { name: "Auto marks" }));
  await player.hears("r1c1", "empty, marks 2 5 8");
});

onBothScreens("a hint comes by degrees, is drawn, and can be played", async (player) => {
  const game = new Game(PUZZLE);
  const hint = game.hint();
  await player.visit(`#${PUZZLE}`);
  await player.tap("Hint");
  await player.sees(hint.reveal.where);
  assert.equal(await player.page.locator(".stage [data-role]").count(), 0);
  await player.tap("More");
  await player.sees(hint.reveal.technique);
  await player.tap("Show me");
  await player.sees(hint.steps[0]?.text ?? "");
  await player.page.locator(".stage .digit.placed").waitFor();
  await player.audit();
  await player.tap("Play it");
  await player.button("Play it").waitFor({ state: "hidden" });
  game.follow(hint);
  assert.equal(await player.grid(), game.grid);
});

onBothScreens("today's puzzle is the date's, and the game before it is kept", async (player) => {
  await player.page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await player.visit();
  const easy = generate({ tier: "easy", seed: 20270102 }).givens;
  assert.equal(await player.grid(), easy);
  await player.tap("Fill marks", "New");
  await player.audit();
  await player.tap(player.page.getByRole("group", { name: "Today" }).getByRole("button", { name: "Hard" }));
  await player.page.getByRole("heading", { name: "Hard" }).waitFor();
  assert.equal(await player.grid(), generate({ tier: "hard", seed: 20270102 }).givens);
  await player.tap("Games");
  await player.audit();
  await player.tap("Delete", "Undo delete", player.button(/^Easy/));
  await player.sees(/empty, marks/);
  assert.equal(await player.grid(), easy);
});

scenario("the keyboard alone plays a game to its end", async (player) => {
  const solution = solve(PUZZLE).solution ?? "";
  await player.visit(`#..${solution.slice(2)}`);
  await player.press("ArrowDown Shift+ArrowRight Shift+3 Alt+4 c 6 z");
  await player.hears("r1c1", "empty, marks 4 6, notes 3");
  await player.hears("r1c2", "empty, marks 4 6, notes 3");
  await player.press(`Delete Home ${solution[1]} k`);
  await player.sees("1 digit is wrong.");
  assert.equal(await player.page.locator(".stage [data-spotlit]").count(), 0);
  await player.press(`Control+z ${solution[0]} k`);
  await player.sees("No mistakes so far.");
  await player.press("h h h Enter");
  await player.sees("with 1 hint.");
  assert.equal(await player.grid(), solution);
  await player.press("?");
  await player.audit();
});

for (const screen of ["small", "landscape"] as const) {
  const run = async (player: Player) => {
    await player.visit(`#${PUZZLE}`);
    const keypad = () => player.page.getByRole("group", { name: "Keypad" }).boundingBox();
    const before = await keypad();
    await player.tap("Check");
    await player.sees("No mistakes so far.");
    assert.deepEqual(await keypad(), before);
    await player.tap("Close the message", "Hint");
    await player.button("More").waitFor();
    assert.deepEqual(await keypad(), before);
  };
  scenario(`a check or a pointer leaves the keys where they are, on a ${screen} phone`, run, SCREENS[screen]);
}

scenario("Space and Enter keep their meaning after a click on a button", async (player) => {
  await player.visit(`#${PUZZLE}`);
  await player.tap("r1c1", "2");
  await player.press("Space");
  await player.button("Note").and(player.page.locator("[aria-pressed=true]")).waitFor();
  await player.hears("r1c1", "2");
  await player.tap("Undo", "Hint", "Hint", "Hint");
  await player.press("Enter");
  await player.button("Play it").waitFor({ state: "hidden" });
  assert.notEqual(await player.grid(), PUZZLE);
});

scenario("the hints of a practice puzzle show its technique, also after a reload", async (player) => {
  await player.visit("#/techniques/skyscraper");
  await player.tap("Practise it");
  await player.button("Hint").waitFor();
  await player.page.reload();
  await player.button("Hint").waitFor();
  const key = await player.page.evaluate<string>(`"sudoku-kit:game:" + localStorage["sudoku-kit:current"]`);

  // Plain hints never show a skyscraper in this puzzle.
  const game = new Game(generate({ technique: "skyscraper", seed: 2 }).givens);
  const taught = ({ technique }: Step) => technique === "skyscraper";
  while (!game.hint({ ladder: "skyscraper" }).steps.some(taught)) game.follow(game.hint());
  assert.ok(!game.hint().steps.some(taught));
  const stored = JSON.parse(await player.page.evaluate<string>(`localStorage["${key}"]`)) as object;
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [
    key,
    JSON.stringify({ ...stored, game }),
  ] as const);
  await player.page.reload();
  await player.tap("Hint");
  await player.tap("More");
  await player.sees("Technique: Skyscraper.");
  await player.tap("Show me", player.button(/^Play (it|them)$/));
  await player.sees(/empty, marks/);
});

scenario("dragging selects several cells", async (player) => {
  await player.visit(`#${PUZZLE}`);
  await player.cell("r4c3").hover();
  await player.page.mouse.down();
  for (const cell of ["r4c4", "r4c5"]) await player.cell(cell).hover();
  await player.page.mouse.up();
  await player.press("Shift+2");
  for (const cell of ["r4c3", "r4c4", "r4c5"]) await player.hears(cell, "empty, notes 2");
});

scenario("a pause stops the timer and hides the puzzle", async (player) => {
  const { clock } = player.page;
  const timer = player.page.getByRole("timer");
  await clock.install();
  await player.visit(`#${PUZZLE}`);
  while ((await timer.textContent()) === "0:00") await clock.runFor(1000);
  await player.tap("Pause");
  await player.button("Carry on").waitFor();
  assert.equal(await player.grid(), ".".repeat(81));
  const stopped = await timer.textContent();
  await clock.runFor(10_000);
  assert.equal(await timer.textContent(), stopped);
  await player.tap("Carry on");
  await player.hears("r1c2", "7, given");
});

scenario("a link shares the puzzle, or the position", async (player) => {
  await player.visit(`#${PUZZLE}`);
  await player.tap("r1c1", "Note", "2", "Share");
  const [puzzle, position] = await player.page
    .getByRole("textbox")
    .evaluateAll((all) => all.map((box) => (box as HTMLInputElement).value));
  await player.audit();
  await player.page.evaluate("localStorage.clear()");
  assert.equal(Game.fromLink(puzzle ?? "").link(), new Game(PUZZLE).link());

  const friend = await player.secondTab();
  await friend.page.goto(position ?? "");
  await friend.hears("r1c1", "empty, notes 2");
});

scenario("the printer gets the givens and no controls", async (player) => {
  await player.visit(`#${PUZZLE}`);
  await player.tap("r1c1", "2");
  await player.page.emulateMedia({ media: "print", colorScheme: "dark" });
  const digits = player.page.locator(".digit:visible");
  assert.equal((await digits.allTextContents()).join(""), PUZZLE.replaceAll(".", ""));
  assert.equal(await digits.first().evaluate((digit) => getComputedStyle(digit).color), "rgb(0, 0, 0)");
  assert.equal(await player.page.getByRole("button").count(), 0);
});

scenario("slow work can be cancelled, and the page goes on", async (player) => {
  // A worker that never answers stands for any amount of work.
  const stall = "**/engine.worker-*.js";
  await player.page.route(stall, (route) => route.fulfill({ contentType: "text/javascript", body: "for (;;);" }));
  await player.visit(`#${INKALA}`);
  await player.page.getByRole("heading", { name: /^(Extreme|Expert or harder)$/ }).waitFor();
  await player.tap("Hint", "Cancel", "New", "Practise", "Cancel");
  await player.sees("Cancelled.");
  await player.tap("Close", "r1c2", "Note", "1");
  await player.hears("r1c2", "empty, notes 1");

  await player.page.unroute(stall);
  await player.tap("Hint");
  await player.button("More").waitFor();
  await player.tap("New", "Practise");
  await player.page.getByRole("heading", { name: "X-wing" }).waitFor();
});
