// Bundles the built engine into the npm package and the playground. With `package` or `page`, only that one.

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
  const { buildPage } = await import("../page/build.js");
  await buildPage({ engine, outfile: join(folder, "gridwalk.html"), version });
}
