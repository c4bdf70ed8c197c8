import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { waitForText } from "./browser.mjs";
import { settled, useClassroom, walk, walkTask } from "./classroom.mjs";

const hostile = "<img src=x onerror=alert(1)>";
const smallClass = {
  "task.toml": walkTask,
  "roster.csv": "Name,Grade\nAl,\nBo,\nCy,\nDi,\nEd,\n",
  "class/Al/walk.py": walk,
  "class/Bo/walk.py": "def (",
  "class/Cy/walk.py": "def cy(",
  "class/Di/walk.py": walk.replaceAll("cell,", "cell ,") + "# Mine.\n",
};
const gradeWalks = "walk grade --assignment task.toml --roster roster.csv";

async function marks(page, desk) {
  await settled(page);
  return (await fetch(`${desk.link}gradebook.csv`)).text();
}

async function goTo(page, key, name) {
  await page.keyboard.press(key);
  await waitForText(page, ".name", name);
}

async function enter(page, selector, text) {
  await page.locator(selector).fill(text);
  await page.keyboard.press("Enter");
}

describe("The review page", () => {
  const review = useClassroom();

  it("settles a group with one decision, and undoes it", () =>
    review(smallClass, gradeWalks, async (page, desk) => {
      assert.equal(await page.textContent("#left"), "2 left");
      await goTo(page, "n", "Bo");
      await waitForText(page, "#line-0-1 mark", "does-not-compile");
      await page.getByLabel("Decide for all 2").check();
      await enter(page, "#question-0-mark", "4");
      await waitForText(page, "#left", "All settled");
      assert.equal(await marks(page, desk), "Name,Grade\nAl,10\nBo,4\nCy,4\nDi,10\nEd,\n");
      assert.match(desk.read("out/decisions.toml"), /\[student."Cy"\]\nmark = 4\n/);
      await page.click("#undo");
      await waitForText(page, "#left", "2 left");
      assert.equal(await marks(page, desk), "Name,Grade\nAl,10\nBo,\nCy,\nDi,10\nEd,\n");
      await page.click("#home");
      await page.click("#absent-zero");
      assert.match(await marks(page, desk), /Ed,0\n/);
    }));

  it("keeps a comment that is being typed, and offers it for the next student", () =>
    review(smallClass, gradeWalks, async (page, desk) => {
      await goTo(page, "n", "Bo");
      await page.keyboard.press("c");
      await page.keyboard.type("Run it, then hand in.", { delay: 60 });
      await page.keyboard.press("Escape");
      await goTo(page, "n", "Cy");
      await page.getByRole("button", { name: "+ Run it, then hand in." }).click();
      await settled(page);
      assert.equal(desk.read("out/decisions.toml").split('"Run it, then hand in."').length, 3);
      await goTo(page, "p", "Bo");
    }));

  it("follows an edit by hand, and never writes over it", () =>
    review(smallClass, gradeWalks, async (page, desk) => {
      await goTo(page, "n", "Bo");
      const edit = "format = 1\n# By hand.\n[student.Cy]\nmark = 1\n";
      desk.write("out/decisions.toml", edit);
      await enter(page, "#mark", "2");
      await waitForText(page, "#left", "All settled");
      assert.equal(desk.read("out/decisions.toml"), `${edit}\n[student."Bo"]\nmark = 2\n`);

      desk.write("out/decisions.toml", `${edit}mark = oops\n`);
      await waitForText(page, "#trouble", "line 5");
      await enter(page, "#mark", "3");
      await settled(page);
      assert.equal(desk.read("out/decisions.toml"), `${edit}mark = oops\n`);
    }));

  it("takes in a resubmission, and asks about the decision on the old work", () =>
    review(smallClass, gradeWalks, async (page, desk) => {
      await goTo(page, "n", "Bo");
      await enter(page, "#mark", "2");
      await marks(page, desk);
      desk.write("class/Bo/walk.py", walk);
      await page.click("#again");
      await waitForText(page, ".question", "has been replaced");
      assert.match(await marks(page, desk), /Bo,2\n/);
      await page.click("#question-0-drop");
      assert.match(await marks(page, desk), /Bo,10\n/);
    }));

  it("asks what to type, and grades that student again with the answer", () => {
    const locked = `while input("Password: ") != "sesame":\n    pass\n${walk}`;
    return review({ ...smallClass, "class/Al/walk.py": locked }, gradeWalks, async (page, desk) => {
      await page.locator("nav").getByText("Al", { exact: true }).click();
      await waitForText(page, ".question .transcript", "Password:");
      await enter(page, "#question-0-answer", "sesame");
      assert.match(await marks(page, desk), /Al,10\n/);
    });
  });

  it("asks which number is which, and takes a click for the answer", () => {
    const vague = walk.replace(/print\("The game.*/, 'print("Zib", rounds + 1, "zob", 7 * rounds)');
    const files = { ...smallClass, "class/Al/walk.py": vague };
    return review(files, gradeWalks, async (page, desk) => {
      await page.locator("nav").getByText("Al", { exact: true }).click();
      await waitForText(page, ".question form", "Which number counts the rounds?");
      await page.locator(".question .transcript button").nth(-2).click();
      await page.keyboard.press("Enter");
      assert.match(await marks(page, desk), /Al,5\n/);
    });
  });

  it("shows work that is alike side by side", () =>
    review(smallClass, gradeWalks, async (page) => {
      await page.locator("main").getByText("Al", { exact: true }).first().click();
      await page.selectOption("#alike", "Di");
      await waitForText(page, ".sides .comment", "# Mine.");
      await enter(page, "#check-builds", "1");
      await waitForText(page, "#points h2", "Mark: 9 of 10");
      await waitForText(page, ".sides .comment", "# Mine.");
    }));

  it("judges a design by the keyboard, beside what bears on each item", () => {
    const pile = "class Pile {\nint size, most; // 1 to 100.\n// Takes.\nvoid take(int n) {}\n}";
    const files = { "class/Al/Pile.java": pile, "class/Al/Cat.java": "class Cat {}" };
    return review(files, "nim grade --assignment design", async (page) => {
      await goTo(page, "n", "Al");
      assert.deepEqual(await page.locator("#item-0 .pointer").allTextContents(), [
        "Pile",
        "~ int size",
        "~ int most",
        "~ void take(int n)",
      ]);
      await page.keyboard.type("13332");
      await waitForText(page, "#points h2", "Mark: 20 of 35");
      await page.click("#check-pile-reset");
      await waitForText(page, "#item-0.current", "The pile");
      await page.evaluate(axe.source);
      assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations), []);
    });
  });

  it("is also one file that can only be read, in which a student's text stays text", () => {
    const code = `print("${hostile}</script><!--")\n1 / 0`;
    const files = { "task.toml": walkTask, [`class/${hostile}/walk.py`]: code };
    return review(files, "walk grade --assignment task.toml", async (page, desk) => {
      await page.goto(pathToFileURL(desk.at("out/index.html")).href);
      await goTo(page, "n", hostile);
      await waitForText(page, ".listing .string", "</script><!--");
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await page.isDisabled("#mark"), true);
    });
  });

  it("gives nothing without its secret, or to another site", () =>
    review(smallClass, gradeWalks, async (_, { link }) => {
      const status = async (address, headers) => {
        const [response] = await once(request(address, { headers }).end(), "response");
        return response.resume().statusCode;
      };
      assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/\w{32}\/$/);
      assert.equal(await status(`${link}class`), 200);
      assert.equal(await status(new URL("/class", link)), 403);
      assert.equal(await status(new URL(`/${"0".repeat(32)}/class`, link)), 403);
      assert.equal(await status(`${link}class`, { Host: "elsewhere.invalid" }), 403);
      assert.equal(await status(`${link}class`, { Origin: "http://elsewhere.invalid" }), 403);
    }));
});
