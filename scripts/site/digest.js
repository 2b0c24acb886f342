import { createHash } from "node:crypto";

const sha256 = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/** For file names and versions. */
export const shortDigest = (contents) => sha256(contents, "hex").slice(0, 12);

/** As `fetch` and a Content-Security-Policy expect it. */
export const integrity = (contents) => `sha256-${sha256(contents, "base64")}`;
