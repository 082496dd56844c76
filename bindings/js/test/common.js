// ERGOKU names the command, whose answers the package must give.

import { spawnSync } from "node:child_process";

export const PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
export const CONFLICT = `44${PUZZLE.slice(2)}`;
/** A question that would take hours. */
export const ENDLESS = { question: "generate", se: "11.5..", attempts: 1e12 };

export function command(args, input = "") {
  const { stdout, stderr, status, error } = spawnSync(process.env.ERGOKU ?? "ergoku", args, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error || status > 1) throw error ?? new Error(stderr);
  return stdout.trimEnd().split("\n");
}

export const answers = (args, puzzles = []) => command([...args, "--json"], puzzles.join("\n")).map(JSON.parse);

/** So many puzzles of each variant, as lines of JSON. */
export const variants = (count) =>
  ["diagonal", "jigsaw", "windoku", "killer"].flatMap((kind) =>
    command(["generate", `--variant=${kind}`, `-n${count}`, "--seed=1"]),
  );
