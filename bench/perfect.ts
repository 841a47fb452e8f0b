// `npm run bench:perfect -- [SFINDER.jar [CASES.jsonl]]` times the solver of perfect clears, beside solution-finder if it
// is given. All times are CPU times, and bash reads those of other processes.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readProject } from "../scripts/build/cargo.ts";
import { buildEngine } from "../scripts/build/wasm.ts";
import { run } from "../scripts/shell.ts";
import { useWasmToolchain } from "../scripts/toolchain.ts";
import { startEngine } from "./engines/worker.ts";

interface Case {
  board: string;
  pieces: string;
  lines?: number;
}

interface Result {
  /** This is as `514/840`. */
  count: string;
  milliseconds: number;
}

type Solver = (given: Case) => Result;

const FIRST_CLEARS = 1000;
/** A program's time for this is its start-up. */
const TRIVIAL: Case = { board: "xxxxxxxxx./xxxxxxxxx./xxxxxxxxx./xxxxxxxxx.", pieces: "I" };

function timed(command: string[], cwd: string): { printed: string; milliseconds: number } {
  const script = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command];
  const { status, stdout, stderr } = spawnSync("bash", script, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  const times = /([\d.]+) ([\d.]+)\s*$/.exec(stderr);
  if (status !== 0 || !times) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return { printed: stdout, milliseconds: 1000 * (Number(times[1]) + Number(times[2])) };
}

function ours(arcade: string, folder: string): Solver {
  return ({ board, pieces, lines = 4 }) => {
    const { printed, milliseconds } = timed(
      [arcade, "blocks", "perfect", board, `--pieces=${pieces}`, `--lines=${lines}`],
      folder,
    );
    const { solved, of } = JSON.parse(printed) as { solved: number; of: number };
    return { count: `${solved}/${of}`, milliseconds };
  };
}

function theirs(jar: string, folder: string): Solver {
  return ({ board, pieces, lines = 4 }) => {
    writeFileSync(
      join(folder, "field.txt"),
      `${lines}\n${board.toUpperCase().replaceAll(".", "_").replaceAll("/", "\n")}\n`,
    );
    const options = ["-fp", "field.txt", "-p", pieces, "-c", `${lines}`, "-th", "1"];
    const { printed, milliseconds } = timed(["java", "-jar", jar, "percent", ...options], folder);
    return { count: /success = .*\((\d+\/\d+)\)/.exec(printed)?.[1] ?? "none", milliseconds };
  };
}

function measure(name: string, solver: Solver, cases: Case[]): { counts: string[]; whole: number; net: number } {
  const starts = Array.from({ length: 5 }, () => solver(TRIVIAL).milliseconds).sort((a, b) => a - b);
  const [results, start] = [cases.map(solver), starts[2] ?? 0];
  const whole = results.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  console.log(
    `${name}: ${whole.toFixed(0)} ms for ${cases.length} cases, of which ${start.toFixed(0)} ms each are start-up`,
  );
  return { counts: results.map(({ count }) => count), whole, net: whole - start * cases.length };
}

/** Gives a whole bag and four pieces of the next, the same on every run. */
function* queues(): Generator<string> {
  let state = 1;
  const bag = (): string => {
    const left = [..."IOTSZJL"];
    const draw = (): string[] => {
      state = (state * 48271) % 0x7fffffff;
      return left.splice(state % left.length, 1);
    };
    return [...left].flatMap(draw).join("");
  };
  for (let count = 0; count < FIRST_CLEARS; count++) yield (bag() + bag()).slice(0, 11);
}

function measureFirstClears(wasm: Buffer): void {
  const engine = startEngine(new WebAssembly.Module(new Uint8Array(wasm)));
  const before = process.cpuUsage();
  const answers = [...queues()].map((queue) => engine.ask(`way  true  ${queue}`));
  const { user, system } = process.cpuUsage(before);
  const found = answers.filter(({ answer }) => answer.startsWith("way ")).length;
  const [mean, slowest] = [(user + system) / 1000 / FIRST_CLEARS, Math.max(...answers.map((one) => one.milliseconds))];
  console.log(`A first clear in wasm: ${found} of ${FIRST_CLEARS} found, in a mean of ${mean.toFixed(2)} ms`);
  console.log(
    `By the clock, the first took ${answers[0]?.milliseconds.toFixed(1)} ms and the slowest ${slowest.toFixed(1)} ms`,
  );
}

const [jar, file = "crates/blocks-perfect/tests/perfect-clears.jsonl"] = process.argv.slice(2);
const cases = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Case);
useWasmToolchain();
const project = readProject();
run("cargo", ["build", "--locked", "--release", "--bin", "arcade"]);
measureFirstClears(await buildEngine("blocks", project));
const folder = mkdtempSync(join(tmpdir(), "perfect-"));
try {
  const own = measure("arcade", ours(resolve(project.targetFolder, "release", "arcade"), folder), cases);
  if (jar) {
    const peer = measure("solution-finder", theirs(resolve(jar), folder), cases);
    const unequal = cases.filter((_, index) => own.counts[index] !== peer.counts[index]);
    console.log(`${cases.length - unequal.length} of ${cases.length} counts are equal`, ...unequal);
    console.log(
      `With only solution-finder's start-up taken off, arcade is ${(peer.net / own.whole).toFixed(0)} times as fast`,
    );
    process.exitCode = unequal.length > 0 ? 1 : 0;
  }
} finally {
  rmSync(folder, { recursive: true });
}
