// Finds an order of functions in which like code lies within gzip's reach.

/** Functions are compared by their runs of so many bytes. */
const RUN = 6;
/** A run that this many functions have tells nothing. */
const COMMON = 400;
/** A function counts half as much once this many bytes have followed it. */
const HALF_LIFE = 12000;
/** In bytes. */
const REACH = 32000;
/** In each of so many rounds, a function tries the places beside so many of those most like it. */
const [ROUNDS, NEIGHBOURS] = [4, 6];
/** Moves are weighed only by the runs that fewer functions than this have, which is quicker and as good. */
const RARE = 60;

/** The functions that have some runs which no others have, and how many. @typedef {{ holders: number[], runs: number }} Share */

/** The functions' indices, in the best order that is found. @param {Buffer[]} bodies */
export function byLikeness(bodies) {
  const [lengths, shares] = [bodies.map((body) => body.length), sharesOf(bodies)];
  const order = chained(lengths, shares);
  const rare = shares.map((own) => own.filter(({ holders }) => holders.length > 1 && holders.length < RARE));
  for (let round = 0; round < ROUNDS; round++) improve(order, lengths, rare);
  return order;
}

/** For each function, the shares that it is in. @param {Buffer[]} bodies */
function sharesOf(bodies) {
  /** @type {Map<number, number[]>} */
  const holdersOf = new Map();
  for (const [index, body] of bodies.entries()) {
    const runs = Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN));
    for (const run of new Set(runs)) if (!holdersOf.get(run)?.push(index)) holdersOf.set(run, [index]);
  }
  /** @type {[Map<string, Share>, Share[][]]} */
  const [known, shares] = [new Map(), bodies.map(() => [])];
  for (const holders of holdersOf.values()) {
    const share = known.get(`${holders}`) ?? { holders, runs: 0 };
    known.set(`${holders}`, share);
    if (!share.runs++) for (const index of holders) shares[index].push(share);
  }
  return shares;
}

/** Each next function is the one that has most in common with the last few. @type {(lengths: number[], shares: Share[][]) => number[]} */
function chained(lengths, shares) {
  const sizes = shares.map((own) => own.reduce((sum, { runs }) => sum + runs, 20));
  const [order, left] = [/** @type {number[]} */ ([]), new Set(lengths.keys())];
  let likeness = new Float64Array(lengths.length);
  for (let next = 0; left.delete(next); ) {
    order.push(next);
    const fading = 0.5 ** (lengths[next] / HALF_LIFE);
    likeness = likeness.map((it) => it * fading);
    for (const { holders, runs } of shares[next]) {
      if (holders.length < COMMON) for (const other of holders) likeness[other] += runs / holders.length;
    }
    let best = -1;
    for (const index of left) {
      if (likeness[index] / sizes[index] > best) [best, next] = [likeness[index] / sizes[index], index];
    }
  }
  return order;
}

/** Moves each function to where its runs cost least. @type {(order: number[], lengths: number[], shares: Share[][]) => void} */
function improve(order, lengths, shares) {
  const middles = new Float64Array(lengths.length);
  const layOut = () => {
    let at = 0;
    for (const index of order) [middles[index], at] = [at + lengths[index] / 2, at + lengths[index]];
  };
  layOut();
  for (const [index, own] of shares.entries()) {
    const beside = mostLike(index, own).flatMap((it) =>
      [-1, 1].map((side) => middles[it] + (side * (lengths[it] + 1)) / 2),
    );
    const places = [middles[index], ...beside];
    const costs = places.map((place) => {
      let bits = 0;
      for (const { holders, runs } of own) {
        let [back, on] = [Infinity, Infinity];
        for (const other of holders) {
          if (other === index) continue;
          if (middles[other] < place) back = Math.min(back, place - middles[other]);
          else on = Math.min(on, middles[other] - place);
        }
        bits += runs * (cost(back + lengths[index] / 2) + cost(on + lengths[index] / 2) - cost(back + on));
      }
      return bits;
    });
    middles[index] = places[costs.indexOf(Math.min(...costs))];
    // A few moves shift the others too little to matter.
    if ((shares.length - 1 - index) % 100 > 0) continue;
    order.sort((a, b) => middles[a] - middles[b]);
    layOut();
  }
}

/** @type {(index: number, own: Share[]) => number[]} */
function mostLike(index, own) {
  const likeness = new Map();
  for (const { holders, runs } of own) {
    for (const other of holders) likeness.set(other, (likeness.get(other) ?? 0) + runs / holders.length);
  }
  likeness.delete(index);
  return [...likeness.keys()].sort((a, b) => likeness.get(b) - likeness.get(a)).slice(0, NEIGHBOURS);
}

/** Roughly the bits that gzip spends on a run that it last met so far back. @param {number} distance */
const cost = (distance) => (distance > REACH ? 21 : Math.log2(distance + 64));
