// Keys are bound by position and shown by what is printed on them in the player's layout.

import type { KeyCap, Text } from "../protocol.ts";

interface LayoutNavigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const SIGNS: Record<string, string> = { Comma: ",", Period: ".", Slash: "/" };
const labels = new Map<string, string>();

/** Where the browser does not tell the layout, each press tells a little of it. */
export function learnLabel(code: string, label: string): void {
  if (code && label.trim()) labels.set(code, label.toUpperCase());
}

export async function readLayout(): Promise<void> {
  const layout = await (navigator as LayoutNavigator).keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, label] of layout ?? []) learnLabel(code, label);
}

export function keyLabel({ code, label }: KeyCap): Text {
  const [, modifier, side] = code.match(/^(Control|Shift|Alt)(Left|Right)$/) ?? [];
  if (modifier) return [side === "Left" ? "keys.left" : "keys.right", modifier.replace("Control", "Ctrl")];
  if (code === "Space") return ["keys.space"];
  if (code.startsWith("Numpad")) return ["keys.numpad", label || code.replace("Numpad", "")];
  return ARROWS[code] ?? labels.get(code) ?? (label || SIGNS[code] || code.replace(/^(Key|Digit)/, ""));
}
