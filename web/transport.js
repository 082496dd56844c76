// Takes questions to `ergoku serve`. The static build has static/transport.js in this file's place.

/** What to say when no answer comes. */
export const SILENCE = "The server doesn't answer. Is ergoku still serving? You can play on meanwhile.";

/**
 * A server that is busy is asked again when it says, until the player calls the question off.
 * @param {import("ergoku").Question} asked
 * @param {AbortSignal} signal Aborting closes the connection, and the server drops the work.
 * @returns {Promise<import("ergoku").Answer>}
 */
export async function send(asked, signal) {
  const { question, ...options } = asked;
  const headers = { "content-type": "application/json" };
  const response = await fetch(`api/${question}`, { method: "POST", headers, body: JSON.stringify(options), signal });
  const seconds = Number(response.headers.get("retry-after"));
  if (response.status === 503 && seconds) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return send(asked, signal);
  }
  return response.json();
}
