// The wasm programs: the page and the figure, each with one game or with all, the explorables, the engines and the reader of files.

import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { ALL_FIGURES, ALL_GAMES, EXPLORABLES, READER } from "../../web/programs.ts";
import { TARGET } from "../toolchain.ts";
import { crateFolder, type Project } from "./cargo.ts";

/** This leaves room for the largest file that is accepted, at its worst, and no more. */
const MAX_MEMORY = 1 << 30;
const SHRINK = "scripts/build/shrink.ts";
const SHRINKERS = [SHRINK, "scripts/build/function-order.ts"];

/** Each program has a Cargo feature and a binary of its name. */
type Program = "page" | "figure" | "explorable" | "reader" | "worker";

export interface Building {
  /** An optimised build is small, and takes minutes. Any other is for development, and plays as fast. */
  isOptimised: boolean;
  /** Leaves out the wasms with one game, so that every address opens in the whole arcade. */
  isWholeOnly?: boolean;
}

/** One run of Cargo. `wasms` gives the site's name for each program. */
interface Job {
  features: string[];
  wasms: Partial<Record<Program, string>>;
}

function jobs({ games, engines }: Project, { isOptimised, isWholeOnly }: Building): Job[] {
  return [
    {
      features: ["games", "home", "pictures", ...(isOptimised ? [] : ["engines"])],
      wasms: { page: ALL_GAMES, figure: ALL_FIGURES, reader: READER },
    },
    ...games.flatMap((game) =>
      isWholeOnly
        ? []
        : {
            features: [game],
            wasms: { page: game, figure: `${ALL_FIGURES}-${game}`, explorable: `${EXPLORABLES}-${game}` },
          },
    ),
    ...engines.map(({ crate, game }) => ({ features: [crate], wasms: { worker: `${game}-engine` } })),
  ];
}

/** Gives the folder that then holds the job's programs. */
async function compile({ features, wasms }: Job, project: Project, isOptimised: boolean): Promise<string> {
  const programs = Object.keys(wasms);
  const profile = isOptimised ? (wasms.worker ? "worker" : "page") : "development";
  const flags = [
    // Panic messages hold source paths, which should not tell where this was built.
    `--remap-path-prefix=${dirname(crateFolder(project, "macroquad"))}/=`,
    `-Clink-arg=--max-memory=${MAX_MEMORY}`,
    ...(profile === "page" ? [] : ["-Ctarget-feature=+simd128"]),
  ];
  const selection = programs.flatMap((program) => ["--bin", program]);
  // These programs' libraries add features to ones that all use. Without them, each job would compile every crate again.
  const alwaysOn = profile === "worker" ? [] : ["page", "reader"];
  const choice = [
    "--package=pocket-arcade",
    "--no-default-features",
    "--features",
    [...programs, ...features, ...alwaysOn].join(),
  ];
  const cargo = spawn(
    "cargo",
    ["build", "--locked", "--target", TARGET, "--profile", profile, ...selection, ...choice],
    {
      stdio: "inherit",
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    },
  );
  const [status] = await once(cargo, "exit");
  if (status !== 0) throw new Error(`Cargo could not build ${Object.values(wasms).join(", ")}`);
  return join(project.targetFolder, TARGET, profile);
}

/** The last result for each name is kept, under a hash of its input and of the scripts that made it. */
async function shrink(name: string, wasm: Buffer, project: Project): Promise<Buffer> {
  const folder = join(project.targetFolder, "shrunk", name);
  const hash = createHash("sha256")
    .update(wasm)
    .update(SHRINKERS.map((file) => readFileSync(file)).join())
    .digest("hex");
  const [input, result] = [join(folder, `${name}.wasm`), join(folder, `${hash}.wasm`)];
  if (!existsSync(result)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(input, wasm);
    await promisify(execFile)(process.execPath, ["--import", "tsx", SHRINK, input, result]);
  }
  return readFileSync(result);
}

/** Gives each wasm by its name, without `.wasm`. */
export async function buildWasms(project: Project, building: Building): Promise<Map<string, Buffer>> {
  const built: Promise<[string, Buffer]>[] = [];
  for (const job of jobs(project, building)) {
    const folder = await compile(job, project, building.isOptimised);
    for (const [program, name] of Object.entries(job.wasms)) {
      const wasm = readFileSync(join(folder, `${program}.wasm`));
      // Each is shrunk in a process of its own, while Cargo compiles the next.
      const finished = building.isOptimised && program !== "worker" ? shrink(name, wasm, project) : wasm;
      built.push(Promise.all([name, finished]));
    }
  }
  return new Map(await Promise.all(built));
}

/** Gives one game's engine as the site has it, for the benchmark. */
export async function buildEngine(game: string, project: Project): Promise<Buffer> {
  const job = jobs(project, { isOptimised: true }).find(({ wasms }) => wasms.worker === `${game}-engine`);
  if (!job) throw new Error(`${game} has no engine`);
  return readFileSync(join(await compile(job, project, true), "worker.wasm"));
}
