// The keyboard. It is heard on the window, so no click is needed first.

import { learnLabel } from "../ui/key-labels.ts";
import { focusKind } from "./focus-kind.ts";
import type { Send } from "./send.ts";

export function watchKeys(send: Send, signal: AbortSignal): void {
  const root = document.documentElement;
  function onKey(event: KeyboardEvent): void {
    // Autofill sends key events that have neither.
    const { code = "", key = "", repeat, ctrlKey: control, altKey: alt, metaKey: meta } = event;
    if (code === "Tab") root.dataset.tabbing = "";
    const label = [...key].length === 1 ? key.toUpperCase() : "";
    if (!event.shiftKey && !alt) learnLabel(code, label);
    const [down, focus] = [event.type === "keydown", focusKind(event.target)];
    if (send({ key: { code, label, down, repeat, control, alt, meta, focus } })) event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
  addEventListener("pointerdown", () => delete root.dataset.tabbing, { signal });
}
