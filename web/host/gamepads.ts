// Gamepads have no events, so they are polled, but only while one is connected and the page has the focus.

import type { Send } from "../protocol.ts";

const [A, B, UP, DOWN, LEFT, RIGHT] = [0, 1, 12, 13, 14, 15];
const STICK_THRESHOLD = 0.55;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Absent over plain HTTP, and refused in a frame that does not allow it.
    return [];
  }
}

function pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  // The stick's stronger direction alone, so that a sloppy push sideways is never also up or down.
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return pressed;
  if (Math.abs(x) > Math.abs(y)) return [...pressed, x < 0 ? LEFT : RIGHT];
  return [...pressed, y < 0 ? UP : DOWN];
}

/** Works the page's own buttons with presses that the game did not use. */
function navigate(index: number, send: Send): void {
  const all = [...document.querySelectorAll<HTMLElement>("#app button:enabled:not([tabindex='-1'])")];
  const buttons = all.filter((button) => button.offsetParent && !button.closest("[inert]"));
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  document.documentElement.dataset.tabbing = "";
  if (index === A) buttons[at]?.click();
  if (index === B) send({ type: "command", name: "close", value: "" });
  if (index === UP || index === LEFT) buttons.at(Math.max(at, 0) - 1)?.focus();
  if (index === DOWN || index === RIGHT) buttons[(at + 1) % buttons.length]?.focus();
}

export function watchGamepads(send: Send, signal: AbortSignal): void {
  let held = new Set<number>();
  let request = 0;
  function poll(): void {
    cancelAnimationFrame(request);
    const pads = document.hasFocus() && !signal.aborted ? connected() : [];
    const now = new Set(pads.flatMap(pressedOn));
    for (const index of held) if (!now.has(index)) send({ type: "gamepad", index, down: false });
    for (const index of now) {
      if (held.has(index)) continue;
      const onButton = index === A && document.activeElement instanceof HTMLButtonElement;
      if (onButton || !send({ type: "gamepad", index, down: true })) navigate(index, send);
    }
    held = now;
    if (pads.length) request = requestAnimationFrame(poll);
  }
  for (const event of ["gamepadconnected", "focus"]) addEventListener(event, poll, { signal });
  poll();
}
