// No one press, key or damaged link loses anything.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { andWait, pageAddress, scores, twoPeople, useBrowser, waitForText } from "./browser.mjs";

describe("a slip", () => {
  const visit = useBrowser();

  it("at the end of Nim, or on New game, is undone, and the marked preset does nothing", () =>
    visit(twoPeople("take=1..3&pile=21&moves=3,3,3,3,3,3,2"), async (page) => {
      await page.getByRole("button", { name: "21 sticks" }).click();
      await andWait(page, () => page.click("#nim-again"));
      await andWait(page, () => page.getByLabel("Take 3,").click());
      await andWait(page, () => page.click("#nim-new"));
      assert.deepEqual(await scores(page), ["1", "0"]);
      await andWait(page, () => page.click("#nim-undo"));
      await waitForText(page, "#nim-count", "18");
      await page.goto(`${pageAddress}#${twoPeople("pile=4&moves=2,1")}`);
      await page.waitForSelector(".track");
      await andWait(page, () => page.click("#nim-undo"));
      await waitForText(page, "#nim-count", "2");
      assert.deepEqual(await scores(page), ["0", "0"]);
    }));

  it("on Skip to the end, or the walk's New game, is undone", () =>
    visit("v=1&seed=1&board=snakes&rolled=3&game=walk", async (page) => {
      await andWait(page, () => page.click("#walk-skip"));
      for (const rolled of [3, 2]) {
        await andWait(page, () => page.click("#walk-undo"));
        assert.ok(page.url().includes(`rolled=${rolled}&`));
      }
      const before = page.url();
      await andWait(page, () => page.click("#walk-again"));
      await andWait(page, () => page.click("#walk-undo"));
      assert.equal(page.url(), before);
    }));

  it("in the settings keeps a typed board, and a new name keeps the game", async () => {
    await visit("v=1&seed=1&game=walk", async (page) => {
      await andWait(page, () => page.getByRole("button", { name: "Snakes" }).click());
      await page.click("#walk-settings-open");
      await page.getByLabel("Jump to").first().fill("39");
      await page.click("#walk-jump-clear");
      await page.click("#walk-jump-restore");
      await page.keyboard.press("Escape");
      await page.click("#walk-settings-open");
      assert.equal(await page.getByLabel("Jump to").first().inputValue(), "39");
      await page.click("#walk-settings-discard");
      assert.equal(await page.getByLabel("Jump to").first().inputValue(), "38");
      await page.goBack();
      await page.waitForSelector("#walk-settings", { state: "hidden" });
    });
    await visit(twoPeople("pile=9&moves=4"), async (page) => {
      await page.click("#nim-settings-open");
      await page.fill("[name=name]", "Ann");
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.match(page.url(), /name=Ann&.*seed=1&moves=4&/);
    });
  });

  it("in a link leaves it to be mended, and punctuation after one is dropped", () => {
    const damaged = twoPeople("pile=9&moves=4,x");
    return visit(damaged, async (page) => {
      await page.click("#notice-mend");
      assert.equal(page.url(), `${pageAddress}#${damaged}`);
      await page.fill("#links-pasted", `(${pageAddress}#${twoPeople("pile=9&moves=4")}).`);
      await page.keyboard.press("Enter");
      await waitForText(page, "#nim-count", /^5 left/);
      await page.goBack();
      await waitForText(page, "#notice", "'x'");
      await page.goto(`${pageAddress}#v=1&seed=1&game=nim&name=Jr.`);
      await waitForText(page, "#nim-scores", "Jr.");
    });
  });

  it("of pasting a whole message still opens its link, and other text is ignored", () =>
    visit(twoPeople("pile=9"), async (page) => {
      const paste = (text) =>
        page.evaluate((text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }, text);
      for (const [pile, message] of [
        [11, `file:///C:/nimwalk.html#${twoPeople("pile=11")}`],
        [12, `Room #4: try <a.html#${twoPeople("pile=12")}>, and tell me.\nAnn`],
        [13, `a.html#${twoPeople("pi\r\nle=13").replaceAll("&", "&amp;")}`],
      ]) {
        await paste(message);
        await waitForText(page, "#nim-count", `${pile} left`);
      }
      await paste("https://example.invalid/watch?v=1");
      await page.click("#nim-settings-open");
      await paste(twoPeople("pile=14"));
      await page.keyboard.press("Escape");
      await andWait(page, () => page.getByLabel("Take 1, leaving 12").click());
    }));

  it("cannot hand out the wrong moment: the start and the present have a link each", () =>
    visit(twoPeople("pile=9&moves=4"), async (page) => {
      await page.click("#links-open");
      assert.equal(await page.inputValue("#links-now"), page.url());
      assert.ok(await page.isVisible("#links-file"));
      await page.goto(await page.inputValue("#links-start"));
      await waitForText(page, "#nim-count", /^9 left/);
    }));
});
