// The step before stays in the page, hidden. None of that may show.

import { button, example, expect, main, realDice, tap, test } from "./support/app.js";
import { chooseKind, heading } from "./support/play.js";

test("the step before cannot be seen, tabbed to or pressed by its shortcut", async ({ page }) => {
  await example(page);
  await chooseKind(page, "Opposed");
  await realDice(page, 0, 1);
  await tap(page, "Try again");
  await expect(page.locator(".resting")).toHaveText(/Let the tie stand/);
  await expect(main(page)).not.toContainText("Let the tie stand");
  await expect(page.getByText("Let the tie stand")).toBeHidden();
  await page.keyboard.press("d");
  await expect(button(page, "Roll")).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    expect(await page.locator(".resting :focus").count()).toBe(0);
  }
});

test("the focus leaves a step that goes to rest", async ({ page }) => {
  await example(page);
  await realDice(page, 0, 1);
  await tap(page, "Change intents or abilities");
  await expect(heading(page, "Exchange 2")).toBeFocused();
});

test("every new throw tumbles, after an undo too, and an old one does not", async ({ page }) => {
  await example(page);
  await page.evaluate(() => {
    window.tumbles = 0;
    addEventListener("animationend", ({ animationName }) => (window.tumbles += animationName.startsWith("tumble")));
  });
  const tumbles = () => page.evaluate(() => window.tumbles);
  await realDice(page, -2, 2);
  await expect.poll(tumbles).toBe(2);
  await tap(page, "Undo");
  await realDice(page, -1, 3);
  await expect.poll(tumbles).toBe(4);
  await tap(page, "Press on");
  await realDice(page, -1, 3);
  await expect.poll(tumbles).toBe(6);
  await tap(page, "Press on");
  await tap(page, "Undo");
  await expect(button(page, "Press on")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
