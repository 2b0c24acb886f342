import { box, button, dialog, example, expect, realDice, tap, test } from "./support/app.js";
import { HOLT, INES, MARROW, card, chooseKind, heading, newContest, newTable, openSheet, typeSides } from "./support/play.js";

async function expectRefused(field, message) {
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(field.locator("..").getByRole("alert")).toContainText(message);
}

/** Replaces a field's text a key at a time, passing through every shorter number. */
async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test("a die of 101 is refused beside its field and rolls nothing", async ({ page }) => {
  await example(page, "percentile");
  await tap(page, "Enter real dice");
  await box(dialog(page), HOLT).fill("50");
  const die = box(dialog(page), INES);
  await retype(die, "101");
  await expectRefused(die, "A percentile roll runs from 1 to 100.");
  await expect(button(page, "Use these dice")).toBeDisabled();
  await die.press("Enter");
  await tap(page, "Close");
  await expect(button(page, "Undo")).toBeDisabled();

  await realDice(page, "00", 50);
  await expect(card(page, INES)).toContainText("QR10 botch");
});

test("a Score of 900 is refused beside its field and leaves the sheet as it was", async ({ page }) => {
  await example(page, "percentile");
  await openSheet(page, INES);
  await tap(page, "Edit");
  await retype(box(page, "Bluff Score"), "900");
  await expectRefused(box(page, "Bluff Score"), "A Score runs from 0 to 40.");
  await page.reload();
  await expect(box(page, "Bluff Score")).toHaveValue("14");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a new skill with a Score of 900 is refused beside its field and not added", async ({ page }) => {
  await example(page, "percentile");
  await openSheet(page, INES);
  await tap(page, "Edit");
  await box(page, "New skill").fill("Juggling");
  await box(page, "Score").fill("900");
  await box(page, "Score").press("Enter");
  await expectRefused(box(page, "Score"), "A Score runs from 0 to 40.");
  await expect(box(page, "Juggling Score")).toBeHidden();
});

test("a refused Score in the builder leaves the sum as it was", async ({ page }) => {
  await newTable(page, "Percentile");
  await typeSides(page, ["Ash", 12]);
  await box(page, "Name of side 2").focus();
  await retype(box(page, "Score of Ash"), "900");
  await expectRefused(box(page, "Score of Ash"), "A Score runs from 0 to 40.");
  await expect(card(page, "Ash")).toContainText("Score 12 × ease 5 = 60");
});

test("ranks accept signs, spaces and ladder words, and nothing else", async ({ page }) => {
  await newTable(page, "Fudge");
  await chooseKind(page, "Task");
  await typeSides(page, ["Ash", 0]);
  const rank = box(page, "Rank of Ash");
  for (const [typed, total] of [["+2", "Fair +2"], ["−2", "Terrible −2"], [" - 1 ", "Poor −1"], ["great", "Great +4"]]) {
    await retype(rank, typed);
    await realDice(page, 0);
    await expect(card(page, "Ash")).toContainText(total);
    await tap(page, "Try again");
  }
  await retype(rank, "splendid");
  await expectRefused(rank, "a ladder word");
});

test("a modifier out of range cannot be added", async ({ page }) => {
  await example(page);
  await tap(page, `Modifier for ${MARROW}`);
  await retype(box(page, "Amount"), "99");
  await expectRefused(box(page, "Amount"), "A modifier runs from −20 to 20.");
  await expect(button(page, "Add modifier")).toBeDisabled();
  await retype(box(page, "Amount"), "−2");
  await box(page, "Label").fill("Seasick");
  await tap(page, "Add modifier");
  await expect(card(page, MARROW)).toContainText("Bluff +4, Seasick −2 = Fair +2");
});

test("a name that is too long is refused beside its field", async ({ page }) => {
  await example(page);
  await openSheet(page, MARROW);
  await tap(page, "Edit");
  await box(page, "Name").fill("W".repeat(501));
  await expectRefused(box(page, "Name"), "500");
  await expect(heading(page, MARROW)).toBeVisible();
});

test("a character against themself is refused where they were chosen", async ({ page }) => {
  await example(page);
  await newContest(page, "Opposed", MARROW);
  await expect(button(card(page, "Rival"), MARROW)).toBeHidden();
  await tap(page, "Choose side 2");
  await tap(dialog(page), /Marrow/);
  await expect(dialog(page).getByRole("alert")).toContainText("cannot face themself");
  await tap(page, "Close");
  await expect(card(page, "Rival")).toBeVisible();
});
