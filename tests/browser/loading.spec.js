import { button, example, expect, main, realDice, tab, tap, test } from "./support/app.js";

test.use({ serviceWorkers: "block" });

/** Fails the background download of the wasm's second half, and counts the blocking ones. */
async function withholdTheRest(page) {
  const blocking = [];
  await page.route(/\/rest-/, (route) => {
    if (route.request().resourceType() === "fetch") return route.abort();
    blocking.push(route.request().url());
    return route.continue();
  });
  return blocking;
}

for (const [dice, rolls] of [["Fudge", [-2, 2]], ["percentile", [60, 20]]]) {
  test(`the first download alone plays a conflict on ${dice} dice`, async ({ page }) => {
    const blocking = await withholdTheRest(page);
    await example(page, dice);
    await realDice(page, ...rolls);
    for (const name of ["Press on", "Undo", "Concede", "Accept"]) await tap(page, name);
    await expect(button(page, "Done")).toBeVisible();
    expect(blocking).toEqual([]);
  });
}

test("a screen opened before the rest has arrived waits for it, once", async ({ page }) => {
  const blocking = await withholdTheRest(page);
  await example(page);
  await tab(page, "Cast");
  await expect(main(page)).toContainText("Smuggler of the salt marshes");
  await tab(page, "Chronicle");
  await expect(main(page)).toContainText("Nothing has happened yet");
  expect(blocking).toHaveLength(1);
});
