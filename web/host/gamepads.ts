// Gamepads have no events, so they are polled, but only while one is connected and the page has the focus.

import type { Text } from "../protocol.ts";
import { focusKind } from "./focus-kind.ts";
import type { Send } from "./send.ts";

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The API is absent over plain HTTP, and refused in an iframe that does not allow it.
    return [];
  }
}

/** Without a mapping, any number may be any button, and an axis may be a pedal that rests at one end. */
const isMapped = (pad: Gamepad): boolean => pad.mapping !== "";

/** The furthest lean of any stick along one axis. It is rounded, since a stick at rest trembles. */
function lean(pads: Gamepad[], axis: number): number {
  const leans = pads.map(({ axes }) => Math.round((axes[axis] ?? 0) * 10) / 10);
  return leans.reduce((furthest, lean) => (Math.abs(lean) > Math.abs(furthest) ? lean : furthest), 0);
}

export function watchGamepads(
  send: Send,
  onPress: () => void,
  notify: (text: Text) => void,
  signal: AbortSignal,
): void {
  let reported = "";
  let request = 0;
  let hasExplained = false;
  function poll(): void {
    cancelAnimationFrame(request);
    const all = document.hasFocus() && !signal.aborted ? connected() : [];
    if (!hasExplained && all.some((pad) => !isMapped(pad) && pad.buttons.some((button) => button.pressed))) {
      hasExplained = true;
      notify(["keys.unmapped_gamepad"]);
    }
    const pads = all.filter(isMapped);
    const down = pads.flatMap(({ buttons }) => buttons.flatMap((button, index) => (button.pressed ? [index] : [])));
    const state = { pressed: [...new Set(down)], x: lean(pads, 0), y: lean(pads, 1) };
    if (JSON.stringify(state) !== reported) {
      reported = JSON.stringify(state);
      if (down.length) onPress();
      send({ gamepad: { ...state, focus: focusKind() } });
    }
    if ((hasExplained ? pads : all).length) request = requestAnimationFrame(poll);
  }
  for (const event of ["gamepadconnected", "focus"]) addEventListener(event, poll, { signal });
  poll();
}
