// An order of a wasm's functions in which those that resemble each other are neighbours. gzip finds a repetition only
// within 32 kB, so this saves about 2% of a download.

/** Functions are compared by their runs of this many bytes. */
const RUN = 6;
/** The next function should resemble this many bytes of those before it. */
const REACH = 20_000;
/** A run that is in this many functions tells nothing about any of them. */
const COMMON = 200;
/** This is added to a function's length, so that the shortest are not always preferred. */
const OVERHEAD = 30;

function runsOf(body: Buffer): number[] {
  return [...new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN)))];
}

/** Gives the indices of `bodies`. Each next one has the most in common with those just before it, for its length. */
export function orderByLikeness(bodies: Buffer[]): number[] {
  const functions = bodies.map((body, index) => ({ index, length: body.length, runs: runsOf(body), score: 0 }));
  type Candidate = (typeof functions)[number];
  const holders = new Map<number, { all: Candidate[]; inReach: number }>();
  for (const candidate of functions) {
    for (const run of candidate.runs) {
      const holder = holders.get(run) ?? { all: [], inReach: 0 };
      holders.set(run, holder);
      holder.all.push(candidate);
    }
  }

  /** Counts a function as coming within reach, or as leaving it. */
  function count({ runs }: Candidate, change: 1 | -1): void {
    for (const run of runs) {
      const holder = holders.get(run);
      if (!holder || holder.all.length >= COMMON) continue;
      holder.inReach += change;
      if (holder.inReach !== Math.max(change, 0)) continue;
      for (const other of holder.all) other.score += change / Math.sqrt(holder.all.length);
    }
  }

  const worth = ({ score, length }: Candidate): number => score / (length + OVERHEAD);
  const [order, inReach]: [number[], Candidate[]] = [[], []];
  for (let reach = 0; functions.length; ) {
    const next = functions.reduce((best, other) => (worth(other) > worth(best) ? other : best));
    functions.splice(functions.indexOf(next), 1);
    order.push(next.index);
    inReach.push(next);
    count(next, 1);
    for (reach += next.length; reach > REACH; ) {
      const oldest = inReach.shift() ?? next;
      count(oldest, -1);
      reach -= oldest.length;
    }
  }
  return order;
}
