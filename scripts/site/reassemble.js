// Usage: node scripts/site/reassemble.js [FOLDER]
// Makes the site again from the last compiled wasm and today's HTML, CSS and JavaScript.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { assemble } from "./assemble.js";
import { compiled, root } from "./paths.js";

function fail(message) {
  console.error(message);
  process.exit(1);
}

const folder = resolve(process.argv[2] ?? join(root, "dist"));
const before = existsSync(folder) ? readdirSync(folder) : [];
if (!existsSync(compiled)) fail("Nothing is compiled yet: run `make build` first.");
if (before.length > 0 && !before.includes("sw.js")) fail(`${folder} holds something other than a built site.`);

const { version, names } = assemble(folder);
for (const name of before) {
  if (!names.includes(name) && /-[0-9a-f]{12}\.\w+$/.test(name)) rmSync(join(folder, name));
}
console.log(`Press On ${version} in ${folder}`);
