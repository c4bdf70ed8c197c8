// Playing by keyboard alone: the keys do what the page says, and the focus is never dropped.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { andWait, twoPeople, useBrowser, waitForText } from "./browser.mjs";

describe("the keyboard", () => {
  const visit = useBrowser();

  it("plays Kayles as its hint says", () =>
    visit(twoPeople("take=kayles&last=wins&pile=9"), async (page) => {
      assert.match(await page.textContent("#nim-keys"), /arrows choose the place.*Enter cuts/);
      await page.focus("#nim-settings-open");
      for (const key of ["Tab", "ArrowRight", "Tab", "ArrowRight", "ArrowRight"]) {
        await page.keyboard.press(key);
      }
      await andWait(page, () => page.keyboard.press("Enter"));
      await waitForText(page, "#nim-news", "takes 2 and splits the rest into 2 and 5");
    }));

  it("takes 12 for a 1 and a 2, however long the pause", () =>
    visit(twoPeople("pile=40"), async (page) => {
      await page.focus("button.marble");
      await page.keyboard.type("12", { delay: 1200 });
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.match(page.url(), /moves=12&/);
    }));

  it("makes one move of a held Enter or a double click", () =>
    visit(twoPeople("pile=50"), async (page) => {
      await page.focus("button.marble");
      await andWait(page, () => page.keyboard.down("Enter"));
      for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      await page.locator("button.marble").first().dispatchEvent("click", { detail: 2 });
      await andWait(page, () => page.getByRole("button", { name: "Take 7," }).click());
      assert.match(page.url(), /moves=1,7&/);
    }));

  for (const [rules, reducedMotion] of [
    ["pile=3", "no-preference"],
    ["take=kayles&pile=6", "reduce"],
  ]) {
    it(`keeps the focus on the marbles through a game of ${rules}`, () =>
      visit(
        `v=1&seed=1&computer=smart&first=human&last=wins&${rules}&game=nim`,
        async (page) => {
          await page.focus("button.marble");
          while (await page.isHidden("#nim-again")) {
            assert.ok(await page.isVisible("button.marble:focus"));
            await andWait(page, () => page.keyboard.press("Enter"));
            await waitForText(page, "#nim-turn", /your turn|winner/);
          }
          assert.ok(await page.isVisible("#nim-marbles:focus"));
        },
        { reducedMotion },
      ));
  }
});
