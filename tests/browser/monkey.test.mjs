// The long run: MONKEY_EVENTS=20000 MONKEY_SEED=2 npx playwright test monkey

import assert from "node:assert/strict";
import { test } from "./support/browser.mjs";
import { runMonkey } from "./support/monkey.mjs";

test("random events cause no error, stuck input or lost game @clock", async ({ rig, isRelease }) => {
  const { MONKEY_EVENTS = isRelease ? 800 : 300, MONKEY_SEED = 1 } = process.env;
  test.setTimeout(MONKEY_EVENTS * 1000);
  const { visited, games } = await runMonkey(rig, Number(MONKEY_SEED), Number(MONKEY_EVENTS));
  console.log(`The monkey played ${games} games, and came to: ${[...visited].sort().join(", ")}`);
  assert.ok(visited.size >= 3 && games >= 3);
});
