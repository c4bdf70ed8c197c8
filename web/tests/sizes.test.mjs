// The page on a phone, on a projector and on paper.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pageAddress, phone, projector, twoPeople, useBrowser, waitForText } from "./browser.mjs";

function isInSight(page, selector) {
  return page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Lists the fonts in which a canvas is written on. */
function watchFonts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.fonts = [];
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    window.fonts.push(Number(/([\d.]+)px/.exec(this.font)[1]) / devicePixelRatio);
    fillText.apply(this, given);
  };
}

const screens = [[360, 640], [768, 1024], [1024, 768], [1366, 768], [1920, 950]];

describe("the layout", () => {
  const visit = useBrowser();

  for (const [name, size] of Object.entries({ phone, projector })) {
    it(`keeps the goal, the count and the turn in view on a ${name}, and is legible`, () => {
      const look = async (page) => {
        assert.ok(await isInSight(page, "#nim-goal"));
        assert.ok((await page.locator("button.marble").first().boundingBox()).width >= 40);
        await page.click("#nim-table-toggle");
        await page.locator(".piles li").last().scrollIntoViewIfNeeded();
        for (const part of ["#nim-count", "#nim-turn"]) assert.ok(await isInSight(page, part));
        await page.evaluate(watchFonts);
        await page.click("#show-walk");
        await page.waitForSelector("canvas");
        const fonts = await page.evaluate(() => window.fonts);
        assert.ok(fonts.length > 5 && Math.min(...fonts) >= 12, fonts.join());
      };
      return visit("v=1&computer=smart&first=human&seed=654952834&game=nim", look, size);
    });

    it(`shows Roll and the whole of a 100-cell board on a ${name}`, () => {
      const look = async (page) => {
        for (const part of ["#walk-roll", "#walk-turn", ".cell.goal", ".cell.off"]) {
          const { y, height } = await page.locator(part).first().boundingBox();
          assert.ok(y >= 0 && y + height <= size.viewport.height, part);
        }
      };
      return visit("v=1&seed=7&board=snakes&players=4&rolled=5&game=walk", look, size);
    });
  }

  it("keeps Roll and every preset in view, for a grid of boards and screens", () =>
    visit("v=1&seed=1&game=walk", async (page) => {
      await page.click("#walk-heat");
      for (const [length, players] of [[10, 1], [25, 4], [50, 2], [100, 4], [400, 26]]) {
        await page.goto(`${pageAddress}#v=1&seed=1&length=${length}&players=${players}&game=walk`);
        await waitForText(page, "#walk-positions", `Goal: ${length}`);
        for (const [width, height] of screens) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => scrollTo(0, 0));
          const { y, height: tall } = await page.locator("#walk-roll").boundingBox();
          assert.ok(y + tall <= height, `${length} cells at ${width} x ${height}`);
        }
      }
      await page.setViewportSize(phone.viewport);
      await page.click("#show-nim");
      await page.waitForSelector("button.marble");
      assert.ok(await isInSight(page, "#nim-presets button:last-child"));
    }));

  it("numbers a 100-cell board legibly on a phone", () => {
    const look = async (page) => {
      const pixels = await page.$eval(
        ".number",
        (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      );
      assert.ok(pixels >= 12, `${pixels} px`);
    };
    return visit("v=1&seed=7&board=snakes&game=walk", look, phone);
  });

  it("prints the folded slips, and what is on screen once a worksheet is done with", () =>
    visit(twoPeople("pile=9&moves=1,2,1,1,2,1"), async (page) => {
      await page.evaluate(() => (window.print = () => undefined));
      await page.click("#nim-worksheet");
      await page.waitForSelector("#worksheet section", { state: "attached" });
      await page.waitForSelector("#nim summary");
      await page.keyboard.press("Control");
      await page.emulateMedia({ media: "print" });
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      assert.ok(await page.isVisible("#nim details li"));
    }));

  it("prints a game without its controls, and a worksheet with its key on a second page", () =>
    visit(twoPeople("pile=30"), async (page) => {
      await page.evaluate(() => (window.print = () => undefined));
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator("button:visible:not(.marble)").count(), 0);
      await page.dispatchEvent("#nim-worksheet", "click");
      await waitForText(page, "#worksheet", "answer key");
      assert.ok(await page.isHidden("main"));
      assert.equal(await page.locator("#worksheet b:empty").count(), 12);
      assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
    }));
});
