// A variant keeps its rules.

import assert from "node:assert/strict";
import { once } from "./harness.js";
import { ergoku } from "./hosts.js";

const VARIANTS = [
  {
    puzzle: "...82...7.....16...7..6....68....7..21.....65..4....38....5..2...83.....1...42...",
    rules: { diagonals: true },
    drawn: [".falling", 9],
    clash: ["r1c1", 9, "r9c9"],
  },
  {
    puzzle: "2....7.......4..9.87....2.....69.1..792...841..6.73.....5....76.8..2.......2....7",
    rules: { regions: "112222333112222333114442355614444335614455555617757888667777898669778898669999998" },
    drawn: ["[data-cell=r1c3].edge-left:not(.edge-right)", 1],
    clash: ["r1c2", 3, "r4c2"],
  },
];

for (const { puzzle, rules, drawn, clash } of VARIANTS) {
  once(`a puzzle with ${Object.keys(rules)} is drawn, coached and linked to`, async (player) => {
    const text = JSON.stringify({ puzzle, rules });
    await player.open();
    await player.paste(text);
    await player.reload();
    assert.equal(await player.page.locator(drawn[0]).count(), drawn[1]);

    // These two cells see each other only by the further rule.
    const [cell, digit, peer] = clash;
    await player.at(peer, String(digit));
    await player.at(cell, `Shift+Digit${digit}`);
    await player.sees(`${cell} already sees`);
    await player.press("Undo");

    await player.advanceTo("Apply");
    await player.press("Apply");
    const [played, link] = [await player.grid(), player.page.url()];
    assert.equal(ergoku(["solve", link]).solution, ergoku(["solve"], text).solution);
    await player.page.evaluate(() => localStorage.clear());
    await player.reload();
    assert.deepEqual(await player.grid(), played);
    await player.tab("Difficulty");
    await player.sees("Used in the solution");
    assert.doesNotMatch((await player.view()).words, /Typical time|SE rating/);
  });
}
