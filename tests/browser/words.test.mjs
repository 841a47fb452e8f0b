// The check for untranslated messages, which the layout and accessibility tests make on every screen.

import { expect } from "@playwright/test";
import { test } from "./support/browser.mjs";
import { KEYS, keysIn, untranslated } from "./support/words.mjs";

test("every key of the language is found, alone or in a sentence, and no address or file name is", () => {
  for (const sentence of [(key) => key, (key) => `Best: ${key}.`, (key) => `最佳${key}，`]) {
    expect([...KEYS].flatMap((key) => keysIn(sentence(key)))).toEqual([...KEYS]);
  }
  expect(keysIn("Save game.sgf, e.g. from https://www.example.org/a.b at 0:04.5. Done.")).toEqual([]);
});

test("a message that the language lacks is found on the screen, in words and in a label", async ({ rig }) => {
  const context = await rig.context();
  await context.route(/\ben-\w+\.json$/, async (route) => {
    const { "shell.more": _, "blocks.mode.marathon": __, ...json } = await (await route.fetch()).json();
    await route.fulfill({ json });
  });
  const arcade = await rig.open("?game=blocks", { context });
  expect(await untranslated(arcade)).toEqual(expect.arrayContaining(["shell.more", "blocks.mode.marathon"]));
  await arcade.button("start").evaluate((button) => button.append(" chess.never_written"));
  expect(await untranslated(arcade)).toContain("chess.never_written");
});
