// What holds for the page as a whole: its size, its links, and that anyone can use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import axe from "axe-core";
import { andWait, nimwalk, pageAddress, useBrowser, waitForText } from "./browser.mjs";

const longName = "W".repeat(64);

async function spoilJump(page) {
  await page.getByLabel("Jump to").first().fill("101");
  await page.keyboard.press("Enter");
}

async function checkFaultyWalk(page) {
  await page.selectOption("#check-game", "walk");
  await page.fill("#check-output", nimwalk("walk --seed 5").replace(/after \d+/, "after 99"));
  await page.click("#check .primary");
}

/** Each is a link, the buttons to press or other steps to take, and what to wait for. */
const scenes = [
  [`seed=1&name=${longName}&pile=100&game=nim`, ["#nim-table-toggle"], ".piles"],
  ["seed=1&take=kayles&last=wins&pile=20,7&moves=2:1&game=nim", ["#nim-hint-toggle"], "pre"],
  ["seed=1&pile=7&computer=none&moves=1,1,1,1,1,1&game=nim", [], ".slips li"],
  ["seed=1&moves=x&game=nim", [], "#notice"],
  ["seed=1&game=nim", ["#nim-settings-open"], "dialog[open]"],
  ["seed=1&game=nim", ["#links-open"], "dialog[open]"],
  ["seed=1&game=nim", ["#show-check", checkFaultyWalk], ".faulty"],
  ["seed=1&board=snakes&players=7&rolled=30&game=walk", ["#walk-simulate", "summary"], ".played"],
  ["seed=1&die=2..3&overshoot=stay&game=walk", [], "#walk-figures dd"],
  ["seed=1&board=snakes&game=walk", ["#walk-settings-open", spoilJump], "[aria-invalid]"],
];

async function faultsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "scrolls sideways"] : faults;
  });
}

function coloursOf(page) {
  return page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
}

async function coloursAfterReload(page) {
  await page.reload();
  await page.waitForSelector("button.marble");
  return coloursOf(page);
}

describe("the page", () => {
  const visit = useBrowser();

  it("is under 2 MB, and keeps the chart library's notice", () => {
    const bytes = readFileSync(new URL(pageAddress));
    assert.ok(bytes.length < 2_000_000, `${bytes.length} bytes`);
    assert.ok(bytes.includes("Leon Sorokin"));
  });

  it("says what is wrong with a damaged link, and starts a fresh game", () =>
    visit("v=1&seed=3&moves=1,2&ga", async (page) => {
      await waitForText(page, "#notice", /cannot be used, so here is a fresh game\. 'ga'/);
      await andWait(page, () => page.locator("button.marble").first().click());
      await page.goto(`${pageAddress}#v=1&name=${"x".repeat(100_000)}`);
      await waitForText(page, "#notice", "at most 32,000 characters");
    }));

  it("keeps a name as text", () => {
    const name = `<img src=x onerror="alert(1)"> & $& %41 +`;
    const link = `v=1&seed=1&first=human&name=${encodeURIComponent(name)}&game=nim`;
    return visit(link, async (page) => {
      await page.reload();
      await waitForText(page, "#nim-turn", `${name}, your turn`);
      assert.equal(await page.locator("img").count(), 0);
    });
  });

  it("loses neither game when it is reloaded on the other", () =>
    visit("v=1&seed=1&pile=2&computer=none&moves=1&game=nim", async (page) => {
      const nimAddress = page.url();
      await andWait(page, () => page.click("#show-walk"));
      await page.click("#walk-roll");
      await waitForText(page, "#walk-turn", "Round 2");
      await page.reload();
      await waitForText(page, "#walk-turn", "Round 2");
      await andWait(page, () => page.click("#show-nim"));
      assert.equal(page.url(), nimAddress);
    }));

  it("keeps the chosen colours over a reload, until the system's are chosen again", () =>
    visit("", async (page) => {
      await page.click("#theme");
      assert.equal(await coloursAfterReload(page), "dark");
      await page.click("#theme");
      assert.equal(await coloursAfterReload(page), "light");
      await page.emulateMedia({ colorScheme: "dark" });
      assert.equal(await coloursAfterReload(page), "dark");
    }));

  it("opens and changes colours where storage is refused", () =>
    visit("", async (page) => {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Access is denied.", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
      assert.equal(await coloursAfterReload(page), "light");
      await page.click("#theme");
      assert.equal(await coloursOf(page), "dark");
      assert.equal(await coloursAfterReload(page), "light");
    }));

  for (const [colorScheme, width] of [
    ["light", 360],
    ["dark", 1920],
  ]) {
    it(`has no axe-core finding, and fits ${width} px, in ${colorScheme} colours`, async () => {
      for (const [link, steps, sign] of scenes) {
        const check = async (page) => {
          // The odds must not arrive while axe-core is reading the page.
          if (link.endsWith("walk")) await page.waitForSelector("#walk-figures dd");
          for (const step of steps) {
            await (typeof step === "string" ? page.click(step) : step(page));
          }
          await page.waitForSelector(sign);
          assert.deepEqual(await faultsOf(page), [], link);
        };
        await visit(`v=1&${link}`, check, { colorScheme, viewport: { width, height: 900 } });
      }
    });
  }
});
