// Tells the shell when the player looks away: lost focus, a hidden tab, or a frame scrolled off the screen.

import type { Send } from "../protocol.ts";

export function watchPresence(framed: boolean, send: Send, signal: AbortSignal): void {
  let onScreen = true;
  const report = (): boolean => send({ type: "visible", visible: onScreen && !document.hidden });
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? true;
    report();
  });
  // Watching costs a little on every frame, and a page of its own is always on its screen.
  if (framed) observer.observe(document.documentElement);
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("visibilitychange", report, { signal });
  for (const event of ["blur", "pagehide"]) addEventListener(event, () => send({ type: "blur" }), { signal });
}
