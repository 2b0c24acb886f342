// Steps that carry things in and out: files, downloads, links and notes.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { box, button, dialog, expect, main, paste, tab, tap } from "./app.js";

export const fixturePath = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), "utf8");

export const title = (page) => page.getByRole("heading", { level: 1 });
export const alert = (page) => page.getByRole("alert");
export const castTile = (page, name) => main(page).getByRole("link").filter({ has: page.getByText(name, { exact: true }) });

export const goTo = (page, route) => page.evaluate((route) => (location.hash = `#/${route}`), route);

export async function openSheet(page, name) {
  await tab(page, "Cast");
  await castTile(page, name).click();
  await expect(title(page)).toHaveText(name);
}

/** Picks a file with these contents, and stops at the preview. */
export async function pickFile(page, name, contents) {
  await goTo(page, "open");
  await page.getByLabel("Or choose a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** Taps a button, and gives the file that it downloads. */
export async function download(page, name, scope = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(scope, name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export async function closeDialog(page) {
  await tap(dialog(page), "Close");
  await expect(dialog(page)).toBeHidden();
}

/** Taps a button that opens the share dialog, and gives the link in it. */
export async function linkFrom(page, name = "Share") {
  await tap(page, name);
  const link = await dialog(page).getByRole("textbox", { name: "Link" }).inputValue();
  await closeDialog(page);
  return link;
}

export async function accept(page) {
  await tap(page, "Add to table");
  await expect(page).not.toHaveURL(/#\/open/);
}

export async function receive(page, link) {
  await paste(page, link);
  await accept(page);
}

/** From a sheet, fills fields of its editor by their labels, and returns to the sheet. */
export async function editSheet(page, fields) {
  await tap(page, "Edit");
  for (const [label, value] of Object.entries(fields)) await box(page, label).fill(value);
  await tap(page, "Done");
  await expect(button(page, "Edit")).toBeVisible();
}

export async function writeNote(page, words) {
  await tab(page, "Chronicle");
  await tap(page, "Write a note");
  await box(page, "Note").fill(words);
  await tap(page, "Add note");
  await expect(dialog(page)).toBeHidden();
}
