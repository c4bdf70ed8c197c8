// Opens the built page from file:// in Chromium, and runs the native program for comparison.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const pageAddress = new URL("../../build/nimwalk.html", import.meta.url).href;
export const program = fileURLToPath(new URL("../../build/nimwalk", import.meta.url));

/** Long enough for any machine, however busy: no test depends on speed. */
export const patience = 120_000;

export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3 };
export const projector = { viewport: { width: 1920, height: 1080 } };
export const twoPeople = (fields) => `v=1&seed=1&computer=none&first=human&${fields}&game=nim`;
export const scores = (page) => page.locator(".score b").allTextContents();

export function pathOf(command) {
  return execFileSync("sh", ["-c", `command -v ${command}`]).toString().trim();
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? pathOf("chromium");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return chromium.launch({ executablePath, args, timeout: patience });
}

/** Returns `visit`, bound to one browser that lasts for the suite being described. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return (link, use, options) => visit(browser, link, use, options);
}

/** The page draws its fresh seeds from Math.random, and no test may depend on luck. */
function fixFreshSeeds() {
  let draws = 0;
  Math.random = () => (draws += 1) / 1000;
}

/** Opens a link and runs `use(page)`. A script error or an outside request fails the test. */
async function visit(browser, link, use, options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...options });
  context.setDefaultTimeout(patience);
  const faults = [];
  try {
    await context.addInitScript(fixFreshSeeds);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      const address = request.url().split("#")[0];
      if (address !== pageAddress && !/^(blob|data):/.test(address)) faults.push(address);
    });
    await page.goto(link ? `${pageAddress}#${link}` : pageAddress);
    await page.waitForSelector(".game:not([hidden])");
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** Does something that changes the game, and waits until the address shows that it has. */
export async function andWait(page, action) {
  const earlier = page.url();
  await action();
  await page.waitForURL(() => page.url() !== earlier, { waitUntil: "commit" });
}

export function waitForText(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

/** Returns what the native program prints. */
export function nimwalk(command, input = "") {
  const { stdout, error } = spawnSync(program, command.split(" "), { input, encoding: "utf8" });
  assert.ifError(error);
  return stdout;
}
