// The Gomoku engine makes three searches.

import { execFileSync } from "node:child_process";
import { type Measurement, startEngine } from "./worker.ts";

const SIZE = 15;
/** With this many nodes the native engine, which sizes its table by the search, takes one as large as the wasm's. */
const NODES = 300_000;
const REPEATS = 8;
/** These are even positions with White to move, as Black's and White's stones. */
const POSITIONS = [
  { black: ["h8", "k6", "e7"], white: ["g9", "i6"] },
  { black: ["l2", "h5"], white: ["i3"] },
  { black: ["h8", "j7", "g5", "c9"], white: ["h9", "i7", "f6"] },
];
type Position = (typeof POSITIONS)[number];

interface Search {
  nodes: number;
  milliseconds: number;
}

function searchInWasm(
  module: WebAssembly.Module,
  { black, white }: Position,
): Search & { start: number; bytes: number } {
  const engine = startEngine(module);
  const request = `freestyle ${SIZE} white 1 0 ${NODES} 5`;
  // The move on an empty board needs no search, so its time is that of building the tables.
  const start = engine.ask(`${request} - -`).milliseconds;
  const { answer, milliseconds } = engine.ask(`${request} ${black.join("")} ${white.join("")}`);
  return { nodes: Number(answer.split(" ")[4]), milliseconds, start, bytes: engine.memoryBytes() };
}

function searchNatively(arcade: string, { black, white }: Position): Search {
  const stone =
    (side: number) =>
    (name: string): string =>
      `${name.charCodeAt(0) - 97},${SIZE - Number(name.slice(1))},${side}`;
  const board = ["BOARD", ...black.map(stone(2)), ...white.map(stone(1)), "DONE"];
  const input = [`START ${SIZE}`, `INFO max_node ${NODES}`, "BEGIN", ...board].join("\n");
  const output = execFileSync(arcade, ["gomoku", "engine", "--seed", "0"], { input, encoding: "utf8" });
  const [, nodes, milliseconds] = [...output.matchAll(/(\d+) nodes, (\d+) ms/g)].at(-1) ?? [];
  return { nodes: Number(nodes), milliseconds: Number(milliseconds) };
}

/** Gives nodes a second over all positions, from the quickest run of each. */
function speed(runs: Search[][]): number {
  const quickest = runs.map((searches) => searches.reduce((a, b) => (b.milliseconds < a.milliseconds ? b : a)));
  const total = (key: keyof Search): number => quickest.reduce((sum, search) => sum + search[key], 0);
  return Math.round((1000 * total("nodes")) / total("milliseconds"));
}

export function measureGomoku(module: WebAssembly.Module, arcade: string): Measurement {
  const runs = POSITIONS.map((position) =>
    Array.from({ length: REPEATS }, () => ({
      native: searchNatively(arcade, position),
      wasm: searchInWasm(module, position),
    })),
  );
  const inWasm = runs.map((repeats) => repeats.map((both) => both.wasm));
  return {
    native: speed(runs.map((repeats) => repeats.map((both) => both.native))),
    wasm: speed(inWasm),
    starts: inWasm.flat().map((search) => search.start),
    memoryBytes: Math.max(...inWasm.flat().map((search) => search.bytes)),
  };
}
