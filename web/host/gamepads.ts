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

/** The lean of the stick is rounded, since a stick at rest trembles. A gamepad that has gone is at rest. */
function stateOf(pad: Gamepad | undefined): { pressed: number[]; x: number; y: number } {
  const lean = (axis: number) => Math.round((pad?.axes[axis] ?? 0) * 10) / 10;
  const pressed = pad?.buttons.flatMap((button, index) => (button.pressed ? [index] : [])) ?? [];
  return { pressed, x: lean(0), y: lean(1) };
}

export function watchGamepads(
  send: Send,
  onPress: () => void,
  notify: (text: Text) => void,
  signal: AbortSignal,
): void {
  const reported: string[] = [];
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
    for (let place = 0; place < Math.max(pads.length, reported.length); place++) {
      const state = stateOf(pads[place]);
      if (JSON.stringify(state) === reported[place]) continue;
      reported[place] = JSON.stringify(state);
      if (state.pressed.length) onPress();
      send({ gamepad: { ...state, place, connected: pads.length, focus: focusKind() } });
    }
    if ((hasExplained ? pads : all).length) request = requestAnimationFrame(poll);
  }
  for (const event of ["gamepadconnected", "focus"]) addEventListener(event, poll, { signal });
  poll();
}
