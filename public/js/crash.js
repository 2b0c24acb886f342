// The screens for when the wasm has died, or never arrived.

import { stopScan } from "./camera.js";
import { downloadEverything } from "./rescue.js";
import { reload } from "./updates.js";
import { keepAwake } from "./wake-lock.js";

let crashed = false;

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {(Node | string)[]} children */
function alertBox(...children) {
  const box = element("div", {}, ...children);
  box.setAttribute("role", "alert");
  return box;
}

const reloadButton = () => element("button", { onclick: reload }, "Reload");

/** @param {string} message */
export function crash(message) {
  // The trap that follows a panic says less than the panic did.
  if (crashed) return;
  crashed = true;
  stopScan();
  keepAwake(false);

  const heading = element("h1", { tabIndex: -1 }, "Something went wrong");
  const advice = "Press On had to stop. What was saved is still on this device. Download a copy to be safe, then reload.";
  const screen = element(
    "main",
    { className: "crash" },
    alertBox(heading, element("p", {}, advice)),
    reloadButton(),
    element("button", { onclick: downloadEverything }, "Download my data"),
    element("details", {}, element("summary", {}, "Technical details"), element("pre", {}, `${message}\n\nVersion ${BUILD.version}`)),
  );
  // Removing a modal dialog ends it without the close event that would call into the dead app.
  document.body.replaceChildren(screen);
  heading.focus();
}

/** @param {unknown} error */
function crashIfTrap(error) {
  if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) crash(String(error));
}

export function watchForTraps() {
  addEventListener("error", (event) => crashIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => crashIfTrap(event.reason));
}

/** @param {unknown} error why the app did not start */
export function failToStart(error) {
  crashIfTrap(error);
  const status = document.getElementById("shell-status");
  if (!status) {
    crash(String(error));
    return;
  }
  const unsupported = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
  const advice = unsupported
    ? "This browser could not run Press On. It needs WebAssembly: update the browser, or allow WebAssembly for this site."
    : "Press On could not load. Check your connection, then reload. Your saved tables are untouched.";
  status.replaceWith(alertBox(element("p", {}, advice)), reloadButton());
}
