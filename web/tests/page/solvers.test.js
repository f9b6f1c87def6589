import assert from "node:assert/strict";
import {
  box,
  button,
  choose,
  desktop,
  eventually,
  gridwalk,
  headlineIs,
  pageTest,
  visit,
} from "./browser.js";

pageTest("backtracking shows its line of code and its stack, stepping either way", desktop, async (page) => {
  const line = () => page.getByRole("list", { name: "Code" }).locator("[aria-current=step]").innerText();
  const stack = async () =>
    (await page.getByRole("list", { name: "Call stack" }).innerText()).match(/explore\(.*?\d\)(?!,)/g);
  await visit(page, "Solvers");
  await box(page, "Input").fill("4\n####\n#^_#\n#  #\n####\n");
  await page.getByText("Event 0 of 12").waitFor();

  await page.getByRole("slider").fill("5");
  await headlineIs(page, "A best route so far: 3 steps");
  assert.match(await line(), /best\[:\] = path/);
  assert.deepEqual(await stack(), [
    "explore((2, 1), 3)",
    "explore((2, 2), 2)",
    "explore((1, 2), 1)",
    "explore((1, 1), 0)",
  ]);

  await button(page, "Step forward").click();
  await eventually(line, /path\.pop/);
  await page.getByRole("slider").fill("3");
  await button(page, "Step back").click();
  await eventually(stack, ["explore((1, 2), 1)", "explore((1, 1), 0)"]);
  assert.match(await line(), /path\.append/);

  await button(page, "Play").click();
  await headlineIs(page, "Out in 1 step");
});

pageTest("solvers side by side count as the command does", desktop, async (page) => {
  const maze = gridwalk(["generate", "maze", "--size", "25x15", "--kind", "braided", "--seed", "2"]);
  await visit(page, "Solvers");
  await box(page, "Input").fill(maze);
  await choose(page, "Compare");
  await page.getByText("Events to finish").waitFor();
  await button(page, "To the end").click();
  for (const [solver, name] of [
    ["backtracking", "Backtracking"],
    ["breadth-first", "Breadth-first"],
    ["a-star", "A*"],
  ]) {
    const counts = JSON.parse(gridwalk(["maze", "--solver", solver, "--trace", "--format", "json"], maze));
    const expected = [counts.calls, counts.cells_visited, counts.greatest_depth].map((count) =>
      count.toLocaleString("en"),
    );
    await eventually(
      () => page.getByRole("region", { name }).locator("dd").allInnerTexts(),
      expected.map((count) => `${count} of ${count}`),
    );
  }
});
