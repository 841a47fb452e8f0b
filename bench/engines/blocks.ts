// This benchmark runs the Blocks bot's top level on three boards with seven queues each.

import { execFileSync } from "node:child_process";
import { type Measurement, startEngine } from "./worker.ts";

const REPEATS = 8;
const [COLUMNS, ROWS] = [10, 40];
/**
 * The boards list their bottom row first. They are low, so that where a piece appears makes no difference between the
 * builds' searches.
 */
const BOARDS = [
  "",
  "xxx.xxxxxx xx...xxxxx xxx....xxx x.......xx",
  "xxxxxxx.xx xxxxxxx.xx x.xxxxxxxx x.xxxxxxxx xxxx.xxxxx xxx..xxx.x xx....xx..",
];
const PIECES = "TOSIZLJ";
const POSITIONS = BOARDS.flatMap((board) =>
  [...PIECES].map((hold, index) => ({
    cells: board.replaceAll(" ", ""),
    queue: PIECES.repeat(2).slice(index + 1, index + 7),
    hold,
  })),
);
type Position = (typeof POSITIONS)[number];

function searchInWasm(module: WebAssembly.Module): { milliseconds: number; start: number; bytes: number } {
  const engine = startEngine(module);
  const ask = ({ cells, queue, hold }: Position, level: number): number => {
    const { answer, milliseconds } = engine.ask(`${cells} ${queue} ${hold} true  0 false 0 0 ${level} 0`);
    if (!answer) throw new Error("The bot could not read the benchmark's question");
    return milliseconds;
  };
  const start = ask({ cells: "", queue: "T", hold: "" }, 1);
  const milliseconds = POSITIONS.reduce((sum, position) => sum + ask(position, 5), 0);
  return { milliseconds, start, bytes: engine.memoryBytes() };
}

function startMessage({ cells, queue, hold }: Position): object {
  const board = Array.from({ length: ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => (cells[y * COLUMNS + x] === "x" ? "G" : null)),
  );
  return { type: "start", board, queue: [...queue], hold, combo: 0, back_to_back: false };
}

function searchNatively(arcade: string, positions: Position[]): { nodes: number; milliseconds: number } {
  const messages = positions.flatMap((position) => [startMessage(position), { type: "suggest" }]);
  const [input, started] = [messages.map((message) => JSON.stringify(message)).join("\n"), performance.now()];
  const output = execFileSync(arcade, ["blocks", "engine", "--level", "5"], { input, encoding: "utf8" });
  const nodes = [...output.matchAll(/"nodes":(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  return { nodes, milliseconds: performance.now() - started };
}

export function measureBlocks(module: WebAssembly.Module, arcade: string): Measurement {
  const runs = Array.from({ length: REPEATS }, () => ({
    launch: searchNatively(arcade, []),
    native: searchNatively(arcade, POSITIONS),
    wasm: searchInWasm(module),
  }));
  const quickest = (part: keyof (typeof runs)[number]): number =>
    Math.min(...runs.map((run) => run[part].milliseconds));
  const speed = (milliseconds: number): number => Math.round((1000 * (runs[0]?.native.nodes ?? 0)) / milliseconds);
  return {
    native: speed(quickest("native") - quickest("launch")),
    wasm: speed(quickest("wasm")),
    starts: runs.map((run) => run.wasm.start),
    memoryBytes: Math.max(...runs.map((run) => run.wasm.bytes)),
  };
}
