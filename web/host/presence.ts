// Tells the shell when the player looks away: lost focus, a hidden tab, or an iframe scrolled off the screen.

import type { Send } from "./send.ts";

/** Resolves once the shell knows whether it is in sight, so that no game starts unseen. */
export function watchPresence(framed: boolean, send: Send, signal: AbortSignal): Promise<void> {
  let onScreen = true;
  const report = (): boolean => send({ visible: onScreen && !document.hidden });
  document.addEventListener("visibilitychange", report, { signal });
  for (const event of ["blur", "pagehide"]) addEventListener(event, () => send("blur"), { signal });
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? true;
      report();
      // Otherwise Space would not scroll the article, even though the game leaves it alone.
      if (!onScreen && document.hasFocus()) parent.focus();
      resolve();
    });
    // Watching costs a little on every frame, and a page of its own is always on its screen.
    if (framed) observer.observe(document.documentElement);
    signal.addEventListener("abort", () => resolve(observer.disconnect()));
    if (document.hidden) report();
    // A hidden tab is told of no intersections.
    if (document.hidden || !framed) resolve();
  });
}

/** Calls back once the page is on the screen, which may be at once. */
export function whenInSight(callback: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && callback());
  observer.observe(document.documentElement);
  signal.addEventListener("abort", () => observer.disconnect());
}
