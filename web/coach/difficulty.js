// The puzzle's grade, and the techniques that it needs.

import { commandLink } from "../commands.js";
import { capitalised, make, paragraph } from "../dom.js";
import { ask } from "../engine.js";
import * as session from "../game/session.js";
import { notice } from "./cards.js";
import * as reference from "./reference.js";
import * as tabs from "./tabs.js";

/** @import { GradeAnswer, NeedsAnswer } from "ergoku" */

const panel = tabs.panels.difficulty;

/** Alternatives beyond these are only counted. */
const NAMED = 2;

/** @param {string} technique */
const nameOf = (technique) => reference.lessonOn(technique)?.name ?? capitalised(technique);

/** @param {number} minutes */
function duration(minutes) {
  const hours = minutes / 60;
  return minutes < 90 ? `${Math.max(1, Math.round(minutes))} min` : `${Number(hours.toFixed(hours < 10 ? 1 : 0))} h`;
}

/** @type {Record<string, string>} */
const NEWSPAPER = {
  easy: "Like a New York Times Easy.",
  medium: "Like a New York Times Medium.",
  hard: "Like a New York Times Hard.",
  beyond: "Beyond a New York Times Hard.",
};

/** @param {GradeAnswer} grade */
function figures({ level, minutes, at_least, se, nyt, why }) {
  // A variant has only a level.
  const all = {
    Level: level && capitalised(level),
    [at_least ? "Takes at least" : "Typical time"]: typeof minutes === "number" && duration(minutes),
    "SE rating": se?.er.toFixed(1),
  };
  const tiles = Object.entries(all).map(
    ([name, value]) => value && make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  return [
    make("dl", { className: "figures" }, ...tiles),
    nyt && paragraph(NEWSPAPER[nyt]),
    why && paragraph(why, "soft"),
  ];
}

/** @type {(heading: string, rows: string[][]) => HTMLElement | false} */
function table(heading, rows) {
  const items = rows.map(([technique, note]) => {
    const name = reference.lessonOn(technique)
      ? commandLink(nameOf(technique), "lesson", technique)
      : nameOf(technique);
    return make("li", {}, name, make("span", { className: "soft" }, note));
  });
  return rows.length > 0 && make("section", {}, make("h3", {}, heading), make("ul", { className: "rows" }, ...items));
}

/** @param {string[]} alternatives */
function instead(alternatives) {
  if (!alternatives.length) return "";
  const more = alternatives.length > NAMED ? ` or ${alternatives.length - NAMED} more` : "";
  return `or ${alternatives.slice(0, NAMED).map(nameOf).join(", ")}${more}`;
}

/** @param {NeedsAnswer} needs */
function tables({ required, essential, shortest, used }) {
  const wanted = required.map(({ technique, alternatives }) => [
    technique,
    essential.includes(technique) ? "no way round it" : instead(alternatives),
  ]);
  const fewer = shortest.length < required.length ? shortest.map((technique) => [technique, ""]) : [];
  const counted = used.map(({ technique, count }) => [technique, `${count}×`]);
  return [table("Required", wanted), table("Or, with fewer techniques", fewer), table("Used in the solution", counted)];
}

/** @param {import("../dom.js").Child[]} grade */
function listNeeds(grade) {
  panel.work("Working out what it needs", async (signal) => {
    await reference.load(signal);
    return { words: [...grade, ...tables(await ask("needs", { puzzle: session.game.start.toJSON() }, signal))] };
  });
}

async function grade() {
  const isGraded = await panel.work("Grading", async (signal) => {
    const words = figures(await ask("grade", { puzzle: session.game.start.toJSON() }, signal));
    return { words, next: { label: "List what it needs", act: () => listNeeds(words) } };
  });
  if (isGraded) listNeeds(panel.view.words);
}

tabs.follow(
  "difficulty",
  () => session.game.start,
  () => {
    const words = [
      notice("Difficulty", "", paragraph("The puzzle's level, and the techniques that it takes.", "soft")),
    ];
    panel.show({ words, next: { label: "Grade the puzzle", act: grade } });
    grade();
  },
);
