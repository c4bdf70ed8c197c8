import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { andWait, nimwalk, useBrowser, waitForText } from "./browser.mjs";

const moving = { reducedMotion: "no-preference" };
const roundsOf = (flags) => /ends after (\d+) rounds/.exec(nimwalk(`walk ${flags}`))[1];

/** Returns the cells under the token at each frame of the animations that have been started. */
function watchToken(page) {
  return page.evaluate(() => {
    window.cells = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      const places = frames.map(({ transform }) => new DOMMatrix(transform).e);
      window.cells.push(...places.filter((x) => x % 100 === 50).map((x) => (x + 50) / 100));
      return animate.call(this, frames, timing);
    };
  });
}

describe("the walk", () => {
  const visit = useBrowser();

  it("runs a whole game, of as many rounds as on the command line", () =>
    visit(
      "v=1&seed=5&game=walk",
      async (page) => {
        await page.click("#walk-run");
        await waitForText(page, "#walk-turn", "The game ends");
        assert.match(await page.textContent("#walk-turn"), RegExp(` ${roundsOf("--seed 5")} r`));
        assert.equal(await page.getAttribute("#walk-roll", "aria-disabled"), "true");
      },
      moving,
    ));

  for (const [manner, options, cells] of [
    ["hops to the end and back", moving, [9, 10, 9, 8]],
    ["keeps still if motion is reduced", {}, []],
  ]) {
    it(`on a bounce, the token ${manner}, and leaves a trail`, () =>
      visit(
        "v=1&seed=1&start=9&die=2..3&game=walk",
        async (page) => {
          await watchToken(page);
          await page.press("#walk-roll", "Enter");
          await waitForText(page, "#walk-news", "bounces off 10 and lands on 8");
          assert.deepEqual(await page.evaluate(() => window.cells), cells);
          assert.equal(await page.locator(".trail .back").count(), 2);
        },
        options,
      ));
  }

  it("draws, solves, simulates and plays Snakes and Ladders", () =>
    visit("v=1&seed=9&board=snakes&players=2&game=walk", async (page) => {
      assert.equal(await page.locator(".ladder").count(), 9);
      assert.equal(await page.locator(".snake").count(), 10);
      await waitForText(page, "#walk-figures", "26.33");
      await waitForText(page, "#walk-token", "One token alone needs a mean of 39.23 rounds");
      assert.deepEqual(await page.locator("#walk-seats b").allTextContents(), ["50.8%", "49.2%"]);

      const picture = () => page.$eval("#walk-chart canvas", (canvas) => canvas.toDataURL());
      const exactAlone = await picture();
      const flags = "--board snakes --players 2 --seed 9";
      const { mean } = JSON.parse(nimwalk(`walk simulate ${flags} --games 10000 --json`)).game;
      await page.click("#walk-simulate");
      const rounded = mean.toLocaleString("en", { maximumFractionDigits: 2 });
      await waitForText(page, "#walk-simulated", `mean is ${rounded} rounds,`);
      assert.notEqual(await picture(), exactAlone);

      await page.click("#walk-skip");
      const winner = /(Player .) is the winner/.exec(nimwalk(`walk ${flags}`))[1];
      await waitForText(page, "#walk-turn", `${winner} wins after ${roundsOf(flags)} rounds`);
    }));

  it("edits jumps, and shows where an edit traps", () =>
    visit("v=1&seed=1&jump=2:5&game=walk", async (page) => {
      await page.click("#walk-settings-open");
      await page.getByLabel("Remove jump").click();
      await page.fill("[name=die]", "1");
      await page.click("#walk-jump-add");
      await page.getByLabel("Jump from").fill("6");
      await page.getByLabel("Jump to").fill("4");
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.match(page.url(), /&jump=6:4&/);
      assert.match(await page.textContent("#walk-news"), /can never end/);

      await andWait(page, () => page.getByRole("button", { name: "A trap" }).click());
      assert.match(await page.innerText("#walk-traps"), /from cell 9,/);
      assert.equal(await page.locator(".cell.trap").count(), 1);
      await waitForText(page, "#walk-figures", /Mean∞.*Finishes56\.[23]%/);
    }));

  it("sets, plays and shares another roll and a wait, and counts rounds in the list", () =>
    visit("v=1&seed=1&game=walk", async (page) => {
      await page.click("#walk-settings-open");
      for (const [name, text] of Object.entries({ die: "1", again: "1", wait: "4:2" })) {
        await page.fill(`[name=${name}]`, text);
      }
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.match(page.url(), /&again=1&wait=4:2&/);
      await page.click("#walk-skip");
      await waitForText(page, "#walk-turn", "ends after 4 rounds");
      const rounds = await page.locator("#walk-log b").allTextContents();
      assert.equal(rounds.join("").replaceAll("Round ", ""), "444444111");
      await waitForText(page, "#walk-rules", "There is no trap");
    }));

  it("lays the mean rounds left over the cells", () =>
    visit("v=1&seed=1&length=4&die=0,1&game=walk", async (page) => {
      await page.click("#walk-heat");
      await waitForText(page, ".heat", /^6420$/); // Each step takes two rolls on average.
      await page.setViewportSize({ width: 360, height: 640 });
      await page.waitForSelector(".heated");
      await page.click("#walk-heat");
      assert.equal(await page.locator(".heated, .heat text").count(), 0);
    }));

  it("shows what landing on a cell costs, clear of the tokens", () =>
    visit("v=1&seed=1&board=snakes&players=3&start=80&game=walk", async (page) => {
      await page.click("#walk-heat");
      await page.waitForSelector(".heated");
      const figures = await page.locator(".heat text").allTextContents();
      assert.deepEqual([figures[80 - 1], figures[98 - 1]], ["0", figures[78 - 1]]);
      assert.equal(await page.locator(".cell:not(.heated)").count(), 0);
      const { y, height } = await page.locator(".heat text").nth(79).boundingBox();
      for (const token of await page.locator(".token circle").all()) {
        const box = await token.boundingBox();
        assert.ok(box.y + box.height < y + height / 4);
      }
    }));

  it("offers the house rules, refuses an idle wait, and gives each seat's chance from here", () =>
    visit("v=1&seed=1&length=6&die=1..2&overshoot=finish&start=1,3&game=walk", async (page) => {
      await waitForText(page, "#walk-positions", /on 1 wins 1[23]%.*on 3 wins 8[78]%/);
      await page.click("#walk-settings-open");
      await page.selectOption("[name=chain]", "yes");
      await page.click("#walk-jump-add");
      await page.getByLabel("Jump from").fill("2");
      await page.getByLabel("Jump to").fill("4");
      await page.fill("[name=wait]", "2:1");
      await page.keyboard.press("Enter");
      await waitForText(page, "dialog[open] .warning", "No token could wait on cell 2");
      await page.fill("[name=wait]", "");
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.match(page.url(), /&chain=yes&/);
    }));

  it("plays on during heavy work, which can be stopped", () => {
    // A token must roll 16 twos in a row, so 10,000 games take tens of billions of rolls.
    const jump = Array.from({ length: 15 }, (_, index) => `${2 * index + 4}:1`).join(",");
    return visit(`v=1&seed=1&length=35&die=1,2&players=26&jump=${jump}&game=walk`, async (page) => {
      await waitForText(page, "#walk-figures", "Mean");
      await page.click("#walk-simulate");
      await page.waitForSelector("#working-stop");
      await andWait(page, () => page.click("#walk-roll"));
      await page.click("#working-stop");
      await waitForText(page, "#walk-simulated", "The work was stopped.");
      await page.getByRole("button", { name: "Classroom" }).click();
      await waitForText(page, "#walk-figures", "6.33");
    });
  });
});
