// Grades a class in a scratch folder, and opens its review page.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { launch, patience, program } from "./browser.mjs";

export const walk = `import random
cell, rounds = 1, 0
while cell != 10:
    roll = random.randint(1, 3)
    cell = min(cell + roll, 20 - cell - roll)
    print("You rolled", roll, "and are on cell", cell)
    rounds += 1
print("The game ends after", rounds, "rounds.")
`;

export const walkTask = `format = 1
[rules]
games = 20
[points]
builds = 2
steps = 3
round-count = 5
`;

/** Waits until each change has been saved and drawn. */
export async function settled(page) {
  await page.waitForSelector("body:not([aria-busy=true])");
}

/** Returns `review`, bound to one browser. It receives the files, grade's words, and `use`. */
export function useClassroom() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return async (files, words, use) => {
    const folder = mkdtempSync(join(tmpdir(), "nimwalk-review-"));
    const desk = {
      at: (name) => join(folder, name),
      read: (name) => readFileSync(desk.at(name), "utf8"),
      write(name, text) {
        mkdirSync(dirname(desk.at(name)), { recursive: true });
        writeFileSync(desk.at(name), text);
      },
    };
    for (const [name, text] of Object.entries(files)) desk.write(name, text);
    const grade = [...words.split(" "), "--each", "class", "--out", "out"];
    const graded = spawnSync(program, grade, { cwd: folder, encoding: "utf8" });
    assert.notEqual(graded.status, 2, graded.stderr);
    const server = spawn(program, ["review", desk.at("out"), "--no-open"]);
    const context = await browser.newContext();
    context.setDefaultTimeout(patience);
    try {
      [desk.link] = await once(createInterface(server.stdout), "line");
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(desk.link);
      await page.waitForSelector("#left");
      await use(page, desk);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      server.kill("SIGINT");
      await once(server, "close");
      rmSync(folder, { recursive: true });
    }
  };
}
