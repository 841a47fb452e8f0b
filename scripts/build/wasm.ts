// The two wasm programs.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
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

export function crateFolder(metadata: Metadata, name: string): string {
  const crate = metadata.packages.find((own) => own.name === name);
  if (!crate) throw new Error(`Cargo does not list ${name}`);
  return dirname(crate.manifest_path);
}

/** The exports that `web/host/wasm.ts` and gl.js's remaining functions call. miniquad's others are for its own input. */
const CALLED = /^(memory|main|frame|resize|allocate_vec_u8|arcade_\w+)$/;

async function shrink(wasm: Buffer, metadata: Metadata): Promise<Uint8Array> {
  // macroquad embeds a font for a rasteriser that is not there (`patches/fontdue`). Zeros take no room.
  const font = readFileSync(join(crateFolder(metadata, "macroquad"), "src/ProggyClean.ttf"));
  const start = wasm.indexOf(font);
  if (start >= 0) wasm.fill(0, start, start + font.length);

  const { default: binaryen } = await import("binaryen");
  const { MutableGlobals, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(wasm);
  module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(new Uint8Array(wasm)))) {
    if (!CALLED.test(name)) module.removeExport(name);
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  // Inlining makes the code shorter, but less repetitive, and so larger after gzip.
  binaryen.addPassToSkip("inlining-optimizing");
  module.optimize();
  return module.emitBinary();
}

/** Binaryen is slow, so its result is kept beside its input, under a hash of that and of this script. */
async function shrunk(path: string, metadata: Metadata): Promise<Buffer> {
  const wasm = readFileSync(path);
  const kept = `${path}.${createHash("sha256")
    .update(wasm)
    .update(readFileSync(import.meta.filename))
    .digest("hex")}`;
  if (!existsSync(kept)) writeFileSync(kept, await shrink(wasm, metadata));
  return readFileSync(kept);
}

/** No `{:?}` text or source places in panic messages, and small copies as one instruction: 20 kB after gzip. */
const SMALLER = ["-Zfmt-debug=none", "-Zlocation-detail=none", "-Cllvm-args=-max-store-memcpy=1"];
/** Room for the largest file that is accepted, at its worst, and no more. */
const MAX_PAGE_MEMORY = 256 << 20;
const UNSTABLE = { RUSTC_BOOTSTRAP: "1" };

/** These flags come and go between compilers. Without one the wasm is only larger. */
function isAccepted(flag: string): boolean {
  const probe = [flag, "--crate-type=lib", "--emit=asm=-", "-"];
  return spawnSync("rustc", probe, { input: "", env: { ...process.env, ...UNSTABLE } }).status === 0;
}

/** Each program has a Cargo feature, profile and binary of its name. */
export async function buildWasm(program: "page" | "worker", metadata: Metadata, quick: boolean): Promise<Buffer> {
  // Panic messages hold source paths, which should not tell where this was built.
  const flags = [`--remap-path-prefix=${dirname(crateFolder(metadata, "macroquad"))}/=`];
  flags.push(...(program === "page" ? SMALLER.filter(isAccepted) : ["-Ctarget-feature=+simd128"]));
  const selection = ["--target", TARGET, "--profile", program, "--features", program, "--bin", program];
  const limits = program === "page" ? ["--", `-Clink-arg=--max-memory=${MAX_PAGE_MEMORY}`] : [];
  run("cargo", ["rustc", "--locked", ...selection, ...limits], {
    ...UNSTABLE,
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const path = join(metadata.target_directory, TARGET, program, `${program}.wasm`);
  return program === "page" && !quick ? shrunk(path, metadata) : readFileSync(path);
}
