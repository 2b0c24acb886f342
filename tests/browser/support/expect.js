// Playwright's `expect`, except that `toContainText` does not read a resting step, which is in the
// page but not on the screen. Otherwise a test could pass on the words of the step before.

import { expect as base } from "@playwright/test";

/** Runs in the page. */
export function shownText(element) {
  if (element.closest(".resting")) return "";
  const copy = element.cloneNode(true);
  copy.querySelector(".resting")?.remove();
  return copy.textContent;
}

const spaced = (text) => text.replace(/\s+/g, " ").trim();

export const textOf = async (locator) => spaced(await locator.evaluate(shownText));

export const expect = base.extend({
  async toContainText(locator, expected) {
    const shown = base.poll(() => textOf(locator), { timeout: this.timeout });
    try {
      await (this.isNot ? shown.not : shown).toMatch(typeof expected === "string" ? spaced(expected) : expected);
      return { pass: !this.isNot };
    } catch (error) {
      return { pass: this.isNot, message: () => error.message };
    }
  },
});
