// Bundles and minifies scripts and stylesheets.

import { join } from "node:path";
import { buildSync } from "esbuild";
import { compiled, root } from "./paths.js";

const BROWSERS = ["chrome108", "firefox115", "safari16.4"];

/** The minified text of `path` and all it imports, with `constants` written in. */
export function bundle(path, { format = "iife", constants = {} } = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [path],
    alias: { "wasm:press-on": join(compiled, "press-on.js"), "wasm:extras": join(compiled, "extras.js") },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    charset: "utf8",
    format,
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text.trim();
}
