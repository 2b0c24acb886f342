// The second half of the app's wasm (see scripts/site/split.js), and calls that arrive before it.

import { has, report } from "./status.js";

/** @type {WebAssembly.Exports} */
let core;

/** @param {WebAssembly.Module} module */
function link(module) {
  // Instantiating it writes its functions into the core's table, over the placeholders.
  if (!has("whole")) new WebAssembly.Instance(module, { primary: core });
  report("whole", true);
}

/** A call cannot be paused, so the rare one that comes too early has to block. */
function linkNow() {
  const request = new XMLHttpRequest();
  request.open("GET", BUILD.restWasm, false);
  // A blocking request cannot ask for bytes; this encoding keeps each in a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    link(new WebAssembly.Module(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0))));
  } catch {
    throw new WebAssembly.RuntimeError("Part of the app could not be fetched. Check the connection.");
  }
}

/** The core imports one of these for each function of the rest, named by its place in the table. */
export const placeholders = new Proxy(
  {},
  {
    get:
      (_, slot) =>
      (/** @type {unknown[]} */ ...values) => {
        linkNow();
        const tables = Object.values(core).filter((item) => item instanceof WebAssembly.Table);
        // wasm-split adds a table of its own, and exports it last.
        return tables.at(-1)?.get(Number(slot))(...values);
      },
  },
);

/** Links, saved tables and the menu's screens need the rest from the start. */
export function isNeededToStart() {
  if (!/^(#\/?(contest|cast|tracker|chronicle)?)?$/.test(location.hash)) return true;
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("press-on:"));
  } catch {
    return false;
  }
}

export async function compile() {
  const response = await fetch(BUILD.restWasm);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {WebAssembly.Exports} exports the core's
 * @param {WebAssembly.Module | undefined} module the rest, if it is here already
 */
export function attach(exports, module) {
  core = exports;
  if (module) link(module);
}

/** If this fails, the first call that needs the rest tries again. */
export async function fetchInBackground() {
  if (!has("whole")) await compile().then(link, () => {});
}
