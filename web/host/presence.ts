// Tells the shell when the player looks away: lost focus, a hidden tab, or a frame scrolled off the screen.

import type { Send } from "../protocol.ts";

export function watchPresence(send: Send, signal: AbortSignal): void {
  let onScreen = true;
  const report = (): boolean => send({ type: "visible", visible: onScreen && !document.hidden });
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? true;
    report();
  });
  observer.observe(document.documentElement);
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("visibilitychange", report, { signal });
  for (const event of ["blur", "pagehide"]) addEventListener(event, () => send({ type: "blur" }), { signal });
}
