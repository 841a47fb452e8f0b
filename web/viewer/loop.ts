// Plays a figure round and round while it is in sight. Out of sight, or under reduced motion, it costs nothing.

import type { FigureFacts } from "../protocol.ts";

/** The end stands this long before the next round. */
const END_MS = 1500;
/** Each picture is a whole SVG, so a run is shown at half the display's usual rate. */
const LEAST_FRAME_MS = 30;

export interface Loop {
  /** Stops it, or lets it go on. */
  hold(isHeld?: boolean): void;
}

export function startLoop(
  figure: Element,
  { first, stepLength }: FigureFacts,
  shown: () => { at: number; last: number },
  seek: (step: number) => void,
  signal: AbortSignal,
): Loop {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const stepMs = stepLength / 1000;
  let [isHeld, isInSight, timer, shownAt] = [false, false, 0, 0];

  function advance(): void {
    const steps = Math.max(1, Math.round((performance.now() - shownAt) / stepMs));
    const { at, last } = shown();
    // A stall is not made up for.
    seek(at === last ? first : at + Math.min(steps, Math.ceil((4 * LEAST_FRAME_MS) / stepMs)));
    shownAt += steps * stepMs;
    schedule();
  }

  function schedule(): void {
    clearTimeout(timer);
    if (isHeld || !isInSight || document.hidden || reducedMotion.matches || signal.aborted) return;
    const wait = shown().at === shown().last ? END_MS : Math.max(stepMs, LEAST_FRAME_MS);
    timer = window.setTimeout(advance, shownAt + wait - performance.now());
  }

  function restart(): void {
    shownAt = performance.now();
    schedule();
  }

  const observer = new IntersectionObserver((entries) => {
    isInSight = entries.at(-1)?.isIntersecting ?? false;
    restart();
  });
  observer.observe(figure);
  document.addEventListener("visibilitychange", restart, { signal });
  reducedMotion.addEventListener("change", restart, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  return {
    hold(wanted: boolean = !isHeld): void {
      isHeld = wanted;
      restart();
    },
  };
}
