import { box, button, dialog, enterDice, example, expect, main, realDice, tap, test } from "./support/app.js";
import { HOLT, INES, MARROW, QUILL, card } from "./support/play.js";

test("a free tag turns a loss into a win, and costs no fate point", async ({ page }) => {
  await example(page);
  await realDice(page, 0, 0);
  await tap(page, "Press on");
  await box(page, `${QUILL}'s Mild consequence`).fill("Flustered");
  await realDice(page, -2, 0);
  await expect(main(page)).toContainText(`${MARROW} lost by 1`);

  await tap(card(page, MARROW), "Aspects · 1 free");
  await expect(dialog(page)).toContainText(`With +2: ${QUILL} lost by 1`);
  await expect(button(dialog(page), /Free tag|1 fate/).first()).toContainText("Flustered");
  await tap(dialog(page), /Flustered.*Free tag/);
  await expect(main(page)).toContainText(`${QUILL} lost by 1`);
  await expect(button(card(page, MARROW), "Aspects · 10 fate")).toBeVisible();
});

test("a fate point buys a reroll of real dice, once for each aspect", async ({ page }) => {
  await example(page, "percentile");
  await realDice(page, 71, 31);
  await tap(card(page, INES), "Aspects · 3 fate");
  await tap(page, "Reroll real dice");
  await tap(dialog(page), /Reads upside down/);
  await enterDice(page, 7);
  await expect(main(page)).toContainText(`${HOLT} lost by 3`);
  await tap(card(page, INES), "Aspects · 2 fate");
  await expect(dialog(page)).toContainText("Owes the wrong people");
  await expect(dialog(page)).not.toContainText("Reads upside down");
});
