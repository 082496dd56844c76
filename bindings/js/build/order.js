// Finds an order of a module's functions in which like code lies within gzip's reach.

const [IMPORTS, CODE] = [2, 10];
/** Functions are compared by their runs of so many bytes. */
const RUN = 6;
/** A run that this many functions have tells nothing. */
const COMMON = 400;
/** A function counts half as much once this many bytes have followed it. */
const HALF_LIFE = 12000;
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

/** Each next function is the one that has most in common with the last few. @param {Buffer[]} bodies */
function ranks(bodies) {
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  const runs = bodies.map((body, index) => {
    const own = new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN)));
    for (const run of own) if (!holders.get(run)?.push(index)) holders.set(run, [index]);
    return own;
  });
  const [ranks, left] = [bodies.map(() => 0), new Set(bodies.keys())];
  let likeness = new Float64Array(bodies.length);
  for (let next = 0; left.delete(next); ) {
    ranks[next] = bodies.length - left.size;
    const fading = 0.5 ** (bodies[next].length / HALF_LIFE);
    likeness = likeness.map((it) => it * fading);
    for (const run of runs[next]) {
      const others = holders.get(run) ?? [];
      if (others.length < COMMON) for (const other of others) likeness[other] += 1 / others.length;
    }
    let best = -1;
    for (const index of left) {
      const share = likeness[index] / (runs[index].size + 20);
      if (share > best) [best, next] = [share, index];
    }
  }
  return ranks;
}

/** A section that names each function for its place in that order, for wasm-opt to sort by. @param {Buffer} module */
export function namesInOrder(module) {
  const [file, sections] = [reader(module.subarray(8)), new Map()];
  while (!file.isDone()) sections.set(file.number(), file.part());
  // All that the module imports is functions, which come first in the numbering.
  const [imported, code] = [reader(sections.get(IMPORTS)).number(), reader(sections.get(CODE))];
  const [bodies, few] = [Array.from({ length: code.number() }, code.part), ONE_BYTE - imported];
  const places = [...ranks(bodies.slice(0, few)), ...ranks(bodies.slice(few)).map((rank) => few + rank)];
  const text = (/** @type {string} */ name) => sized([...Buffer.from(name)]);
  const names = places.flatMap((place, index) => [...encoded(imported + index), ...text(`${1e6 + place}`)]);
  return Buffer.from([0].concat(sized([...text("name"), 1].concat(sized(encoded(places.length).concat(names))))));
}
