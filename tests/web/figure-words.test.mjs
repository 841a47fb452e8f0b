import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { languages, stringsOf } from "../../scripts/build/content.ts";

test("one game's figure has the words that its scripts name, although its wasm does not", () => {
  for (const [, strings] of languages()) {
    const words = stringsOf(strings, { program: "figure", features: ["runner"] }, Buffer.alloc(0));
    assert.deepEqual([words["replay.position"], words["replay.speed"]], [strings["replay.position"], undefined]);
  }
});
