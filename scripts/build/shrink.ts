// A program that shrinks a wasm with Binaryen: `shrink.ts INPUT OUTPUT`. Several run at once, since each is slow.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const [input = "", output = ""] = process.argv.slice(2);

/** The exports that `web/host` and `web/figure` call. miniquad's others are for its own handling of input. */
const CALLED = /^(memory|main|frame|resize|allocate_vec_u8|arcade_\w+|inbox|ask|(figure|picture)_\w+)$/;

const wasm = readFileSync(input);
const module = binaryen.readBinary(wasm);
const { MutableGlobals, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
  if (!CALLED.test(name)) module.removeExport(name);
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// The lowest addresses are the far end of the stack.
binaryen.setLowMemoryUnused(true);
// These make the wasm shorter, but less repetitive, and so larger after gzip.
for (const pass of ["inlining-optimizing", "memory-packing"]) binaryen.addPassToSkip(pass);
module.optimize();
// Related functions then lie within reach of each other for gzip. The names themselves are not written.
module.runPasses(["reorder-functions-by-name", "strip-producers"]);
// Renamed once it is whole, so that an interrupted build leaves nothing that passes for a result.
writeFileSync(`${output}.part`, module.emitBinary());
renameSync(`${output}.part`, output);
