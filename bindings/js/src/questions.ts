import { Refusal } from "./refusal.js";
import type { Answers, Question, Refused } from "./schema.js";

/** What every call of a `Client` takes. */
export interface Abortable {
  /** Calls the work off. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The answer to a question, or its refusal. */
export type AnswerTo<Q extends Question> = Answers[Q["question"]] | Refused;

/** A question as the module takes it. The puzzle stays apart, so that the rest is read only once for many. */
export type Encoded = [question: string, text?: string, json?: string];

export function encode(question: Question): Encoded {
  const { puzzle, ...fields } = { ...question } as Record<string, unknown>;
  // WebAssembly has no randomness of its own.
  if (fields.question === "generate" || fields.practise) fields.seed ??= Math.floor(Math.random() * 2 ** 48);
  if (typeof puzzle === "string") return [stringify(fields), puzzle];
  return [stringify(fields), undefined, puzzle === undefined ? undefined : withLists(puzzle)];
}

export function stringify(fields: object): string {
  // A replacer takes a tenth of a hint's time.
  return Object.values(fields).some((item) => typeof item === "object") ? withLists(fields) : JSON.stringify(fields);
}

/** JSON, in which a typed array is a list like any other. */
function withLists(value: unknown): string {
  return JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item));
}

/** The answer, unless it is a refusal, which is thrown. */
export function accepted<A extends { status: "ok" }>(answer: A | Refused): A {
  if (answer.status !== "ok") throw new Refusal(answer);
  return answer;
}
