// What the page relies on in macroquad and miniquad beyond their public interfaces. Build first: `npm run build`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "@playwright/test";
import { crateFolder, readProject } from "../../scripts/build/cargo.ts";
import { assetPath } from "../browser/support/assets.mjs";

const built = (name) => readFileSync(`dist${assetPath(`${name}.wasm`)}`);

test("miniquad is the release whose imports web/host/gl.ts supplies", () => {
  const { version } = readProject().crates.find(({ name }) => name === "miniquad");
  assert.equal(version, "0.4.11", "Compare gl.ts with the imports in miniquad's src/native/wasm, then change this.");
});

test("macroquad uses the stand-in for fontdue", () => {
  assert.deepEqual(
    readProject()
      .crates.filter(({ name }) => name === "fontdue")
      .map((crate) => crate.manifest_path),
    [resolve("patches/fontdue/Cargo.toml")],
    "macroquad no longer takes fontdue 0.9. Give patches/fontdue the version that it takes, or remove the patch.",
  );
});

test("no page links macroquad's font, and only Runner links a PNG decoder @release", () => {
  const wasm = built("arcade");
  const font = readFileSync(join(crateFolder(readProject(), "macroquad"), "src/ProggyClean.ttf"));
  assert.ok(
    !wasm.includes("ProggyClean") && font.includes("ProggyClean"),
    "The stand-in no longer keeps the font out.",
  );
  const decodesPng = (name) => /png-[\d.]+[\\/]src/.test(built(name).toString("latin1"));
  assert.deepEqual(["blocks", "gomoku", "runner"].filter(decodesPng), ["runner"]);
});
