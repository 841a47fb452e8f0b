// The two wasm programs.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { output, run } from "../shell.ts";
import { TARGET } from "../toolchain.ts";

export interface Crate {
  id: string;
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
}

export interface Metadata {
  target_directory: string;
  packages: Crate[];
}

export function cargoMetadata(): Metadata {
  const options = ["--locked", "--format-version=1", "--features=page", `--filter-platform=${TARGET}`];
  return JSON.parse(output("cargo", ["metadata", ...options]));
}

const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
];

/** Binaryen is slow, so its result is kept beside the input that it was made from. */
function shrink(path: string): string {
  const shrunk = `${path}.${createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16)}`;
  if (existsSync(shrunk)) return shrunk;
  const binaryen = dirname(createRequire(import.meta.url).resolve("binaryen"));
  const options = ["-Oz", ...FEATURES.map((feature) => `--enable-${feature}`)];
  run(process.execPath, [join(binaryen, "bin/wasm-opt"), ...options, path, "-o", `${shrunk}.partial`]);
  renameSync(`${shrunk}.partial`, shrunk);
  return shrunk;
}

/** Each program has a Cargo feature, profile and binary of its name. */
export function buildWasm(program: "page" | "worker", metadata: Metadata, quick: boolean): Buffer {
  // Panic messages hold source paths, which should not tell where this was built.
  const registry = metadata.packages.find((crate) => crate.name === "macroquad")?.manifest_path ?? homedir();
  const flags = [`--remap-path-prefix=${dirname(dirname(registry))}/=`];
  if (program === "worker") flags.push("-Ctarget-feature=+simd128");
  const selection = ["--target", TARGET, "--profile", program, "--features", program, "--bin", program];
  run("cargo", ["build", "--locked", ...selection], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });
  const path = join(metadata.target_directory, TARGET, program, `${program}.wasm`);
  return readFileSync(program === "page" && !quick ? shrink(path) : path);
}
