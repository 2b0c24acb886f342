import { box, button, dialog, example, expect, group, main, realDice, tab, tap, test } from "./support/app.js";
import { MARROW, heading, link, newContest, typeSides } from "./support/play.js";

test.beforeEach(({ page }) => example(page));

test("a term leads to its part of the rules, and back to the same choice", async ({ page }) => {
  await realDice(page, -2, 2);
  await link(main(page), "Rules").click();
  await expect(heading(page, "Conflicts")).toBeInViewport();
  await tap(page, /^Back/);
  await expect(main(page)).toContainText(`${MARROW} lost by 3`);
  await link(main(page), "Rules").click();
  await page.goBack();
  await expect(button(page, "Press on")).toBeVisible();
});

test("Back closes a dialog and stays on the screen, and then leaves the screen", async ({ page }) => {
  await tab(page, "Tracker");
  await tap(page, "End scene");
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveURL(/#\/tracker$/);
  await page.goBack();
  await expect(button(page, "Roll")).toBeVisible();
});

test("a dialog closed by its button costs no extra Back", async ({ page }) => {
  await tab(page, "Tracker");
  await tap(page, "End scene");
  await tap(page, "Close");
  await page.goBack();
  await expect(button(page, "Roll")).toBeVisible();
});

test("two contests can be open, and each keeps its place", async ({ page }) => {
  await realDice(page, -2, 2);
  await newContest(page, "Opposed");
  await typeSides(page, ["Ash", 3], ["Birch", 0]);
  await realDice(page, 0, 0);
  await tap(page, "The harbour chain");
  await expect(main(page)).toContainText(`${MARROW} lost by 3`);
  await tap(page, "Ash against Birch");
  await expect(heading(page, "Ash wins, decisively")).toBeVisible();
});

test("a wide screen shows the tracker beside the contest, and keeps it current", async ({ page }) => {
  const tracker = page.getByRole("complementary", { name: "Tracker" });
  await expect(tracker).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(tracker).toBeInViewport();
  const [left, right] = [await main(page).boundingBox(), await tracker.boundingBox()];
  expect(right.x).toBeGreaterThanOrEqual(left.x + left.width);
  await realDice(page, -2, 2);
  await tap(page, "Press on");
  await box(page, `${MARROW}'s Moderate consequence`).fill("Rattled");
  await expect(group(tracker, MARROW)).toContainText("Rattled");
});
