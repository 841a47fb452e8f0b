import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { fenceOptions, splitFence } from "../../web/fence-options.ts";

test("a fence's values may be bare, quoted, or hold escaped quotes", () => {
  for (const [written, caption] of [
    [String.raw`"a \"b\""`, 'a "b"'],
    [String.raw`'Black\'s "four"'`, `Black's "four"`],
    [String.raw`"C:\games\\"`, "C:\\games\\"],
    ["Black's", "Black's"],
    ['""', ""],
  ]) {
    assert.deepEqual(fenceOptions(`at=3 caption=${written} loop`), { at: "3", caption, loop: "1" });
  }
  assert.deepEqual(fenceOptions('{caption="a b"}'), { caption: "a b" });
});

test("a value whose quotes do not enclose it is refused, and never cut", () => {
  for (const written of ['"a b', '"a "b" c"', "'Black's move'", String.raw`"a\"`]) {
    assert.throws(() => fenceOptions(`caption=${written}`), /quotes of “caption”/, written);
  }
});

test("a block's first line is parameters only if it starts with one", () => {
  assert.deepEqual(splitFence('at=3 caption="A b"\nh8 i9'), ['at=3 caption="A b"', "\nh8 i9"]);
  assert.deepEqual(splitFence("\nloop controls=none\r\nh8"), ["\nloop controls=none", "\r\nh8"]);
  assert.deepEqual(splitFence("mode=sprint"), ["mode=sprint", ""]);
  for (const text of [
    "h8 i9\nat=3",
    "(;B[hh]C[a=b])",
    "https://example.org/?game=runner",
    "?game=runner",
    "v115@vhAAgH",
  ]) {
    assert.deepEqual(splitFence(text), ["", text]);
  }
});
