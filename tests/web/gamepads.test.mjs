import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { watchGamepads } from "../../web/host/gamepads.ts";
import { withGlobals } from "../support/globals.mjs";

const pad = (mapping, down, axes) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

test("a gamepad without the standard mapping presses nothing, is explained once, and spoils no other", () => {
  const [sent, notices, pads] = [[], [], [pad("", [9, 12], [0, -1])]];
  let poll;
  const browser = {
    navigator: { getGamepads: () => pads },
    Element: class {},
    document: { hasFocus: () => true },
    addEventListener: (_event, listener) => (poll = listener),
    requestAnimationFrame: () => 0,
    cancelAnimationFrame: () => {},
  };
  const send = ({ gamepad: { pressed, x, y } }) => sent.push([pressed, x, y]);
  const notify = (text) => notices.push(text);
  withGlobals(browser, () => {
    watchGamepads(send, () => {}, notify, new AbortController().signal);
    pads.push(pad("standard", [0], [0.7, 0]));
    poll();
  });
  assert.deepEqual(sent, [
    [[], 0, 0],
    [[0], 0.7, 0],
  ]);
  assert.deepEqual(notices, [["keys.unmapped_gamepad"]]);
});
