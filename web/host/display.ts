// Keeps the canvas at exactly the device pixels that it covers, through resizing, zoom and changes of theme.

import { onNewColours, readColours } from "../boot/look.ts";
import type { Send } from "./send.ts";

/** Gives a function that measures again. */
export function watchDisplay(canvas: HTMLCanvasElement, send: Send, signal: AbortSignal): () => void {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  let exact: ResizeObserverSize | undefined;

  function measure(): void {
    const box = canvas.getBoundingClientRect();
    if (!box.width || !box.height) return;
    const ratio = devicePixelRatio;
    // The browser's own count allows for how it snaps the box, but some leave an emulated ratio out of it.
    const pixels = (length: number, counted = 0): number =>
      Math.abs(counted - length * ratio) <= 1 ? counted : Math.round(length * ratio);
    const [width, height] = [pixels(box.width, exact?.inlineSize), pixels(box.height, exact?.blockSize)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [colours, reducedMotion] = [readColours(), motion.matches];
    send({ display: { width: width / ratio, height: height / ratio, ratio, colours, reducedMotion } });
    // The frame is drawn at once, so that the blank canvas never shows.
    send("frame");
  }

  function watchRatio(): void {
    const changed = (): void => {
      watchRatio();
      measure();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { signal, once: true });
  }

  const observer = new ResizeObserver(([entry]) => {
    exact = entry?.devicePixelContentBoxSize?.[0];
    measure();
  });
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  const measureSoon = (): void => void requestAnimationFrame(measure);
  motion.addEventListener("change", measureSoon, { signal });
  onNewColours(measureSoon, signal);
  watchRatio();
  measure();
  return measure;
}
