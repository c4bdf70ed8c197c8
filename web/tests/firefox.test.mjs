// The main games in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { nimwalk, pageAddress, pathOf, patience, twoPeople } from "./browser.mjs";

describe("in Firefox", () => {
  let browser, page;
  before(async () => {
    const executablePath = process.env.FIREFOX ?? pathOf("firefox-esr");
    browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: patience });
    page = await browser.newPage();
    page.setDefaultTimeout(patience);
    await page.goto(`${pageAddress}#${twoPeople("pile=9")}`);
  });
  after(() => browser?.close());

  const press = (selector) => page.locator(selector).click();
  const waitForText = (selector, text) =>
    page.waitForFunction(
      (where, what) => document.querySelector(where)?.textContent.includes(what),
      { polling: 50 },
      selector,
      text,
    );

  it("Nim is played to its review", async () => {
    for (const [take, left] of [[2, 7], [3, 4], [1, 3], [1, 2], [1, 1]]) {
      await press(`[data-move="1:${take}:0"]`);
      await waitForText("#nim-count", `${left} left`);
    }
    await waitForText("#nim-turn", "Player 1 is the winner!");
    await waitForText("#nim-review", "Nobody let a win go.");
  });

  it("Snakes and Ladders is solved, and played as on the command line", async () => {
    await page.evaluate(() => (location.hash = "v=1&seed=9&board=snakes&players=2&game=walk"));
    await waitForText("#walk-figures", "26.33");
    await press("#walk-skip");
    const output = nimwalk("walk --board snakes --players 2 --seed 9");
    await waitForText("#walk-turn", `wins after ${/ends after (\d+)/.exec(output)[1]} rounds`);
  });

  it("a wrong walk is found out", async () => {
    await press("#show-check");
    await page.select("#check-game", "walk");
    const wrong = nimwalk("walk --seed 5").replace(/after \d+/, "after 99");
    await page.$eval("#check-output", (box, text) => (box.value = text), wrong);
    await press("#check .primary");
    await waitForText("#check-verdict", "Fail");
    assert.match(await page.$eval(".faulty", (line) => line.textContent), /after 99/);
  });
});
