// Reads a module's functions, and tells wasm-opt what order to put them in.

import { byLikeness } from "./likeness.js";

const [IMPORTS, CODE] = [2, 10];
/** So many functions have numbers of one byte. Those that come with one, as the most called, keep one. */
const ONE_BYTE = 128;

/** Reads the numbers and the sized parts that a module is made of. @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  const number = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  const part = () => {
    const length = number();
    at += length;
    return bytes.subarray(at - length, at);
  };
  return { number, part, isDone: () => at >= bytes.length };
}

/** @param {number} value @returns {number[]} */
const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]);

/** @param {number[]} bytes */
const sized = (bytes) => encoded(bytes.length).concat(bytes);

/** A section that names each function for its place, for wasm-opt to sort by. @param {Buffer} module */
export function namesInOrder(module) {
  const [file, sections] = [reader(module.subarray(8)), new Map()];
  while (!file.isDone()) sections.set(file.number(), file.part());
  // All that the module imports is functions, which come first in the numbering.
  const [imported, code] = [reader(sections.get(IMPORTS)).number(), reader(sections.get(CODE))];
  const [bodies, few] = [Array.from({ length: code.number() }, code.part), ONE_BYTE - imported];
  const order = [...byLikeness(bodies.slice(0, few)), ...byLikeness(bodies.slice(few)).map((index) => few + index)];
  const places = bodies.map((_, index) => order.indexOf(index));
  const text = (/** @type {string} */ name) => sized([...Buffer.from(name)]);
  const names = places.flatMap((place, index) => [...encoded(imported + index), ...text(`${1e6 + place}`)]);
  return Buffer.from([0].concat(sized([...text("name"), 1].concat(sized(encoded(places.length).concat(names))))));
}
