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

  it("of a double tap presses nothing that the first tap brought under the finger", () =>
    visit(
      twoPeople("pile=2&moves=1"),
      async (page) => {
        await page.locator("#nim-again").scrollIntoViewIfNeeded();
        const { x, y } = await page.locator("#nim-again").boundingBox();
        // With the clock held, the taps are a double tap however slow the machine is.
        await page.evaluate(() =>
          Object.defineProperty(Event.prototype, "timeStamp", { value: 1 }),
        );
        await andWait(page, () => page.touchscreen.tap(x + 20, y + 20));
        await page.locator("#nim-undo").evaluate(
          (undo, [clientX, clientY]) =>
            undo.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY })),
          [x + 20, y + 20],
        );
        await page.focus("button.marble");
        await andWait(page, () => page.keyboard.press("Enter"));
        assert.match(page.url(), /moves=1,n,1&/);
      },
      { hasTouch: true, viewport: { width: 360, height: 640 } },
    ));

  it("on a preset or New game is undone, and the same die retyped changes nothing", async () => {
    await visit("v=1&seed=1&length=20&die=1..6&jump=2:9&rolled=1&game=walk", async (page) => {
      const designed = page.url();
      await page.click("#walk-settings-open");
      await page.fill("[name=die]", "d6");
      await page.keyboard.press("Enter");
      await andWait(page, () => page.getByRole("button", { name: "Classroom" }).click());
      await andWait(page, () => page.dblclick("#walk-again"));
      await andWait(page, () => page.click("#walk-undo"));
      await andWait(page, () => page.click("#walk-undo"));
      assert.equal(page.url(), designed);
      assert.equal(await page.locator(".ladder").count(), 1);
    });
    await visit(twoPeople("pile=9&moves=4"), async (page) => {
      const played = page.url();
      await andWait(page, () => page.getByRole("button", { name: "Kayles" }).click());
      await andWait(page, () => page.click("#nim-undo"));
      assert.equal(page.url(), played);
    });
  });

  it("of putting back a jump that is listed already lists it once", () =>
    visit("v=1&seed=1&jump=2:9&game=walk", async (page) => {
      await page.click("#walk-settings-open");
      await page.click("#walk-jump-clear");
      await page.keyboard.press("Escape");
      await page.click("#walk-settings-open");
      await page.click("#walk-settings-discard");
      await page.click("#walk-jump-restore");
      assert.equal(await page.locator("#walk-jumps li").count(), 1);
    }));

  it("of a link that was wrapped or escaped opens, in the address or the Links box", () =>
    visit(twoPeople("pi%20le=1%201&name=Ann%20Lee").replaceAll("&", "&amp;"), async (page) => {
      await waitForText(page, "#nim-count", "11 left");
      await waitForText(page, "#nim-scores", "Ann Lee");
      await page.click("#links-open");
      await page.fill("#links-pasted", `a.html#${twoPeople("pile=1 2").replace("=nim", "=n im")}`);
      await page.keyboard.press("Enter");
      await waitForText(page, "#nim-count", "12 left");
    }));

  it("cannot hand out the scores with the start of a later game", () =>
    visit(twoPeople("pile=2..3&name=Ms+Lee&moves=1,n"), async (page) => {
      const pile = await page.textContent("#nim-count");
      await page.click("#links-open");
      const start = await page.inputValue("#links-start");
      assert.doesNotMatch(start, /moves|Lee/);
      await page.goto(start);
      await waitForText(page, "#nim-scores", "Player 1");
      assert.equal(await page.textContent("#nim-count"), pile);
    }));

  it("of the default names is not possible: two people are Player 1 and Player 2", () =>
    visit("v=1&seed=1&game=nim", async (page) => {
      await page.click("#nim-settings-open");
      await page.selectOption("[name=computer]", "none");
      await andWait(page, () => page.click("dialog[open] .primary"));
      assert.deepEqual(await page.locator(".score h2").allTextContents(), ["Player 1", "Player 2"]);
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
