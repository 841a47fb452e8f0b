import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { watchGamepads } from "../../web/host/gamepads.ts";
import { withGlobals } from "../support/globals.mjs";

const pad = (mapping, down, axes) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

test("a gamepad without the standard mapping presses nothing, is explained once, and the others are told apart", () => {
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
  const send = ({ gamepad: { place, connected, pressed, x, y } }) => sent.push([place, connected, pressed, x, y]);
  const notify = (text) => notices.push(text);
  withGlobals(browser, () => {
    watchGamepads(send, () => {}, notify, new AbortController().signal);
    pads.push(pad("standard", [0], [0.7, 0]));
    poll();
    pads.push(pad("standard", [3], [0, 0]));
    poll();
    pads.pop();
    poll();
  });
  assert.deepEqual(sent, [
    [0, 1, [0], 0.7, 0],
    [1, 2, [3], 0, 0],
    [1, 1, [], 0, 0],
  ]);
  assert.deepEqual(notices, [["keys.unmapped_gamepad"]]);
});
