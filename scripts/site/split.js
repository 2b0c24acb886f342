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
  /press_on::ui::(cast|chronicle|open|share|menu|rules_page)::|press_on::ui::shell::other_screen/,
  /press_on::ui::tracker::(aspect|compel|review|standing)::|press_on::ui::tracker::condition::open/,
  /press_on::ui::contest::\w+::open\w*|press_on::ui::contest::(scoreboard|scoring|builder::starting_point)::/,
  /press_on::formats::(link|backup|markdown|stat_block|text)::|press_on::formats::pack::(inflate|from_base64)/,
  /press_on::formats::save::(spare::read|parts::expand|head::Head>::(read|open)|held::Held>::(load|audit))/,
  /press_on::formats::save::library::Library>::(tidy|tidy_table|give_way)\b|press_on::browser::platform::(read_|scan|draw_qr)/,
  /press_on::table::turn::Turn>::(receive|advance|play_out)|press_on::table::parcel::|press_on::rules::odds::matches::/,
  /serde_json::(de|read|error)::|serde_core::de::/,
  // Leptos's server functions export these, and the app never calls them.
  /intounderlying|wasm_streams::/,
];

/** Small parts of the above that the first screens use too. */
const SOONER = /::(open::reset|open::go_to|about::offline_status|cast::edit|standing::chain|review::buttons|seats::(candidates|keep_button|join_button))\b/;

const run = (tool, ...options) => execFileSync(tool, [...options, ...FEATURES], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** Each function's direct callees, by name. */
function callGraph(file) {
  const dot = run("wasm-opt", file, "--print-call-graph", "--quiet");
  const callees = new Map([...dot.matchAll(/^ {2}"(.+)" \[style="filled", fillcolor="(?:white|gray)"\]/gm)].map(([, name]) => [name, []]));
  for (const [, from, to] of dot.matchAll(/^ {2}"(.+)" -> "(.+)"; \/\/ call/gm)) callees.get(from)?.push(to);
  return callees;
}

/** Short functions are often identical, and merged under any one of their names. */
function shortFunctions(file) {
  const sizes = [...run("wasm-opt", file, "--nm", "--quiet").matchAll(/^ {4}(.+) : (\d+)$/gm)];
  return new Set(sizes.filter(([, , size]) => Number(size) < 16).map(([, name]) => name));
}

/** A name as Rust would write it, without Binaryen's escapes or the crates' hashes. */
const plain = (name) => name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/\[[0-9a-f]+\]/g, "");

const isLater = (name) => LATER.some((pattern) => pattern.test(name)) && !SOONER.test(name);

/** Everything reachable, without entering the rest, from the exports and the indirectly called. */
function coreFunctions(file) {
  const [callees, short] = [callGraph(file), shortFunctions(file)];
  const called = new Set([...callees].flatMap(([name, others]) => others.filter((other) => other !== name)));
  // Drop glue is called through vtables too, and is shared between types of one shape.
  const isRoot = (name) => name.includes("drop_in_place") || (!called.has(name) && !isLater(plain(name)));
  const core = new Set([...callees.keys()].filter(isRoot));
  // Identical instances of a library's generic are merged under any one of their names, so a
  // direct call is only cut where the function itself is ours.
  const isCut = (name) => /^<*(press_on|&mut serde_json::de|serde_json::de)/.test(name) && isLater(name);
  for (const name of short) if (callees.get(name)?.length === 0) core.add(name);
  for (const name of core) {
    for (const callee of callees.get(name)) {
      if (callees.has(callee) && !isCut(plain(callee))) core.add(callee);
    }
  }
  return core;
}

export function shrink(file) {
  run("wasm-opt", file, "-o", file, "-Oz", "--converge", "--low-memory-unused", "--strip-producers");
}

/** Leaves the core in `file` and writes the rest to `restFile`. */
export function split(file, restFile) {
  if (spawnSync("wasm-split", ["--version"]).error) {
    console.warn("wasm-split was not found, so the app is built as one larger file.");
    writeFileSync(restFile, readFileSync(file).subarray(0, 8));
    return;
  }
  // Like functions side by side compress better.
  run("wasm-opt", file, "-o", file, "-g", "--reorder-functions-by-name");
  const list = `${file}.core.txt`;
  writeFileSync(list, [...coreFunctions(file)].join("\n"));
  run("wasm-split", file, `--keep-funcs=@${list}`, "-o1", file, "-o2", restFile);
}
