import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { fenceOptions } from "../../scripts/package/fence-options.ts";

test("a fence's values may be bare, quoted, or hold escaped quotes", () => {
  for (const [written, caption] of [
    [String.raw`"a \"b\""`, 'a "b"'],
    [String.raw`'Black\'s "four"'`, `Black's "four"`],
    [String.raw`"C:\games\\"`, "C:\\games\\"],
    ["Black's", "Black's"],
    ['""', ""],
  ]) {
    assert.deepEqual(fenceOptions(`gomoku at=3 caption=${written} loop`), { at: "3", caption, loop: "1" });
  }
  assert.deepEqual(fenceOptions('gomoku {caption="a b"}'), { caption: "a b" });
});

test("a value whose quotes do not enclose it is refused, and never cut", () => {
  for (const written of ['"a b', '"a "b" c"', "'Black's move'", String.raw`"a\"`]) {
    assert.throws(() => fenceOptions(`gomoku caption=${written}`), /quotes of “caption”/, written);
  }
});
