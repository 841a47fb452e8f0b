// The keyboard. It is heard on the window, so no click is needed first.

import type { Send } from "../protocol.ts";
import { learnLabel } from "../ui/key-labels.ts";

/** Whether the focused element has its own use for this key. */
function belongsToElement({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || code === "Escape" || target.matches("[data-listening]")) return false;
  if (target.matches("input, select, textarea")) return true;
  return target.matches("button, a") && ["Enter", "NumpadEnter", "Space"].includes(code);
}

export function watchKeys(send: Send, signal: AbortSignal): void {
  const root = document.documentElement;
  function onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const code = event.code === "NumpadEnter" ? "Enter" : event.code;
    const down = event.type === "keydown";
    const isShortcut = (event.ctrlKey && key !== "Control") || (event.altKey && key !== "Alt") || event.metaKey;
    if (code === "Tab") root.dataset.tabbing = "";
    if (down && (isShortcut || belongsToElement(event))) return;
    const label = [...key].length === 1 ? key.toUpperCase() : "";
    if (!event.shiftKey) learnLabel(code, label);
    if (send({ type: "key", code, label, down, repeat })) event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
  addEventListener("pointerdown", () => delete root.dataset.tabbing, { signal });
}
