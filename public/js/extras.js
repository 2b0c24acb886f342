// The second wasm binary (importers and QR codes), fetched when first needed.

import init, { draw_qr, read_characters, read_qr } from "wasm:extras";
import { settle } from "./callbacks.js";

/** @type {Promise<unknown> | undefined} */
let loading;

async function load() {
  try {
    await (loading ??= init({ module_or_path: BUILD.extrasWasm }));
  } catch (error) {
    // The signal may be back by the next try.
    loading = undefined;
    throw error;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {(json: string | undefined) => void} done
 */
export function readCharacters(bytes, done) {
  // A view into the app's memory would not survive the wait.
  const copy = bytes.slice();
  settle(() => load().then(() => read_characters(copy)), done);
}

/**
 * @param {string} text
 * @param {(path: string | undefined) => void} done
 */
export function drawQr(text, done) {
  settle(() => load().then(() => draw_qr(text)), done);
}

export async function loadQrDecoder() {
  await load();
  return read_qr;
}
