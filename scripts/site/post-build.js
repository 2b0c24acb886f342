// Trunk's post_build hook: keeps what was compiled, and puts the finished site in its place.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { assemble } from "./assemble.js";
import { compiled } from "./paths.js";

const staging = process.env.TRUNK_STAGING_DIR;

rmSync(compiled, { recursive: true, force: true });
cpSync(staging, compiled, { recursive: true });
for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
assemble(staging);
