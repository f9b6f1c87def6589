// Bundles the built engine into the npm package and the playground. With `package` or `page`, only that one.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../../build-web", import.meta.url));
const engine = join(folder, "engine/engine.cjs");
const { default: start } = await import(engine);
const { version } = await start();
const only = process.argv[2];

if (only !== "page") {
  const { buildPackage } = await import("./package.js");
  await buildPackage({ engine, folder, version });
}
if (only !== "package") {
  const bundler = fileURLToPath(new URL("../page/bundle.mjs", import.meta.url));
  execFileSync(process.execPath, [bundler, engine, join(folder, "gridwalk.html")], { stdio: "inherit" });
}
