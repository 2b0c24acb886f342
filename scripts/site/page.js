// Makes the page one file, so that a cold start is two requests: the page and the wasm.

import { bundle } from "./bundle.js";
import { integrity } from "./digest.js";

/** Replaces each {{name}}. */
export function fillIn(template, values) {
  return template.replace(/\{\{([\w.-]+)\}\}/g, (_, name) => {
    if (!(name in values)) throw new Error(`Nothing to fill in for {{${name}}}`);
    return values[name];
  });
}

function securityPolicy(scripts, styles) {
  const hashes = (texts) => texts.map((text) => `'${integrity(text)}'`).join(" ");
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes(scripts)}`,
    `style-src ${hashes(styles)}`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

/** index.html with its scripts and stylesheets inside it, and a policy that allows only those. */
export function renderPage(template, urls, build) {
  const scripts = [];
  const styles = [];
  const html = fillIn(template, { ...urls, policy: "{{policy}}" })
    .replace(/<!--.*?-->\s*|<link data-trunk[^>]*>\s*/gs, "")
    .replace(/<link rel="stylesheet" href="([^"]+)">/g, (_, path) => {
      styles.push(bundle(path));
      return `<style>${styles.at(-1)}</style>`;
    })
    .replace(/<script( type="module")? src="([^"]+)"><\/script>/g, (_, type, path) => {
      scripts.push(bundle(path, { format: type ? "esm" : "iife", constants: { BUILD: build } }));
      return `<script${type ?? ""}>${scripts.at(-1)}</script>`;
    });
  return html.replace("{{policy}}", securityPolicy(scripts, styles));
}
