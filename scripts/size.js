// Usage: node scripts/size.js [FOLDER]
// Prints the gzipped size of everything fetched before the first screen; fails over the budget.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./site/paths.js";

const BUDGET_BYTES = 300_000;

const folder = resolve(root, process.argv[2] ?? process.env.DIST ?? "dist");
const page = readFileSync(join(folder, "index.html"), "utf8");

// Scripts and styles are inside the page. The Apple icon is fetched only to install.
const linked = [...page.matchAll(/<link rel="(?!apple-touch-icon)[^"]+" href="([^"]+)"/g)].map((match) => match[1]);
const sizes = ["index.html", ...linked].map((name) => [name, gzipSync(readFileSync(join(folder, name))).length]);
const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
for (const [name, bytes] of [...sizes, [`before the first screen, gzipped (budget ${kilobytes(BUDGET_BYTES)})`, total]]) {
  console.log(`${kilobytes(bytes).padStart(10)}  ${name}`);
}
for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm") && !linked.includes(name))) {
  console.log(`${kilobytes(gzipSync(readFileSync(join(folder, name))).length).padStart(10)}  ${name}, fetched later`);
}
if (total > BUDGET_BYTES) {
  console.error(`Over budget by ${total - BUDGET_BYTES} bytes.`);
  process.exitCode = 1;
}
