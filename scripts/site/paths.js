import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The wasm and bindings of Trunk's last build, from which a site can be assembled again. */
export const compiled = join(root, "target", "site-wasm");
