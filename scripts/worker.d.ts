/** Filled in by site/assemble.js: each file's path and its integrity hash. */
declare const PRECACHE: { digest: string; files: Record<string, string> };
