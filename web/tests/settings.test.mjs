// How a setting that is refused is pointed out.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { andWait, phone, useBrowser, waitForText } from "./browser.mjs";

/** Submits the open dialog. Returns the warning, the marked values and the focused one. */
async function refusal(page, text) {
  await page.click("dialog[open] .primary");
  await waitForText(page, "dialog[open] .warning", text);
  return page.evaluate(() => {
    const focused = document.activeElement;
    const warning = document.getElementById(focused.getAttribute("aria-describedby"));
    const isInSight = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === element;
    };
    return {
      warning: warning.textContent,
      marked: [...document.querySelectorAll("[aria-invalid]")].map(({ value }) => value),
      focused: focused.value,
      inSight: isInSight(focused) && isInSight(warning),
    };
  });
}

describe("a refused setting", () => {
  const visit = useBrowser();

  it("is named by its label, marked and focused, until it is mended", () =>
    visit(
      "v=1&seed=1&game=nim",
      async (page) => {
        await page.click("#nim-settings-open");
        await page.fill("[name=pile]", "--take");
        await page.fill("[name=name]", "x".repeat(65));
        assert.deepEqual(await refusal(page, "whole number"), {
          warning: "“Piles” must be a whole number, not '--take'.",
          marked: ["--take"],
          focused: "--take",
          inSight: true,
        });
        await page.fill("[name=pile]", "9");
        assert.deepEqual((await refusal(page, "at most 64")).marked, ["x".repeat(65)]);
        await page.keyboard.press("Escape");
        await page.click("#nim-settings-open");
        assert.equal(await page.locator("[aria-invalid], [open] .warning").count(), 0);
      },
      phone,
    ));

  it("may be a blank or a lone face, but not piles as people type them", async () => {
    await visit("v=1&seed=1&game=walk", async (page) => {
      await page.click("#walk-settings-open");
      for (const [die, told] of [
        [" ", "“Die” cannot be left blank."],
        ["6", "Did you mean d6?"],
      ]) {
        await page.fill("[name=die]", die);
        assert.deepEqual((await refusal(page, told)).marked, [die]);
      }
    });
    await visit("v=1&seed=1&computer=none&game=nim", async (page) => {
      for (const [typed, spelt] of [
        ["3 4 5", "3,4,5"],
        ["10-100", "10..100"],
        ["3-4-5", "3,4,5"],
        ["5 to 9, 7", "5..9,%207"],
      ]) {
        await page.click("#nim-settings-open");
        await page.fill("[name=pile]", typed);
        await andWait(page, () => page.keyboard.press("Enter"));
        assert.ok(page.url().includes(`&pile=${spelt}&`), page.url());
      }
    });
  });

  it("is found among many jumps, past an empty row", () =>
    visit(
      "v=1&seed=1&board=snakes&game=walk",
      async (page) => {
        await page.click("#walk-settings-open");
        await page.fill("[name=length]", "50");
        for (const end of ["from", "to"]) await page.getByLabel(`Jump ${end}`).first().clear();
        assert.deepEqual(await refusal(page, "off the board"), {
          warning: "The jump 28:84 is off the board; use cells 1 to 50, or set “Cells”.",
          marked: ["28", "84"],
          focused: "28",
          inSight: true,
        });
      },
      phone,
    ));

  it("is named by its label in a damaged link, and in advice that is out of reach", async () => {
    for (const [fields, told] of [
      ["players=0", "“Players” must be at least 1"],
      ["board=ludo", "The link's board must be classroom or snakes"],
      ["board=snakes&length=50", /lengthen the path\.\s+Mend it/],
    ]) {
      await visit(`v=1&seed=1&${fields}&game=walk`, (page) => waitForText(page, "#notice", told));
    }
    await visit("v=1&seed=1&computer=none&take=0.127&pile=200&game=nim", async (page) => {
      for (const topic of ["hint", "table"]) {
        await page.click(`#nim-${topic}-toggle`);
        await waitForText(page, `#nim-${topic} .warning`, "or “Last move” wins");
      }
    });
  });
});
