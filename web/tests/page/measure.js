// Prints the timings in docs/playground.md. The suite does not run it: `node web/tests/page/measure.js`.

import { loadavg } from "node:os";
import { bring, desktop, gridwalk, headlineIs, pageTest, pixelOf, visit } from "./browser.js";
import { drawn } from "./links.js";

const frames = 240;
const report = (text) => console.log(`${text}, at a load of ${loadavg()[0].toFixed(1)}`);

/** In the page: circles the pointer, a move a frame, and counts the routes that are shown. */
async function circle([x, y, frames]) {
  let routes = 0;
  const changes = { subtree: true, characterData: true };
  new MutationObserver(() => ++routes).observe(document.querySelector(".headline"), changes);
  const began = performance.now();
  for (let frame = 0; frame < frames; ++frame) {
    await new Promise(requestAnimationFrame);
    const place = { clientX: x + 180 * Math.cos(frame / 20), clientY: y + 180 * Math.sin(frame / 20) };
    document
      .querySelector(".surface")
      .dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, ...place }));
  }
  return { routes, seconds: (performance.now() - began) / 1000 };
}

const rooms = gridwalk(["generate", "maze", "--size", "512x512", "--kind", "rooms"])
  .replace("^", "S")
  .replace("_", "E");
const rows = rooms.trim().split("\n").slice(1);
const marshy = rows.map((row, y) => (y % 50 < 5 ? row.replaceAll(" ", "5") : row));

for (const [name, map] of Object.entries({ rooms: rows, "rooms with terrain": marshy })) {
  pageTest(name, { ...desktop, fragment: drawn(map, { rules: { moves: 8 } }) }, async (page) => {
    const tools = await page.context().newCDPSession(page);
    const threadTime = async () =>
      (await tools.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "ThreadTime")
        .value;
    await tools.send("Performance.enable");
    await headlineIs(page, /steps/);
    const goal = map.join("").indexOf("E");
    await page.mouse.move(...(await pixelOf(page, [goal % 512, Math.floor(goal / 512)])));
    await page.mouse.down();
    const centre = await pixelOf(page, [340, 340]);
    const before = await threadTime();
    const { routes, seconds } = await page.evaluate(circle, [...centre, frames]);
    const each = (1000 * ((await threadTime()) - before)) / frames;
    const rates = `${Math.round(frames / seconds)} frames and ${Math.round(routes / seconds)} routes a second`;
    report(`Dragging on 512x512 ${name}: ${rates}, ${each.toFixed(1)} ms of the page's thread a frame`);
  });
}

pageTest("a large picture", desktop, async (page) => {
  const picture = gridwalk(
    ["generate", "maze", "--size", "4001x4001", "--scale", "1", "--format", "png"],
    "",
    "buffer",
  );
  await visit(page, "Bring");
  const began = performance.now();
  await bring(page, "large.png", picture);
  await headlineIs(page, /^Out in/);
  report(`Solving a PNG of 4001x4001: ${((performance.now() - began) / 1000).toFixed(1)} s`);
});
