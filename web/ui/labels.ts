// Labels are the words set over the canvas. They can change many times a second, so they are updated in place.

import type { PlacedLabel, Text } from "../protocol.ts";

const LOOK = ["x", "y", "size", "colour", "align", "style", "turned"] as const;

export function showLabels(
  layer: HTMLElement,
  labels: PlacedLabel[],
  before: PlacedLabel[],
  t: (text: Text) => string,
): void {
  while (layer.children.length > labels.length) layer.lastChild?.remove();
  labels.forEach((label, index) => {
    const span = (layer.children[index] ?? layer.appendChild(document.createElement("span"))) as HTMLElement;
    const words = t(label.text);
    if (span.firstChild instanceof CharacterData) {
      if (span.firstChild.data !== words) span.firstChild.data = words;
    } else span.append(words);
    if (LOOK.every((key) => label[key] === before[index]?.[key])) return;
    const { x, y, size, colour: color, align, style, turned } = label;
    span.className = `${align} ${style}${turned ? " turned" : ""}`;
    span.ariaHidden = style === "mark" ? "true" : null;
    Object.assign(span.style, { left: `${x / 4}px`, top: `${y / 4}px`, fontSize: `${size / 4}px`, color });
  });
}
