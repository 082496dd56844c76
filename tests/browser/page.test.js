// Plays the web page in headless Chromium. ERGOKU and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const ERGOKU = process.env.ERGOKU ?? "../../target/debug/ergoku";
const PUZZLE = ".18...6...364....8.......4....76..94...2.483.5..8..7...8.6....26.9.3.....5.......";
const SOLUTION = JSON.parse(execFileSync(ERGOKU, ["solve", "--json", PUZZLE], { encoding: "utf8" })).solution;
const MARKUP = `<img src=x onerror="document.title='run'"> & <b>bold</b>`;

const server = spawn(ERGOKU, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
const [address] = String(await once(server.stdout, "data")).match(/http\S+/) ?? assert.fail("no address");
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  server.kill();
});

/**
 * A test on a page of its own, which fails on any error in the page's scripts.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
function onPage(name, play, device) {
  test(name, async () => {
    const page = await browser.newPage(device);
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await play(page);
    await page.close();
    assert.deepEqual(errors, []);
  });
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Waits for a cell with this label, as a screen reader would say it. @type {(page: Page, name: string) => Promise<void>} */
const hears = (page, name) => page.getByRole("gridcell", { name, exact: true }).waitFor();

/** @param {Page} page */
async function digits(page) {
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map((label) => label?.match(/: (\d)/)?.[1] ?? ".").join("");
}

/** @param {Page} page */
async function start(page) {
  await page.goto(`${address}#puzzle=${PUZZLE}`);
  await hears(page, "Row 1, column 2: 1, given");
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await button(page, "Paste or type").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Load").click();
}

onPage("a player pastes a puzzle, is told of a mistake, and takes hints to the finish", async (page) => {
  await page.goto(`${address}#puzzle=${"0".repeat(81)}`);
  await paste(page, PUZZLE.replace(/.{9}/g, "$&\n"));
  await hears(page, "Row 1, column 2: 1, given");
  await page.keyboard.press("7");
  await button(page, "Get a hint").click();
  await sees(page, "7 in r1c1 is wrong");
  await hears(page, "Row 1, column 1: 7, wrong");
  await button(page, "Take it back").click();

  await button(page, "Get a hint").click();
  await sees(page, /^Look at/);
  assert.doesNotMatch(await page.locator("#advice").innerText(), /single/i);
  await button(page, "What to look for?").click();
  await button(page, "Show me why").click();
  await page.locator("#picture svg").waitFor();
  assert.equal(await page.locator("#picture .place, #advice .result").count(), 0);
  await button(page, "Show the result").click();
  await page.locator("#picture .place").waitFor();
  await button(page, "Apply").click();

  // Some 250 more presses, which are much quicker from inside the page.
  await page.locator("#advance").evaluate(async (/** @type {HTMLElement} */ advance) => {
    while (advance.textContent !== "New puzzle" && !document.querySelector("#advice .trouble")) {
      advance.click();
      do await new Promise((resolve) => setTimeout(resolve));
      while (advance.ariaDisabled === "true");
    }
  });
  await sees(page, /^Solved$/);
  assert.equal(await digits(page), SOLUTION);
});

onPage("the keyboard alone writes digits and marks, and the address keeps them", async (page) => {
  await start(page);
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
  for (const key of ["4", "ArrowDown", "Shift+Digit2", "Shift+Digit9"]) await page.keyboard.press(key);
  await hears(page, "Row 2, column 1: empty, marks 2 9");
  await page.reload();
  await hears(page, "Row 1, column 1: 4");
  await hears(page, "Row 2, column 1: empty, marks 2 9");

  for (const key of ["ArrowDown", "f"]) await page.keyboard.press(key);
  await hears(page, "Row 2, column 1: empty, marks 2 7 9");
  await page.keyboard.press(`Shift+Digit${SOLUTION[9]}`);
  await page.keyboard.press("c");
  await sees(page, /missing from the marks in r2c1/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("c");
  await sees(page, "No mistakes so far");
});

onPage("the solve steps with the arrow keys, and the required techniques lead to lessons", async (page) => {
  await start(page);
  await page.getByRole("tab", { name: "Solution" }).click();
  await sees(page, /^Step 1 of/);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await sees(page, /^Step 3 of/);
  await button(page, "Play from here").click();
  await page.locator("td:not(.given)", { hasText: /\d/ }).nth(1).waitFor();

  await page.getByRole("tab", { name: "Difficulty" }).click();
  await sees(page, /^8\.3$/);
  await sees(page, /^\d+ min$/);
  const required = page.locator("#difficulty section", { hasText: "Required" }).getByRole("button").first();
  const name = await required.innerText();
  await required.click();
  await page.getByRole("heading", { name, exact: true }).first().waitFor();
  await page.locator("#picture .remove").first().waitFor();
});

onPage("new puzzles come by level, and for a lesson", async (page) => {
  await page.goto(address);
  await sees(page, "Medium puzzle");
  await button(page, "New puzzle").click();
  await page.getByRole("button", { name: /^Hard/ }).click();
  await sees(page, "Hard puzzle");
  await page.getByRole("tab", { name: "Difficulty" }).click();
  await sees(page, /^hard$/);

  await page.getByRole("tab", { name: "Lessons" }).click();
  await button(page, "Naked pair").click();
  await button(page, "Practise this").click();
  await sees(page, "Practice: Naked pair");
  await page.getByRole("tab", { name: "Difficulty" }).click();
  await page.locator("#difficulty section", { hasText: "Required" }).getByText("Naked pair").first().waitFor();
});

onPage(
  "on a phone, a small puzzle is typed in and played by touch",
  async (page) => {
    await start(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await button(page, "Paste or type").tap();
    await page.getByLabel("Size").selectOption("4");
    await button(page, "Type it into the grid").tap();
    await sees(page, "Type in the givens");
    await page.keyboard.type("1... ..1. .2..".replaceAll(" ", ""));
    await button(page, "Start solving").tap();
    await sees(page, "more than one solution");
    await page.locator("[data-cell=r4c4]").tap();
    await button(page, "3").tap();
    await button(page, "Start solving").tap();
    await button(page, "Get a hint").waitFor();
    await page.locator("[data-cell=r1c2]").tap();
    await button(page, "Pencil").tap();
    await button(page, "4").tap();
    await hears(page, "Row 1, column 2: empty, marks 4");
    await hears(page, "Row 4, column 4: 3, given");
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
);

onPage("what is pasted stays text", async (page) => {
  await start(page);
  await paste(page, "123456789012345678901234567890");
  await sees(page, /found 30 cells/);
  await page.keyboard.press("Escape");
  await paste(page, `${PUZZLE} ${MARKUP}`);
  await sees(page, MARKUP);
  await page.reload();
  await sees(page, MARKUP);
  assert.equal(await page.locator("#label *").count(), 0);
});

onPage("a saved walk-through stands alone, steps with the arrow keys, and prints every step", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "ergoku-"));
  const file = join(folder, "solve.html");
  const answer = execFileSync(ERGOKU, ["explain", "--json", "--html", file], { input: `${PUZZLE} ${MARKUP}` });
  const { steps } = JSON.parse(String(answer));
  page.on("request", (request) => assert.ok(request.isNavigationRequest(), request.url()));
  await page.goto(pathToFileURL(file).href);
  rmSync(folder, { recursive: true });
  assert.equal(await page.locator("h1").innerText(), MARKUP);
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.locator("section:visible p").textContent(), steps[1].text);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("section:visible svg").count(), steps.length + 1);
});
