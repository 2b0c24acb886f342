// Trunk's post_build hook: keeps what was compiled, and puts the finished site in its place.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assemble } from "./assemble.js";
import { compiled } from "./paths.js";
import { shrink, split } from "./split.js";

const staging = process.env.TRUNK_STAGING_DIR;

rmSync(compiled, { recursive: true, force: true });
cpSync(staging, compiled, { recursive: true });

const [core, rest, bindings] = ["press-on_bg.wasm", "rest.wasm", "press-on.js"].map((name) => join(compiled, name));
split(core, rest);
if (process.env.TRUNK_PROFILE === "release") [core, rest].forEach(shrink);

// wasm-bindgen has no way to pass further imports, and the split core needs its placeholders.
const glue = readFileSync(bindings, "utf8");
const imports = "const imports = __wbg_get_imports();";
if (!glue.includes(imports)) throw new Error("wasm-bindgen's start-up code has changed shape.");
const extended = glue.replaceAll(imports, "const imports = { ...__wbg_get_imports(), ...moreImports };");
writeFileSync(bindings, `${extended}\nexport const moreImports = {};\n`);

for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
assemble(staging);
