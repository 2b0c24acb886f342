// Puts the site together: assets named by their contents, the page, and the service worker.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { bundle } from "./bundle.js";
import { integrity, shortDigest } from "./digest.js";
import { fillIn, renderPage } from "./page.js";
import { compiled, root } from "./paths.js";

const source = (path) => readFileSync(join(root, path), "utf8");

/** A label becomes an empty custom section, so that a labelled build's wasm differs as well. */
function wasm(file, label) {
  const bytes = readFileSync(join(compiled, file));
  if (!label) return bytes;
  const name = Buffer.from(shortDigest(label));
  return Buffer.concat([bytes, Buffer.from([0, name.length + 1, name.length]), name]);
}

/** Every asset's contents by its final name, and that name by its plain one. */
function collectAssets(label) {
  const files = {};
  const urls = {};
  const add = (plainName, contents) => {
    const { name, ext } = parse(plainName);
    urls[plainName] = `${name}-${shortDigest(contents)}${ext}`;
    files[urls[plainName]] = contents;
  };
  add("app.wasm", wasm("press-on_bg.wasm", label));
  add("rest.wasm", wasm("rest.wasm", label));
  add("extras.wasm", wasm("extras_bg.wasm", label));
  const icons = join(root, "public", "icons");
  for (const name of readdirSync(icons).sort()) {
    if (!name.startsWith(".")) add(name, readFileSync(join(icons, name)));
  }
  add("manifest.webmanifest", fillIn(source("public/manifest.webmanifest"), urls));
  return { files, urls };
}

const renderWorker = (precache) => bundle("public/service-worker.js", { constants: { PRECACHE: precache } });

/** Writes the site into `folder`. PRESS_ON_BUILD_LABEL makes it a version of its own. */
export function assemble(folder, label = process.env.PRESS_ON_BUILD_LABEL ?? "") {
  const { files, urls } = collectAssets(label);
  const release = source("Cargo.toml").match(/^version = "(.+)"/m)[1];
  const binaries = { appWasm: urls["app.wasm"], restWasm: urls["rest.wasm"], extrasWasm: urls["extras.wasm"] };
  const page = (stamp) => renderPage(source("index.html"), urls, { ...stamp, ...binaries });

  // The page shows the digest, so that is taken from an unstamped page, which names every asset.
  const digest = shortDigest(page({ version: release, digest: "" }) + renderWorker({}));
  const version = `${release}+${digest.slice(0, 7)}${label && `.${label}`}`;
  files["index.html"] = page({ version, digest });

  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const hashes = Object.entries(files).map(([name, contents]) => [name === "index.html" ? "./" : name, integrity(contents)]);
  files["sw.js"] = renderWorker({ digest, files: Object.fromEntries(hashes) });

  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return { version, names: Object.keys(files) };
}
