// Splits the app's wasm in two, and shrinks each part.
//
// The core is all that a first visit needs to start a table and play a contest. The rest is fetched
// as soon as the first screen is up (public/js/rest.js). Any division works, since a call into a
// missing rest waits for it; tests/browser/loading.spec.js checks that play never has to.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"].map((name) => `--enable-${name}`);

/** Where the rest begins. Whatever is called only from these goes with them. */
const LATER = [
  /press_on::ui::(cast|chronicle|open|share|menu|rules_page)::/,
  /press_on::ui::shell::other_screen/,
  /press_on::ui::tracker::(aspect|compel|review|standing)::/,
  /press_on::formats::(link|backup|markdown|stat_block|text)::/,
  /press_on::ui::contest::(seats|modifiers|abilities|aspects|stakes|choice|offer|result|scoreboard)::open\w*::/,
  /press_on::ui::contest::(builder::starting_point::|scoreboard::(draw|setup|effort))/,
  /press_on::formats::pack::(inflate|from_base64)|miniz_oxide::inflate/,
  /press_on::formats::save::(tables|history)::|press_on::rules::odds::matches/,
  /press_on::table::(parcel|turn::receive)::/,
  /serde_core::de::|serde_json::(de|read)::/,
];

/** Small parts of the above that the first screens use too. */
const SOONER = /::(open::reset|open::go_to|about::offline_status|cast::edit|standing::chain|review::buttons|drop_in_place)\b|^core::ptr::drop_in_place/;

const run = (tool, ...options) => execFileSync(tool, [...options, ...FEATURES], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** Each function's direct callees, by name. */
function callGraph(file) {
  const dot = run("wasm-opt", file, "--print-call-graph", "--quiet");
  const callees = new Map([...dot.matchAll(/^ {2}"(.+)" \[style="filled", fillcolor="(?:white|gray)"\]/gm)].map(([, name]) => [name, []]));
  for (const [, from, to] of dot.matchAll(/^ {2}"(.+)" -> "(.+)"; \/\/ call/gm)) callees.get(from)?.push(to);
  return callees;
}

/** Everything reachable, without entering the rest, from the exports and the indirectly called. */
function coreFunctions(callees) {
  const belongs = (name) => SOONER.test(name) || !LATER.some((pattern) => pattern.test(name));
  const called = new Set([...callees].flatMap(([name, others]) => others.filter((other) => other !== name)));
  const core = new Set([...callees.keys()].filter((name) => belongs(name) && (!called.has(name) || SOONER.test(name) || !/::/.test(name))));
  for (const name of core) {
    for (const callee of callees.get(name)) {
      if (callees.has(callee) && belongs(callee)) core.add(callee);
    }
  }
  return core;
}

/** Like functions side by side compress better, so they are sorted while they still have names. */
export function shrink(file) {
  run("wasm-opt", file, "-o", file, "-Oz", "--low-memory-unused", "--reorder-functions-by-name", "--strip-producers");
}

/** Leaves the core in `file` and writes the rest to `restFile`. */
export function split(file, restFile) {
  if (spawnSync("wasm-split", ["--version"]).error) {
    console.warn("wasm-split was not found, so the app is built as one larger file.");
    writeFileSync(restFile, readFileSync(file).subarray(0, 8));
    return;
  }
  const list = `${file}.core.txt`;
  writeFileSync(list, [...coreFunctions(callGraph(file))].join("\n"));
  run("wasm-split", file, `--keep-funcs=@${list}`, "-g", "-o1", file, "-o2", restFile);
}
