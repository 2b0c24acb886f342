// Publishes `pressOn`, the browser features that the Rust side binds, then starts the app.

import init, { moreImports, start } from "wasm:press-on";
import { scan, stopScan } from "./camera.js";
import { crash, failToStart, watchForTraps } from "./crash.js";
import { drawQr, readCharacters } from "./extras.js";
import { download, readFile } from "./files.js";
import { install, persist, watchInstallation } from "./install.js";
import { watchKeyboard } from "./keyboard.js";
import { holdUnsaved } from "./rescue.js";
import * as rest from "./rest.js";
import { copy, share } from "./share.js";
import { has, watch } from "./status.js";
import { followOtherTabsTheme, setTheme, theme } from "./theme.js";
import { applyUpdate, keepCheckingForUpdates, startServiceWorker } from "./updates.js";
import { keepAwake } from "./wake-lock.js";

Object.assign(globalThis, {
  pressOn: {
    version: () => BUILD.version,
    has,
    watch,
    applyUpdate,
    install,
    persist,
    keepAwake,
    copy,
    share,
    download,
    setTheme,
    theme,
    readFile,
    readCharacters,
    drawQr,
    scan,
    stopScan,
    holdUnsaved,
    crash,
  },
});

watchForTraps();
watchInstallation();
watchKeyboard();
followOtherTabsTheme();

async function launch() {
  moreImports.placeholder = rest.placeholders;
  // WebKit downloads the wasm a second time unless the request is exactly that of the preload link.
  const request = new Request(BUILD.appWasm, { mode: "no-cors", credentials: "include" });
  const [core, module] = await Promise.all([
    init({ module_or_path: request }),
    rest.isNeededToStart() ? rest.compile() : undefined,
  ]);
  rest.attach(core, module);
  start();
  await rest.fetchInBackground();
}

launch()
  .catch(failToStart)
  .then(() => {
    // Only now, so that precaching does not compete with the first screen; and after a failure
    // too, so that a broken version can be replaced.
    startServiceWorker();
    keepCheckingForUpdates();
  });
