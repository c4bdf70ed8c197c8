// The Check tab, against the native program's check of the same text.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { andWait, nimwalk, phone, useBrowser, waitForText } from "./browser.mjs";

const nimGame = nimwalk("nim --seed 3", `c\nAnn\n${"1\n".repeat(100)}`).replace(/(\*\n)[^]*/, "$1");

async function check(page, game, text) {
  await page.selectOption("#check-game", game);
  await page.fill("#check-output", text);
  await page.click("#check .primary");
  await page.waitForSelector("#check-verdict:is(.pass, .fail, .unclear)");
  return page.getAttribute("#check-verdict", "class");
}

describe("the Check tab", () => {
  const visit = useBrowser();

  for (const [game, right, slip, options] of [
    ["nim", nimGame, ["Ann is the winner", "Novice Computer is the winner"], phone],
    ["walk", nimwalk("walk --seed 5"), [/after \d+/, "after 99"]],
  ]) {
    it(`passes a right game of ${game}, and marks a fault at its line`, () =>
      visit(
        "check",
        async (page) => {
          assert.equal(await check(page, game, right), "pass");
          const wrong = right.replace(...slip);
          assert.equal(await check(page, game, wrong), "fail");
          const { faults } = JSON.parse(nimwalk(`${game} check - --json`, wrong));
          assert.deepEqual(
            (await page.locator(".faulty p").allTextContents()).sort(),
            faults.flatMap(({ places }) => places.map(({ message }) => message)).sort(),
          );
          assert.ok((await page.textContent(".faulty samp")).includes(slip[1]));
          await page.reload();
          assert.equal(await page.inputValue("#check-output"), wrong);
        },
        options,
      ));
  }

  it("sees which game it was given", () =>
    visit("check", async (page) => {
      assert.equal(await check(page, "nim", nimwalk("walk --seed 5")), "pass");
      assert.equal(await page.inputValue("#check-game"), "walk");
      assert.match(await page.textContent("#check-example"), /^roll=/);
      assert.equal(await check(page, "walk", nimGame), "pass");
    }));

  it("takes the rules from the game's tab, and names no flag in its advice", () =>
    visit("v=1&seed=1&length=20&die=d6&game=walk", async (page) => {
      const output = nimwalk("walk --seed 5 --length 20 --die d6");
      await andWait(page, () => page.click("#show-check"));
      assert.notEqual(await check(page, "walk", output), "pass");
      assert.doesNotMatch(await page.textContent("#check-report"), /--[a-z]|“Die”|“Cells”/);
      await waitForText(page, "#check-report", "set them in the game's tab");
      await page.selectOption("#check-rules", "own");
      assert.equal(await check(page, "walk", output), "pass");
      assert.equal(await check(page, "nim", "<b>Hello</b>"), "unclear");
      await waitForText(page, "#check-report", "“Its own words”");
      assert.doesNotMatch(await page.textContent("#check-report"), /--[a-z]/);
    }));
});
