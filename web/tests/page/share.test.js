import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  box,
  boxHolds,
  bring,
  button,
  cellIs,
  desktop,
  drag,
  eventually,
  headlineIs,
  pageTest,
  pageUrl,
  visit,
} from "./browser.js";
import { drawn, fragmentOf } from "./links.js";

// Links like this one are in people's notes and mail. It must open in every release, so never change it.
const stored = readFileSync(new URL("version-1.link", import.meta.url), "utf8").trim();
const hall = drawn(["S....", ".....", "....E"]);
const noticeIs = (page, expected) => eventually(() => page.locator(".notice").innerText(), expected);
const openLink = (page, fragment) => page.evaluate((hash) => location.assign(`#${hash}`), fragment);

pageTest(
  "a stored link of version 1 opens, on every screen",
  { ...desktop, fragment: stored },
  async (page) => {
    await headlineIs(page, "7 steps, cost 10");
    await cellIs(page, [5, 1], /value 1$/);
    await visit(page, "Maze");
    await page.getByText("Accepted.").waitFor();
    for (const [tab, headline] of [
      ["Trail", "Home in 2 steps"],
      ["Forecast", "No cloud ever reaches 1 cell"],
      ["Dodge", "Out in 6 minutes"],
      ["Solvers", "A best route so far: 3 steps"],
      ["Bring", "Out in 3 steps"],
    ]) {
      await visit(page, tab);
      await headlineIs(page, headline);
    }
    await page.getByText("café.txt").waitFor();
  },
);

pageTest(
  "a shared link, a reload and the back button lose nothing",
  { ...desktop, fragment: hall },
  async (page) => {
    await drag(page, [4, 2], [2, 2]);
    await visit(page, "Forecast");
    await box(page, "Input").fill("1 2\nc.\n");
    await page.reload();
    await boxHolds(page, "Output", "0 1\n");

    await box(page, "Input").fill("1 2\n.c\n");
    await page.goBack();
    await headlineIs(page, "4 steps");
    await page.goForward();
    await boxHolds(page, "Output", "-1 0\n");

    await button(page, "Share").click();
    await button(page, "Copy link").click();
    await button(page, "Copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await page.context().newPage();
    await other.goto(link);
    await boxHolds(other, "Output", "-1 0\n");
    await visit(other, "Draw");
    await headlineIs(other, "4 steps");

    await openLink(other, stored);
    await headlineIs(other, "7 steps, cost 10");
    await other.goBack();
    await headlineIs(other, "4 steps");
  },
);

pageTest("a bad link gets a message, and the work stays", { ...desktop, fragment: hall }, async (page) => {
  await drag(page, [4, 2], [1, 2]);
  for (const [fragment, message] of [
    [stored.slice(0, -20), /damaged: part of it is missing/],
    ["what", /damaged/],
    [stored.replace("v1", "v2"), /later gridwalk \(format 2\)/],
    [fragmentOf("[1, "), /damaged/],
    [drawn(["SE"], { width: 100_000 }), /work\.draw\.width is not a whole number from 1 to 1024/],
    [drawn(["SE"], { goal: [2, 0] }), /not on the map/],
    [fragmentOf(Buffer.alloc(40 * 2 ** 20, " ")), /holds too much: the limit is 8 MiB/],
    [`v1.00000000.${"A".repeat(1_000_000)}`, /too long: the limit is 1,000,000 characters/],
  ]) {
    await openLink(page, fragment);
    await noticeIs(page, message);
    await button(page, "Close this message").click();
    await headlineIs(page, "3 steps");
  }
  await page.reload();
  await headlineIs(page, "3 steps");
});

pageTest(
  "a page opened on a damaged link says so, and works",
  { ...desktop, fragment: "v1.0" },
  async (page) => {
    await noticeIs(page, /damaged/);
    await headlineIs(page, /^\d+ steps$/);
  },
);

pageTest("a file too large for a link survives a reload, and sharing says so", desktop, async (page) => {
  await visit(page, "Bring");
  await bring(page, "noise.bin", randomBytes(1_200_000));
  await eventually(() => page.url().startsWith(`${pageUrl}#kept.`), true);
  await page.reload();
  await page.getByText("noise.bin").waitFor();
  await button(page, "Share").click();
  assert.match(await page.getByRole("dialog").innerText(), /“noise\.bin” is too large for a link/);
});
