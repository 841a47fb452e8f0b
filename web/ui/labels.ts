// The words set over the canvas. They can change many times a second, so they are updated in place.

import type { Label, Text } from "../protocol.ts";

export function showLabels(layer: HTMLElement, labels: Label[], before: Label[], t: (text: Text) => string): void {
  while (layer.children.length > labels.length) layer.lastChild?.remove();
  labels.forEach(([text, ...look], index) => {
    const span = (layer.children[index] ?? layer.appendChild(document.createElement("span"))) as HTMLElement;
    const words = t(text);
    if (span.firstChild instanceof CharacterData) {
      if (span.firstChild.data !== words) span.firstChild.data = words;
    } else span.append(words);
    if (look.every((value, at) => value === before[index]?.[at + 1])) return;
    const [x, y, size, color, align, style] = look;
    span.className = `${align} ${style}`;
    span.ariaHidden = style.includes("mark") ? "true" : null;
    Object.assign(span.style, { left: `${x / 4}px`, top: `${y / 4}px`, fontSize: `${size / 4}px`, color });
  });
}
