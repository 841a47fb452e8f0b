// Sets the words of a GIF in the reader's own fonts, as an SVG has them. The wasm draws everything else.

import type { GifHost } from "./service.ts";

/** These are the fonts of `crates/picture/src/svg/labels.rs`. */
const FONT_FAMILY = "ui-rounded, 'SF Pro Rounded', system-ui, sans-serif";

export function openTypesetter(): GifHost["typeset"] {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw in a Worker");
  return ({ line, colour, width, height }) => {
    // A new size also clears the canvas and its settings.
    Object.assign(canvas, { width, height });
    context.font = `${line.weight} ${line.size}px ${FONT_FAMILY}`;
    context.letterSpacing = `${line.spacing}px`;
    context.textAlign = line.align === "centre" ? "center" : line.align;
    context.fillStyle = colour;
    const measured = context.measureText(line.words);
    context.translate(line.x, line.y + (measured.fontBoundingBoxAscent - measured.fontBoundingBoxDescent) / 2);
    if (line.fittedWidth) context.scale(line.fittedWidth / measured.width, 1);
    context.fillText(line.words, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
}
