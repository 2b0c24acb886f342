import { box, dialog, example, expect, main, menu, tab, tap } from "./support/app.js";
import { test } from "./support/devices.js";
import { castTile, linkFrom, receive } from "./support/transfer.js";

test("a whole table and then a standing result reach another phone, each once", async ({ page, phone }) => {
  await example(page, "percentile");
  await menu(page, "Tables and backups");
  const table = await linkFrom(page);
  await tab(page, "Tracker");
  await tap(page, "Standing result");
  await box(page, "Name").fill("The vault's lock");
  await tap(dialog(page), "Add");
  await tap(page, /^The vault's lock/);
  const result = await linkFrom(page);

  const other = await phone();
  await other.goto("./");
  for (const link of [table, result, result, table]) await receive(other, link);
  await expect(castTile(other, "Inspector Holt")).toHaveCount(1);
  await tab(other, "Tracker");
  await expect(main(other).getByText("The vault's lock, QR3")).toHaveCount(1);
});
