import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  andWait,
  nimwalk,
  pageAddress,
  scores,
  twoPeople,
  useBrowser,
  waitForText,
} from "./browser.mjs";

const marblesLeft = async (page) => Number(await page.textContent("#nim-count b"));

function take(page, amount) {
  return andWait(page, () => page.getByRole("button", { name: `Take ${amount},` }).click());
}

describe("Nim", () => {
  const visit = useBrowser();

  it("opens ready to play the classic game, with no advice on show", () =>
    visit("", async (page) => {
      const pile = await marblesLeft(page);
      assert.equal(await page.locator(".marble").count(), pile);
      assert.equal(await page.locator("button.marble").count(), Math.floor(pile / 2));
      assert.match(page.url(), /#v=1&take=half&last=loses&pile=10\.\.100&computer=coin/);
      assert.equal(await page.textContent("#nim-presets [aria-current=true]"), "Classic");
      assert.equal(await page.locator("#nim .drawer:visible").count(), 0);
    }));

  it("plays a whole game by mouse as the command line does, and a reload keeps the score", () =>
    visit("v=1&seed=3&name=Ann&game=nim", async (page) => {
      while (await page.isHidden("#nim-again")) await take(page, 1);
      const output = nimwalk("nim --seed 3", `c\nAnn\n${"1\n".repeat(100)}`);
      const log = (await page.locator("#nim-log li").allTextContents()).reverse();
      assert.deepEqual(
        log.map((line) => /leaving (\d+)/.exec(line)[1]),
        [...output.matchAll(/There are (\d+)/g)].map((match) => match[1]),
      );
      assert.ok(output.includes(`*** ${await page.textContent("#nim-turn")} ***`));

      await andWait(page, () => page.click("#nim-again"));
      await take(page, 2);
      const before = await page.innerText("#nim");
      await page.reload();
      await waitForText(page, "#nim-scores", "won of 1 play");
      assert.equal(await page.innerText("#nim"), before);
    }));

  it("brings advice into view on a phone, and shuts the hint for the next game", () =>
    visit(
      twoPeople("pile=97"),
      async (page) => {
        await page.click("#nim-hint-toggle");
        await waitForText(page, "#nim-hint", "To win");
        const { y } = await page.locator("#nim-hint h3").boundingBox();
        assert.ok(y >= 0 && y < 600, `The hint is at ${y}`);
        await andWait(page, () => page.getByRole("button", { name: "21 sticks" }).click());
        assert.equal(await page.getAttribute("#nim-hint-toggle", "aria-expanded"), "false");
      },
      { viewport: { width: 360, height: 640 } },
    ));

  it("lets a person who follows the hints beat Smart, with the computer's pause", () =>
    visit(
      "v=1&seed=1&pile=12&computer=smart&first=human&game=nim",
      async (page) => {
        await page.click("#nim-hint-toggle");
        for (const amount of [5, 3, 1]) {
          await waitForText(page, "#nim-hint", `To win, take ${amount}.`);
          assert.equal(await page.textContent(".hinted"), String(amount));
          await andWait(page, () => page.click(".hinted"));
        }
        await waitForText(page, "#nim-turn", "Player is the winner!");
        await waitForText(page, "#nim-review", "Nobody let a win go.");
        assert.deepEqual(await scores(page), ["0", "1"]);
      },
      { reducedMotion: "no-preference" },
    ));

  it("plays a whole game by keyboard, and reviews it", () =>
    visit(twoPeople("pile=9"), async (page) => {
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await page.focus("#nim-settings-open");
      await andWait(page, () => press("Tab", "ArrowRight", "ArrowRight", "Enter"));
      assert.equal(await marblesLeft(page), 6);
      await andWait(page, () => press("9", "Enter", "End", "Space"));
      assert.equal(await marblesLeft(page), 3);
      await andWait(page, () => press("1", "Enter"));
      await andWait(page, () => press("Enter"));
      await waitForText(page, ".slips", "Player 1 let a win go at 9, leaving 6.");
      assert.deepEqual(await page.locator(".stop.slip").allTextContents(), ["6"]);
      await waitForText(page, "#nim-news", "Player 1 would have to take the last marble.");
      const over = page.url();
      await press("Enter", "Tab");
      assert.equal(await page.textContent(":focus"), "Play again");
      assert.equal(page.url(), over);
      await andWait(page, () => press("Enter"));
      await waitForText(page, ":focus", /^1$/);
    }));

  it("reviews a long game on a phone with every stop apart, and the deciding slip first", () =>
    visit(
      twoPeople(`pile=40&moves=${Array(39).fill(1).join()}`),
      async (page) => {
        await page.waitForSelector(".track");
        const boxes = await page
          .locator(".stop")
          .evaluateAll((stops) => stops.map((stop) => stop.getBoundingClientRect().toJSON()));
        const meet = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        assert.equal(boxes.length, 40);
        assert.ok(boxes.every((a) => boxes.every((b) => a === b || !meet(a, b))));
        assert.deepEqual(await page.locator(".slips li:visible").allTextContents(), [
          "Player 2 let a win go at 5, leaving 4. To keep it, take 2, leaving 3.",
        ]);
        // Of 39 moves, four start from a lost pile and five leave one.
        await page.getByText("29 earlier slips").click();
        assert.equal(await page.locator(".slips li:visible").count(), 30);
      },
      { viewport: { width: 360, height: 640 } },
    ));

  it("takes by touch, and undoes", () =>
    visit(
      twoPeople("take=any&pile=3,4,5"),
      async (page) => {
        const pile = page.getByRole("group", { name: "Pile 3" });
        await andWait(page, () => pile.getByRole("button", { name: "Take 4," }).tap());
        assert.equal(await marblesLeft(page), 8);
        await andWait(page, () => page.tap("#nim-undo"));
        assert.equal(await marblesLeft(page), 12);
      },
      { hasTouch: true, viewport: { width: 360, height: 740 } },
    ));

  it("splits a row of Kayles, from the preset, and tabulates it", () =>
    visit(twoPeople("pile=9"), async (page) => {
      await andWait(page, () => page.getByRole("button", { name: "Kayles" }).click());
      await page.getByRole("radio", { name: "Take 2" }).check();
      await andWait(page, () => page.getByLabel("Take 2, leaving 3 and 7").click());
      assert.deepEqual(await page.locator(".pile b").allTextContents(), ["3", "7"]);
      await page.click("#nim-table-toggle");
      await page.waitForSelector(".piles");
      // OEIS A002186.
      assert.equal((await page.locator(".piles small").allTextContents()).join(""), "123143214264");
    }));

  it("marks the last cut between the piles that it left", async () => {
    const smart = "v=1&seed=2&take=kayles&last=wins&pile=12&computer=smart&first=human";
    for (const [link, titles, seat, taken] of [
      [`${smart}&moves=1:1:3&game=nim`, ["Pile 13", "Took2", "Pile 26"], 0, 2],
      [twoPeople("take=kayles&pile=9&moves=1,1:1:3"), ["Pile 13", "Took1", "Pile 24"], 1, 1],
      [twoPeople("take=kayles&last=wins&pile=2&moves=2"), ["Took2"], 0, 2],
      [twoPeople("take=grundy&pile=9&moves=1:0:2"), ["Pile 12", "Split", "Pile 27"], 0, 0],
    ]) {
      await visit(link, async (page) => {
        assert.deepEqual(await page.locator("#nim-marbles p").allTextContents(), titles);
        assert.ok(await page.isVisible(`.cut.side-${seat} .row`));
        assert.equal(await page.locator(".cut .socket").count(), taken);
      });
    }
  });

  it("takes from both piles in Wythoff's game, and lists its losing pairs", () =>
    visit(twoPeople("take=wythoff&last=wins&pile=7,9"), async (page) => {
      await page.getByRole("radio", { name: "From both piles" }).check();
      await andWait(page, () => page.getByLabel("Take 4 from both piles").first().click());
      assert.match(page.url(), /moves=both:4&/);
      assert.deepEqual(await page.locator(".pile b").allTextContents(), ["3", "5"]);
      assert.equal(await page.locator(".socket").count(), 8);
      await page.click("#nim-table-toggle");
      // OEIS A000201 and A001950.
      await waitForText(page, ".pairs", /^0 and 01 and 23 and 54 and 76 and 108 and 139 and 15$/);
    }));

  it("under last-loses, lists Wythoff's own pairs, names an empty pile, and forgets both", () =>
    visit(twoPeople("take=wythoff&pile=5,7"), async (page) => {
      await page.getByRole("radio", { name: "From both piles" }).check();
      await andWait(page, () => page.getByLabel("Take 1 from both piles").first().click());
      assert.ok(await page.getByRole("radio", { name: "From one pile" }).isChecked());
      await andWait(page, () => page.getByLabel("Take 4, leaving none").click());
      await waitForText(page, "#nim-news", "leaving 0 and 6.");
      await page.click("#nim-table-toggle");
      await waitForText(page, ".pairs", /^0 and 12 and 23 and 5/);
      assert.doesNotMatch(await page.textContent("#nim-table"), /nothing at all/);
    }));

  it("gives the advice that holds for the rules, and reviews each pile", () =>
    visit(twoPeople("take=any&last=wins&pile=3,4,5&moves=1:3,2:4,3:5"), async (page) => {
      await page.waitForSelector(".stop");
      assert.deepEqual(await page.locator(".stop").allTextContents(), ["3 4 5", "4 5", "5", "0"]);
      await page.click("#nim-table-toggle");
      await waitForText(page, "#nim-table", "nim-sum is 0");
      await page.getByRole("button", { name: "Fibonacci" }).click();
      await waitForText(page, "#nim-table", "whoever starts");
      const lost = await page.locator(".loses b").allTextContents();
      assert.deepEqual(lost, ["1", "2", "3", "5", "8", "13"]);
    }));

  it("asks for no amount where a move can only split", () =>
    visit(twoPeople("take=grundy&pile=9"), async (page) => {
      assert.ok(await page.isHidden("#nim-amounts"));
      await andWait(page, () => page.getByLabel("Split into 4 and 5").click());
    }));

  it("tells each kind of move", () =>
    visit("", async (page) => {
      for (const [fields, told] of [
        ["pile=9&moves=4", "takes 4, leaving 5"],
        ["take=any&pile=3,4&moves=2:4", "takes 4 from pile 2, leaving 3"],
        ["take=kayles&pile=9&moves=1:2:3", "takes 2 and splits the rest into 3 and 4"],
        [
          "take=kayles&pile=1,9&moves=2:1:3",
          "takes 1 from pile 2 and splits the rest into 3 and 5",
        ],
        ["take=grundy&pile=9&moves=1:0:2", "splits the pile into 2 and 7"],
        ["take=grundy&pile=9,5&moves=1:0:2", "splits pile 1 into 2 and 7"],
      ]) {
        await page.goto(`${pageAddress}#${twoPeople(fields)}`);
        await waitForText(page, "#nim-log li", `Player 1 ${told}.`);
      }
    }));

  it("keeps what was typed when a setting is refused, and Back returns to the old scores", () =>
    visit(twoPeople("pile=2&moves=1"), async (page) => {
      await page.click("#nim-settings-open");
      await page.fill("[name=second]", "Bo");
      await page.fill("[name=pile]", "lots");
      await page.keyboard.press("Enter");
      await waitForText(page, "#nim-settings .warning", "lots");
      await page.fill("[name=pile]", "40");
      await andWait(page, () => page.keyboard.press("Enter"));
      assert.equal(await marblesLeft(page), 40);
      assert.deepEqual(await page.locator(".score h2").allTextContents(), ["Player 1", "Bo"]);
      await page.goBack();
      await waitForText(page, "#nim-turn", "winner");
      assert.deepEqual(await scores(page), ["1", "0"]);
    }));
});
